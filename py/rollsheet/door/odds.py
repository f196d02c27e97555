"""Exact odds. These run in a worker of their own, which alone has icepool."""

from __future__ import annotations

from collections.abc import Container, Sequence
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.api.occasions import Occasion
from rollsheet.character import editing
from rollsheet.character.odds import odds_of
from rollsheet.character.sheet import Sheet, replay
from rollsheet.errors import Refusal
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
from .views.calculator import compared_view
from .views.odds import luck_view, methods_view, rarity_view, spread_view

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
    *,
    occasion: Occasion,
    system: str = "",
    record: Record | None = None,
    set: Answers = EMPTY,
    derived: bool = False,
) -> list[shapes.Method]:
    sheet, chosen = _rules(record, set) if record else (new_sheet(occasion, system), ())
    return methods_view(sheet, chosen, derived)


def luck(*, record: Character) -> list[shapes.Luck]:
    return luck_view(replay(record))


def rarity(*, record: Character, stat: str) -> shapes.Rarity:
    return rarity_view(replay(record), stat)


def spreads(*, record: Character, stats: Sequence[str]) -> list[shapes.Spread]:
    """Of those that have odds."""
    found = odds_of(replay(record), lambda value: value.id in stats)
    return [
        spread_view(v.label, each, v.is_total) for v, each in found if not isinstance(each, Refusal)
    ]


def compare_odds(*, formulas: Sequence[str]) -> shapes.Compared:
    if len(formulas) > limits.COMPARED:
        raise Refusal(f"At most {limits.COMPARED} formulas can be charted together.")
    return compared_view(formulas)


OPERATIONS: list[Operation] = [odds, luck, rarity, spreads, compare_odds]
