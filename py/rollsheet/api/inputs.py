"""Python's values as the text that the rules read, which is what a person would have typed."""

from collections.abc import Iterable, Mapping

from rollsheet.dice.real_dice import Listed
from rollsheet.errors import Refusal
from rollsheet.text import quoted, words

Choices = Mapping[str, object] | list[tuple[str, object]]
# In the order that the rules ask for them or, from the page's number pad, by the name of each roll.
Faces = str | Iterable[int] | Mapping[str, str]


def as_typed(value: object) -> str:
    """None is blank, which gives the default."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | tuple):
        return ",".join(map(as_typed, value))
    if isinstance(value, set | frozenset):
        return ",".join(sorted(map(as_typed, value)))
    if isinstance(value, float) and value.is_integer():  # As a column of a data frame may be.
        return str(int(value))
    try:
        return "" if value is None else str(value)
    except ValueError:
        raise Refusal("That number has too many digits.") from None


def pairs_of(choices: Choices | None) -> list[tuple[str, str]]:
    pairs = list(choices.items()) if isinstance(choices, Mapping) else choices or []
    if not isinstance(pairs, list) or any(type(p) is not tuple or len(p) != 2 for p in pairs):
        given = quoted(repr(choices))
        raise Refusal(f'Choices and answers go in a dict, such as {{"age": 70}}, and not {given}.')
    return [(as_typed(name), as_typed(value)) for name, value in pairs]


def real_dice(faces: Faces | None) -> Listed | dict[str, str] | None:
    if isinstance(faces, Mapping):
        return dict(pairs_of(faces))
    if isinstance(faces, Iterable) and not isinstance(faces, str):
        return Listed([as_typed(face) for face in faces])
    return None if faces is None else Listed(words(as_typed(faces)))
