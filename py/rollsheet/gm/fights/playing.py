"""From a fight's log to how it stands, and taking one more action."""

from collections.abc import Callable, Mapping

from rollsheet import limits
from rollsheet.character import cache, playing
from rollsheet.character.history import Event, Timeline, dice_of, perform, turn_of
from rollsheet.dice.rolls import Source
from rollsheet.errors import Refusal
from rollsheet.formats import log_rows
from rollsheet.formats.fields import unknown
from rollsheet.formats.records import Fight
from rollsheet.rules import state as sheets
from rollsheet.rules.questions import Form
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.system import Action
from rollsheet.rules.turn import Outcome, Turn

from . import blows, roll_call, turns
from .state import State
from .steps import Step

Course = Timeline[State]
_NO_SHEET = sheets.State(), Rulebook()


def _end(step: Step) -> Outcome:
    step.state = step.state._replace(ended=True)
    return Outcome("The fight is over")


ACTIONS: dict[str, Callable[[Step], Outcome]] = {
    "join": roll_call.join,
    "leave": roll_call.leave,
    "rename": roll_call.rename,
    "update": roll_call.update,
    "agree": roll_call.agree,
    "initiative": turns.initiative,
    "call": turns.call,
    "next": turns.next_,
    "move": turns.move,
    "roll": blows.roll,
    "damage": blows.damage,
    "heal": blows.heal,
    "down": blows.down,
    "up": blows.up,
    "condition": blows.condition,
    "lift": blows.lift,
    "end": _end,
}


def _action(id: str, step: Step) -> Action:
    if id not in ACTIONS:
        raise unknown("action", id)
    if step.state.ended:
        raise Refusal("This fight is over. Undo takes it up again.")

    def run(_: Turn) -> Outcome:
        before, outcome = step.state, ACTIONS[id](step)
        if step.state.conditions is before.conditions or id == "lift":
            return outcome
        still = {(each.who, each.word.lower()) for each in step.state.conditions}
        over = [
            f"{before.everyone[who].name} is no longer {word}."
            for who, word, *_ in before.conditions
            if (who, word.lower()) not in still
        ]
        return outcome._replace(detail=" ".join([outcome.detail, *over]).strip())

    return Action(id, id, run)


def _replayed(state: State, row: log_rows.Row) -> tuple[State, Event]:
    step = Step(state, turn_of(row, *_NO_SHEET, dice := dice_of(row)))
    outcome = perform(_action(row.action, step), step.turn)
    dice.finish()
    return step.state, Event(outcome, tuple(step.turn.rolls), row.action, parts=step.parts)


def replay(fight: Fight) -> Course:
    recent, log = cache.current().of("fights"), fight.log
    known = sorted(recent.under(log[:1]), key=lambda old: -len(old.log))
    course: Course = next((c for c in known if c.log == log[: len(c.log)]), Timeline(State()))
    if len(course.log) < len(log):
        try:
            course = course.longer(log, _replayed)
        except Refusal as refusal:
            raise Refusal(f"This fight cannot be followed. {refusal}") from None
        recent.add(log[:1], course)
    return course


def can_undo(course: Course) -> bool:
    """The start of the fight stays."""
    return len(course.done) > 1


def act(fight: Fight, action: str, answers: Mapping[str, str], dice: Source) -> Fight:
    course = replay(fight)
    if len(fight.log) >= limits.LOG - (action != "end"):
        raise Refusal(f"The log is full, at {limits.LOG:,} rows. End this fight and start another.")
    if action in ("undo", "redo"):
        if action == "undo" and not can_undo(course):
            raise Refusal("There is nothing to undo.")
        course = course.longer((*fight.log, action), _replayed)
    else:
        step = Step(
            course.state, Turn(_NO_SHEET[0], Form(answers, strict=True), dice, _NO_SHEET[1])
        )
        event, row = playing.taken(_action(action, step), step.turn, dice)
        done = step.state, event._replace(action=action, parts=step.parts)
        course = course.longer((*fight.log, log_rows.write(row)), lambda *_: done)
    cache.current().of("fights").add(course.log[:1], course)
    return fight._replace(log=course.log)
