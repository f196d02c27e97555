"""The numbers on a sheet, and their sections."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from rollsheet.dice.operations import Exact
from rollsheet.dice.values import Value


class Stat(NamedTuple):
    id: str
    label: str
    value: Value
    about: str = ""
    aside: str = ""  # The same number another way, such as 5′8″.
    condition: str = ""  # What the number says of the character now.
    notes: tuple[str, ...] = ()
    exact: Exact | None = None  # Before the sheet's final rounding.
    replaced: tuple[Value, ...] = ()  # Rolls that a re-roll replaced.
    checkable: bool = False
    headline: bool = False
    maximum: int | None = None  # For one that play uses up. It is pinned in view.
    lead: str = ""  # The start of its aside, if people know it by that and not by its number.

    @property
    def unrounded(self) -> Exact:
        return self.value.exact if self.exact is None else self.exact


Stats = Mapping[str, Stat]


class Section(NamedTuple):
    title: str
    stats: Sequence[Stat]
    style: Literal["rolled", "derived", "facts", "pair"] = "derived"
    first_in_play: bool = False


def stats_of(sections: Iterable[Section]) -> dict[str, Stat]:
    return {stat.id: stat for section in sections for stat in section.stats}


def term(stat: Stat) -> Value:
    return stat.value.named(stat.label)
