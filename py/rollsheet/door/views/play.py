"""The log, the actions on offer, and an action's form."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from rollsheet import limits
from rollsheet.character.history import Event
from rollsheet.character.playing import Preview, preview
from rollsheet.character.sheet import Sheet
from rollsheet.dice.chance import percent
from rollsheet.errors import Refusal
from rollsheet.rules import own_lists
from rollsheet.rules.rulings import rulings
from rollsheet.rules.system import System

from .dice import dice_view, headline, mistake_view
from .questions import question_view

if TYPE_CHECKING:
    from rollsheet.door import shapes

LOG_PAGE = 20
# The page has controls of its own for these.
_BOOK_KEEPING = {"setting", *(action.id for action in own_lists.ACTIONS)}


def rulings_view(system: System[Any], titles: Iterable[str]) -> list[shapes.Ruling]:
    return [{"title": title, "text": rulings(system.package)[title]} for title in titles]


def event_view(system: System[Any], event: Event) -> shapes.Outcome:
    outcome = event.outcome
    return {
        "title": outcome.title,
        "detail": outcome.detail,
        "total": headline(outcome.roll),
        "dice": dice_view(outcome.roll),
        "verdict": outcome.verdict,
        "success": outcome.success,
        "entered": any(roll.entered for roll in event.rolls),
        "rulings": rulings_view(system, outcome.rulings),
    }


def log_view(sheet: Sheet, count: int) -> list[shapes.LogRow]:
    """The latest rows, newest first."""
    events, struck = sheet.history.events, sheet.history.struck
    first = sheet.record.summed + 1
    return [
        {**event_view(sheet.system, events[at]), "number": first + at, "struck": at in struck}
        for at in reversed(range(max(0, len(events) - count), len(events)))
    ]


def play_view(sheet: Sheet, fits_link: bool) -> shapes.Play:
    history, record = sheet.history, sheet.record
    on_stats = {sheet.system.check} - {"roll"}
    offered: list[shapes.Offered] = [
        {"id": id, "label": action.label}
        for id, action in sheet.actions.items()
        if not action.barred and id not in _BOOK_KEEPING and id not in on_stats
    ]
    latest = sheet.latest
    rolled = latest and latest.outcome.roll
    too_long = (
        "" if fits_link else "The log is too long for a link, so links now carry its summary."
    )
    return {
        "actions": offered,
        "afterRoll": [each for each in offered if rolled and sheet.actions[each["id"]].after_roll],
        "check": check_view(sheet),
        "lines": list(history.state.lines.items()),
        "counters": list(history.state.counters.items()),
        "log": log_view(sheet, LOG_PAGE),
        "latest": event_view(sheet.system, latest) if latest else None,
        "played": record.played,
        "summarised": record.summed,
        "canUndo": bool(history.done),
        "canRedo": bool(history.undone),
        "full": "The log is full." if len(record.log) >= limits.LOG else too_long,
    }


def check_view(sheet: Sheet) -> shapes.Check:
    action = sheet.actions[sheet.system.check]
    form = preview(action, {}, sheet.state, sheet.form).form
    questions = [question_view(q) for id, q in form.questions.items() if id != "stat"]
    return {"action": action.id, "questions": questions}


def _chance(found: Preview) -> str | None:
    """None where it needs icepool, which only the page's worker for odds has."""
    try:
        return percent(found.chance()) if found.chance else ""
    except Refusal:  # Dice too large for exact odds can still be rolled.
        return ""
    except ModuleNotFoundError as error:
        if error.name != "icepool":
            raise
        return None


def chances_view(sheet: Sheet, answers: Mapping[str, str]) -> list[tuple[str, str]] | None:
    action, chances = sheet.actions[sheet.system.check], []
    for id in (id for id, stat in sheet.stats.items() if stat.checkable):
        chance = _chance(preview(action, {**answers, "stat": id}, sheet.state, sheet.form))
        if chance is None:
            return None
        chances += [(id, chance)] if chance else []
    return chances


def preview_view(found: Preview, typed: Mapping[str, str]) -> shapes.Preview:
    """An objection to what nobody has typed is only guidance. A blank forecasts nothing."""
    questions, given, refusal = found.form.questions, found.form.given, found.refusal
    problems, forecast = found.form.problems, found.forecast
    blank = any(
        question.default is None and id not in given and (id in typed or not question.answer)
        for id, question in questions.items()
    )
    if problems or blank:
        forecast = ""
    elif refusal and refusal.field in given:
        problems, forecast = {refusal.field: refusal}, ""
    elif refusal:
        forecast = str(refusal)
    # A formula that is half typed is not wrong yet.
    shown = {
        id: why for id, why in problems.items() if not (why.mistake and why.mistake.unfinished)
    }
    return {
        "questions": [question_view(question) for question in questions.values()],
        "problems": {id: str(why) for id, why in shown.items()},
        "mistakes": {id: mistake_view(why) for id, why in shown.items()},
        "forecast": forecast,
        "chance": "" if blank else _chance(found),
        "rolls": found.rolls,
    }
