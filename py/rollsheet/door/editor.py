"""Writing an own game, or house formulas. The page fetches this only when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.api.occasions import Occasion
from rollsheet.editor import edits, games
from rollsheet.editor.reading_files import draft_in
from rollsheet.editor.writing_files import as_file
from rollsheet.formats.ancestry import new_branch
from rollsheet.formats.records import Table
from rollsheet.text import typed_seed

from . import views
from .requests import Operation, file_in
from .tables import revised
from .views.editor import editor_view

if TYPE_CHECKING:
    from . import shapes


def starters() -> list[shapes.Starter]:
    found = ((id, draft_in(games.starter_file(id))["game"][0]) for id in games.STARTERS)
    return [{"id": id, "name": game["name"], "blurb": game["about"]} for id, game in found]


def new_game(
    *, occasion: Occasion, starter: str = "", base64: str | None = None, record: Table | None = None
) -> shapes.Shown:
    """From a starter, a file, or what a file was read as. With none of them, it is blank."""
    if starter or base64 is not None:
        record = games.from_file(
            file_in(base64) if base64 is not None else games.starter_file(starter)
        )
    table = (record or games.blank())._replace(branch=new_branch(occasion.entropy))
    return {"view": views.view(table)}


def editor(
    *, record: Table, part: str = "", row: int | None = None, seed: str = ""
) -> shapes.Editor:
    return editor_view(record, part, row, typed_seed(seed))


def edit_game(
    *,
    record: Table,
    occasion: Occasion,
    verb: str,
    part: str,
    row: int = 0,
    field: str = "",
    text: str = "",
) -> shapes.Edited:
    draft = edits.edited(games.rules_of(record), verb, part, row, field, text)
    return revised(record, edits.with_draft(record, draft), occasion, big=verb == "remove")


def load_game(*, record: Table, occasion: Occasion, base64: str) -> shapes.Edited:
    table = edits.with_draft(record, draft_in(file_in(base64)))
    games.check_renamed(games.rules_of(table))
    return revised(record, table, occasion, big=True)


def game_file(*, record: Table) -> str:
    return as_file(games.rules_of(record))


OPERATIONS: list[Operation] = [starters, new_game, editor, edit_game, load_game, game_file]
