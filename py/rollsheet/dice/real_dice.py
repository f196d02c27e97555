"""Faces that a person threw: by the name of each roll, or as one list."""

from collections.abc import Mapping, Sequence

from rollsheet.errors import Refusal
from rollsheet.text import counted, quoted, whole, words

from .evaluation import NO_VALUES, Scope, Values
from .formulas import Formula
from .hands import FUDGE, die_name
from .rolls import Roll, Wanted, rolled, seeded_faces, thrown
from .values import Value, number
from .working import shown


class NeedsDice(Refusal):
    """Real dice are in use, and some of these rolls have not been entered yet."""

    def __init__(self, rolls: Sequence[Roll], placed: Mapping[str, str] | None = None) -> None:
        first = next(roll.wanted for roll in rolls if not roll.entered)
        super().__init__(f"Real dice are needed for {_what(first)}.")
        self.rolls, self.placed = rolls, placed or {}


def _what(wanted: Wanted) -> str:
    return f"{wanted.label} ({wanted.spelled})"


def _faces(wanted: Wanted, typed: Sequence[str], die: range) -> list[int]:
    if die == FUDGE:  # As they are marked.
        typed = [f"{text}1" if text in ("+", "-", "−") else text for text in typed]
    return [
        face
        if text.isascii() and text.isdigit() and len(text) < 5 and (face := int(text)) in die
        else whole(text, f"A {die_name(die)} for {_what(wanted)}", die[0], die[-1])
        for text in typed
    ]


def _wrong_count(wanted: Wanted, needed: int, got: int, or_more: bool = False) -> Refusal:
    count = "at least " * or_more + counted(needed, "die", "dice")
    return Refusal(f"{_what(wanted)} needs {count}, and got {got}.")


class Listed:
    """Faces in the order that the rules ask for them."""

    def __init__(self, faces: Sequence[str], entered: bool = True) -> None:
        self._faces = faces
        self._entered = entered
        self._used = 0
        self._last: Wanted | None = None

    def __call__(self, wanted: Wanted) -> Roll:
        start, self._last = self._used, wanted

        def take(count: int, die: range) -> list[int]:
            self._used += count
            if self._used > len(self._faces):
                dice, got = wanted.formula.dice, len(self._faces) - start
                raise _wrong_count(wanted, len(dice or ()) or self._used - start, got, not dice)
            return _faces(wanted, self._faces[self._used - count : self._used], die)

        return thrown(wanted, take, self._entered)

    def finish(self) -> None:
        spare = self._faces[self._used :]
        if spare and not (self._last and self._used):
            raise Refusal("Nothing here rolls dice, so give none.")
        if spare and self._last:
            raise Refusal(
                f"Too many dice: the last roll is {_what(self._last)}, after "
                f"{counted(self._used, 'die', 'dice')}. Left over: {quoted(' '.join(spare))}."
            )


class Entered:
    """Real dice by each stage's key: faces, "total N" as typed, or "sum N" as stored.

    For dice that are missing, stand-ins let the rules run on and list what else is. They are never
    shown.
    """

    def __init__(self, rolls: Mapping[str, str]) -> None:
        self._rolls = rolls
        self.missing: list[Wanted] = []

    def __call__(self, wanted: Wanted) -> Roll:
        at_once = wanted.formula.dice and wanted.key() in self._rolls
        roll = self._at_once(wanted) if at_once else self._by_stages(wanted)
        if not roll.entered:
            self.missing.append(wanted)
        return roll

    def _at_once(self, wanted: Wanted) -> Roll:
        key, dice = wanted.key(), wanted.formula.dice or ()
        try:
            kind, _, total = self._rolls[key].partition(" ")
            if kind in ("total", "sum"):
                return _from_total(wanted, total, wanted.formula.constant if kind == "sum" else 0)
            if len(typed := words(self._rolls[key])) != len(dice):
                raise _wrong_count(wanted, len(dice), len(typed))
            return Listed(typed)(wanted)
        except Refusal as refusal:
            raise refusal.at(key) from None

    def _by_stages(self, wanted: Wanted) -> Roll:
        keys, stand_in = list[str](), seeded_faces("", wanted.name)

        def take(count: int, die: range) -> list[int]:
            key = wanted.key(len(scope.takes), [die] * count)
            if key not in self._rolls or len(keys) < len(scope.takes):
                return stand_in(count, die)
            keys.append(key)
            if len(typed := words(self._rolls[key])) != count:
                raise _wrong_count(wanted, count, len(typed))
            return _faces(wanted, typed, die)

        scope = Scope(wanted.names, take)
        try:
            value = wanted.formula.roll(scope)
        except Refusal as refusal:
            if len(keys) >= len(scope.takes):
                raise (refusal.at(keys[-1]) if keys else refusal) from None
            value = number(0)  # The stand-ins were refused, and real dice may do better.
        return Roll(wanted, value, scope.takes, len(keys) == len(scope.takes), len(keys))


def _from_total(wanted: Wanted, typed: str, left_out: int) -> Roll:
    formula = wanted.formula
    if not formula.is_sum:
        raise Refusal(f"For {_what(wanted)}, give each die and not only the total.")
    what = f"The total for {_what(wanted)}"
    total = whole(typed, what, formula.low - left_out, formula.high - left_out) + left_out
    return Roll(
        wanted, Value(total, "text", (), f"{formula} [entered as {shown(total)}]"), (), True
    )


def recalled(label: str, formula: Formula, faces: str, names: Values = NO_VALUES) -> Value:
    """An earlier roll, from faces with spaces between. Refuses any that the dice cannot show."""
    source = Listed(faces.split(), entered=False)
    roll = source(Wanted("recalled", label, formula, names))
    source.finish()
    return rolled(roll)
