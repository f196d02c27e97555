"""What can be done with anything that users keep: open, keep, compare and export it."""

from .. import files, limits, link, views
from ..batches import Roster
from ..compare import compare
from ..errors import Refusal
from ..exports import FORMATS, export
from ..fields import Json
from ..records import Batch, Character, to_json
from ..text import choose
from .request import Operations, Request


def open_link(request: Request) -> Json:
    return {"view": views.view(link.read(request.text("link")))}


def view(request: Request) -> Json:
    return {"view": views.view(request.record())}


def keep(request: Request) -> Json:
    return {"view": views.view(request.identified(request.record()))}


def duplicate(request: Request) -> Json:
    record = request.identified(request.record()._replace(id=""))
    name = f"{record.name[: limits.TEXT - 7].strip()} (copy)".strip()
    if isinstance(record, Character):
        return {"view": views.view(record._replace(choices={**record.choices, "name": name}))}
    return {"view": views.view(record._replace(name=name))}


def _found(found: files.Found) -> Json:
    if isinstance(found, Refusal):
        return {"problem": str(found)}
    try:
        return {"record": to_json(found), "card": views.card(found)}
    except Refusal as refusal:
        return {"problem": str(refusal)}


def read_links(request: Request) -> list[Json]:
    return [_found(each) for each in files.read_links(request.text("text"))]


def read_file(request: Request) -> list[Json]:
    found = files.read(request.text("text")).found
    if len(found) > limits.PAGE_BATCH:
        raise Refusal(
            f"That file holds {len(found):,} entries; the page opens {limits.PAGE_BATCH:,}."
        )
    return [_found(each) for each in found]


def compare_copies(request: Request) -> Json:
    relation, details, may_replace = compare(request.record("saved"), request.record())
    return {"relation": relation, "details": details, "mayReplace": may_replace}


def export_text(request: Request) -> str:
    record, format = request.record(), choose(request.text("format"), FORMATS, "The format")
    views.card(record)
    sheets = Roster(record).npcs() if isinstance(record, Batch) else request.sheet()
    base = request.text("base").encode(errors="replace").decode()
    return "".join(export(sheets, format, base, brief=True))


OPERATIONS: Operations = {
    "open": open_link,
    "view": view,
    "keep": keep,
    "duplicate": duplicate,
    "read-links": read_links,
    "read-file": read_file,
    "compare": compare_copies,
    "export": export_text,
}
