"""The one door between the page and the rules: JSON text in, JSON text out.

An operation is a function. Its parameters are the request's fields, and it returns one of the
`shapes`. The build writes the page's types from both.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from rollsheet.character.cache import Cache
from rollsheet.dice.rolls import NeedsDice
from rollsheet.errors import Refusal
from rollsheet.text import choose

from . import characters, documents, library, npcs, odds, parties, play, requests, tables
from .views.dice import pad_view

if TYPE_CHECKING:
    from . import shapes

OPERATIONS = {
    operation.__name__.strip("_").replace("_", "-"): operation
    for module in (characters, play, documents, library, tables, npcs, parties, odds)
    for operation in module.OPERATIONS
}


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
        operation = OPERATIONS[choose(name, {op: op for op in OPERATIONS}, "The request")]
        return {"ok": operation(**requests.arguments(operation, request))}
    except NeedsDice as needs:
        return {"refused": str(needs), "dice": pad_view(needs.rolls, needs.placed)}
    except Refusal as refusal:
        return {"refused": str(refusal), "field": refusal.field}
    except ModuleNotFoundError as error:
        if error.name != "icepool":
            raise
        return {"install": error.name}
