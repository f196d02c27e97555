"""What has happened in play: each outcome, the log and its evenings."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from rollsheet.character.history import Event
from rollsheet.character.sheet import Sheet
from rollsheet.character.story import chapters
from rollsheet.rules.common_actions import NEW_EVENING
from rollsheet.rules.rulings import rulings
from rollsheet.rules.system import System

from .dice import dice_view, headline

if TYPE_CHECKING:
    from rollsheet.door import shapes


def rulings_view(system: System[Any], titles: Iterable[str]) -> list[shapes.Ruling]:
    return [{"title": title, "text": rulings(system.package)[title]} for title in titles]


def event_view(system: System[Any] | None, event: Event) -> shapes.Outcome:
    outcome = event.outcome
    return {
        "title": outcome.title,
        "detail": outcome.detail,
        "total": headline(outcome.roll),
        "dice": dice_view(outcome.roll),
        "verdict": outcome.verdict,
        "success": outcome.success,
        "entered": any(roll.entered for roll in event.rolls),
        "rulings": rulings_view(system, outcome.rulings) if system else [],
    }


def log_view(sheet: Sheet, count: int, last: int) -> list[shapes.LogRow]:
    """So many rows up to the one with this number, newest first."""
    events, struck, summed = sheet.history.events, sheet.history.struck, sheet.record.summed
    end = min(len(events), last - summed)
    return [
        {**event_view(sheet.system, events[at]), "number": summed + at + 1, "struck": at in struck}
        for at in reversed(range(max(0, end - count), end))
    ]


def evenings_view(sheet: Sheet, count: int) -> list[shapes.Evening]:
    """The latest first. Until one is marked, the whole log is one with no title."""
    if not sheet.state.evening:
        first, last = sheet.record.summed + 1, sheet.record.played
        return [{"title": "", "date": "", "note": "", "changes": [], "first": first, "last": last}]
    word = sheet.actions[NEW_EVENING].label.removeprefix("New ").capitalize()
    return [
        {
            "title": f"{word} {evening.number}" if evening else "Before that",
            "date": evening.date if evening else "",
            "note": evening.note if evening else "",
            "changes": changes,
            "first": first,
            "last": last,
        }
        for evening, first, last, changes in islice(chapters(sheet), count)
    ]
