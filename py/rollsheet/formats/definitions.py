"""A GM's own game, or house formulas, as they are stored: rows of text, just as they were typed.

Only their shape and size are checked here, so that a draft with mistakes can be kept.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.text import one_line, quoted

from .fields import damaged, parse_json, typed, unknown

OWN = "own"  # The system of a record whose whole game is its definition.
DEFINITION = "definition"  # The choice that holds it.

Row = Mapping[str, str]  # It has every field of its part.
Draft = Mapping[str, Sequence[Row]]  # It has every part.
# A row is stored as an array in this order, so a new field goes at the end.
FIELDS = {
    "game": ("name", "about", "rounding", "initiative"),
    "stats": ("name",),
    "methods": (
        "name",
        "kind",
        "dice",
        "assign",
        "extra",
        "values",
        "points",
        "lowest",
        "highest",
        "cost",
    ),
    "numbers": ("name", "lowest", "highest", "default"),
    "picks": ("name", "options"),
    "values": ("name", "formula", "section"),
    "tables": ("name", "rows"),
    "counters": ("name", "max", "start"),
    "check": ("roll", "target", "buttons"),
    "outcomes": ("name", "test", "fails"),
    "renamed": ("name", "first"),
}
SINGLE = ("game", "check")  # The parts that have exactly one row.
PASSAGES = ("rows", "options")  # The fields that have many lines.
_LONGEST = dict.fromkeys(("name", "first", "section"), limits.TEXT) | dict.fromkeys(
    ("about", "buttons"), limits.PROSE
)
_LONGEST |= dict.fromkeys(PASSAGES, limits.GAME_FILE)
_MOST = limits.GAME_PARTS | dict.fromkeys(SINGLE, 1) | {"renamed": 2_000}


class PastLimit(Refusal):
    """Unlike a mistake, it is not kept in a draft."""


def _tidied(part: str, field: str, text: str, name: str) -> str:
    if field in PASSAGES:
        lines = re.split("\r\n|[\r\n\u2028]", text.replace("\t", " | "))
        text = "\n".join(map(one_line, lines))
    else:
        text = one_line(text)
    most = 3 * limits.TEXT if part == "renamed" else _LONGEST.get(field, limits.FORMULA)
    if len(text) > most:
        what = f"The {field} of {quoted(name)}, in {part}," if name else f"In {part}, the {field}"
        raise PastLimit(f"{what} can be at most {most:,} characters long.")
    return text


def row_of(part: str, given: Row) -> Row:
    name = "" if part in SINGLE else given.get("name", "")
    return {field: _tidied(part, field, given.get(field, ""), name) for field in FIELDS[part]}


def draft_of(parts: Draft) -> Draft:
    for part, rows in parts.items():
        if len(rows) > _MOST[part]:
            raise PastLimit(f"A game can have at most {_MOST[part]:,} {part}.")
    return {
        part: parts.get(part) or ([row_of(part, {})] if part in SINGLE else []) for part in FIELDS
    }


def _array(row: Row) -> list[str]:
    array = list(row.values())
    while array and not array[-1]:
        array.pop()
    return array


def encoded(draft: Draft) -> str:
    """Blank, if there is nothing in it."""
    arrays = {part: list(map(_array, rows)) for part, rows in draft_of(draft).items()}
    parts = {part: rows for part, rows in arrays.items() if any(rows)}
    text = json.dumps(parts, ensure_ascii=False, separators=(",", ":")) if parts else ""
    check_size(len(text), limits.STORED_GAME)
    return text


def check_size(size: int, most: int = limits.GAME_FILE) -> None:
    if size > most:
        raise PastLimit(f"A game can be at most {limits.GAME_FILE // 1000} kB as a file.")


@lru_cache(maxsize=4)
def decoded(text: str) -> Draft:
    check_size(len(text), limits.STORED_GAME)
    try:
        data = typed(parse_json(text or "{}"), dict, "game")
    except ValueError:
        raise damaged("game") from None
    for part in data.keys() - FIELDS.keys():
        raise unknown("part of a game", part)
    arrays = draft_of({part: typed(rows, list, "game") for part, rows in data.items()})
    return draft_of(
        {part: [_row(part, each) for each in arrays[part]] for part in data if data[part]}
    )


def _row(part: str, data: object) -> Row:
    texts = [typed(text, str, "game") for text in typed(data, list, "game")]
    if len(texts) > len(FIELDS[part]):
        raise unknown("field in", part)
    return row_of(part, dict(zip(FIELDS[part], texts, strict=False)))
