"""The numbers on a sheet, and their sections."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from rollsheet.dice.mistakes import NoValue
from rollsheet.dice.operations import Exact, Wording
from rollsheet.dice.values import Value
from rollsheet.dice.working import working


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
    problem: str = ""  # Why it has no value.

    @property
    def result(self) -> int | str:
        """Its number, or its text. With no value, that is a dash."""
        return self.value.exact.text if isinstance(self.value.exact, Wording) else int(self.value)

    @property
    def unrounded(self) -> Exact:
        return self.value.exact if self.exact is None else self.exact

    @property
    def exactly(self) -> str:
        return str(self.unrounded) if isinstance(self.result, int) else ""

    @property
    def working(self) -> str:
        return self.problem or working(self.value)


Stats = Mapping[str, Stat]


class Section(NamedTuple):
    title: str
    stats: Sequence[Stat]
    style: Literal["rolled", "derived", "facts", "pair"] = "derived"
    first_in_play: bool = False


def stats_of(sections: Iterable[Section]) -> dict[str, Stat]:
    return {stat.id: stat for section in sections for stat in section.stats}


def term(stat: Stat) -> Value:
    if isinstance(stat.result, str):
        raise NoValue(f"{stat.label} has no number to use. {stat.problem}".strip())
    return stat.value.named(stat.label)
