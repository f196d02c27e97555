"""The numbers on a sheet, as the library hands them out."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from rollsheet.rules.stats import Stat
from rollsheet.text import find

from .inputs import as_typed


class Number:
    """It has no order, so comparing two is an error. Compare their `value`s."""

    __slots__ = ("_stat",)

    def __init__(self, stat: Stat) -> None:
        self._stat = stat

    @property
    def label(self) -> str:
        return self._stat.label

    @property
    def value(self) -> int | str | None:
        """In an own game it may be text, or None if it failed. Its working then says why."""
        return None if self._stat.problem else self._stat.result

    @property
    def exact(self) -> Fraction | None:
        """Before the sheet's rounding."""
        return Fraction(self._stat.unrounded) if self._stat.exactly else None

    @property
    def working(self) -> str:
        return self._stat.working

    @property
    def condition(self) -> str:
        return self._stat.condition

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Number) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"<{self.label} {self.value}: {self.working}>"


class Values(Mapping[str, Number]):
    """By id. A label, in any letter case, finds one too."""

    __slots__ = ("_stats",)

    def __init__(self, stats: Mapping[str, Stat]) -> None:
        self._stats = stats

    def __getitem__(self, name: str) -> Number:
        labels = {id: stat.label for id, stat in self._stats.items()}
        if (id := find(as_typed(name), labels)) is None:
            raise KeyError(name)
        return Number(self._stats[id])

    def __iter__(self) -> Iterator[str]:
        return iter(self._stats)

    def __len__(self) -> int:
        return len(self._stats)

    def __repr__(self) -> str:
        return repr(dict(self))
