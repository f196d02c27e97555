"""What a formula could come to, and whether it could fail, without rolling or counting."""

from collections.abc import Sequence
from itertools import product
from math import ceil, floor, lcm
from typing import NamedTuple

from rollsheet import limits

from .hands import KEEPS, TOO_MANY, die_with, hand_of
from .operations import (
    ABS,
    DIFFERS,
    EQUALS,
    OVER,
    ROUNDINGS,
    TEST,
    TIMES,
    TOO_BIG,
    Exact,
    Impossible,
    Op,
)
from .tree import Call, Handful, If, Node, Number


class Span(NamedTuple):
    """Bounds, which are exact for a sum of dice and may be wider than need be otherwise."""

    low: Exact
    high: Exact
    grain: int = 1  # Every result is a multiple of 1/grain. It is 0 if that is not known.
    finest: int = 1  # No denominator is greater.
    dice: int = 0
    risk: str = ""  # Why some roll of it might be refused.

    @property
    def outcomes(self) -> int:
        return floor((self.high - self.low) * self.grain) + 1 if self.grain else limits.VALUE


def _span(
    ends: Sequence[Exact], grain: int, finest: int, parts: Sequence[Span], risk: str = ""
) -> Span:
    most, dice = limits.VALUE, sum(part.dice for part in parts)
    low, high, finest = min(ends), max(ends), min(grain or finest, finest)
    if max(-low, high, 1) * finest >= most:
        low, high = (max(-most, min(most, end)) for end in (floor(low), ceil(high)))
        grain, finest, risk = grain * (grain < most), min(finest, most), risk or TOO_BIG
    risks = [*(part.risk for part in parts), risk, TOO_MANY * (dice > limits.DICE)]
    return Span(low, high, grain, finest, dice, next(filter(None, risks), ""))


def paired(op: Op, left: Span, right: Span) -> Span:
    both, finest = (left, right), left.finest * right.finest
    if op is OVER:
        return _quotient(left, right)
    ends = [op.apply(a, b) for a, b in product(left[:2], right[:2])]
    if op.binding > TEST:
        grain = left.grain * right.grain if op is TIMES else lcm(left.grain, right.grain)
        return _span(ends, grain, finest, both)
    certain = left.low == left.high and right.low == right.high
    turns = op.binding < TEST or op is EQUALS or op is DIFFERS
    return _span((0, 1) if turns and not certain else ends, 1, 1, both)


def _quotient(top: Span, bottom: Span) -> Span:
    largest = ceil(max(-bottom.low, bottom.high, 1) * bottom.finest)
    finest, grain = top.finest * largest, 0
    if bottom.low == bottom.high:
        grain = top.grain * abs(bottom.low.numerator)
    elif bottom.grain and largest <= 20:
        grain = top.grain * lcm(*range(1, largest + 1))
    if bottom.low <= 0 <= bottom.high:
        reach = max(-top.low, top.high) * bottom.finest
        return _span((-reach, reach), grain, finest, (top, bottom), "This divides by zero.")
    ends = [OVER.apply(a, b) for a, b in product(top[:2], bottom[:2])]
    return _span(ends, grain, finest, (top, bottom))


def applied(op: Op, part: Span) -> Span:
    ends = [op.apply(part.low), op.apply(part.high)]
    if op.rows:
        ends += [row for start, row in op.rows.items() if part.low <= start <= part.high]
        grain = lcm(*(end.denominator for end in ends))
        return _span(ends, grain, max(end.denominator for end in ends), (part,))
    if part.low < 0 < part.high and (op is ABS or op.binding < TEST):
        ends.append(op.apply(0))
    whole = op.binding < TEST or op in ROUNDINGS.values()
    return _span(ends, *((1, 1) if whole else (part.grain, part.finest)), (part,))


def either(test: Span, then: Span, otherwise: Span) -> Span:
    fewer = min(then.dice, otherwise.dice)
    sides = (test, then, otherwise._replace(dice=otherwise.dice - fewer))
    grain, finest = lcm(then.grain, otherwise.grain), max(then.finest, otherwise.finest)
    return _span([*then[:2], *otherwise[:2]], grain, finest, sides)


class Reach(NamedTuple):
    """The most that a handful can be, whatever its computed numbers come to."""

    number: int
    sides: int
    low: int  # Of one die.
    high: int
    fewest_kept: int
    most_kept: int


def reach(node: Handful, parts: Sequence[Span]) -> Reach:
    def within(span: Span, low: int, high: int) -> list[int]:
        return [max(low, min(high, end)) for end in (ceil(span.low), floor(span.high))]

    kept, sides = within(parts[0], 0, limits.DICE), within(parts[1], 1, limits.SIDES)[1]
    count, die = kept[1], die_with(sides, node.fudge)
    ends = [die[0], die[-1]]
    for (kind, _), amount in zip(node.modifiers, parts[2:], strict=True):
        if kind == "!":
            ends[1] *= limits.EXPLOSIONS + 1
        elif kind in ("min", "max"):
            limit = within(amount, -limits.VALUE, limits.VALUE)
            ends = list(map(max if kind == "min" else min, ends, limit))
        elif kind in KEEPS:
            least, most = within(amount, 0, limits.DICE)
            less = [max(0, kept[0] - most), max(0, kept[1] - least)]
            kept = [min(kept[0], least), min(kept[1], most)] if kind.startswith("k") else less
    return Reach(count, sides, *ends, *kept)


def handful(node: Handful, parts: Sequence[Span]) -> Span:
    count, _, low, high, *kept = reach(node, parts)
    one = (0, 1) if any(kind == "cs" for kind, _ in node.modifiers) else (low, high)
    ends = [a * b for a, b in product(one, kept)]
    return _span(ends, 1, 1, [*parts, Span(0, 0, dice=count)], _risk(node, parts))


def _risk(node: Handful, parts: Sequence[Span]) -> str:
    """Whatever makes a handful impossible does so at the ends of its numbers' spans."""
    if any(part.grain != 1 for part in parts):
        return "Dice take whole numbers only."
    ends = [{ceil(part.low), floor(part.high)} for part in parts]
    for at, (kind, _) in enumerate(node.modifiers, 2):
        if kind == "rr":  # With = or !=, the worst is at the die's edge.
            ends[at] |= {face for face in (1, 2) if parts[at].low <= face <= parts[at].high}
        else:
            ends[at] = {max(ends[at]) if kind == "min" else min(ends[at])}
    try:
        for count, sides, *amounts in product(*map(sorted, ends)):
            hand_of(node.modifiers, count, die_with(sides, node.fudge), amounts)
    except Impossible as why:
        return str(why)
    return ""


def span_from(node: Node, parts: Sequence[Span]) -> Span:
    """From the spans of its parts. A name's one part is what it stands for."""
    if isinstance(node, Number):
        return Span(node.exact, node.exact, node.exact.denominator, node.exact.denominator)
    if isinstance(node, Handful):
        return handful(node, parts)
    if isinstance(node, If):
        return either(*parts)
    if isinstance(node, Call) and len(parts) == 1:
        return applied(node.op, parts[0])
    span = parts[0]
    for op, part in zip(steps_of(node), parts[1:], strict=True):
        span = paired(op, span, part)
    return span


def steps_of(node: Node) -> Sequence[Op]:
    """What joins each of its parts to those before it."""
    return [node.op] * (len(node.parts) - 1) if isinstance(node, Call) else node.ops


def span_of(node: Node) -> Span:
    """Of a tree with no names."""
    return span_from(node, [span_of(part) for part in node.parts])
