"""Rolling a character, and changing what it is made of."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.api import characters as api
from rollsheet.api import rolling
from rollsheet.api.occasions import Occasion
from rollsheet.character import editing
from rollsheet.character.moves import Move
from rollsheet.character.remaking import restarted
from rollsheet.character.sheet import Sheet, replay
from rollsheet.dice.real_dice import Entered
from rollsheet.formats.records import (
    Character,
    Table,
)

from .edits import edited, reply, with_move
from .requests import EMPTY, Answers, Operation
from .views.character import character_view
from .views.dice import pad_view

if TYPE_CHECKING:
    from . import shapes


def new_sheet(
    occasion: Occasion,
    system: str,
    like: Character | None = None,
    again: bool = False,
    seed: str = "",
) -> Sheet:
    """Under another character's rules, or else a game's own."""
    if like:
        return editing.like(like, occasion.seed(seed), again)
    return rolling.roll(system, seed=seed, occasion=occasion).sheet


def roll(
    *,
    occasion: Occasion,
    system: str = "",
    table: Table | None = None,
    seat: str = "",
    like: Character | None = None,
    again: bool = False,
    seed: str = "",
) -> shapes.ShownCharacter:
    if table:
        seated = rolling.roll(table=table, seat=seat, seed=seed, occasion=occasion)
        return {"view": character_view(seated.sheet)}
    return {"view": character_view(new_sheet(occasion, system, like, again, seed))}


def change(
    *,
    record: Character,
    occasion: Occasion,
    set: Answers = EMPTY,
    move: Move | None = None,
    dice: Answers | None = None,
) -> shapes.Edited:
    before = api.Character(record)
    after = before.change(with_move(set, move, before.sheet), dice=dice, occasion=occasion)
    copied = after.record.branch != record.branch
    summed_up = not copied and after.record.summed > record.summed
    return reply(
        record, after.record, occasion, after.notices, "summary" if summed_up else None, copied
    )


def other_dice(
    *, record: Character, occasion: Occasion, dice: Answers | None = None
) -> shapes.Edited:
    sheet, notices, copied = editing.with_other_dice(replay(record), dice)
    return edited(record, sheet.record, occasion, notices, "dice", copied)


def list_dice(*, record: Character, dice: Answers) -> list[shapes.Wanted]:
    """The rolls that there would be with these real dice, while they are being corrected."""
    sheet = Sheet(record, Entered({**record.dice, **dice}))
    return pad_view(sheet.rolls, sheet.placed)


def copy_in(*, record: Character, occasion: Occasion, set: Answers = EMPTY) -> shapes.Edited:
    sheet, notices, copied = editing.copied_in(replay(record), set)
    return edited(record, sheet.record, occasion, notices, "dice", copied)


def restart(*, record: Character, occasion: Occasion) -> shapes.Edited:
    unplayed = editing.change(Sheet(record._replace(summary=None, log=())), {}).sheet
    return edited(record, restarted(replay(record), unplayed).record, occasion, copied=True)


OPERATIONS: list[Operation] = [roll, change, other_dice, list_dice, copy_in, restart]
