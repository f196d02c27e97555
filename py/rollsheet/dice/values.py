"""Exact numbers that remember how they came about."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from .operations import MINUS, OVER, PLUS, ROUNDINGS, TEST, TIMES, Exact, Op

# With what its `detail` is.
Kind = Literal[
    "number",  # Why, or nothing.
    "text",  # How it is written.
    "name",  # Its label.
    "dice",  # A `Thrown`.
    "chain",  # The `Op` between each part and the next.
    "call",  # An `Op`.
    "if",  # Nothing. The parts are the test and the side that it chose.
    "label",  # The label.
    "step",  # What was done to its part.
    "ruling",  # A heading in the game's rules.
    "roll",  # The `Roll` that its part came from.
]


class Value:
    """A number and the tree of arithmetic behind it. `working.py` reads the tree aloud."""

    __slots__ = ("detail", "exact", "kind", "parts")

    def __init__(
        self, exact: Exact, kind: Kind, parts: Sequence[Value] = (), detail: Any = ""
    ) -> None:
        self.exact, self.kind = exact, kind
        self.parts, self.detail = parts, detail

    def _with(self, op: Op, other: Value | int) -> Value:
        other = other if isinstance(other, Value) else number(other)
        return Value(op.apply(self.exact, other.exact), "chain", (self, other), (op,))

    def __add__(self, other: Value | int) -> Value:
        return self._with(PLUS, other)

    def __radd__(self, other: int) -> Value:
        return number(other) + self

    def __sub__(self, other: Value | int) -> Value:
        return self._with(MINUS, other)

    def __mul__(self, other: Value | int) -> Value:
        return self._with(TIMES, other)

    def __rmul__(self, other: int) -> Value:
        return number(other) * self

    def __truediv__(self, other: int) -> Value:
        return self._with(OVER, other)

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

    def rounded(self, how: str = "nearest") -> Value:
        """`how` is "down", "up" or "nearest", in which halves go up."""
        return self.rounded_by(ROUNDINGS[how])

    def rounded_up(self) -> Value:
        return self.rounded("up")

    def rounded_down(self) -> Value:
        return self.rounded("down")

    def rounded_by(self, op: Op) -> Value:
        return self if self.exact.denominator == 1 else self._step(op.apply(self.exact), op.shown)

    def at_least(self, low: int) -> Value:
        return self._step(low, "raised to the minimum") if self.exact < low else self

    def at_most(self, high: int) -> Value:
        return self._step(high, "held at the maximum") if self.exact > high else self

    def _step(self, result: Exact, how: str) -> Value:
        return Value(result, "step", (self,), how)

    def ruled(self, ruling: str, when: object = True) -> Value:
        """Cite a heading under "Rulings" in the game's rules.md."""
        return Value(self.exact, "ruling", (self,), ruling) if when else self

    def details(self, kind: Kind) -> list[Any]:
        """Of each node of that kind, with each part before what is made of it."""
        found, waiting = [], [self]
        while waiting:
            node = waiting.pop()
            if node.kind == kind:
                found.append(node.detail)
            waiting += node.parts
        return found[::-1]

    @property
    def rulings(self) -> list[str]:
        return list(dict.fromkeys(self.details("ruling")))

    @property
    def core(self) -> Value:
        """Without whatever only remarks on it."""
        value = self
        while value.kind in ("ruling", "roll", "label"):
            value = value.parts[0]
        return value

    @property
    def passed(self) -> bool | None:
        """None, unless it is a test."""
        core = self.core
        op = (
            core.detail[0] if core.kind == "chain" else core.detail if core.kind == "call" else None
        )
        return bool(self.exact) if op and op.binding <= TEST else None

    @property
    def headline(self) -> Exact | None:
        """The number to show large: for a test, the total that it tested, if there is just one."""
        if self.passed is None:
            return self.exact
        core = self.core
        if core.kind != "chain" or core.detail[0].binding != TEST:
            return None
        return next((side for side in core.parts if side.details("dice")), core.parts[0]).exact


def number(amount: int, why: str = "") -> Value:
    return Value(amount, "number", (), why)


def total(values: list[Value]) -> Value:
    return sum(values[1:], values[0])
