"""What can be done with anything that users keep: open, keep, copy and export it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.api.occasions import Occasion
from rollsheet.character import exports
from rollsheet.character.sheet import replay
from rollsheet.copies import versions
from rollsheet.formats.ancestry import set_apart
from rollsheet.formats.link import read as read_link
from rollsheet.formats.records import (
    Batch,
    Character,
    Fight,
    Record,
    Table,
    expect,
    replaced,
)
from rollsheet.gm.batches import Roster
from rollsheet.text import choose

from . import views
from .edits import reply
from .requests import Operation

if TYPE_CHECKING:
    from . import shapes


def open_(*, link: str, received: bool = False) -> shapes.Shown:
    return view(record=read_link(link), received=received)


def view(*, record: Record, received: bool = False) -> shapes.Shown:
    theirs = received and isinstance(record, Table)
    return {"view": views.view(replaced(record, received=True) if theirs else record)}


def keep(*, record: Record, occasion: Occasion) -> shapes.Edited:
    return reply(record, record, occasion)


def keep_both(*, record: Record, occasion: Occasion) -> shapes.Edited:
    """An identity of its own, and the same ancestry."""
    return keep(record=replaced(record, id=""), occasion=occasion)


def make_mine(*, record: Record, occasion: Occasion) -> shapes.Edited:
    return keep(record=set_apart(record, occasion.entropy), occasion=occasion)


def duplicate(*, record: Record, occasion: Occasion) -> shapes.Shown:
    copy = occasion.identified(set_apart(record, occasion.entropy))
    name = f"{copy.name[: limits.TEXT - 7].strip()} (copy)".strip()
    if isinstance(copy, Character):
        return view(record=copy._replace(choices={**copy.choices, "name": name}))
    return view(record=copy._replace(name=name))


def go_back(*, record: Record, occasion: Occasion, to: Record) -> shapes.Edited:
    return reply(record, versions.gone_back(record, to, occasion.entropy), occasion, cause="back")


def export(*, record: Record, format: str, base: str = "") -> str:
    format = choose(format, exports.FORMATS, "The format")
    base = base.encode(errors="replace").decode()
    views.card(record)  # Refuses a batch that is too large for the page.
    if isinstance(record, Fight):
        from rollsheet.gm.fights import reports  # noqa: PLC0415 (a first sheet does not wait)

        return reports.export(record, format, brief=True)
    roster = Roster(record) if isinstance(record, Batch) else None
    sheets = (
        exports.Many(roster.npcs(), roster.kinds) if roster else replay(expect(record, Character))
    )
    return "".join(exports.export(sheets, format, base, brief=True))


OPERATIONS: list[Operation] = [open_, view, keep, keep_both, make_mine, duplicate, go_back, export]
