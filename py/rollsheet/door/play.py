"""Actions in play, and the GM's tools."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet import limits, systems
from rollsheet.api import characters as api
from rollsheet.api.occasions import Occasion
from rollsheet.character import playing
from rollsheet.character.sheet import replay
from rollsheet.formats.fields import bounded
from rollsheet.formats.records import (
    Character,
)
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State

from .edits import edited, reply
from .requests import EMPTY, Answers, Operation
from .views.chances import chances_view
from .views.play import preview_view
from .views.story import evenings_view, event_view, log_view

if TYPE_CHECKING:
    from . import shapes


def act(
    *,
    record: Character,
    occasion: Occasion,
    action: str,
    set: Answers = EMPTY,
    dice: Answers | None = None,
) -> shapes.Edited:
    after = api.Character(record).act(action, set, dice=dice, occasion=occasion)
    return reply(record, after.record, occasion)


def summarise(*, record: Character, occasion: Occasion) -> shapes.Edited:
    return edited(record, replay(record).summed_up(), occasion, cause="summary")


def preview(*, record: Character, action: str, set: Answers = EMPTY) -> shapes.Preview:
    sheet = replay(record)
    chosen = playing.find_action(action, sheet.actions)
    return preview_view(playing.preview(chosen, set, sheet.state, sheet.book), set)


def chances(*, record: Character, set: Answers = EMPTY) -> shapes.Chances | None:
    return chances_view(replay(record), set)


def log(*, record: Character, count: int, last: int) -> list[shapes.LogRow]:
    return log_view(replay(record), bounded(count, "count", 1, limits.LOG), last)


def evenings(*, record: Character) -> list[shapes.Evening]:
    return evenings_view(replay(record), limits.LOG)


def preview_tool(*, system: str, action: str, set: Answers = EMPTY) -> shapes.Preview:
    tool = playing.find_tool(systems.named(system), action)
    return preview_view(playing.preview(tool, set, State(), Rulebook()), set)


def use_tool(
    *,
    occasion: Occasion,
    system: str,
    action: str,
    set: Answers = EMPTY,
    dice: Answers | None = None,
) -> shapes.Outcome:
    game = systems.named(system)
    return event_view(
        game, playing.use_tool(playing.find_tool(game, action), set, occasion.dice(dice))
    )


OPERATIONS: list[Operation] = [
    act,
    summarise,
    preview,
    chances,
    log,
    evenings,
    preview_tool,
    use_tool,
]
