"""A batch of NPCs, and its rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.api import rolling
from rollsheet.api.occasions import Occasion
from rollsheet.character.moves import Move
from rollsheet.formats.backups import Marks
from rollsheet.formats.fields import bounded
from rollsheet.formats.records import (
    Batch,
    Table,
)
from rollsheet.gm import batches
from rollsheet.text import short_text, whole

from . import views
from .edits import edited, with_move
from .requests import EMPTY, Answers, Operation
from .views.batch import rows_view
from .views.character import character_view

if TYPE_CHECKING:
    from . import shapes


_FIRST_BATCH = 20


def _pinned(marks: Marks) -> dict[int, shapes.MarkJson]:
    return {int(row): mark for row, mark in marks.items() if mark["pinned"]}


def new_batch(
    *,
    occasion: Occasion,
    system: str = "",
    table: Table | None = None,
    record: Batch | None = None,
    marks: Marks = EMPTY,
    seed: str = "",
) -> shapes.Shown:
    """After a `record`, it has that batch's choices, its kit and its pinned NPCs."""
    if record is None:
        made = rolling.batch(system, _FIRST_BATCH, seed, table, occasion)
        return {"view": views.view(made.record)}
    pins = _pinned(marks)
    batch = batches.following(record, occasion.seed(seed), pins)
    return {"view": views.view(batch), "marks": {str(row): mark for row, mark in pins.items()}}


def change_batch(
    *,
    record: Batch,
    occasion: Occasion,
    marks: Marks = EMPTY,
    set: Answers = EMPTY,
    own: Answers = EMPTY,
    move: Move | None = None,
    reroll: int | None = None,
) -> shapes.Edited:
    typed, pins = with_move(set, move, batches.Roster(record).sample), _pinned(marks)
    batch, notices = batches.change(record, typed, pins)
    if "name" in own:
        batch = batch._replace(name=short_text(own["name"], "A name"))
    if "size" in own:
        batch = batch._replace(size=whole(own["size"], "The number of NPCs", 1, limits.PAGE_BATCH))
        notices += tuple(
            f"{batches.Roster(batch).npc(row).name} is pinned, and comes back at {row:,} NPCs."
            for row in pins
            if batch.size < row <= record.size
        )
    if reroll is not None:
        batch = batches.reroll(
            batch, bounded(reroll, "reroll", 1, min(batch.size, limits.PAGE_BATCH))
        )
    return edited(record, batch, occasion, notices)


def rename_npc(*, record: Batch, occasion: Occasion, row: int, name: str) -> shapes.Edited:
    row = bounded(row, "row", 1, min(record.size, limits.PAGE_BATCH))
    return edited(record, batches.renamed(record, row, name), occasion)


def heal_npcs(*, record: Batch, occasion: Occasion, row: int | None = None) -> shapes.Edited:
    return edited(record, batches.healed(record, row), occasion)


def rows(*, record: Batch, first: int, last: int) -> list[shapes.NpcRow]:
    end = bounded(last, "last", bounded(first, "first", 1, limits.PAGE_BATCH), limits.PAGE_BATCH)
    return rows_view(batches.Roster(record), range(first, end + 1))


def npc(*, record: Batch, row: int) -> shapes.ShownCharacter:
    return {"view": character_view(batches.Roster(record).npc(bounded(row, "row", 1, record.size)))}


OPERATIONS: list[Operation] = [new_batch, change_batch, rename_npc, heal_npcs, rows, npc]
