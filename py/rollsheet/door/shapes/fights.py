"""The parts of a fight's screen."""

from typing import NotRequired, TypedDict

from .parts import Question


class Rollable(TypedDict):
    """A skill with `stats` is first asked which of those it is based on."""

    key: str
    label: str
    figure: str
    stats: NotRequired[list[tuple[str, str]]]


class Health(TypedDict):
    """`unit` is what follows its value, such as "of 25" or "wounds"."""

    unit: str
    value: int
    maximum: int | None
    reading: str


class Fighter(TypedDict):
    """`tags` are conditions and all else worth a glance. `theirs` is a figure in dispute."""

    id: int
    name: str
    player: bool
    initiative: int
    health: Health
    down: bool
    tags: list[str]
    counters: list[str]
    theirs: str
    rolled: str


class Group(TypedDict):
    """Those of one party or batch who are standing."""

    name: str
    ids: list[int]


class CombatantSheet(TypedDict):
    """`fellows` is how many would roll at once."""

    lines: list[Rollable]
    stats: list[Rollable]
    options: list[Question]
    fellows: int
    group: str
    about: list[str]
    facts: list[str]
    conditions: list[tuple[str, str]]
    link: str


class Candidates(TypedDict):
    options: list[tuple[str, str]]
    usual: list[str]
