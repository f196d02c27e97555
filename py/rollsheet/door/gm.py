"""Tables, NPCs, the party, the GM's tools and the odds."""

from collections.abc import Container

from rollsheet import limits, systems
from rollsheet.character import editing, playing
from rollsheet.character.sheet import Sheet, replay
from rollsheet.errors import Refusal
from rollsheet.formats import files
from rollsheet.formats.ancestry import fingerprint, new_branch
from rollsheet.formats.backups import Cause, read_marks
from rollsheet.formats.fields import Json
from rollsheet.formats.records import Batch, Character, Party, R, Table, to_json
from rollsheet.gm import batches, parties, revising, tables
from rollsheet.gm.differences import differences
from rollsheet.rules.questions import Form
from rollsheet.rules.system import Action
from rollsheet.rules.turn import State
from rollsheet.text import short_text, whole

from . import views
from .characters import new_sheet
from .edits import edited
from .library import library
from .request import Operations, Request
from .views.character import character_view
from .views.gm import rows_view
from .views.play import event_view, preview_view

_FIRST_BATCH = 20


def new_table(request: Request) -> Json:
    record = new_sheet(request).record
    table = Table(record.system, record.revision, choices=record.choices)
    return {"view": views.view(table._replace(branch=new_branch(request.entropy)))}


def change_table(request: Request) -> Json:
    before = request.of(Table)
    table, notices = tables.change(before, request.answers(tables.sample(before)))
    table = tables.described(table, request.texts("own"))
    if move := request.move("own"):
        table = tables.moved(table, move)
    table = tables.ready(table, request.entropy)
    if table.seats and not before.seats and (overruled := tables.overruled(table)):
        notices += (overruled,)
    if before.received and fingerprint(table) != fingerprint(before):
        notice = "This is now a table of your own. The one that you were sent is unchanged."
        return edited(request, tables.own_version(before, table), (notice, *notices), copied=True)
    revision = before.id and fingerprint(before) != request.text("draft")
    return edited(request, table, notices, "table" if revision else None)


def claim_table(request: Request) -> Json:
    """Its own GM has opened its link on another device."""
    return {"view": views.view(request.identified(request.of(Table)._replace(received=False)))}


def apply_table(request: Request) -> Json:
    sheet, changes, frozen = revising.apply(
        request.of(Table, "table"), request.sheet(), request.real_dice()
    )
    return edited(request, sheet.record, cause="table") | {"changes": changes, "frozen": frozen}


def _pins(request: Request) -> dict[int, Json]:
    marks = read_marks(request.raw("marks")).items()
    return {int(row): mark for row, mark in marks if mark["pinned"] and int(row)}


def new_batch(request: Request) -> Json:
    if request.has("record"):
        before, pins = request.of(Batch), _pins(request)
        batch = before._replace(seed=request.seed(), id="", name="", rerolls={}, branch="", past=())
        return {"view": views.view(batches.holding(before, batch, pins)), "marks": pins}
    if request.has("table"):
        sheet = tables.join(request.of(Table, "table")._replace(seats=()), request.seed())
    else:
        sheet = new_sheet(request)
    return {"view": views.view(batches.like(sheet, _FIRST_BATCH))}


def change_batch(request: Request) -> Json:
    before, pins, own = request.of(Batch), _pins(request), request.texts("own")
    batch, notices = batches.change(before, request.answers(batches.Roster(before).sample))
    batch = batches.holding(before, batch, pins)
    if "name" in own:
        batch = batch._replace(name=short_text(own["name"], "A name"))
    if "size" in own:
        batch = batch._replace(size=whole(own["size"], "The number of NPCs", 1, limits.PAGE_BATCH))
        notices += tuple(
            f"{batches.Roster(batch).npc(row).name} is pinned, and comes back at {row:,} NPCs."
            for row in pins
            if batch.size < row <= before.size
        )
    if request.has("reroll"):
        batch = batches.reroll(
            batch, request.number("reroll", 1, min(batch.size, limits.PAGE_BATCH))
        )
    return edited(request, batch, notices)


def rows(request: Request) -> list[Json]:
    roster, first = batches.Roster(request.of(Batch)), request.number("first", 1, limits.PAGE_BATCH)
    last = request.number("last", first, limits.PAGE_BATCH)
    return rows_view(roster, range(first, last + 1))


def npc(request: Request) -> Json:
    batch = request.of(Batch)
    return {"view": character_view(batches.Roster(batch).npc(request.number("row", 1, batch.size)))}


def new_party(request: Request) -> Json:
    table = request.of(Table, "table") if request.has("table") else None
    party = Party(name=table.name if table else "", table=table, branch=new_branch(request.entropy))
    return {"view": views.view(party)}


def _add_one(party: Party, found: files.Found) -> parties.Added:
    """One bad link among several is reported, and the others still go in."""
    if isinstance(found, Refusal):
        return parties.Added(party, str(found))
    try:
        return parties.add(party, found.record)
    except Refusal as refusal:
        return parties.Added(party, str(refusal))


def change_party(request: Request) -> Json:
    party, own = request.of(Party), request.texts("own")
    if "name" in own:
        party = party._replace(name=short_text(own["name"], "A name"))
    if "table" in own:
        party = party._replace(table=request.of(Table, "table") if request.has("table") else None)
    if request.has("drop"):
        party = parties.without(party, request.text("drop"))
    if request.has("apart"):
        party = parties.told_apart(party, request.text("apart"), request.entropy)
    before, added = request.of(Party), []
    gave_way = len(party.members) < len(before.members) or before.table not in (None, party.table)
    for found in files.read_pasted(request.text("links")).found if request.has("links") else []:
        added.append(_add_one(party, found))
        party = added[-1].party
    cause: Cause | None = "party" if gave_way or any(each.replaced for each in added) else None
    offer = next((_offer(party, each.offer) for each in reversed(added) if each.offer), None)
    return edited(request, party, [each.notice for each in added], cause) | {"offer": offer}


def _offer(party: Party, table: Table, proven: bool = False) -> Json:
    changes = differences(party.table, table) if party.table else []
    return {"name": table.name, "record": to_json(table), "proven": proven, "differences": changes}


def _saved(request: Request, kind: type[R]) -> dict[str, R]:
    return {key: e.record for key, e in library(request).items() if isinstance(e.record, kind)}


def latest_table(request: Request) -> Json | None:
    party, saved = request.of(Party), _saved(request, Table)
    if found := parties.latest_table(party, saved.values()):
        key = next(key for key, table in saved.items() if table is found[0])
        return _offer(party, *found) | {"key": key}
    return None


def party_of(request: Request) -> str | None:
    saved = _saved(request, Party)
    at = parties.of_table(request.of(Table), saved.values())
    return None if at is None else list(saved)[at]


def _tool(request: Request) -> Action:
    return playing.find_tool(systems.named(request.text("system")), request.text("action"))


def preview_tool(request: Request) -> Json:
    typed = request.texts("set")
    return preview_view(playing.preview(_tool(request), typed, State(), Form({})), typed)


def use_tool(request: Request) -> Json:
    event = playing.use_tool(_tool(request), request.texts("set"), request.dice_for_play())
    return event_view(systems.named(request.text("system")), event)


def _rules(request: Request) -> tuple[Sheet, Container[str]]:
    """With the questions whose answers are somebody's, and not just a sample's."""
    if not request.has("record"):
        return new_sheet(request), ()
    if isinstance(record := request.record(), Character):
        return (sheet := replay(record)), sheet.form.questions
    if isinstance(record, Batch):
        sheet = batches.Roster(record).sample
        kinds = [id for id, q in sheet.form.questions.items() if q.look.get("samples")]
        return sheet, {*tables.settings(sheet), *kinds, *record.choices}
    sheet, typed = tables.sample(request.of(Table)), request.texts("set")
    return editing.change(sheet, typed).sheet, {*tables.settings(sheet), *typed}


def odds(request: Request) -> list[Json]:
    from .views.odds import methods_view  # noqa: PLC0415 (icepool is installed on first use)

    return methods_view(*_rules(request))


def luck(request: Request) -> list[Json]:
    from .views.odds import luck_view  # noqa: PLC0415 (icepool is installed on first use)

    return luck_view(request.sheet())


OPERATIONS: Operations = {
    "new-table": new_table,
    "change-table": change_table,
    "claim-table": claim_table,
    "apply-table": apply_table,
    "new-batch": new_batch,
    "change-batch": change_batch,
    "rows": rows,
    "npc": npc,
    "new-party": new_party,
    "change-party": change_party,
    "latest-table": latest_table,
    "party-of": party_of,
    "preview-tool": preview_tool,
    "use-tool": use_tool,
    "odds": odds,
    "luck": luck,
}
