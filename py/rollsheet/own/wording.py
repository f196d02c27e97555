"""A definition in words, to read and to compare with another."""

from collections.abc import Iterator

from rollsheet.formats.definitions import Row, decoded
from rollsheet.text import name_id

_HEADINGS = {
    "game": {
        "name": "The game's name",
        "about": "About",
        "rounding": "Rounding",
        "initiative": "Initiative",
    },
    "check": {"roll": "The check", "target": "The usual target", "buttons": "Die buttons"},
}
_WORDS = {
    "assign": "placed by the player",
    "extra": "{} to spare",
    "values": "place {}",
    "points": "{} points",
    "lowest": "from {}",
    "highest": "to {}",
    "cost": "each costs {}",
    "default": "at first {}",
    "section": "under {}",
    "max": "at most {}",
    "start": "starts at {}",
    "fails": "a failure",
}
TITLES = {
    "methods": "Method",
    "numbers": "Number",
    "picks": "Pick",
    "values": "Value",
    "tables": "Table",
    "counters": "Counter",
    "outcomes": "Outcome",
}


def described(row: Row) -> str:
    """All but its name."""
    said = (
        _WORDS.get(field, "{}").format(
            "; ".join(filter(None, text.replace(" | ", " ").split("\n")))
        )
        for field, text in row.items()
        if text and field not in ("name", "kind")
    )
    return ", ".join(said)


def _facts(text: str) -> Iterator[tuple[str, str]]:
    for part, rows in decoded(text).items():
        if part in _HEADINGS:
            yield from ((label, rows[0][field]) for field, label in _HEADINGS[part].items())
        elif part == "stats":
            yield "Stats", ", ".join(row["name"] for row in rows)
        elif part in TITLES:
            yield from (
                (f"{TITLES[part]} {row['name']}", described(row) or "there") for row in rows
            )
        if part in ("methods", "outcomes") and rows[1:]:
            yield f"The order of the {part}", ", ".join(row["name"] for row in rows)


def facts(text: str) -> dict[str, tuple[str, str]]:
    return {f"rule {label}": (label, said) for label, said in _facts(text) if said}


def names(text: str) -> dict[str, str]:
    """By id, those that a formula or a player's choice can have."""
    rows = (
        row
        for part in ("stats", "numbers", "picks", "values", "tables")
        for row in decoded(text)[part]
    )
    return {name_id(row["name"]): row["name"] for row in rows}
