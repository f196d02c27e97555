"""The exact odds of a game's rolls."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from rollsheet.api.occasions import Occasion
from rollsheet.character import editing
from rollsheet.character.sheet import Sheet, replay
from rollsheet.formats.records import (
    Batch,
    Character,
    Record,
    Table,
    expect,
)
from rollsheet.gm import batches, tables

from .characters import new_sheet
from .requests import EMPTY, Answers, Operation

if TYPE_CHECKING:
    from . import shapes


def _rules(record: Record, typed: Answers) -> tuple[Sheet, Container[str]]:
    """With the questions whose answers are somebody's, and not just a sample's."""
    if isinstance(record, Character):
        return (sheet := replay(record)), sheet.form.questions
    if isinstance(record, Batch):
        sheet = batches.Roster(record).sample
        kinds = [id for id, q in sheet.form.questions.items() if q.look.get("samples")]
        return sheet, {*tables.settings(sheet), *kinds, *record.choices}
    sheet = tables.sample(expect(record, Table))
    return editing.change(sheet, typed).sheet, {*tables.settings(sheet), *typed}


def odds(
    *, occasion: Occasion, system: str = "", record: Record | None = None, set: Answers = EMPTY
) -> list[shapes.Method]:
    from .views.odds import methods_view  # noqa: PLC0415 (icepool is installed on first use)

    return (
        methods_view(*_rules(record, set))
        if record
        else methods_view(new_sheet(occasion, system), ())
    )


def luck(*, record: Character) -> list[shapes.Luck]:
    from .views.odds import luck_view  # noqa: PLC0415 (icepool is installed on first use)

    return luck_view(replay(record))


OPERATIONS: list[Operation] = [odds, luck]
