"""Recent work, kept so that one more tap does not replay a whole campaign.

No cache is global. The page's door owns one, as does a command, and a character in the Python
library shares one with those that are made from it. Anywhere else, each sheet starts cold.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from .creation import Made, Recipe
from .history import History

K = TypeVar("K")
V = TypeVar("V")
_KEPT = 4


class Recent(Generic[K, V]):
    """The last few values. Its tuple is replaced whole, so threads can share it."""

    def __init__(self, most: int = _KEPT) -> None:
        self._most = most
        self._pairs: tuple[tuple[K, V], ...] = ()

    def under(self, key: K) -> list[V]:
        return [value for other, value in self._pairs if other == key]

    def add(self, key: K, value: V) -> None:
        others = [pair for pair in self._pairs if pair[1] is not value]
        self._pairs = (*others, (key, value))[-self._most :]

    def get(self, key: K, make: Callable[[], V]) -> V:
        known = self.under(key)
        self.add(key, value := known[0] if known else make())
        return value


class Cache:
    def __init__(self) -> None:
        self.made: Recent[Recipe, Made] = Recent()
        self.histories: Recent[object, History] = Recent()
        self._others: dict[str, Recent[Any, Any]] = {}

    def of(self, name: str, most: int = _KEPT) -> Recent[Any, Any]:
        """For the work of a later layer, such as a fight."""
        return self._others.setdefault(name, Recent(most))

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """For every sheet that is started meanwhile."""
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)


_in_use: ContextVar[Cache | None] = ContextVar("cache", default=None)


def current() -> Cache:
    return _in_use.get() or Cache()
