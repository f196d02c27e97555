"""Odds, as charts and their figures."""

from typing import Literal, TypedDict

from .parts import Mistake

Asking = Literal["exactly", "at-least", "at-most"]


class Bar(TypedDict):
    at: int
    outcome: str
    share: float
    chance: str


class Spread(TypedDict):
    label: str
    total: bool
    low: int
    high: int
    mean: str
    width: int
    bars: list[Bar]


class Method(TypedDict):
    """`glance` is the place of the spread that stands for them all."""

    label: str
    given: str
    current: bool
    spreads: list[Spread]
    glance: int
    derived: list[Spread]
    refused: str


class Luck(TypedDict):
    """`beats` is blank where the odds would take too long."""

    label: str
    value: int
    beats: str


class Rarity(TypedDict):
    words: str
    spread: Spread
    marked: tuple[int, int]


class OddsRow(TypedDict):
    """With a share and a chance for each formula that has figures."""

    at: int
    outcome: str
    shares: list[float]
    chances: list[str]


class Charted(TypedDict):
    figures: str
    problem: str
    mistake: Mistake | None
    unfinished: bool


class Compared(TypedDict):
    formulas: list[Charted]
    charts: dict[Asking, list[OddsRow]]
