"""Each step of counting that icepool does, beside an estimate of what it costs.

A cost is in steps, and one step is icepool adding one pair of small whole outcomes.
"""

from collections.abc import Callable, Sequence
from math import log2
from typing import Any, NamedTuple, cast

import icepool
from icepool import Die, Reroll
from icepool.evaluator import SizeEvaluator, SumEvaluator

from rollsheet import limits

from .hands import KEEPS, Hand
from .operations import MINUS, PLUS, TIMES, Exact, Op, checked
from .plain_dice import Plain
from .spans import Reach, Span
from .tree import Handful, written

# Up to this many totals, icepool adds plain dice as quickly as they are counted by hand.
_NARROW = 100
_DEEPEST = 450  # To keep some of a pool, icepool recurses once for each face.
_A_DIE = 150  # Making one, however small.
Dice = Die[Any]


class Size(NamedTuple):
    """The most that a distribution can take."""

    outcomes: int
    bits: int  # Of its number of ways.
    span: Span

    def making(self) -> int:
        return _A_DIE + self.outcomes * (8 if self.span.grain == 1 else 120) * self.weight // 1000

    @property
    def weight(self) -> int:
        """A thousand, for small numbers of ways."""
        return 1000 + self.bits // 2


def sized(outcomes: int, bits: int, span: Span) -> Size:
    return Size(min(outcomes, span.outcomes), bits, span)


def _multiplying(one: int, other: int) -> int:
    """Thousandths of a step, for two numbers of ways with so many bits."""
    return 1000 + (one + other) // 3 + one * other // 150


def certain(number: Exact) -> Dice:
    return Die([number])


def pair(op: Op, left: Dice, right: Dice) -> Dice:
    die = left.binary_operator(right, op.apply)
    for outcome in die.outcomes():
        checked(outcome)
    return die


def pair_cost(op: Op, left: Size, right: Size, result: Size) -> int:
    whole = left.span.grain == right.span.grain == result.span.grain == 1
    each = 16 if not whole else 1 if op in (PLUS, MINUS, TIMES) else 2
    pairs = left.outcomes * right.outcomes
    return (
        pairs * (each * 1000 - 1000 + _multiplying(left.bits, right.bits)) // 1000 + result.making()
    )


def each(die: Dice, change: Callable[[Any], object]) -> Dice:
    """Each outcome becomes another, or a whole distribution."""
    return die.map(change, star=False)


def together(make: Callable[..., Dice], dice: Sequence[Dice]) -> Dice:
    """What `make` gives for each combination of their outcomes."""
    die: Dice = icepool.map(make, *dice, star=False)
    for outcome in (die.min_outcome(), die.max_outcome()):
        checked(outcome)
    return die


def each_cost(before: Size, becomes: Size, result: Size) -> int:
    merging = becomes.outcomes * (2 if becomes.span.grain == 1 else 16)
    merging = merging * _multiplying(becomes.bits, result.bits - becomes.bits) // 1000
    return before.outcomes * (merging + 20 + result.bits**2 // 200_000) + result.making()


def plain(dice: Plain) -> Dice:
    if dice.totals > _NARROW:
        return Die(dice.ways())
    return sum((Die(range(sides)) for sides in dice.sides), certain(dice.lowest))


def plain_size(dice: Plain) -> tuple[Size, int]:
    span = Span(dice.lowest, dice.lowest + dice.totals - 1)
    size = Size(dice.totals, int(sum(map(log2, dice.sides))) + 1, span)
    return size, _plain_cost(len(dice.sides), size)


def _plain_cost(count: int, size: Size) -> int:
    narrow = min(size.outcomes, _NARROW)
    by_icepool = count * (2 * _A_DIE + 4 * narrow) + narrow * narrow // 2
    return by_icepool + count * size.outcomes * size.weight // 2500 + size.making()


def _exploded(die: Dice, top: int, more: Dice) -> Dice:
    """icepool's own `explode` fails on a d1, and would re-roll the added faces too."""
    return each(die, lambda face: more + top if face == top else face)


def _one_die(hand: Hand) -> Dice:
    """After its re-rolls, explosions and limits."""
    bare: Dice = Die(hand.die)
    die = bare
    if again := hand.again:
        die = each(
            bare, lambda face: face if not again.holds(face) else bare if hand.once else Reroll
        )
    if hand.explodes:
        more = bare
        for _ in range(limits.EXPLOSIONS - 1):
            more = _exploded(bare, hand.die[-1], more)
        die = _exploded(die, hand.die[-1], more)
    return die if hand.least is None and hand.most is None else each(die, hand.clamped)


def handful(hand: Hand) -> Dice:
    count, kept = hand.number, hand.kept
    if not kept:
        return certain(0)
    if hand == Hand(count, hand.die, range(count)):
        return plain(Plain([len(hand.die)] * count, count * hand.die[0]))
    die = _one_die(hand)
    if not hand.counts:
        return pooled(die, count, kept)
    if len(kept) == count:
        return count @ each(die, hand.counts.holds)
    # All that matters of a die is whether it is below the number, at it or above it.
    op, number = hand.counts
    sides = each(die, lambda total: (total > number) - (total < number))
    passing = [side for side in (-1, 0, 1) if op.apply(side, 0)]
    return cast(
        Dice, SizeEvaluator()(sides.pool(count)[kept.start : kept.stop].keep_outcomes(passing))
    )


def pooled(die: Dice, count: int, kept: range) -> Dice:
    """The sum of those in some places, once they are sorted from the lowest up."""
    if len(kept) == count:
        return count @ die
    if len(kept) == 1 and kept.start in (0, count - 1):
        return die.highest(count) if kept.start else die.lowest(count)
    return cast(Dice, SumEvaluator()(die.pool(count)[kept.start : kept.stop]))


def pool_cost(count: int, kept: int | None, die: Size, result: Size, middle: bool = False) -> int:
    """With `kept` as None, all are. From the `middle`, some are dropped at each end."""
    faces, totals = die.outcomes, result.outcomes
    if kept is None:
        adding = totals * (faces * _multiplying(die.bits, result.bits // 2) + 8 * result.weight)
        return (count - 1) * (adding // 2000 + _A_DIE) + result.making()
    if kept == 1 and not middle:
        return faces * (10 + result.bits**2 // 20_000) + result.making()
    if faces > _DEEPEST:
        return limits.ODDS_STEPS + 1
    depth = count if middle else kept
    moves = (
        faces**2
        + faces * (totals + depth) * depth * (depth + 8) // 12
        + faces * depth * (10 * count + 100)
    )
    return moves * (3200 + result.bits * 3 // 2) // 1000 + result.making()


def handful_size(node: Handful, most: Reach, span: Span) -> tuple[Size, int]:
    """For the dearest of the hands that its numbers can make."""
    kinds = [kind for kind, _ in node.modifiers]
    depth = 1 + ("ro" in kinds) + limits.EXPLOSIONS * ("!" in kinds)
    # Dice of many sizes, or with many re-rolls, share a denominator only at their common multiple.
    amounts = zip(kinds, node.parts[2:], strict=True)
    varies = None in [written(node.parts[1]), *(written(n) for kind, n in amounts if kind == "rr")]
    bits = int(depth * (1.5 * most.sides if varies else log2(most.sides))) + 1
    faces = most.sides * (1 + limits.EXPLOSIONS * ("!" in kinds))
    die = sized(faces, bits, Span(most.low, max(most.low, most.high)))
    size = sized(
        die.outcomes**most.most_kept if "cs" not in kinds else span.outcomes,
        bits * most.number,
        span,
    )
    if not kinds:
        return size, _plain_cost(most.number, size)
    cost = (len(kinds) + 1) * (_A_DIE + 20 * faces) + ("!" in kinds) * (faces * 100 + 10_000)
    cost += any(kind == "ro" for kind in kinds) * most.sides**2 * 2
    keeps = [kind for kind in kinds if kind in KEEPS]
    if not keeps:
        one = Size(2, bits, Span(0, 1)) if "cs" in kinds else die
        return size, cost + pool_cost(most.number, None, one, size)
    kept = max(most.most_kept, 1 + ("cs" in kinds))
    die = die._replace(outcomes=3) if "cs" in kinds else die
    return size, cost + pool_cost(most.number, kept, die, size, middle=len(keeps) > 1)
