"""What can be done with anything that users keep: open, keep, copy and export it."""

from rollsheet import limits
from rollsheet.character.exports import FORMATS, Many, export
from rollsheet.copies import versions
from rollsheet.formats import link
from rollsheet.formats.ancestry import set_apart
from rollsheet.formats.fields import Json
from rollsheet.formats.records import Batch, Character, Record, Table, replaced
from rollsheet.gm.batches import Roster
from rollsheet.text import choose

from . import views
from .edits import reply
from .request import Operations, Request


def _opened(request: Request, record: Record) -> Json:
    theirs = request.has("received") and isinstance(record, Table)
    return {"view": views.view(replaced(record, received=True) if theirs else record)}


def open_link(request: Request) -> Json:
    return _opened(request, link.read(request.text("link")))


def view(request: Request) -> Json:
    return _opened(request, request.record())


def keep(request: Request) -> Json:
    return {"view": views.view(request.identified(request.record()))}


def keep_both(request: Request) -> Json:
    """An identity of its own, and the same ancestry."""
    return {"view": views.view(request.identified(replaced(request.record(), id="")))}


def make_mine(request: Request) -> Json:
    return {"view": views.view(request.identified(set_apart(request.record(), request.entropy)))}


def duplicate(request: Request) -> Json:
    record = request.identified(set_apart(request.record(), request.entropy))
    name = f"{record.name[: limits.TEXT - 7].strip()} (copy)".strip()
    if isinstance(record, Character):
        return {"view": views.view(record._replace(choices={**record.choices, "name": name}))}
    return {"view": views.view(record._replace(name=name))}


def go_back(request: Request) -> Json:
    record = versions.gone_back(request.record(), request.record("to"), request.entropy)
    return reply(request, record, "back")


def export_text(request: Request) -> str:
    record, format = request.record(), choose(request.text("format"), FORMATS, "The format")
    views.card(record)
    roster = Roster(record) if isinstance(record, Batch) else None
    sheets = Many(roster.npcs(), roster.kinds) if roster else request.sheet()
    base = request.text("base").encode(errors="replace").decode()
    return "".join(export(sheets, format, base, brief=True))


OPERATIONS: Operations = {
    "open": open_link,
    "view": view,
    "keep": keep,
    "duplicate": duplicate,
    "keep-both": keep_both,
    "make-mine": make_mine,
    "go-back": go_back,
    "export": export_text,
}
