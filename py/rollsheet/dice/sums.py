"""Handfuls of dice summed by icepool, which the page installs when this is first imported."""

from collections.abc import Iterable

from icepool import Die, d

from .expressions import Handful


def sum_of(handfuls: Iterable[Handful]) -> Die[int]:
    total: Die[int] = Die([0])
    for hand in handfuls:
        pool = d(hand.sides).pool(hand.number)
        kept = pool.lowest(hand.keep) if hand.lowest else pool.highest(hand.keep)
        total += hand.sign * (kept.sum() if hand.drops else hand.number @ d(hand.sides))
    return total
