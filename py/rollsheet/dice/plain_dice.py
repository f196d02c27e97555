"""Sums of dice with no modifiers, counted by hand."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from .tree import Handful, Node, terms, written


class Plain(NamedTuple):
    """Taking a die away spreads the total as adding it does, so its sign only moves `lowest`."""

    sides: Sequence[int]
    lowest: int

    @property
    def totals(self) -> int:
        return sum(self.sides) - len(self.sides) + 1

    def ways(self) -> dict[int, int]:
        counts = [1]
        for sides in self.sides:
            # A sliding window, in linear time: pair by pair, 20d1000 takes minutes.
            running = list(accumulate([0] * sides + counts + [0] * (sides - 1)))
            counts = [running[at + sides] - running[at] for at in range(len(counts) + sides - 1)]
        return dict(enumerate(counts, self.lowest))


def split(node: Node) -> tuple[Plain, list[tuple[int, Node]]]:
    """A sum's plain dice and whole numbers, and its other terms."""
    sides, lowest, others = list[int](), 0, []
    for sign, term in terms(node):
        if (number := written(term)) is not None:
            lowest += sign * number
        elif isinstance(term, Handful) and not term.modifiers and (hand := term.hand):
            sides += [len(hand.die)] * hand.number
            lowest += hand.number * (hand.die[0] if sign > 0 else -hand.die[-1])
        else:
            others.append((sign, term))
    return Plain(sides, lowest), others
