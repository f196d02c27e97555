"""Exact chances for play. Plain dice are counted here, so that play need not wait for icepool."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from rollsheet import limits
from rollsheet.errors import Refusal

from .expressions import Dice, Handful


def check_size(dice: Dice) -> None:
    if len(dice.sides) > limits.ODDS_DICE:
        raise Refusal(f"Odds are worked out for at most {limits.ODDS_DICE} dice, not for {dice}.")
    if any(hand.drops and hand.sides > limits.ODDS_SIDES_IF_DROPPED for hand in dice.handfuls):
        most = limits.ODDS_SIDES_IF_DROPPED
        raise Refusal(f"Odds with dropped dice allow at most {most} sides, unlike {dice}.")


@lru_cache(maxsize=16)
def ways(dice: Dice) -> dict[int, int]:
    """The number of ways to roll each total."""
    check_size(dice)
    dropping = [hand for hand in dice.handfuls if hand.drops]
    counts = _ways_with_drops(dropping) if dropping else [1]
    for hand in dice.handfuls:
        for _ in range(0 if hand.drops else hand.number):
            counts = _with_one_more_die(counts, hand.sides)
    return dict(enumerate(counts, dice.low))


def _ways_with_drops(handfuls: list[Handful]) -> list[int]:
    from .sums import sum_of  # noqa: PLC0415 (icepool is installed on first use)

    return list(sum_of(handfuls).quantities())


def _with_one_more_die(counts: list[int], sides: int) -> list[int]:
    """A sliding window, in linear time: adding dice pair by pair takes minutes for 20d1000."""
    running = list(accumulate([0] * sides + counts + [0] * (sides - 1)))
    return [running[at + sides] - running[at] for at in range(len(counts) + sides - 1)]


def chance(dice: Dice, passes: Callable[[int], bool]) -> Fraction:
    counts = ways(dice)
    return Fraction(sum(n for total, n in counts.items() if passes(total)), sum(counts.values()))


def _contests(dice: Dice, lead: int) -> Iterator[tuple[int, int, int]]:
    """For each own total: its ways, and the opposing ways that it beats and that beat it."""
    counts = list(ways(dice).values())
    below = [0, *accumulate(counts)]
    for at, own in enumerate(counts, lead):
        under, up_to = (below[max(0, min(len(counts), edge))] for edge in (at, at + 1))
        yield own, under, below[-1] - up_to


@lru_cache(maxsize=256)
def chance_to_beat(dice: Dice, lead: int) -> Fraction:
    """Of beating the same dice with a head start, when a tie makes both sides roll again."""
    wins = sum(own * beats for own, beats, _ in _contests(dice, lead))
    losses = sum(own * beaten_by for own, _, beaten_by in _contests(dice, lead))
    return Fraction(wins, wins + losses)


def chance_to_outlast(dice: Dice, lead: int) -> Fraction:
    """The same, when a tie makes only the other side roll again."""
    if len(ways(dice)) > limits.ODDS_TOTALS // 10:
        raise Refusal(f"{dice} has too many totals for an exact chance.")
    contests = list(_contests(dice, lead))
    wins = sum(Fraction(own * beats, beats + beaten_by) for own, beats, beaten_by in contests)
    return Fraction(wins) / sum(own for own, _, _ in contests)


def percent(share: Fraction) -> str:
    """To one decimal place, and never "0%" or "100%" for what is not certain."""
    tenths = (share * 2000 + 1) // 2
    if 0 < share < 1 and tenths in (0, 1000):
        return "over 99.9%" if tenths else "under 0.1%"
    return f"{tenths // 10}.{tenths % 10}".removesuffix(".0") + "%"
