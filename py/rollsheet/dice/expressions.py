"""Dice expressions, such as 3d6+2 and 4d6kh3."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.text import arithmetic, quoted, short_text

_TERM = re.compile(r"([+-])(?:([0-9]*)d([0-9]+|%)(?:(kh|kl|k|dh|dl)([0-9]*))?|([0-9]+))")


class Handful(NamedTuple):
    """Dice of one size, of which the highest or the lowest few count."""

    number: int
    sides: int
    keep: int
    lowest: bool = False
    sign: int = 1

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.keep}" if self.drops else ""
        return f"{self.number}d{self.sides}{keep}"

    @property
    def drops(self) -> bool:
        return self.keep < self.number

    def dropped(self, faces: Sequence[int]) -> list[int]:
        """The positions of the dice that do not count."""
        if not self.drops:
            return []
        best_first = sorted(range(self.number), key=faces.__getitem__, reverse=not self.lowest)
        return best_first[self.keep :]


class Dice:
    """Handfuls of dice and a constant. `parse` gives one shared object for each text."""

    def __init__(self, handfuls: Sequence[Handful], constant: int) -> None:
        self.handfuls = tuple(handfuls)
        self.constant = constant
        self.sides = tuple(hand.sides for hand in handfuls for _ in range(hand.number))
        self.plain = all(hand.sign > 0 and not hand.drops for hand in handfuls)

    def __str__(self) -> str:
        return f"{self.shape}{self.constant:+}" if self.constant else self.shape

    @cached_property
    def shape(self) -> str:
        """What is physically thrown: the expression without its constant."""
        terms = (f"{'+' if hand.sign > 0 else '-'}{hand}" for hand in self.handfuls)
        return "".join(terms).removeprefix("+")

    @cached_property
    def low(self) -> int:
        return self.total([1 if h.sign > 0 else h.sides for h in self._each_die()])

    @cached_property
    def high(self) -> int:
        return self.total([h.sides if h.sign > 0 else 1 for h in self._each_die()])

    def _each_die(self) -> list[Handful]:
        return [hand for hand in self.handfuls for _ in range(hand.number)]

    def split(self, faces: Sequence[int]) -> Iterator[tuple[Handful, Sequence[int]]]:
        start = 0
        for hand in self.handfuls:
            yield hand, faces[start : start + hand.number]
            start += hand.number

    def total(self, faces: Sequence[int]) -> int:
        if self.plain:
            return sum(faces) + self.constant
        return self.constant + sum(
            hand.sign * (sum(own) - sum(own[position] for position in hand.dropped(own)))
            for hand, own in self.split(faces)
        )


@lru_cache(maxsize=512)
def parse(text: str) -> Dice:
    spaced = arithmetic(short_text(text, "A dice expression"))
    spaced = re.sub("(?<=[0-9]),(?=[0-9]{3}(?![0-9d]))", "", spaced)  # As in d1,000.
    rest = spaced.replace(" ", "")
    rest = rest if rest.startswith(("+", "-")) else f"+{rest}"
    terms = list(_TERM.finditer(rest))
    # "2d6 3" could be 2d63 or 2d6+3, so it is neither.
    if "".join(term[0] for term in terms) != rest or re.search("[0-9] [0-9]", spaced):
        raise Refusal(f"{quoted(text)} is not a dice expression. Try 3d6+2, d100 or 4d6kh3.")
    handfuls = [_handful(term) for term in terms if not term[6]]
    constant = sum(int(term[0]) for term in terms if term[6])
    if not handfuls:
        raise Refusal(f"{quoted(text)} has no dice in it. Try 3d6+2, d100 or 4d6kh3.")
    if sum(hand.number for hand in handfuls) > limits.DICE:
        raise Refusal(f"A roll can have at most {limits.DICE} dice.")
    if abs(constant) > limits.DICE_CONSTANT:
        raise Refusal(f"A roll can add or take away at most {limits.DICE_CONSTANT:,}.")
    return Dice(handfuls, constant)


def _handful(term: re.Match[str]) -> Handful:
    sign, number_text, sides_text, rule, amount_text = term.groups()[:5]
    number, amount = int(number_text or 1), int(amount_text or 1)
    sides = 100 if sides_text == "%" else int(sides_text)
    keep = number if not rule else amount if rule.startswith("k") else number - amount
    if not 1 <= sides <= limits.SIDES:
        raise Refusal(f"A die must have from 1 to {limits.SIDES:,} sides.")
    if not 1 <= keep <= number:
        raise Refusal(
            f"{quoted(term[0][1:])} must keep at least one die, and no more than it rolls."
        )
    return Handful(number, sides, keep, rule in ("kl", "dh"), -1 if sign == "-" else 1)
