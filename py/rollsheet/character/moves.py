"""What a tap means. It applies to the answer as it stands, which the page may not have seen."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rollsheet.errors import Refusal
from rollsheet.rules.questions import Question, by_stat, joined
from rollsheet.text import items, quoted


class Move(NamedTuple):
    id: str  # Of the question.
    verb: str
    item: str
    other: str = ""
    part: str = ""  # "own" if it is for a field of the record itself, such as a table's seats.


def gone(item: str) -> Refusal:
    return Refusal(f"{quoted(item)} is no longer there, so nothing was changed.")


def _step(question: Question, move: Move) -> str:
    levels = by_stat(question)
    if move.item not in levels:
        raise gone(move.item)
    levels[move.item] += 1 if move.verb == "raise" else -1
    question.detail["budget"].check(levels)
    return joined(levels.values())


def _swap(question: Question, move: Move) -> str:
    """Each of the two is a stat, or "#" and the number of a roll that is left out."""
    taken = by_stat(question)
    rolls = taken | {f"#{n}": n for n in range(1, len(question.detail["rolls"]) + 1)}
    for name in (move.item, move.other):
        if name not in rolls:
            raise gone(name)
    one, other = rolls[move.item], rolls[move.other]
    return joined({one: other, other: one}.get(roll, roll) for roll in taken.values())


def _again(question: Question, move: Move) -> str:
    """`other` is how many re-rolls of it were on show, so a double tap counts once."""
    used = items(question.answer)
    if str(used.count(move.item)) != move.other:
        return question.answer
    if len(used) >= question.detail["high"]:
        raise Refusal("No re-rolls are left.")
    return joined([*used, move.item])


def _add(question: Question, move: Move) -> str:
    item = ":".join([move.item, move.other][: len(question.look.get("parts", ())) or 1])
    if len(items(f"-{item}-")) > 1:
        raise Refusal("A name cannot hold a comma or a semicolon. Add one at a time.")
    return joined([*items(question.answer), item])


def _remove(question: Question, move: Move) -> str:
    return joined(item for item in items(question.answer) if item != move.item)


_VERBS: dict[tuple[str, str], Callable[[Question, Move], str]] = {
    ("spend", "raise"): _step,
    ("spend", "lower"): _step,
    ("arrange", "swap"): _swap,
    ("redo", "again"): _again,
    ("pick", "pick"): lambda _, move: move.item,
    ("list", "add"): _add,
    ("list", "remove"): _remove,
}


def answer_after(move: Move, questions: Mapping[str, Question]) -> str:
    question = questions.get(move.id)
    if question is None or (question.kind, move.verb) not in _VERBS:
        raise Refusal("The rules have changed since that tap, so nothing was changed.")
    return _VERBS[question.kind, move.verb](question, move)
