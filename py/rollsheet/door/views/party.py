"""The players' characters, side by side."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollsheet.character import cache
from rollsheet.character.checks import Check
from rollsheet.character.gauges import conditions, gauges, readings
from rollsheet.character.history import Event
from rollsheet.character.sheet import Sheet
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.records import Party, to_json
from rollsheet.gm import parties, seats, tables
from rollsheet.gm.differences import differences
from rollsheet.gm.rankings import Entrant, by_subject

from .character import stats_line
from .questions import question_view
from .story import event_view

if TYPE_CHECKING:
    from rollsheet.door import shapes


def party_view(party: Party) -> shapes.PartyView:
    """Its name has no bearing on the rest, which is worked out once."""
    recent = cache.current().of("parties", 2)
    view: shapes.PartyView = recent.get((party.members, party.table), lambda: _view(party))
    card: shapes.Card = {**view["card"], "id": party.id, "name": party.name}
    return {**view, "record": to_json(party), "card": card}


def _view(party: Party) -> shapes.PartyView:
    sheets, table = [parties.sheet_of(member) for member in party.members], party.table
    names, subjects = parties.names(party.members), [by_subject(sheet) for sheet in sheets]
    line, at = ", ".join(names) or "Nobody yet", table.id if table else ""
    return {
        "kind": "party",
        "record": {},
        "card": {"kind": "party", "id": "", "name": "", "system": "", "line": line, "table": at},
        "link": "",
        "subtitle": "A player's newer link updates their character here.",
        "notices": [],
        "firstTab": "",
        "odds": "",
        "members": [_member(party, *each) for each in zip(sheets, names, strict=True)],
        "doubts": [_doubt(party, names, *pair) for pair in parties.in_doubt(party)],
        "rows": _rows(sheets),
        "subjects": [
            ("Skills", sorted(_subjects(subjects, "skill"))),
            ("Stats", _subjects(subjects, "stat")),
        ],
        "table": table and {"id": table.id, "name": tables.called(table), "record": to_json(table)},
    }


def _subjects(subjects: list[dict[str, Check]], kind: str) -> list[tuple[str, str]]:
    labels: dict[str, str] = {}
    for id, check in (pair for own in subjects for pair in own.items() if pair[1].kind == kind):
        labels.setdefault(id, check.label)
    return list(labels.items())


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


def ranking_view(
    party: Party, entrants: list[Entrant], typed: Mapping[str, str], entropy: str
) -> shapes.Ranking:
    """With `entropy`, they have rolled."""
    names, unbased = parties.names(party.members), any(each.check.needs_stat for each in entrants)
    asked = {q.id: question_view(q) for each in entrants for q in each.questions()}
    if "stat" in asked:
        asked["stat"]["options"].insert(0, ("", "Choose a stat"))
        asked["stat"]["answer"] = ""

    def result(each: Entrant) -> shapes.Outcome | None:
        if not entropy or each.check.needs_stat:
            return None
        return event_view(each.sheet.system, Event(each.roll(typed, entropy)))

    ranks: list[shapes.Rank] = [
        {
            "name": names[each.at],
            "rating": each.rating,
            "working": each.working,
            "result": result(each),
        }
        for each in entrants
    ]
    return {"ranks": ranks, "questions": list(asked.values()), "unbased": unbased}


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
        "counters": " · ".join(f"{g.name} {g.reading}" for g in gauges(sheet) if g.maximum is None),
        "conditions": conditions(sheet),
        "marks": parties.marks(party, sheet),
    }
