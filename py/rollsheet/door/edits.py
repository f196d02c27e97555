"""The answer to a request that changes a record."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rollsheet.api.occasions import Occasion
from rollsheet.character.moves import Move, answer_after
from rollsheet.character.sheet import Sheet
from rollsheet.formats.ancestry import descended, fingerprint, set_apart
from rollsheet.formats.backups import Cause
from rollsheet.formats.records import Record

from . import views
from .requests import Answers

if TYPE_CHECKING:
    from . import shapes


def with_move(typed: Answers, move: Move | None, sheet: Sheet) -> Answers:
    """With the answer that a tap gives, if it was on one of the game's questions."""
    if move is None or move.part == "own":
        return typed
    return {**typed, move.id: answer_after(move, sheet.form.questions)}


def reply(
    before: Record,
    after: Record,
    occasion: Occasion,
    notices: Iterable[str] = (),
    cause: Cause | None = None,
    copied: bool = False,
) -> shapes.Edited:
    """For a version that has its ancestry already."""
    mark = fingerprint(after)
    return {
        "view": views.view(occasion.identified(after)),
        "draft": "" if mark == fingerprint(before) else mark,
        "cause": None if after == before else cause,
        "notices": list(notices),
        "copied": copied,
    }


def edited(
    before: Record,
    after: Record,
    occasion: Occasion,
    notices: Iterable[str] = (),
    cause: Cause | None = None,
    copied: bool = False,
) -> shapes.Edited:
    """`after`, as the next version or, if `copied`, as something new beside it."""
    if copied:
        return reply(before, set_apart(after, occasion.entropy), occasion, notices, copied=True)
    return reply(before, descended(before, after, occasion.draft), occasion, notices, cause)
