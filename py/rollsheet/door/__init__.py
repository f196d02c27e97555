"""The one door between the page and the rules: JSON text in, JSON text out.

An operation is a function. Its parameters are the request's fields, and it returns one of the
`shapes`. The build writes the page's types from both.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from rollsheet.character.cache import Cache
from rollsheet.dice.real_dice import NeedsDice
from rollsheet.errors import Refusal
from rollsheet.formats.fields import unknown

from . import requests
from .views.dice import mistake_view, pad_view

if TYPE_CHECKING:
    from . import shapes

# Each is imported when it is first needed, so those that a first sheet needs come first.
_MODULES = (
    "characters",
    "documents",
    "play",
    "library",
    "tables",
    "npcs",
    "parties",
    "fights",
    "dice",
    "odds",
    "editor",
)


def operations() -> Iterator[tuple[str, requests.Operation]]:
    for module in _MODULES:
        for operation in import_module(f".{module}", __name__).OPERATIONS:
            yield operation.__name__.strip("_").replace("_", "-"), operation


class Door:
    """It remembers its last few sheets. A new one starts cold."""

    def __init__(self) -> None:
        self._cache = Cache()

    def handle(self, text: str) -> str:
        with self._cache.in_use():
            return json.dumps(_answer(text))


def _answer(text: str) -> shapes.Reply:
    try:
        request = requests.parse(text)
        name = requests.text(request.get("op"), "request")
        operation = next((each for op, each in operations() if op == name), None)
        if operation is None:
            raise unknown("request", name)
        return {"ok": operation(**requests.arguments(operation, request))}
    except NeedsDice as needs:
        return {"refused": str(needs), "dice": pad_view(needs.rolls, needs.placed)}
    except Refusal as refusal:
        return {"refused": str(refusal), "field": refusal.field, "mistake": mistake_view(refusal)}
