"""Tables, NPCs, the party, the GM's tools and the odds."""

from collections.abc import Iterable

from .. import acting, batches, files, limits, parties, systems, tables, views
from ..errors import Refusal
from ..fields import Json
from ..questions import Form
from ..records import Batch, Character, Party, Record, Table
from ..replay import Sheet, replay
from ..system import Action
from ..text import short_text, whole
from ..turns import State
from ..views.character import character_view
from ..views.gm import row_view
from ..views.play import event_view, preview_view
from .characters import new_sheet
from .request import Operations, Request

_FIRST_BATCH = 20


def edited(request: Request, record: Record, notices: Iterable[str] = ()) -> Json:
    return {"view": views.view(request.identified(record)), "notices": list(notices)}


def new_table(request: Request) -> Json:
    record = new_sheet(request).record
    return {"view": views.view(Table(record.system, record.revision, choices=record.choices))}


def change_table(request: Request) -> Json:
    table, notices = tables.change(request.of(Table), request.texts("set"))
    table = tables.describe(table, request.texts("own"), request.entropy)
    return edited(request, table, notices)


def apply_table(request: Request) -> Json:
    sheet, changes, frozen = tables.apply(
        request.of(Table, "table"), request.sheet(), request.real_dice()
    )
    return edited(request, sheet.record) | {"changes": changes, "frozen": frozen}


def new_batch(request: Request) -> Json:
    if request.has("record"):
        batch = request.of(Batch)._replace(seed=request.seed(), id="", name="", rerolls={})
        return {"view": views.view(batch)}
    if request.has("table"):
        sheet = tables.join(request.of(Table, "table")._replace(seats=()), request.seed())
    else:
        sheet = new_sheet(request)
    return {"view": views.view(batches.like(sheet, _FIRST_BATCH))}


def change_batch(request: Request) -> Json:
    batch, notices = batches.change(request.of(Batch), request.texts("set"))
    own = request.texts("own")
    if "name" in own:
        batch = batch._replace(name=short_text(own["name"], "A name"))
    if "size" in own:
        batch = batch._replace(size=whole(own["size"], "The number of NPCs", 1, limits.PAGE_BATCH))
    if request.has("reroll"):
        batch = batches.reroll(
            batch, request.number("reroll", 1, min(batch.size, limits.PAGE_BATCH))
        )
    return edited(request, batch, notices)


def rows(request: Request) -> list[Json]:
    roster, first = batches.Roster(request.of(Batch)), request.number("first", 1, limits.PAGE_BATCH)
    last = request.number("last", first, limits.PAGE_BATCH)
    return [row_view(roster.npc(row)) for row in range(first, last + 1)]


def npc(request: Request) -> Json:
    batch = request.of(Batch)
    return {"view": character_view(batches.Roster(batch).npc(request.number("row", 1, batch.size)))}


def new_party(request: Request) -> Json:
    table = request.of(Table, "table") if request.has("table") else None
    return {"view": views.view(Party(name=table.name if table else "", table=table))}


def _add_one(party: Party, found: files.Found) -> tuple[Party, str]:
    """One bad link among several is reported, and the others still go in."""
    if isinstance(found, Refusal):
        return party, str(found)
    try:
        return parties.add(party, found)
    except Refusal as refusal:
        return party, str(refusal)


def change_party(request: Request) -> Json:
    party, own = request.of(Party), request.texts("own")
    if "name" in own:
        party = party._replace(name=short_text(own["name"], "A name"))
    if "table" in own:
        party = party._replace(table=request.of(Table, "table") if request.has("table") else None)
    if request.has("remove"):
        at = request.number("remove", 0, len(party.members) - 1)
        party = party._replace(members=party.members[:at] + party.members[at + 1 :])
    notices = []
    for found in files.read_links(request.text("links")) if request.has("links") else []:
        party, notice = _add_one(party, found)
        notices.append(notice)
    return edited(request, party, notices)


def _tool(request: Request) -> Action:
    return acting.find_tool(systems.named(request.text("system")), request.text("action"))


def preview_tool(request: Request) -> Json:
    return preview_view(acting.preview(_tool(request), request.texts("set"), State(), Form({})))


def use_tool(request: Request) -> Json:
    event = acting.use_tool(_tool(request), request.texts("set"), request.dice_for_play())
    return event_view(systems.named(request.text("system")), event)


def _rules(request: Request) -> Sheet:
    record = request.record() if request.has("record") else new_sheet(request).record
    if isinstance(record, Character):
        return replay(record)
    if isinstance(record, Batch):
        return batches.Roster(record).sample
    return tables.sample(request.of(Table))


def odds(request: Request) -> list[Json]:
    from ..views.odds import methods_view  # noqa: PLC0415 (icepool is installed on first use)

    return methods_view(_rules(request))


def luck(request: Request) -> list[Json]:
    from ..views.odds import luck_view  # noqa: PLC0415 (icepool is installed on first use)

    return luck_view(request.sheet())


OPERATIONS: Operations = {
    "new-table": new_table,
    "change-table": change_table,
    "apply-table": apply_table,
    "new-batch": new_batch,
    "change-batch": change_batch,
    "rows": rows,
    "npc": npc,
    "new-party": new_party,
    "change-party": change_party,
    "preview-tool": preview_tool,
    "use-tool": use_tool,
    "odds": odds,
    "luck": luck,
}
