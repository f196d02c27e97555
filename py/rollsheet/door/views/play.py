"""The actions on offer in play, and an action's form."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.character.playing import Preview, preview, repeatable, to_repeat
from rollsheet.character.sheet import Sheet
from rollsheet.formats.writing import Line
from rollsheet.rules.common_actions import NEW_EVENING

from .chances import chance_view
from .dice import mistake_view
from .questions import question_view
from .story import evenings_view, event_view, log_view
from .writing import counters_view, examples, lists_view, offers_view

if TYPE_CHECKING:
    from rollsheet.door import shapes

LOG_PAGE = 20
EVENINGS_PAGE = 6


def _offered(sheet: Sheet) -> list[shapes.Offered]:
    """The page has controls of its own for the rest."""
    elsewhere = {"setting", "use", sheet.system.check} - {"roll"}
    return [
        {"id": id, "label": action.label}
        for id, action in sheet.actions.items()
        if not (action.barred or action.writing or id in elsewhere)
    ]


def _just_rolled(sheet: Sheet) -> bool:
    """Dice for damage are no roll to repeat, or to spend luck on."""
    if not (latest := sheet.latest) or not latest.outcome.roll:
        return False
    recalled = not latest.action
    return recalled or repeatable(sheet, latest) or sheet.actions[latest.action].after_roll


def _adjustable(sheet: Sheet) -> list[str]:
    if "adjust" not in sheet.actions:
        return []
    asked = preview(sheet.actions["adjust"], {}, sheet.state, sheet.book).form.questions
    return list(asked["stat"].detail["options"]) if "stat" in asked else []


def play_view(sheet: Sheet, fits_link: bool) -> shapes.Play:
    history, record, actions, latest = sheet.history, sheet.record, sheet.actions, sheet.latest
    offered = _offered(sheet)
    rolled = _just_rolled(sheet)
    too_long = (
        "" if fits_link else "The log is too long for a link, so links now carry its summary."
    )
    evenings = evenings_view(sheet, EVENINGS_PAGE)
    return {
        "actions": [each for each in offered if not actions[each["id"]].rare],
        "rare": [each for each in offered if actions[each["id"]].rare],
        "newEvening": next(each for each in offered if each["id"] == NEW_EVENING),
        "adjustable": _adjustable(sheet),
        "afterRoll": [each for each in offered if rolled and actions[each["id"]].after_roll],
        "again": rolled and to_repeat(sheet) is not None,
        "check": check_view(sheet),
        "use": _use_view(sheet),
        "lists": lists_view(sheet),
        "examples": examples(sheet),
        "counters": counters_view(sheet),
        "offers": offers_view(sheet),
        "log": log_view(sheet, LOG_PAGE, record.played),
        "evenings": evenings,
        "latest": event_view(sheet.system, latest) if latest else None,
        "begun": sheet.in_play,
        "played": record.played,
        "summarised": record.summed,
        "summaryHides": 0 if record.summary and record.summary.writing else record.summed,
        "canUndo": bool(history.done),
        "canRedo": bool(history.undone),
        "full": "The log is full." if len(record.log) >= limits.LOG else too_long,
    }


def _options(found: Preview) -> list[shapes.Question]:
    questions = found.form.questions.items()
    asked = (q for id, q in questions if id not in ("stat", "name") and not q.look.get("hidden"))
    return list(map(question_view, asked))


def check_view(sheet: Sheet) -> shapes.Check:
    action = sheet.actions[sheet.system.check]
    return {
        "action": action.id,
        "questions": _options(preview(action, {}, sheet.state, sheet.book)),
    }


def _use_view(sheet: Sheet) -> shapes.Check:
    """What any skill is asked, which a made-up one shows."""
    stat = next(iter(sheet.book.checkable(sheet.state)), "")
    state = sheet.state._replace(lines={"A skill": Line("0", stat)})
    found = preview(sheet.actions["use"], {}, state, sheet.book)
    return {"action": "use", "questions": [] if found.refusal else _options(found)}


def preview_view(found: Preview, typed: Mapping[str, str]) -> shapes.Preview:
    """An objection to what nobody has typed is only guidance. A blank forecasts nothing."""
    questions, refusal = found.form.questions, found.refusal
    given = {id for id, text in found.form.given.items() if text}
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
        "chance": "" if blank else chance_view(found),
        "listing": [] if blank or found.form.problems else list(found.listing),
        "rolls": found.rolls,
    }
