"""The editor's parts and fields, in words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rollsheet.formats.definitions import FIELDS, Row
from rollsheet.own import checks
from rollsheet.own.definition import Definition
from rollsheet.own.methods import KINDS, LEVEL

from .renaming import every_name, spelling


class Part(NamedTuple):
    """It has the fields of the one row of `single`, and then the rows of `rows`."""

    title: str
    about: str
    rows: str = ""
    adding: str = ""
    example: str = ""
    single: str = ""


PARTS = {
    "game": Part("Basics", "", single="game"),
    "stats": Part(
        "Stats",
        "What every character starts by rolling or buying.",
        "stats",
        "Add stats",
        "Might, Grace, Wits",
    ),
    "methods": Part(
        "Methods",
        "The ways to fill the stats. The first is the usual one.",
        "methods",
        "Add a method",
        "Heroic",
    ),
    "numbers": Part(
        "Numbers", "What the player types in, such as a level.", "numbers", "Add a number", "Level"
    ),
    "picks": Part(
        "Picks",
        "What the player chooses from a list, such as a class.",
        "picks",
        "Add a pick",
        "Calling",
    ),
    "values": Part(
        "Values",
        "What follows from the rest, by a formula. Dice in it are rolled once.",
        "values",
        "Add a value",
        "Armour",
    ),
    "tables": Part(
        "Tables",
        "Turn a number into another, or into text. A formula uses one as in bonus(12).",
        "tables",
        "Add a table",
        "bonus",
    ),
    "counters": Part(
        "Counters",
        "What goes up and down in play, such as health or money.",
        "counters",
        "Add a counter",
        "Health",
    ),
    "check": Part(
        "The check",
        "What a die button rolls. With no outcomes, it succeeds on reaching the target.",
        "outcomes",
        "Add an outcome",
        "Triumph",
        "check",
    ),
}
HOUSE = ("values", "tables", "counters", "game")


class Field(NamedTuple):
    label: str
    hint: str = ""
    example: str = ""
    options: Mapping[str, str] = {}


_YES_OR_NO = {"no": "No", "yes": "Yes"}
_ROUNDINGS = {"down": "Down", "nearest": "Nearest", "up": "Up"}
FIELD_WORDS = {
    "name": Field("Name"),
    "about": Field("About", example="One line for the players"),
    "rounding": Field("Fractions round", options=_ROUNDINGS),
    "initiative": Field("Initiative", "Optional", "1d6 + a stat"),
    "kind": Field(
        "The stats come from", options={"dice": "Dice", "values": "Set values", "points": "Points"}
    ),
    "dice": Field("Dice for each stat", example="4d6kh3"),
    "assign": Field("The player places the rolls", options=_YES_OR_NO),
    "extra": Field("Rolls to spare", example="0"),
    "values": Field("Values to place", "One for each stat", "15, 12, 8"),
    "points": Field("Points", "A number, or dice for a rolled pool", "24 + 3d6"),
    "lowest": Field("Lowest", example="0"),
    "highest": Field("Highest"),
    "cost": Field("Cost", "The whole price of a stat at a level", LEVEL),
    "default": Field("At first"),
    "options": Field(
        "Options",
        "One to a line, with what it adds. A new name becomes a number.",
        "Knight: Might +1, Hit die 8\nThief: Grace +1, Hit die 4",
    ),
    "formula": Field("Formula", example="10 + 1d6"),
    "section": Field("Section", "Optional: a heading on the sheet"),
    "rows": Field(
        "Rows",
        "Type or paste them: a number or a range, and then its result.",
        "3-8  -1\n9-12  0\n13+  +1",
    ),
    "max": Field("Maximum", "Optional. It is then pinned in view in play."),
    "start": Field("Starts at", "Blank starts at the maximum"),
    "roll": Field("Roll", "@stat is the one that is tapped", "1d20 + @stat + @skill + @modifier"),
    "target": Field("Usual target", "Optional"),
    "buttons": Field(
        "More die buttons",
        "Optional. Stats have one; list any values, sections or counters that need one too.",
        "Skills, Luck",
    ),
    "test": Field(
        "When", "The first outcome that holds is given. The last can be: else", "@total >= @target"
    ),
    "fails": Field("It is a failure", options=_YES_OR_NO),
}
_OWN_NAMES = {"cost": (LEVEL,), "roll": checks.BEFORE, "test": (*checks.AFTER, *checks.BEFORE)}
_TABLES_ONLY = ("dice", "points", "cost")


def fields_of(part: str, row: Row, house: bool, last: bool) -> dict[str, Field]:
    """The game's name has a place of its own, and the last outcome is always a failure."""
    own = ("name", "kind", *KINDS.get(row["kind"], ())) if part == "methods" else FIELDS[part]
    own = ("initiative",) if house and part == "game" else own[part == "game" :]
    return {field: FIELD_WORDS[field] for field in own if not (last and field == "fails")}


def suggestions(rules: Definition, field: str, own: str) -> Iterator[str]:
    """The names that a formula there can use, as it must spell them, but for its `own`."""
    yield from _OWN_NAMES.get(field, ())
    names = every_name(rules)
    in_play = field in ("initiative", "roll", "test")
    pairs = (rules.play_names if in_play else rules.names).pairs
    labels = {key: label for label, key in reversed(pairs)}
    for key, label in reversed(labels.items()):
        if key in names.tables:
            yield f"{spelling(label, key, names)}("
        elif field not in _TABLES_ONLY and label != own and names.find(label) == key:
            yield spelling(label, key, names)
