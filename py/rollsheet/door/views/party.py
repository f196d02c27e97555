"""The players' characters, side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.character.gauges import conditions, readings
from rollsheet.character.sheet import Sheet, replay
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.records import Party, to_json
from rollsheet.gm import parties, seats, tables
from rollsheet.gm.differences import differences

from .character import stats_line

if TYPE_CHECKING:
    from rollsheet.door import shapes


def party_view(party: Party) -> shapes.PartyView:
    sheets, table = [replay(member) for member in party.members], party.table
    names = _names(sheets)
    line = ", ".join(names) or "Nobody yet"
    return {
        "kind": "party",
        "record": to_json(party),
        "card": {"kind": "party", "id": party.id, "name": party.name, "system": "", "line": line},
        "link": "",
        "subtitle": "A player's newer link updates their character here.",
        "notices": [],
        "firstTab": "",
        "odds": "",
        "members": [_member(party, *each) for each in zip(sheets, names, strict=True)],
        "doubts": [_doubt(party, names, *pair) for pair in parties.in_doubt(party)],
        "rows": _rows(sheets),
        "table": table and {"id": table.id, "name": tables.called(table), "record": to_json(table)},
    }


def _rows(sheets: list[Sheet]) -> list[shapes.PartyRow]:
    stats = {id: stat for sheet in reversed(sheets) for id, stat in sheet.stats.items()}
    shown: list[dict[str, int | str]] = [
        {**{id: stat.result for id, stat in sheet.stats.items()}, **readings(sheet)}
        for sheet in sheets
    ]
    order = dict.fromkeys(id for sheet in sheets for id in sheet.stats)
    return [
        {
            "label": stats[id].label,
            "headline": stats[id].headline,
            "values": [each.get(id) for each in shown],
        }
        for id in sorted(order, key=lambda id: not stats[id].headline)
    ]


def _names(sheets: list[Sheet]) -> list[str]:
    """No two alike."""
    names = [
        parties.called(sheet.record) or f"Character {number}"
        for number, sheet in enumerate(sheets, 1)
    ]
    return [
        f"{name} ({before + 1})" if (before := names[:at].count(name)) else name
        for at, name in enumerate(names)
    ]


def _doubt(party: Party, names: list[str], *places: int) -> shapes.Doubt:
    copies = [party.members[at] for at in places]
    return {
        "names": [names[at] for at in places],
        "marks": [fingerprint(copy) for copy in copies],
        "differences": differences(*copies),
    }


def _member(party: Party, sheet: Sheet, name: str) -> shapes.Member:
    table = sheet.record.table
    seat = party.table and seats.seat_of(party.table, sheet.record)
    return {
        "name": name,
        "mark": fingerprint(sheet.record),
        "hue": sheet.system.hue,
        "seat": seat or (table.seat if table else ""),
        "line": stats_line(sheet),
        "record": to_json(sheet.record),
        "conditions": conditions(sheet),
        "marks": parties.marks(party, sheet),
    }
