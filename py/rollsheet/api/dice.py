"""Throws and odds of any formula, with no character."""

import os
from collections.abc import Iterator

from rollsheet.dice.evaluation import NO_VALUES, Scope, Takes
from rollsheet.dice.formulas import Formula, parse
from rollsheet.dice.hands import Take
from rollsheet.dice.odds import Odds
from rollsheet.dice.real_dice import Entered, Listed, NeedsDice
from rollsheet.dice.rolls import Roll, Wanted
from rollsheet.dice.values import Value
from rollsheet.dice.working import working
from rollsheet.errors import Refusal

from .inputs import Faces, as_typed, real_dice


class Throw:
    """As text, it is its working."""

    __slots__ = ("_formula", "_takes", "_value")

    def __init__(self, formula: Formula, value: Value, takes: Takes) -> None:
        self._formula, self._value, self._takes = formula, value, takes

    @property
    def formula(self) -> str:
        return str(self._formula)

    @property
    def total(self) -> int:
        """For a test, 1 or 0."""
        return int(self._value)

    @property
    def faces(self) -> list[int]:
        """In the order that they were thrown, with those that were dropped or replaced."""
        return [face for _, faces, _ in self._takes for face in faces]

    @property
    def success(self) -> bool | None:
        """None, unless the formula is a test."""
        return self._value.passed

    @property
    def working(self) -> str:
        return str(self)

    @property
    def tree(self) -> Value:
        """The working before it is put into words."""
        return self._value

    def __str__(self) -> str:
        comment, text = self._formula.comment, working(self._value)
        return f"{comment}: {text}" if comment else text

    def __repr__(self) -> str:
        return f"<{self}>"


def _fresh_faces(count: int, die: range) -> list[int]:
    """With 64 bits to a die, the modulo bias is unmeasurable."""
    sides, low = len(die), die.start
    return [low + bits % sides for bits in memoryview(os.urandom(8 * count)).cast("Q")]


def _thrown(formula: Formula, take: Take) -> Throw:
    scope = Scope(NO_VALUES, take)
    return Throw(formula, formula.roll(scope), scope.takes)


def throw(formula: str, dice: Faces | None = None) -> Throw:
    """With fresh dice, or with real ones in the order that they were thrown."""
    if dice is None and isinstance(formula, str):
        return _thrown(parse(formula), _fresh_faces)
    return next(throws(formula, 1, dice))


def throws(
    formula: str, count: int, dice: Faces | None, take: Take = _fresh_faces
) -> Iterator[Throw]:
    """If any could be refused, all are thrown before the first is handed out."""
    parsed, real = parse(as_typed(formula)), real_dice(dice)
    if real is None:
        each = (_thrown(parsed, take) for _ in range(count))
        return iter(list(each)) if parsed.span.risk else each
    labels = (f"Throw {n}" if count > 1 else "The throw" for n in range(1, count + 1))
    wanted = (Wanted(label, label, parsed) for label in labels)
    rolls = _by_hand(wanted, Entered(real) if isinstance(real, dict) else real)
    return (Throw(parsed, roll.value, roll.takes) for roll in rolls)


def _by_hand(wanted: Iterator[Wanted], dice: Entered | Listed) -> list[Roll]:
    rolls = []
    for each in wanted:
        rolls.append(roll := dice(each))
        if not roll.entered:
            raise NeedsDice(rolls)
        if roll.total_only:
            raise Refusal("Give each die and not only the total.")
    if isinstance(dice, Listed):
        dice.finish()
    return rolls


def odds(formula: str) -> Odds:
    """Exact. Those that would take too long are refused at once."""
    parsed = parse(as_typed(formula))
    from rollsheet.dice.distributions import spread  # noqa: PLC0415 (icepool is slow to load)

    return Odds(spread(parsed.total))
