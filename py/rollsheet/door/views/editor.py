"""The editor: a definition's parts, the fields of what is open, and a sample character."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollsheet.character.gauges import gauges
from rollsheet.character.odds import given
from rollsheet.character.sheet import Sheet
from rollsheet.dice.working import shown
from rollsheet.editor import games
from rollsheet.editor.edits import GRANTED
from rollsheet.editor.forms import FIELD_WORDS, HOUSE, PARTS, Field, Part, fields_of, suggestions
from rollsheet.editor.renaming import FORMULAS
from rollsheet.formats.definitions import PASSAGES, SINGLE, Row
from rollsheet.formats.records import Character, Table, to_json
from rollsheet.own import wording
from rollsheet.own.definition import Definition, Place
from rollsheet.own.lookups import printed
from rollsheet.own.options import options_of
from rollsheet.rules.questions import Kind
from rollsheet.rules.system import METHOD
from rollsheet.text import cut_short, name_id

from .character import sections_view
from .dice import mistake_view

if TYPE_CHECKING:
    from rollsheet.door import shapes

_LISTED = 5  # Mistakes.


def _reading(field: str, text: str) -> list[tuple[str, str]]:
    if field == "rows":
        return [(row.key, shown(row.result)) for row in printed(text)]
    options = options_of(text).values()
    return [(name, ", ".join(f"{to} {n:+}" for to, n in gives)) for name, gives in options]


def _field(rules: Definition, place: Place, words: Field, row: Row) -> shapes.EditorField:
    """A blank is still to be done, and is not yet wrong."""
    text, why, field = row[place.field], rules.mistakes.get(place), place.field
    kinds: dict[Kind, bool] = {
        "pick": bool(words.options),
        "dice": field in FORMULAS,
        "passage": field in PASSAGES,
    }
    view: shapes.EditorField = {
        "target": {"part": place.part, "row": place.row, "field": field},
        "question": {
            "id": ".".join(map(str, place)),
            "label": words.label,
            "kind": next((kind for kind, it_is in kinds.items() if it_is), "text"),
            "answer": text or next(iter(words.options), ""),
            "options": list(words.options.items()),
            "hint": words.hint,
        },
        "example": words.example,
        "problem": str(why) if why and text else "",
        "mistake": mistake_view(why) if why and text else None,
    }
    if field in FORMULAS:
        view["names"] = list(suggestions(rules, field, row["name"] if field == "formula" else ""))
    if field in PASSAGES and not why:
        view["reading"] = _reading(field, text)
    return view


def _fields(rules: Definition, part: str, at: int) -> list[shapes.EditorField]:
    row = rules.draft[part][at]
    fields = fields_of(part, row, rules.house, at == len(rules.draft[part]) - 1).items()
    return [_field(rules, Place(part, at, field), words, row) for field, words in fields]


def _results(sheet: Sheet, part: str) -> dict[str, str]:
    """What each row comes to for the sample, by id."""
    if part == "counters":
        return {name_id(each.name): each.reading for each in gauges(sheet)}
    if part == "picks":
        return {name_id(label): answer for label, answer in sheet.particulars.items()}
    stats = sheet.stats.items() if part in ("stats", "numbers", "values") else ()
    return {id: shown(stat.result) for id, stat in stats}


def _rows(
    rules: Definition, sheet: Sheet, part: str, open: int | None
) -> Iterator[shapes.EditorRow]:
    results, wrong = _results(sheet, part), {at for own, at, _ in rules.mistakes if own == part}
    for at, row in enumerate(rules.draft[part]):
        id = name_id(row["name"])
        yield {
            "name": row["name"],
            "why": sheet.stats[id].problem
            if part == "values" and id in sheet.stats and at not in wrong
            else "",
            "text": cut_short(wording.described(row)),
            "result": results.get(id, ""),
            "wrong": at in wrong,
            "fields": _fields(rules, part, at) if at == open else [],
        }


def _own_fields(rules: Definition, part: Part) -> list[shapes.EditorField]:
    if part.single:
        return _fields(rules, part.single, 0)
    granted = enumerate(rules.granted.values() if part.rows == "picks" else ())
    return [
        _field(rules, Place(GRANTED, at, "name"), Field(f"Rename {name}"), {"name": name})
        for at, name in granted
    ]


def _summary(rules: Definition, part: Part) -> str:
    if part.single:
        row = rules.draft[part.single][0]
        return row.get("roll") or row.get("about") or row.get("initiative", "")
    return ", ".join(row["name"] for row in rules.draft[part.rows])


def _part(
    rules: Definition, sheet: Sheet, id: str, open: bool, row: int | None
) -> shapes.EditorPart:
    part = PARTS[id]
    return {
        "id": id,
        "title": "Initiative" if rules.house and id == "game" else part.title,
        "about": part.about,
        "summary": cut_short(_summary(rules, part)),
        "wrong": any(place.part in (part.single, part.rows) for place in rules.mistakes),
        "of": part.rows,
        "adding": part.adding,
        "example": part.example,
        "fields": _own_fields(rules, part) if open else [],
        "rows": list(_rows(rules, sheet, part.rows, row)) if open and part.rows else [],
    }


def _to_mend(rules: Definition) -> Iterator[shapes.ToMend]:
    for place, why in list(rules.mistakes.items())[:_LISTED]:
        cause = why.mistake.cause if why.mistake else why
        id, part = next((id, p) for id, p in PARTS.items() if place.part in (p.single, p.rows))
        row = rules.draft[place.part][place.row]
        name = FIELD_WORDS[place.field].label if place.part in SINGLE else row["name"]
        yield {
            "text": f"{part.title}, {name}: {cause}",
            "part": id,
            "row": None if place.part in SINGLE else place.row,
        }


def editor_view(table: Table, part: str, row: int | None, seed: str) -> shapes.Editor:
    rules = games.rules_of(table)
    rows = rules.draft.get(part, ()) if part not in SINGLE else ()
    id = name_id(rows[row]["name"]) if row is not None and row < len(rows) else ""
    method = {METHOD: id} if part == "methods" and id in rules.methods else {}
    choices = {**table.choices, **method}
    sheet = Sheet(Character(table.system, table.revision, seed or "sample", choices=choices))
    charted = [*list(rules.stats)[:1], "total"] if method else [id] * (part in ("stats", "values"))
    name = Place("game", 0, "name"), Field("Name of the game"), rules.draft["game"][0]
    return {
        "name": None if rules.house else _field(rules, *name),
        "parts": [
            _part(rules, sheet, id, id == part, row) for id in (HOUSE if rules.house else PARTS)
        ],
        "mistakes": list(_to_mend(rules)),
        "sample": to_json(sheet.record),
        "identity": " · ".join(sheet.identity),
        "given": ", ".join(given(sheet)),
        "sections": sections_view(sheet, sample=True),
        "counters": [(each.name, each.reading) for each in gauges(sheet) if not each.stat],
        "charted": list(filter(None, charted)),
        "chances": part == "check" and bool(rules.check),
    }
