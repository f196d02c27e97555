"""The party: who is in it, and which table it follows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.api.occasions import Occasion
from rollsheet.errors import Refusal
from rollsheet.formats import files
from rollsheet.formats.ancestry import new_branch
from rollsheet.formats.backups import Cause
from rollsheet.formats.records import (
    Party,
    Table,
    to_json,
)
from rollsheet.gm import parties, rankings, tables
from rollsheet.gm.differences import differences
from rollsheet.text import short_text

from . import views
from .edits import edited
from .requests import EMPTY, Answers, Library, Operation
from .views.party import ranking_view

if TYPE_CHECKING:
    from . import shapes


def new_party(*, occasion: Occasion, table: Table | None = None) -> shapes.Shown:
    name, branch = tables.called(table) if table else "", new_branch(occasion.entropy)
    return {"view": views.view(Party(name=name, table=table, branch=branch))}


def _add_one(party: Party, found: files.Found) -> parties.Added:
    """One bad link among several is reported, and the others still go in."""
    if isinstance(found, Refusal):
        return parties.Added(party, str(found))
    try:
        return parties.add(party, found.record)
    except Refusal as refusal:
        return parties.Added(party, str(refusal))


def change_party(
    *,
    record: Party,
    occasion: Occasion,
    own: Answers = EMPTY,
    table: Table | None = None,
    drop: str | None = None,
    apart: str | None = None,
    links: str | None = None,
) -> shapes.Edited:
    """With "table" among its `own` fields, it follows `table` from now on, or none."""
    party, added = record, []
    if "name" in own:
        party = party._replace(name=short_text(own["name"], "A name"))
    if "table" in own:
        party = party._replace(table=table)
    if drop is not None:
        party = parties.without(party, drop)
    if apart is not None:
        party = parties.told_apart(party, apart, occasion.entropy)
    gave_way = len(party.members) < len(record.members) or record.table not in (None, party.table)
    for found in [] if links is None else files.read_pasted(links).found:
        added.append(_add_one(party, found))
        party = added[-1].party
    cause: Cause | None = "party" if gave_way or any(each.replaced for each in added) else None
    answer = edited(record, party, occasion, [each.notice for each in added], cause)
    if offers := [each.offer for each in added if each.offer]:
        answer["offer"] = _offer(party, offers[-1])
    return answer


def update_members(*, record: Party, occasion: Occasion, links: str) -> shapes.Edited:
    """Only newer copies of those who are in it are taken."""
    party = record
    for found in files.read_pasted(links).found:
        if (added := _add_one(party, found)).replaced:
            party = party._replace(members=added.party.members)
    return edited(record, party, occasion, cause="party")


def _offer(party: Party, table: Table, follows: bool = False) -> shapes.Offer:
    changes = differences(party.table, table) if party.table else []
    return {
        "name": tables.called(table),
        "record": to_json(table),
        "follows": follows,
        "differences": changes,
    }


def latest_table(*, record: Party, saved: Library) -> shapes.Offer | None:
    own = {key: each.record for key, each in saved.items() if isinstance(each.record, Table)}
    if found := parties.latest_table(record, own.values()):
        key = next(key for key, table in own.items() if table is found[0])
        return {**_offer(record, *found), "key": key}
    return None


def party_of(*, record: Table, saved: Library) -> str | None:
    found = {key: each.record for key, each in saved.items() if isinstance(each.record, Party)}
    at = parties.of_table(record, found.values())
    return None if at is None else list(found)[at]


def best_at(
    *, record: Party, occasion: Occasion, subject: str, set: Answers = EMPTY, roll: bool = False
) -> shapes.Ranking:
    """With `roll`, each of them rolls it too. That is stored nowhere."""
    sheets = [parties.sheet_of(member) for member in record.members]
    entrants = rankings.ranked(sheets, subject, set.get("stat", ""))
    return ranking_view(record, entrants, set, occasion.entropy if roll else "")


OPERATIONS: list[Operation] = [
    new_party,
    change_party,
    update_members,
    latest_table,
    party_of,
    best_at,
]
