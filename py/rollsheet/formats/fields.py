"""Typed fields from JSON that anyone may have written."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.text import one_line, quoted

Json = dict[str, Any]
T = TypeVar("T")
_DEEPEST = 100


def damaged(part: str) -> Refusal:
    return Refusal(f"This is damaged: its {part} cannot be read. Try another copy of it.")


def unknown(part: str, name: str) -> Refusal:
    """From here, a later release's work and a slip in an edited file look alike."""
    return Refusal(
        f"The {part} {quoted(name)} is not known here. If a newer Rollsheet made this, update the "
        "app. If it was edited by hand, put that back."
    )


def parse_json(text: str) -> object:
    """Raises ValueError. Deep nesting would overflow a browser's stack, which is fatal there."""
    if text.count("[") + text.count("{") > _DEEPEST:
        brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]+', "", text)
        if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > _DEEPEST:
            raise ValueError("nested too deeply")
    return json.loads(text)


class Reader:
    def __init__(self, data: object, part: str) -> None:
        self._data: Json = typed(data, dict, part)

    def raw(self, name: str) -> object:
        return self._data.get(name)

    def text(self, name: str) -> str:
        return line(self._data.get(name, ""), name)

    def number(self, name: str, low: int, high: int) -> int:
        return bounded(self._data.get(name), name, low, high)

    def array(self, name: str, most: int) -> list[Any]:
        array = typed(self._data.get(name, []), list, name)
        if len(array) > most:
            raise Refusal(f"This is past a limit: its {name} can hold at most {most:,} entries.")
        return array

    def texts(self, name: str, most: int) -> tuple[str, ...]:
        return tuple(line(item, name) for item in self.array(name, most))

    def items(self, name: str) -> list[tuple[str, object]]:
        items = typed(self._data.get(name, {}), dict, name)
        if len(items) > 2_000:
            raise damaged(name)
        return [(line(key, name, 1_000), value) for key, value in items.items()]

    def text_map(self, name: str, most: int = limits.CHOICE) -> dict[str, str]:
        return {key: line(value, name, most) for key, value in self.items(name)}

    def number_map(self, name: str, low: int) -> dict[str, int]:
        return {key: bounded(value, name, low, limits.NUMBER) for key, value in self.items(name)}

    def id(self) -> str:
        if not re.fullmatch("[0-9a-f]{0,32}", id := self.text("id")):
            raise damaged("identity")
        return id


def typed(value: object, kind: type[T], part: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise damaged(part)
    return value


def line(value: object, part: str, most: int = limits.TEXT) -> str:
    if len(text := one_line(typed(value, str, part))) > most:
        raise damaged(part)
    return text


def bounded(value: object, part: str, low: int, high: int) -> int:
    """To JSON, and to some editors, 1.0 is 1."""
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    if not low <= (number := typed(value, int, part)) <= high:
        raise damaged(part)
    return number
