"""Exact chances for play. A few plain dice are counted here, so play need not wait for icepool."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from rollsheet.errors import Refusal

from . import plain_dice, tree
from .evaluation import NO_VALUES, Values
from .formulas import Formula

# With more totals than this, even plain dice could hold up a tap.
_AT_ONCE = 100
# A Guess adds a fraction for each total. This bounds the bits in their sum's denominator.
_MOST_BITS = 64_000


def ways(formula: Formula, names: Values = NO_VALUES) -> dict[int, int]:
    """The number of ways to roll each total, from the lowest up."""
    dice, others = plain_dice.split(formula.root)
    if not others and dice.totals <= _AT_ONCE:
        return dice.ways()
    from .distributions import spread  # noqa: PLC0415 (icepool is slow to load)

    return spread(formula.total, {key: tree.whole_number(int(names[key])) for key in formula.needs})


def chance(
    formula: Formula, passes: Callable[[int], object], names: Values = NO_VALUES
) -> Fraction:
    counts = ways(formula, names)
    return Fraction(sum(n for total, n in counts.items() if passes(total)), sum(counts.values()))


def _contests(formula: Formula, lead: int) -> list[tuple[int, int, int]]:
    """For each own total: its ways, and the opposing ways that it beats and that beat it."""
    counts = ways(formula)
    if len(counts) == 1:
        raise Refusal(f"{formula} always gives the same total.")
    totals, below = list(counts), [0, *accumulate(counts.values())]
    return [
        (
            own,
            below[bisect_left(totals, at + lead)],
            below[-1] - below[bisect_right(totals, at + lead)],
        )
        for at, own in counts.items()
    ]


@lru_cache(maxsize=256)
def chance_to_beat(formula: Formula, lead: int) -> Fraction:
    """Of beating the same dice with a head start, when a tie makes both sides roll again."""
    contests = _contests(formula, lead)
    wins = sum(own * beats for own, beats, _ in contests)
    losses = sum(own * beaten_by for own, _, beaten_by in contests)
    return Fraction(wins, wins + losses)


def chance_to_outlast(formula: Formula, lead: int) -> Fraction:
    """The same, when a tie makes only the other side roll again."""
    contests = _contests(formula, lead)
    every_way = sum(own for own, _, _ in contests)
    if len(contests) * every_way.bit_length() > _MOST_BITS:
        raise Refusal(f"{formula} has too many totals for an exact chance.")
    wins = sum(Fraction(own * beats, beats + beaten_by) for own, beats, beaten_by in contests)
    return Fraction(wins) / every_way


def percent(share: Fraction) -> str:
    """To one decimal place, and never "0%" or "100%" for what is not certain."""
    tenths = (share * 2000 + 1) // 2
    if 0 < share < 1 and tenths in (0, 1000):
        return "over 99.9%" if tenths else "under 0.1%"
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0") + "%"
