"""The figures that are read off a formula's exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from types import MappingProxyType

from .chance import percent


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

    def at_least(self, total: int) -> Fraction:
        return Fraction(sum(n for each, n in self.ways.items() if each >= total), self.out_of)

    def at_most(self, total: int) -> Fraction:
        return Fraction(sum(n for each, n in self.ways.items() if each <= total), self.out_of)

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
