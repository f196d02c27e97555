"""Where a roll's faces come from: a seed, real dice stored by name, or a typed list."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from rollsheet.errors import Refusal
from rollsheet.text import counted, quoted, whole, words

from .draws import draw
from .expressions import Dice


class Wanted(NamedTuple):
    """A roll that the rules ask for. The name fixes its dice; the label is for people."""

    name: str
    label: str
    dice: Dice

    @property
    def key(self) -> str:
        return f"{self.name}:{self.dice.shape}"


class Roll(NamedTuple):
    """A roll as it fell. It has no faces when only its total was entered."""

    wanted: Wanted
    faces: tuple[int, ...]
    total: int
    entered: bool

    @property
    def stored(self) -> str:
        """The sum leaves out the constant, so that it still holds when only that changes."""
        bare = self.total - self.wanted.dice.constant
        return " ".join(map(str, self.faces)) if self.faces else f"sum {bare}"


Source = Callable[[Wanted], Roll]


class NeedsDice(Refusal):
    """Real dice are in use, and some of these rolls have not been entered yet."""

    def __init__(self, rolls: Sequence[Roll], placed: Mapping[str, str] | None = None) -> None:
        first = next(roll.wanted for roll in rolls if not roll.entered)
        super().__init__(f"Real dice are needed for {first.label} ({first.dice}).")
        self.rolls, self.placed = rolls, placed or {}


def seeded(seed: str) -> Source:
    def roll(wanted: Wanted) -> Roll:
        name, dice = wanted.name, wanted.dice
        faces = tuple([1 + draw(seed, f"{name}/{i}", sides) for i, sides in enumerate(dice.sides)])
        return Roll(wanted, faces, dice.total(faces), False)

    return roll


def _from_faces(wanted: Wanted, typed: Sequence[str], entered: bool = True) -> Roll:
    what, sides = f"{wanted.label} ({wanted.dice})", wanted.dice.sides
    if len(typed) != len(sides):
        raise Refusal(f"{what} needs {counted(len(sides), 'die', 'dice')}, and got {len(typed)}.")
    faces = tuple(
        whole(face, f"A d{most} for {what}", 1, most)
        for face, most in zip(typed, sides, strict=True)
    )
    return Roll(wanted, faces, wanted.dice.total(faces), entered)


class Entered:
    """Real dice by roll name and shape: faces, "total N" as typed, or "sum N" as stored."""

    def __init__(self, rolls: Mapping[str, str]) -> None:
        self._rolls = rolls
        self.missing: list[Wanted] = []

    def __call__(self, wanted: Wanted) -> Roll:
        if wanted.key not in self._rolls:
            # A stand-in lets the rules run on, to list what else is missing. It is never shown.
            self.missing.append(wanted)
            return seeded("")(wanted)
        try:
            return self._read(wanted)
        except Refusal as refusal:
            raise refusal.at(wanted.key) from None

    def _read(self, wanted: Wanted) -> Roll:
        text, dice = self._rolls[wanted.key], wanted.dice
        kind, _, number = text.partition(" ")
        if kind not in ("total", "sum"):
            return _from_faces(wanted, words(text))
        left_out = dice.constant if kind == "sum" else 0
        what = f"The total for {wanted.label} ({dice})"
        total = whole(number, what, dice.low - left_out, dice.high - left_out) + left_out
        return Roll(wanted, (), total, True)


class Listed:
    """Faces in the order that the rules ask for them."""

    def __init__(self, faces: Sequence[str], entered: bool = True) -> None:
        self._faces = faces
        self._entered = entered
        self._used = 0
        self._last: Wanted | None = None

    def __call__(self, wanted: Wanted) -> Roll:
        start, self._last = self._used, wanted
        self._used += len(wanted.dice.sides)
        return _from_faces(wanted, self._faces[start : self._used], self._entered)

    def finish(self) -> None:
        spare = self._faces[self._used :]
        if spare and self._last is None:
            raise Refusal("Nothing here rolls dice, so give none.")
        if spare and self._last:
            raise Refusal(
                f"Too many dice: the last roll is {self._last.label} ({self._last.dice}), after "
                f"{counted(self._used, 'die', 'dice')}. Left over: {quoted(' '.join(spare))}."
            )
