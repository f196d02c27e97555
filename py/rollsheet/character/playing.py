"""Taking an action in play, and showing beforehand what it would ask and do."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from rollsheet import limits
from rollsheet.dice.real_dice import Entered, Listed, NeedsDice
from rollsheet.dice.rolls import Roll, Source, Wanted, seeded
from rollsheet.errors import Refusal
from rollsheet.formats import log_rows
from rollsheet.rules.questions import Form, Question
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State
from rollsheet.rules.system import Action, System
from rollsheet.rules.turn import Turn
from rollsheet.text import by_setting, choose

from .history import Event, perform
from .sheet import Sheet

_HISTORY = {"undo": "Undo", "redo": "Redo", "again": "Roll again"}


class Preview(NamedTuple):
    form: Form
    forecast: str
    chance: Callable[[], Fraction] | None
    refusal: Refusal | None
    rolls: bool
    listing: Sequence[tuple[str, str]]


class _WouldRoll(Exception):
    """Stops a preview at its first roll."""


def locked_by_table(question: Question) -> Refusal:
    return Refusal(f"{question.label} is set by the table. Ask the GM to change it.", question.id)


def find_action(typed: str, actions: Mapping[str, Action]) -> Action:
    action = actions[choose(typed, {id: each.label for id, each in actions.items()}, "The action")]
    if action.barred:
        raise Refusal(action.barred)
    return action


def find_tool(system: System[Any], typed: str) -> Action:
    if not system.tools:
        raise Refusal(f"{system.name} has no tools for the GM.")
    return find_action(typed, {tool.id: tool for tool in system.tools})


def asked_by(sheet: Sheet, action: str, answers: Mapping[str, str]) -> list[str]:
    if action in _HISTORY:
        return []
    chosen = find_action(action, sheet.actions)
    return list(preview(chosen, answers, sheet.state, sheet.book).form.questions)


def on_offer(sheet: Sheet) -> tuple[str, ...]:
    return *(id for id, action in sheet.actions.items() if not action.barred), *_HISTORY


def action_id(sheet: Sheet, typed: str) -> str:
    options = {id: action.label for id, action in sheet.actions.items()} | _HISTORY
    return choose(typed, options, "The action")


def act(sheet: Sheet, action: str, answers: Mapping[str, str], dice: Source) -> Sheet:
    id = action_id(sheet, action)
    if id in sheet.actions and not sheet.actions[id].writing:
        _require_finished(sheet)
    if len(sheet.record.log) >= limits.LOG:
        raise Refusal(f"The log is full, at {limits.LOG:,} actions. Go on from a summary of it.")
    row = log_rows.write(_row(sheet, id, answers, dice))
    after = Sheet(sheet.record._replace(log=(*sheet.record.log, row)))
    if after.in_play:
        _require_finished(sheet)
    for name, answer in after.state.settings.items():
        if answer != sheet.state.settings[name] and sheet.locked(sheet.form.questions[name]):
            raise locked_by_table(sheet.form.questions[name])
    return after


def _require_finished(sheet: Sheet) -> None:
    if sheet.unfinished:
        raise Refusal(f"{sheet.unfinished} Spend them before play begins.")


def repeatable(sheet: Sheet, event: Event) -> bool:
    return (
        bool(event.rolls)
        and event.action in sheet.actions
        and sheet.actions[event.action].repeatable
    )


def to_repeat(sheet: Sheet) -> int | None:
    """The place in the log of the last roll that can be made again."""
    positions = (change.position for change in reversed(sheet.history.done))
    return next((at for at in positions if repeatable(sheet, sheet.history.events[at])), None)


def change_setting(sheet: Sheet, id: str, text: str) -> Sheet:
    try:
        answer = sheet.form.questions[id].read(text)
    except Refusal as refusal:
        raise refusal.at(id) from None
    if answer == sheet.state.settings[id]:
        return sheet
    return act(sheet, "setting", {"name": id, "value": answer}, seeded(""))


def _row(sheet: Sheet, id: str, answers: Mapping[str, str], dice: Source) -> log_rows.Row:
    if id in _HISTORY and (answers or (id != "again" and isinstance(dice, Listed))):
        raise Refusal(f"{_HISTORY[id]} takes no settings{'' if id == 'again' else ' and no dice'}.")
    if id in ("undo", "redo"):
        return log_rows.Row(id)
    again = id == "again"
    if again:
        id, answers = _last_roll(sheet)
    turn = Turn(sheet.state, Form(by_setting(answers), strict=True), dice, sheet.book)
    turn.keyed = again
    return taken(find_action(id, sheet.actions), turn, dice)[1]


def taken(action: Action, turn: Turn, dice: Source) -> tuple[Event, log_rows.Row]:
    """What came of an action that was typed just now, and the row that would replay it."""
    event = _run(action, turn, dice)
    given = {name: q.answer for name, q in turn.form.questions.items() if q.answer != q.default}
    given |= {name: fact for name, fact in turn.records.items() if fact}
    faces = tuple(face for roll in event.rolls for face in roll.faces)
    return event, log_rows.Row(action.id, given, faces, any(roll.entered for roll in event.rolls))


def _last_roll(sheet: Sheet) -> tuple[str, dict[str, str]]:
    if (at := to_repeat(sheet)) is None:
        raise Refusal("There is no roll in this log to make again.")
    row, facts = log_rows.read(sheet.record.log[at]), sheet.history.events[at].records
    return row.action, {id: answer for id, answer in row.answers.items() if id not in facts}


def use_tool(tool: Action, answers: Mapping[str, str], dice: Source) -> Event:
    return _run(tool, Turn(State(), Form(by_setting(answers), strict=True), dice, Rulebook()), dice)


def _run(action: Action, turn: Turn, dice: Source) -> Event:
    missing = dice.missing if isinstance(dice, Entered) else []
    try:
        outcome = perform(action, turn)
    except Refusal:
        if not missing:  # Or else it may be the stand-ins that were refused.
            raise
    if missing:
        # Whether any later roll is needed depends on this one.
        raise NeedsDice(turn.rolls[: [roll.entered for roll in turn.rolls].index(False) + 1])
    if isinstance(dice, Listed):
        dice.finish()
    if any(roll.total_only for roll in turn.rolls):
        raise Refusal("In play, give each die and not only the total.")
    return Event(outcome, tuple(turn.rolls))


def _no_dice(_: Wanted) -> Roll:
    raise _WouldRoll


def preview(action: Action, answers: Mapping[str, str], state: State, book: Rulebook) -> Preview:
    """Run an action as far as its first roll, with examples in place of missing answers."""
    turn = Turn(state, Form(by_setting(answers)), _no_dice, book)
    refusal, rolls = None, False
    try:
        action.run(turn)
    except _WouldRoll:
        rolls = True
    except Refusal as objection:
        refusal = objection
    chance = None if turn.form.problems else turn.chance
    return Preview(turn.form, turn.forecast, chance, refusal, rolls, turn.listing)
