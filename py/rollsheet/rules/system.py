"""What a game provides. docs/adding-a-game.md walks through a whole one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from rollsheet.dice.formulas import Formula, derivable
from rollsheet.dice.operations import Exact
from rollsheet.dice.values import Value

from .maker import Maker
from .turn import Outcome, State, Turn

Hero = TypeVar("Hero")


class Stat(NamedTuple):
    """One number on the sheet."""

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

    @property
    def unrounded(self) -> Exact:
        return self.value.exact if self.exact is None else self.exact


class Section(NamedTuple):
    title: str
    stats: Sequence[Stat]
    style: Literal["rolled", "derived", "facts", "pair"] = "derived"
    first_in_play: bool = False


class Action(NamedTuple):
    id: str
    label: str
    run: Callable[[Turn], Outcome]
    barred: str = ""  # Why this character can never take it.
    after_roll: bool = False  # Offered beside each roll's result too.


class Rolled(NamedTuple):
    """A value that has odds. Its formula names others by id, and sees a "derived" unrounded.

    A "stat" or a "pool" is rolled, and `value` is what this character got. A "given" has no odds of
    its own, and is only there to be named.
    """

    id: str
    label: str
    formula: Formula
    value: int = 0
    kind: Literal["stat", "pool", "derived", "given"] = "stat"
    rolls: int = 1  # It is the sum of the best `kept` of so many rolls.
    kept: int = 1


def derived_odds(
    derived: Mapping[str, Formula], of: Iterable[Rolled], labels: Mapping[str, str]
) -> Iterator[Rolled]:
    """For each of the formulas that `derive` would work out."""
    for id, formula in derivable(derived, [each.id for each in of]):
        yield Rolled(id, labels[id], formula, kind="derived")


class System(NamedTuple, Generic[Hero]):
    """A game. `Hero` is whatever its `create` returns; nothing else looks inside it."""

    id: str
    name: str
    blurb: str
    hue: int  # Of the accent colour, in OKLCH degrees.
    package: str  # Where its rules.md is.
    revision: int
    create: Callable[[Maker], Hero]
    sheet: Callable[[Hero, State], list[Section]]
    odds: Callable[[Hero], Iterable[Rolled]]
    actions: Callable[[Hero], list[Action]] = lambda _: []
    check: str = "roll"  # The action behind each stat's die button.
    counters: Callable[[Hero], Mapping[str, int]] = lambda _: {}
    possible: Callable[[Hero, State], bool] = lambda _, state: not state.tally
    recall: Callable[[State], Outcome | None] = lambda _: None  # The roll that the memo holds.
    tools: tuple[Action, ...] = ()  # The GM's own, which no character's log records.


def stats_of(sections: Iterable[Section]) -> dict[str, Stat]:
    return {stat.id: stat for section in sections for stat in section.stats}
