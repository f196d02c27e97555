"""What a game provides. docs/adding-a-game.md walks through a whole one."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Generic, Literal, NamedTuple, TypeVar

from rollsheet.dice.formulas import Formula, derivable
from rollsheet.dice.names import KEYS, Keys
from rollsheet.errors import Refusal

from .maker import Maker
from .state import State
from .stats import Section
from .turn import Outcome, Turn

Hero = TypeVar("Hero")
# By scope and id, the id that a thing had at first. The scope of a counter is `COUNTERS`, and
# everything else has a blank one.
Origins = Mapping[tuple[str, str], str]
OTHER_TOTAL = "stats:total"  # The total's id, where a game has something else called Total.
METHOD, COUNTERS = "method", ":counters"


class Action(NamedTuple):
    id: str
    label: str
    run: Callable[[Turn], Outcome]
    barred: str = ""  # Why this character can never take it.
    after_roll: bool = False  # Offered beside each roll's result too.
    rare: bool = False  # It folds away.
    repeatable: bool = True  # If it rolls, Again takes it once more.
    writing: bool = False  # Unless it rolls, it leaves creation open.


class Offer(NamedTuple):
    """A step that what is written calls for: `choices` before play, and the action during it."""

    why: str
    label: str
    choices: Mapping[str, str]
    action: str
    answers: Mapping[str, str]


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

    @property
    def is_total(self) -> bool:
        return self.id in ("total", OTHER_TOTAL)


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
    # By counter: the id of a stat, which is then shown as one with it, or else a formula.
    maxima: Callable[[Hero], Mapping[str, str | Formula]] = lambda _: {}
    reminder: Callable[[str, int, int], str] = lambda _, value, maximum: ""  # For such a counter.
    payers: Mapping[str, str] = {}  # The counter that usually pays for each list.
    rounding: Callable[[Hero], str] = lambda _: "down"  # Of a player's own formulas.
    now: Callable[[Hero, State], Mapping[str, str]] = (
        lambda _, state: {}
    )  # Answers that play moved.
    offers: Callable[[Hero, State], Iterable[Offer]] = lambda _, state: ()
    objections: Callable[[Hero], Sequence[Refusal]] = lambda _: ()  # To its rules as they are set.
    origins: Callable[[Hero], Origins] = lambda _: {}
    keys: Keys = KEYS  # With any tables that a player's own formulas can use.
