"""The figures that are read off a formula's exact odds."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from types import MappingProxyType

from .chance import percent

_TAIL = Fraction(1, 2000)


class Odds:
    """From the number of ways to roll each total, the lowest first."""

    def __init__(self, ways: Mapping[int, int]) -> None:
        self.ways = MappingProxyType(ways)
        self.out_of = sum(ways.values())
        self.low, self.high = min(ways), max(ways)

    @cached_property
    def chances(self) -> dict[int, Fraction]:
        return {total: Fraction(ways, self.out_of) for total, ways in self.ways.items()}

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.out_of)

    @cached_property
    def _running(self) -> tuple[list[int], list[int]]:
        """The totals, and the ways to roll under each."""
        return list(self.ways), [0, *accumulate(self.ways.values())]

    def between(self, low: int, high: int) -> Fraction:
        totals, under = self._running
        return Fraction(
            max(0, under[bisect_right(totals, high)] - under[bisect_left(totals, low)]), self.out_of
        )

    def at_least(self, total: int) -> Fraction:
        return self.between(total, self.high)

    def at_most(self, total: int) -> Fraction:
        return self.between(self.low, total)

    @property
    def likely(self) -> tuple[int, int]:
        """The totals beyond which each tail is too rare to chart."""
        (totals, under), tail = self._running, self.out_of * _TAIL
        return totals[bisect_right(under, tail) - 1], totals[
            bisect_left(under, self.out_of - tail) - 1
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Odds) and self.chances == other.chances

    def __hash__(self) -> int:
        return hash((self.low, self.high, self.mean))

    def __reduce__(self) -> tuple[object, ...]:
        return Odds, (dict(self.ways),)

    def __repr__(self) -> str:
        return f"<Odds: {self.summary}>"

    @property
    def summary(self) -> str:
        return f"{self.low} to {self.high}, mean {decimal(self.mean)}"

    def __str__(self) -> str:
        """With a bar for each total."""
        tallest = max(self.ways.values())
        rows = (
            f"{total:6} {percent(chance):>10} {'#' * (self.ways[total] * 40 // tallest)}".rstrip()
            for total, chance in self.chances.items()
        )
        return "\n".join([self.summary, *rows])


def decimal(number: Fraction) -> str:
    """To two places, for reading."""
    hundredths = (abs(number) * 200 + 1) // 2
    text = f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").removesuffix(".")
    return f"−{text}" if number < 0 and hundredths else text
