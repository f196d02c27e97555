"""Exact numbers that remember how they came about."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from .expressions import Dice
from .rolls import Listed, Roll, Wanted

# Whole numbers stay `int`, which is several times quicker than `Fraction` and as exact.
Exact = int | Fraction


@dataclass(frozen=True, slots=True, eq=False)
class Value:
    """A number and the tree of arithmetic behind it. `working.py` reads the tree aloud."""

    exact: Exact
    op: str
    parts: tuple[Value, ...] = ()
    detail: str | Roll = ""

    def __add__(self, other: Value | int) -> Value:
        other = _value(other)
        return Value(self.exact + other.exact, "+", (self, other))

    def __radd__(self, other: int) -> Value:
        return number(other) + self

    def __sub__(self, other: Value | int) -> Value:
        other = _value(other)
        return Value(self.exact - other.exact, "-", (self, other))

    def __mul__(self, other: Value | int) -> Value:
        other = _value(other)
        return Value(self.exact * other.exact, "*", (self, other))

    def __rmul__(self, other: int) -> Value:
        return number(other) * self

    def __truediv__(self, other: int) -> Value:
        share = Fraction(self.exact.numerator, self.exact.denominator * other)
        return Value(share, "/", (self, number(other)))

    def __int__(self) -> int:
        if self.exact.denominator != 1:
            raise ValueError("A fraction must be rounded by a rule before it is used as a whole.")
        return self.exact.numerator

    def named(self, label: str) -> Value:
        """This value as one term of another's formula, such as "Strength 7"."""
        return Value(self.exact, "name", (), label)

    def plus(self, amount: int, why: str) -> Value:
        """Add a labelled modifier, unless it is zero."""
        if not amount:
            return self
        return self + number(amount, why) if amount > 0 else self - number(-amount, why)

    def rounded_up(self) -> Value:
        return self._step(-(-self.exact.numerator // self.exact.denominator), "rounded up")

    def rounded_down(self) -> Value:
        return self._step(self.exact.numerator // self.exact.denominator, "rounded down")

    def rounded(self) -> Value:
        """To the nearest whole number, with halves going up."""
        top, bottom = self.exact.numerator, self.exact.denominator
        return self._step((2 * top + bottom) // (2 * bottom), "rounded")

    def at_least(self, low: int) -> Value:
        return self._step(low, "raised to the minimum") if self.exact < low else self

    def at_most(self, high: int) -> Value:
        return self._step(high, "held at the maximum") if self.exact > high else self

    def _step(self, result: int, how: str) -> Value:
        if self.exact.denominator == 1 and self.exact.numerator == result:
            return self
        return Value(result, "step", (self,), how)

    def ruled(self, ruling: str, when: object = True) -> Value:
        """Cite a heading under "Rulings" in the game's rules.md."""
        return Value(self.exact, "ruling", (self,), ruling) if when else self

    def _nodes(self) -> list[Value]:
        """The whole tree, with each part before what is made of it."""
        nodes, waiting = [], [self]
        while waiting:
            nodes.append(node := waiting.pop())
            waiting += node.parts
        return nodes[::-1]

    @property
    def rolls(self) -> list[Roll]:
        return [node.detail for node in self._nodes() if isinstance(node.detail, Roll)]

    @property
    def rulings(self) -> list[str]:
        return list({str(node.detail): 0 for node in self._nodes() if node.op == "ruling"})


def number(amount: int, why: str = "") -> Value:
    return Value(amount, "number", (), why)


def rolled(roll: Roll) -> Value:
    return Value(roll.total, "roll", (), roll)


def recalled(label: str, dice: Dice, faces: str) -> Value:
    """An earlier roll, from faces with spaces between. Refuses any that the dice cannot show."""
    source = Listed(faces.split(), entered=False)
    roll = source(Wanted("recalled", label, dice))
    source.finish()
    return rolled(roll)


def total(values: list[Value]) -> Value:
    return sum(values[1:], values[0])


def _value(term: Value | int) -> Value:
    return term if isinstance(term, Value) else number(term)
