"""Refusals that point at a place in a formula."""

from collections.abc import Sequence

from rollsheet.errors import Meaning, Mistake, Refusal
from rollsheet.text import quoted

# A formula as it was typed, with the start and the end of a part of it.
Place = tuple[str, int, int]
NOWHERE: Place = ("", 0, 0)


class NoValue(Refusal):
    """Something that a formula stands on is missing."""


def mistake(
    place: Place, cause: str, meanings: Sequence[Meaning] = (), unfinished: bool = False
) -> Refusal:
    """The page marks the place and offers the meanings. Elsewhere the message has to say both."""
    text, start, end = place
    if not text:
        return Refusal(cause)
    offers = " or ".join(
        f"{each.formula} ({each.words})" if each.words else each.formula for each in meanings
    )
    part = text[start:end]
    where = f"At character {start + 1}, {quoted(part)}" if part else f"After {quoted(text[-30:])}"
    message = f"{where}: {cause}{offers and f' Did you mean {offers}?'}"
    usage = next((f"Repeat it with --count {n}." for *_, n in meanings if n > 1), "")
    found = Mistake(text, start, end, cause, tuple(meanings), unfinished)
    return Refusal(message, usage=usage, mistake=found)
