"""A log played forward, with undo and redo."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from rollsheet.dice.real_dice import Listed
from rollsheet.dice.rolls import Roll
from rollsheet.errors import Refusal
from rollsheet.formats import log_rows
from rollsheet.formats.fields import unknown
from rollsheet.rules.counters import follow_maxima
from rollsheet.rules.questions import Form
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State
from rollsheet.rules.system import Action
from rollsheet.rules.turn import Outcome, Turn

# The one tally that is not a game's: how many actions used real dice.
ENTERED = "entered"


class Event(NamedTuple):
    """What one row of the log did."""

    outcome: Outcome
    rolls: tuple[Roll, ...] = ()
    action: str = ""
    records: tuple[str, ...] = ()  # The fields of its row that nobody typed.


class _Change(NamedTuple):
    position: int
    before: State
    after: State


def perform(action: Action, turn: Turn) -> Outcome:
    before = turn.state
    outcome = action.run(turn)
    if followed := follow_maxima(turn, before):
        outcome = outcome._replace(detail=f"{outcome.detail} {followed}".strip())
    for name, text in turn.form.given.items():
        if text and name not in turn.form.questions and not (turn.stored and name in turn.records):
            raise turn.form.unknown(name, action.id)
    return outcome


class History:
    def __init__(self, state: State, locked: bool = False) -> None:
        self.start = self.state = state
        self.locked = locked  # Something more than writing has happened, even if it was undone.
        self.told: dict[tuple[int, int], list[str]] = {}  # What story.py found, by stretch of log.
        self.log: tuple[str, ...] = ()
        self.events: list[Event] = []
        self.struck: set[int] = set()
        self.done: list[_Change] = []
        self.undone: list[_Change] = []

    def extended(
        self, log: tuple[str, ...], actions: Mapping[str, Action], book: Rulebook
    ) -> "History":
        """A new history for a log that starts with this one's."""
        longer = copy(self)
        longer.log, longer.struck = log, set(self.struck)
        longer.events, longer.told = self.events[:], dict(self.told)
        longer.done, longer.undone = self.done[:], self.undone[:]
        for row in log[len(self.log) :]:
            longer.events.append(longer._step(log_rows.read(row), actions, book))
        return longer

    def _step(self, row: log_rows.Row, actions: Mapping[str, Action], book: Rulebook) -> Event:
        if row.action in ("undo", "redo"):
            return self._undo() if row.action == "undo" else self._redo()
        if row.action not in actions:
            raise unknown("action", row.action)
        if actions[row.action].barred:
            raise Refusal("The log holds an action that this character cannot take.")
        dice = Listed([str(face) for face in row.faces], row.entered)
        turn = Turn(self.state, Form(row.answers, strict=True), dice, book, stored=True)
        outcome = perform(actions[row.action], turn)
        dice.finish()
        if row.entered:
            turn.add(ENTERED, 1)
        self.locked |= bool(turn.rolls) or not actions[row.action].writing
        self.done.append(_Change(len(self.events), self.state, turn.state))
        self.state, self.undone = turn.state, []
        return Event(outcome, tuple(turn.rolls), row.action, tuple(turn.records))

    def _undo(self) -> Event:
        if not self.done:
            raise Refusal("There is nothing to undo.")
        self.undone.append(change := self.done.pop())
        self.state = change.before
        self.struck.add(change.position)
        return Event(Outcome(f"Undid: {self.events[change.position].outcome.title}"))

    def _redo(self) -> Event:
        if not self.undone:
            raise Refusal("There is nothing to redo.")
        self.done.append(change := self.undone.pop())
        self.state = change.after
        self.struck.remove(change.position)
        event = self.events[change.position]
        return event._replace(outcome=event.outcome._replace(title=f"Redid: {event.outcome.title}"))
