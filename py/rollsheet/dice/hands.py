"""A handful whose numbers are all known, and what becomes of its dice when it is thrown."""

from collections.abc import Callable, Container, Sequence
from typing import Literal, NamedTuple

from rollsheet import limits

from .operations import Impossible, Op

FUDGE = range(-1, 2)
TOO_MANY = f"A roll can have at most {limits.DICE} dice."
# Gives the faces of so many dice. A die is the range of its faces.
Take = Callable[[int, range], list[int]]
TakeAfter = Callable[[int, range, Sequence[int]], list[int]]


Kind = Literal["ro", "rr", "!", "min", "max", "kh", "kl", "dh", "dl", "cs"]
KEEPS = ("kh", "kl", "dh", "dl")


class Modifier(NamedTuple):
    kind: Kind
    test: Op | None = None


class Test(NamedTuple):
    op: Op
    number: int

    def holds(self, face: int) -> int:
        return int(self.op.apply(face, self.number))

    def passes(self, die: range) -> int:
        """How many of its faces do."""
        below, equal = max(0, min(len(die), self.number - die.start)), self.number in die
        above = len(die) - below - equal
        return sum(
            n * self.holds(self.number + by) for n, by in ((below, -1), (equal, 0), (above, 1))
        )


class Hand(NamedTuple):
    number: int
    die: range
    kept: range  # Their places, once the dice are sorted from the lowest up.
    again: Test | None = None
    once: bool = False
    explodes: bool = False
    least: int | None = None
    most: int | None = None
    counts: Test | None = None

    def clamped(self, total: int) -> int:
        total = total if self.least is None else max(total, self.least)
        return total if self.most is None else min(total, self.most)


class Thrown:
    """`totals` has what each die came to, and `faces` those that it replaced and added up."""

    __slots__ = ("dropped", "faces", "hand", "text", "totals")

    def __init__(
        self,
        text: str,
        hand: Hand,
        totals: Sequence[int],
        dropped: Container[int] = (),
        faces: Sequence[tuple[list[int], list[int]]] = (),
    ) -> None:
        self.text, self.hand, self.totals = text, hand, totals
        self.dropped, self.faces = dropped, faces

    @property
    def natural(self) -> int:
        """The sum of the dice that were kept."""
        return sum(total for at, total in enumerate(self.totals) if at not in self.dropped)


def die_name(die: range) -> str:
    return "dF" if die == FUDGE else f"d{len(die)}"


def die_with(sides: int, fudge: bool = False) -> range:
    if not 1 <= sides <= limits.SIDES:
        raise Impossible(f"A die must have from 1 to {limits.SIDES:,} sides.")
    return FUDGE if fudge else range(1, sides + 1)


def check_count(count: int) -> None:
    if not 0 <= count <= limits.DICE:
        raise Impossible(TOO_MANY if count > 0 else "This would roll fewer than no dice.")


def hand_of(modifiers: Sequence[Modifier], count: int, die: range, amounts: Sequence[int]) -> Hand:
    """Where more are to be kept than there are, all are. The same goes for dropping."""
    check_count(count)
    kept, once, explodes = range(count), False, False
    again = least = most = counts = None
    for at, (kind, op) in enumerate(modifiers):
        amount = amounts[at]
        if op and kind == "cs":
            counts = Test(op, amount)
        elif op:
            again, once = Test(op, amount), kind == "ro"
        elif kind == "!":
            explodes = True
        elif kind == "min":
            least = amount
        elif kind == "max":
            most = amount
        else:
            kept = _kept(kept, kind, amount)
    if again and not once:
        _check_it_stops(again.passes(die), len(die))
    if least is not None and most is not None and least > most:
        raise Impossible("A die's min cannot be above its max.")
    return Hand(count, die, kept, again, once, explodes, least, most, counts)


def _check_it_stops(again: int, sides: int) -> None:
    if again == sides:
        raise Impossible("This die would re-roll for ever.")
    if 10 * (sides - again) < sides:
        raise Impossible("An rr must keep at least a tenth of a die's faces.")


def _kept(places: range, kind: str, amount: int) -> range:
    if amount < 0:
        raise Impossible("This would keep or drop fewer than no dice.")
    count = min(amount, len(places)) if kind.startswith("k") else max(0, len(places) - amount)
    return places[len(places) - count :] if kind in ("kh", "dl") else places[:count]


def finished(text: str, hand: Hand, first: list[int], take: TakeAfter) -> tuple[int, Thrown]:
    """From the first throw to the total."""
    totals, faces = first, []
    if hand.again or hand.explodes or hand.least is not None or hand.most is not None:
        faces = _further_rounds(hand, first, take)
        totals = [hand.clamped(sum(added)) for _, added in faces]
    dropped = _dropped(totals, hand.kept) if len(hand.kept) < hand.number else ()
    kept = [total for at, total in enumerate(totals) if at not in dropped] if dropped else totals
    total = sum(map(hand.counts.holds, kept)) if hand.counts else sum(kept)
    return total, Thrown(text, hand, totals, dropped, faces)


def _further_rounds(
    hand: Hand, first: list[int], take: TakeAfter
) -> list[tuple[list[int], list[int]]]:
    """Only a die's first face can be re-rolled, and not those that an explosion adds to it."""
    again, once, top = hand.again, hand.once, hand.die[-1] if hand.explodes else None
    dice: list[tuple[list[int], list[int]]] = [([], []) for _ in first]
    rolling, faces = dice, first
    while True:
        waiting = []
        for die, face in zip(rolling, faces, strict=True):
            replaced, added = die
            if again and not added and not (once and replaced) and again.holds(face):
                replaced.append(face)
                waiting.append(die)
            else:
                added.append(face)
                if face == top and len(added) <= limits.EXPLOSIONS:
                    waiting.append(die)
        if not waiting:
            return dice
        after = [(added or replaced)[-1] for replaced, added in waiting]
        rolling, faces = waiting, take(len(waiting), hand.die, after)


def _dropped(totals: Sequence[int], kept: range) -> set[int]:
    """Of equal dice, the later one goes."""
    highest_first = sorted(range(len(totals)), key=totals.__getitem__, reverse=True)
    left = len(totals) - kept.start
    dropped = set(highest_first[left:])
    if kept.stop < len(totals):
        dropped.update(sorted(highest_first[:left], key=totals.__getitem__)[len(kept) :])
    return dropped
