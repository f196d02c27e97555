"""The one door between the page and the rules: JSON text in, JSON text out."""

import json

from rollsheet.dice.rolls import NeedsDice
from rollsheet.errors import Refusal
from rollsheet.formats.fields import Json
from rollsheet.text import choose

from . import characters, documents, gm, library
from .request import Request
from .views.dice import pad_view

OPERATIONS = characters.OPERATIONS | documents.OPERATIONS | gm.OPERATIONS | library.OPERATIONS


def handle(text: str) -> str:
    """Answers with one of "ok", "refused", "dice" (real ones are needed) and "install"."""
    return json.dumps(_answer(text))


def _answer(text: str) -> Json:
    try:
        request = Request(text)
        name = choose(request.text("op"), {op: op for op in OPERATIONS}, "The request")
        return {"ok": OPERATIONS[name](request)}
    except NeedsDice as needs:
        return {"refused": str(needs), "dice": pad_view(needs.rolls, needs.placed)}
    except Refusal as refusal:
        return {"refused": str(refusal), "field": refusal.field}
    except ModuleNotFoundError as error:
        if error.name != "icepool":
            raise
        return {"install": error.name}
