"""A formula as it was rolled, and the stages in which a person would throw its dice."""

import itertools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .draws import draw
from .evaluation import NO_VALUES, Scope, Takes, Values
from .formulas import Formula
from .hands import Take, die_name
from .values import Value


class Wanted(NamedTuple):
    """A roll that the rules ask for. The name fixes its dice; the label is for people."""

    name: str
    label: str
    formula: Formula
    names: Values = NO_VALUES
    steady: bool = False  # One more die would move none of the others, nor what they call for.

    @property
    def spelled(self) -> str:
        return self.formula.spelled(self.names)

    def key(self, stage: int = 0, dice: Sequence[range] = ()) -> str:
        """What a stage's real dice are kept under. A change of the dice changes it."""
        first = f"{self.name}:{self.formula.shape}"
        if self.formula.dice is not None:
            return first
        return f"{first}/{stage}:{len(dice)}{die_name(dice[0])}"


class Stage(NamedTuple):
    """Dice that can be thrown together, because none of them depends on another."""

    key: str
    dice: Sequence[range]
    faces: Sequence[int]
    after: Sequence[int] = ()  # The faces that they replace or add to.


class Roll(NamedTuple):
    wanted: Wanted
    value: Value
    takes: Takes
    entered: bool = False
    given: int = 0  # Where real dice are missing, the number of stages that are not.

    @property
    def total(self) -> int:
        return int(self.value)

    @property
    def faces(self) -> list[int]:
        return [face for _, faces, _ in self.takes for face in faces]

    @property
    def total_only(self) -> bool:
        """Its total was entered, and no faces."""
        return self.wanted.formula.is_sum and not self.takes

    @property
    def stages(self) -> list[Stage]:
        wanted, dice = self.wanted, self.wanted.formula.dice
        if dice is not None:
            return [Stage(wanted.key(), dice, self.faces)] if dice else []
        thrown = enumerate(([die] * len(faces), faces, after) for die, faces, after in self.takes)
        return [Stage(wanted.key(at, each[0]), *each) for at, each in thrown]

    @property
    def stored(self) -> dict[str, str]:
        """A sum leaves out the constant, so that it still holds when only that changes."""
        if self.total_only:
            return {self.wanted.key(): f"sum {self.total - self.wanted.formula.constant}"}
        return {stage.key: " ".join(map(str, stage.faces)) for stage in self.stages}


Source = Callable[[Wanted], Roll]


def thrown(wanted: Wanted, take: Take, entered: bool = False) -> Roll:
    scope = Scope(wanted.names, take)
    return Roll(wanted, wanted.formula.roll(scope), scope.takes, entered)


def seeded_faces(seed: str, name: str) -> Take:
    drawn = 0

    def take(count: int, die: range) -> list[int]:
        nonlocal drawn
        drawn += count
        return [die[draw(seed, f"{name}/{n}", len(die))] for n in range(drawn - count, drawn)]

    return take


def steady_faces(seed: str, name: str) -> Take:
    """Each round of a handful has a name of its own."""
    rounds = itertools.count()

    def take(count: int, die: range) -> list[int]:
        return seeded_faces(seed, f"{name}/{next(rounds)}")(count, die)

    return take


def seeded(seed: str) -> Source:
    def source(wanted: Wanted) -> Roll:
        return thrown(wanted, (steady_faces if wanted.steady else seeded_faces)(seed, wanted.name))

    return source


def rolled(roll: Roll) -> Value:
    return Value(roll.value.exact, "roll", (roll.value,), roll)


def rolls_in(value: Value | None) -> list[Roll]:
    return value.details("roll") if value else []
