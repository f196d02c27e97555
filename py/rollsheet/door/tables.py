"""A table's rules: writing them, and applying them to a character."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rollsheet.api.occasions import Occasion
from rollsheet.character.moves import Move
from rollsheet.character.sheet import replay
from rollsheet.formats.ancestry import fingerprint, new_branch
from rollsheet.formats.records import (
    Character,
    Linked,
    Record,
    Table,
)
from rollsheet.gm import revising, tables

from . import views
from .characters import new_sheet
from .documents import keep
from .edits import edited, with_move
from .requests import EMPTY, Answers, Operation
from .views.table import rulebook

if TYPE_CHECKING:
    from . import shapes


_OWN_VERSION = "This is now a table of your own. The one that you were sent is unchanged."


def new_table(
    *, occasion: Occasion, system: str = "", like: Character | None = None
) -> shapes.Shown:
    record = new_sheet(occasion, system, like).record
    table = Table(record.system, record.revision, choices=record.choices)
    return {"view": views.view(table._replace(branch=new_branch(occasion.entropy)))}


def change_table(
    *,
    record: Table,
    occasion: Occasion,
    set: Answers = EMPTY,
    own: Answers = EMPTY,
    move: Move | None = None,
) -> shapes.Edited:
    table, notices = tables.change(record, with_move(set, move, tables.sample(record)))
    table = tables.described(table, own)
    if move and move.part == "own":
        table = tables.moved(table, move)
    table = tables.ready(table, occasion.entropy)
    if table.seats and not record.seats and (overruled := tables.overruled(table)):
        notices += (overruled,)
    return revised(record, table, occasion, notices)


def revised(
    record: Table, table: Table, occasion: Occasion, notices: Iterable[str] = (), big: bool = False
) -> shapes.Edited:
    """What was handed over is kept as an earlier version, as is what a `big` change replaces."""
    if record.received and fingerprint(table) != fingerprint(record):
        mine = tables.own_version(record, table)
        return edited(record, mine, occasion, (_OWN_VERSION, *notices), copied=True)
    revision = record.id and (big or fingerprint(record) != occasion.draft)
    return edited(record, table, occasion, notices, "table" if revision else None)


def claim_table(*, record: Table, occasion: Occasion) -> shapes.Edited:
    """Its own GM has opened its link on another device."""
    return keep(record=record._replace(received=False), occasion=occasion)


def apply_table(
    *, record: Character, occasion: Occasion, table: Table, dice: Answers | None = None
) -> shapes.Applied:
    sheet, changes, frozen = revising.apply(table, replay(record), dice)
    done = (
        "Applied, but for what can no longer change." if frozen else "The table's rules now apply."
    )
    answer = edited(record, sheet.record, occasion, cause="table")
    return {**answer, "changes": changes, "frozen": frozen, "done": done}


def game_rules(*, record: Record) -> list[tuple[str, str]]:
    """An own game's, which has no page of rules."""
    return rulebook(record) if isinstance(record, Linked) else []


OPERATIONS: list[Operation] = [game_rules, new_table, change_table, claim_table, apply_table]
