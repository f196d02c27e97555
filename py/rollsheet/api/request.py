"""A request from the page, with its fields checked as they are read."""

from collections.abc import Callable
from typing import TypeVar

from ..draws import new_id
from ..fields import Json, bounded, damaged, parse_json, typed
from ..records import Character, Record, expect, from_json
from ..replay import Sheet, replay
from ..rolling import Entered, Source, seeded
from ..text import typed_seed
from ..words import readable_seed

R = TypeVar("R", bound=Record)


class Request:
    def __init__(self, text: str) -> None:
        try:
            self._data: Json = typed(parse_json(text), dict, "request")
        except ValueError:
            raise damaged("request") from None

    def has(self, name: str) -> bool:
        return self._data.get(name) is not None

    def text(self, name: str) -> str:
        return typed(self._data.get(name, ""), str, name)

    def number(self, name: str, low: int, high: int) -> int:
        return bounded(self._data.get(name), name, low, high)

    def texts(self, name: str) -> dict[str, str]:
        pairs = typed(self._data.get(name, {}), dict, name).items()
        return {key: typed(text, str, name) for key, text in pairs}

    def record(self, name: str = "record") -> Record:
        return from_json(self._data.get(name))

    def of(self, kind: type[R], name: str = "record") -> R:
        return expect(self.record(name), kind)

    def sheet(self) -> Sheet:
        return replay(self.of(Character))

    @property
    def entropy(self) -> str:
        """Fresh randomness from the edge. Seeds, ids and the dice of play all come from it."""
        if not (entropy := self.text("entropy")) or not entropy.isascii():
            raise damaged("request")
        return entropy

    def seed(self) -> str:
        return typed_seed(self.text("seed")) or readable_seed(self.entropy)

    def real_dice(self) -> dict[str, str] | None:
        return self.texts("dice") if self.has("dice") else None

    def dice_for_play(self) -> Source:
        return Entered(self.texts("dice")) if self.has("dice") else seeded(self.entropy)

    def identified(self, record: R) -> R:
        """With an id, as everything that is saved has."""
        return record if record.id else record._replace(id=new_id(self.entropy))  # type: ignore[return-value]


Operations = dict[str, Callable[[Request], object]]
