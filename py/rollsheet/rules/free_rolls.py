"""Asking for a formula with the names of the sheet, and rolling it."""

from collections.abc import Callable
from typing import Unpack

from rollsheet.dice.chance import chance
from rollsheet.dice.formulas import Formula
from rollsheet.dice.operations import TEST
from rollsheet.dice.tree import is_test, unlabelled
from rollsheet.dice.values import Value
from rollsheet.dice.working import verdict, working
from rollsheet.errors import Refusal
from rollsheet.text import quoted

from .questions import Look
from .turn import Outcome, Turn


def rollable(formula: Formula, typed: str) -> None:
    if not (formula.shape or formula.needs):
        raise Refusal(f"{quoted(typed)} has no dice in it. Try 3d6+2, d100 or 4d6kh3.")


def ask_formula(
    turn: Turn,
    id: str,
    label: str,
    check: Callable[[Formula, str], None],
    default: str | None,
    kept: str = "",
    **look: Unpack[Look],
) -> Formula | None:
    """`kept` is a stored formula that stands unless another is typed."""
    book, keyed = turn.book, turn.keyed
    if kept and not turn.stored:
        spelled = book.spelled(kept, turn.state)
        if turn.form.given.get(id, spelled) == spelled:
            turn.form.given, keyed, look["shown"] = {**turn.form.given, id: kept}, True, spelled
    names = book.keys if keyed else book.names(turn.state)
    return turn.ask.formula(id, label, names, book.rounding, check, default, **look)


def thrown(turn: Turn, formula: Formula, field: str, luck: int = 0) -> Value:
    """The chance of a test counts on `luck` being added. `field` is where the formula came from."""
    try:
        names = turn.book.values(formula, turn.state)
    except Refusal as refusal:
        raise refusal.at(field) from None
    if is_test(formula.root):
        lucky = formula.plus(luck, "luck") if unlabelled(formula.root).binding == TEST else formula
        turn.expect("", lambda: chance(lucky, bool, names))
    try:
        return turn.roll("Your roll", formula, names)
    except Refusal as refusal:
        raise (refusal.at(field) if refusal.mistake and not refusal.field else refusal) from None


def free_roll(turn: Turn, example: str = "3d6", luck: int = 0) -> tuple[str, Value]:
    """Gives the roll's title and its total."""
    book = turn.book
    hint = f"Such as 2d6 + {min(book.checkable(turn.state).values(), key=len, default=1)}"
    typed = ask_formula(turn, "expression", "Dice", rollable, None, example=example, hint=hint)
    typed = typed or book.formula(example)
    stats = book.stats(turn.state).items()
    options = {"none": "Nothing"} | {id: s.label for id, s in stats if isinstance(s.result, int)}
    stat = turn.ask.pick("stat", "Add", options, "none")
    formula = typed if stat == "none" else typed.plus(stat)
    total = thrown(turn, formula, "expression", luck)
    return ("Roll " if formula is typed else "") + turn.rolls[-1].wanted.spelled, total


def outcome_of(title: str, total: Value) -> Outcome:
    return Outcome(title, f"{working(total)}.", total, verdict(total.passed), total.passed)
