"""What each change in the editor does to a definition. A mistake is kept, but a bad name is not."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

from rollsheet import limits
from rollsheet.character import editing
from rollsheet.character.moves import gone
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import (
    DEFINITION,
    FIELDS,
    SINGLE,
    Draft,
    Row,
    check_size,
    encoded,
    row_of,
)
from rollsheet.formats.fields import damaged
from rollsheet.formats.records import Table
from rollsheet.gm import tables
from rollsheet.own.checks import OTHERWISE
from rollsheet.own.definition import Definition
from rollsheet.own.methods import KINDS
from rollsheet.own.reading import read, renamed_key
from rollsheet.rules.rulebook import COUNTER
from rollsheet.rules.system import COUNTERS
from rollsheet.text import folded, items, name_id, one_line, quoted

from . import renaming
from .games import rules_of
from .writing_files import as_file

GRANTED = "granted"  # In place of a part, for the numbers that only picks give.
_SCOPES = dict.fromkeys(("stats", "numbers", "picks", "values", "tables", GRANTED), "")
_SCOPES |= {"counters": COUNTERS}
_FIRST_METHOD = {"name": "In order", "kind": "dice", "dice": "3d6"}
_SMALL = limits.GAME_FILE // 4  # Stored in less than this, it cannot be too big as a file.


def _reread(rules: Definition, draft: Draft) -> Definition:
    return read(encoded(draft), *rules.basis)


def _with(draft: Draft, part: str, at: int, *rows: Row, instead: int = 1) -> Draft:
    new = [row_of(part, row) for row in rows]
    return {**draft, part: [*draft[part][:at], *new, *draft[part][at + instead :]]}


def _soundly_named(old: Definition, draft: Draft) -> Definition:
    new = _reread(old, draft)
    known = {str(why) for place, why in old.mistakes.items() if place.field == "name"}
    for place, why in new.mistakes.items():
        if place.field == "name" and str(why) not in known:
            raise why
    return new


def _with_firsts(draft: Draft, rules: Definition, firsts: Mapping[tuple[str, str], str]) -> Draft:
    """`rules` has the draft's names."""
    rows = [
        row_of("renamed", {"name": renamed_key(rules, key), "first": first})
        for key, first in firsts.items()
        if key in rules.given_names and name_id(first) != key[1]
    ]
    return {**draft, "renamed": rows}


def _renamed(rules: Definition, part: str, at: int, name: str) -> Draft:
    was = list(rules.granted.values())[at] if part == GRANTED else rules.draft[part][at]["name"]
    scope, ids, draft = _SCOPES.get(part), (name_id(was), name_id(name)), rules.draft
    if part == GRANTED:
        _soundly_named(
            rules,
            _with(draft, "values", 0, {"name": name}, instead=0) if ids[0] != ids[1] else draft,
        )
    else:
        draft = _with(draft, part, at, {**draft[part][at], "name": name})
    if scope is None or (part, at, "name") in rules.mistakes:
        return _soundly_named(rules, draft).draft
    keys = (COUNTER + was, COUNTER + name) if scope else ids
    draft = renaming.in_buttons(draft, ids[0], name) if keys[0] in rules.buttoned else draft
    new = _soundly_named(rules, draft if scope else renaming.in_picks(draft, ids[0], name))
    firsts = {
        (s, ids[1] if (s, id) == (scope, ids[0]) else id): f
        for (s, id), f in rules.first_names.items()
    }
    return _with_firsts(renaming.in_formulas(rules, new, keys, name), new, firsts)


def _set(rules: Definition, part: str, at: int, field: str, text: str) -> Draft:
    if field == "name" and part not in SINGLE:
        return _renamed(rules, part, at, row_of("stats", {"name": text})["name"])
    if field not in FIELDS.get(part, ()):
        raise damaged("request")
    row = {
        **rules.draft[part][at],
        field: "" if field in ("assign", "fails") and text == "no" else text,
    }
    if field == "kind":
        count = len(rules.draft["stats"])
        usual = {"dice": "3d6", "values": ", ".join(map(str, range(count, 0, -1)))}
        usual |= {"points": str(3 * count), "lowest": "1", "highest": "5"}
        own = KINDS.get(text, ())
        row = {"name": row["name"], field: text} | {key: usual.get(key, "") for key in own}
    return _with(rules.draft, part, at, row)


def _added(rules: Definition, part: str, text: str) -> Draft:
    """Stats can come several at once. An outcome goes in front of the one that always holds."""
    draft, names = rules.draft, items(text) if part == "stats" else [one_line(text)]
    usual = _FIRST_METHOD if part == "methods" else {}
    at = len(rows := draft[part])
    if part == "outcomes" and rows and folded(rows[-1]["test"]) == OTHERWISE:
        at -= 1
    draft = _with(draft, part, at, *({**usual, "name": name} for name in names or [""]), instead=0)
    if part == "stats" and not draft["methods"]:
        draft = _with(draft, "methods", 0, _FIRST_METHOD)
    if part == "outcomes" and not rows and folded(names[0]) != "failure":
        draft = _with(draft, part, 1, {"name": "Failure", "test": OTHERWISE})
    new = _soundly_named(rules, draft)
    return _with_firsts(draft, new, new.first_names)


def _removed(rules: Definition, part: str, at: int) -> Draft:
    """A pick stops giving it, or it would live on as a number that is 0 for the other options."""
    draft, id = _with(rules.draft, part, at), name_id(rules.draft[part][at]["name"])
    if part in ("stats", "numbers", "values") and (part, at, "name") not in rules.mistakes:
        draft = renaming.in_buttons(renaming.in_picks(draft, id, ""), id, "")
    if part == "stats" and not draft[part]:
        draft = {**draft, "methods": []}
    return _with_firsts(draft, _reread(rules, draft), rules.first_names)


def _moved(rows: Sequence[Row], at: int, by: int) -> list[Row]:
    moved = list(rows)
    moved.insert(max(0, at + by), moved.pop(at))
    return moved


def edited(rules: Definition, verb: str, part: str, at: int, field: str, text: str) -> Draft:
    """To remove or move a row, `text` is its name, so that a late tap cannot take another."""
    text = normalize("NFC", text)
    if verb == "add" and part in limits.GAME_PARTS:
        return _added(rules, part, text)
    rows = rules.draft.get(part, ())
    if at >= len(rules.granted if part == GRANTED else rows):
        raise gone(text)
    if verb == "set":
        return _set(rules, part, at, field, text)
    if part not in limits.GAME_PARTS or verb not in ("remove", "up", "down"):
        raise damaged("request")
    if rows[at]["name"] != text:
        raise Refusal(f"{quoted(text)} has moved, so nothing was changed.")
    if verb == "remove":
        return _removed(rules, part, at)
    return {**rules.draft, part: _moved(rows, at, -1 if verb == "up" else 1)}


def with_draft(table: Table, draft: Draft) -> Table:
    """It may not grow past what a game file can hold."""
    text = encoded(draft)
    sheet = editing.revise(tables.sample(table), {DEFINITION: text}, None, {}).sheet
    after = table._replace(choices=sheet.record.choices)
    if len(text.encode()) > _SMALL and len(text) > len(table.choices.get(DEFINITION, "")):
        check_size(len(as_file(rules_of(after)).encode()))
    return after
