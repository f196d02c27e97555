"""Everything that play has changed."""

from collections.abc import Mapping
from typing import NamedTuple

from rollsheet.formats.writing import Counter, Evening, Line


class State(NamedTuple):
    """It is summed flat, so that a summary can stand for a log."""

    tally: Mapping[str, int] = {}
    settings: Mapping[str, str] = {}  # Every setting for play, as it stands.
    lines: Mapping[str, Line] = {}
    counters: Mapping[str, Counter] = {}
    memo: Mapping[str, str] = {}  # A game's own short-lived note, such as the last roll.
    evening: Evening | None = None  # The latest that was marked.

    def of(self, key: str) -> int:
        return self.tally.get(key, 0)

    def counter_for(self, base: str) -> str:
        """What one of the game's own counters is called now. Blank if it is gone."""
        named = (name for name, counter in self.counters.items() if counter.base == base)
        return base if base in self.counters else next(named, "") if base else ""
