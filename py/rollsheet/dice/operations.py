"""What each sign and function does to exact numbers."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from rollsheet import limits

from .book_tables import row_for
from .mistakes import NoValue

# Whole numbers stay `int`, which is several times quicker than `Fraction` and as exact.
Exact = int | Fraction
# How tightly each binds, the loosest first.
OR, AND, NOT, TEST, SUM, PRODUCT, SIGN, LABEL, ATOM = range(9)
TOO_BIG = "A number must be under 1,000,000,000,000, as must the top and bottom of a fraction."


class Impossible(Exception):
    """Why some numbers have no result. Whoever knows their place makes a refusal of it."""


class Wording(int):
    """Text from a table, which takes a number's place in a value. Nothing may add to it."""

    text: str

    def __new__(cls, text: str) -> "Wording":
        wording = super().__new__(cls)
        wording.text = text
        return wording


class Op(NamedTuple):
    spelling: str
    shown: str  # In a working.
    binding: int
    apply: Callable[..., Exact]
    rows: Mapping[int, Exact] | None = None  # If it is a table, whose spelling is its key.


def checked(number: Exact) -> Exact:
    most = limits.VALUE
    if -most < number.numerator < most and number.denominator < most:
        return number
    raise Impossible(TOO_BIG)


def _divided(top: Exact, bottom: Exact) -> Exact:
    if not bottom:
        raise Impossible("This divides by zero.")
    above, below = top.numerator * bottom.denominator, top.denominator * bottom.numerator
    return Fraction(above, below) if above % below else above // below


def _nearest(number: Exact) -> int:
    """Halves go up."""
    return (2 * number.numerator + number.denominator) // (2 * number.denominator)


def _test(spelling: str, shown: str, holds: Callable[[Exact, Exact], bool]) -> Op:
    return Op(spelling, shown, TEST, lambda left, right: 1 if holds(left, right) else 0)


def table(key: str, name: str, rows: Mapping[int, Exact]) -> Op:
    return Op(key, name, ATOM, lambda number: row_for(rows, floor(number)), rows)


def no_table(key: str, name: str, why: str) -> Op:
    """A formula can name it, and is refused only when it is worked out."""

    def refuse(_: Exact) -> Exact:
        raise NoValue(why)

    return Op(key, name, ATOM, refuse, {0: 0})


PLUS = Op("+", "+", SUM, operator.add)
MINUS = Op("-", "−", SUM, operator.sub)
TIMES = Op("*", "×", PRODUCT, operator.mul)
OVER = Op("/", "/", PRODUCT, _divided)
EQUALS = _test("=", "=", operator.eq)
DIFFERS = _test("!=", "≠", operator.ne)
NEGATIVE = Op("-", "−", SIGN, operator.neg)
DENIED = Op("not ", "not ", NOT, lambda number: 0 if number else 1)
ABS = Op("abs", "abs", ATOM, abs)
LEAST, MOST = Op("min", "min", ATOM, min), Op("max", "max", ATOM, max)
ROUNDINGS = {
    "down": Op("floor", "rounded down", ATOM, floor),
    "up": Op("ceil", "rounded up", ATOM, ceil),
    "nearest": Op("round", "rounded", ATOM, _nearest),
}
FUNCTIONS = {op.spelling: op for op in (*ROUNDINGS.values(), ABS, LEAST, MOST)}
_BETWEEN = (
    *(PLUS, MINUS, TIMES, OVER, EQUALS, DIFFERS),
    _test("<", "<", operator.lt),
    _test("<=", "≤", operator.le),
    _test(">", ">", operator.gt),
    _test(">=", "≥", operator.ge),
    Op("and", "and", AND, lambda left, right: 1 if left and right else 0),
    Op("or", "or", OR, lambda left, right: 1 if left or right else 0),
)
SIGNS = {text: op for op in _BETWEEN for text in (op.spelling, op.shown)}
SIGNS |= {"x": TIMES, "==": EQUALS, "<>": DIFFERS}
