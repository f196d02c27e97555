"""A log played forward, with undo and redo."""

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from rollsheet.dice.real_dice import Listed
from rollsheet.dice.rolls import Roll
from rollsheet.errors import Refusal
from rollsheet.formats import log_rows
from rollsheet.formats.fields import unknown
from rollsheet.rules.questions import Form
from rollsheet.rules.system import Action
from rollsheet.rules.turn import Outcome, State, Turn

# The one tally that is not a game's: how many actions used real dice.
ENTERED = "entered"


class Event(NamedTuple):
    """What one row of the log did."""

    outcome: Outcome
    rolls: tuple[Roll, ...] = ()


class _Change(NamedTuple):
    position: int
    before: State
    after: State


def perform(action: Action, turn: Turn) -> Outcome:
    outcome = action.run(turn)
    for name in turn.form.given:
        if name not in turn.form.questions:
            raise turn.form.unknown(name, action.id)
    return outcome


class History:
    def __init__(self, state: State) -> None:
        self.state = state
        self.log: tuple[str, ...] = ()
        self.events: list[Event] = []
        self.struck: set[int] = set()
        self.done: list[_Change] = []
        self.undone: list[_Change] = []

    def extended(
        self, log: tuple[str, ...], actions: Mapping[str, Action], rules: Form
    ) -> "History":
        """A new history for a log that starts with this one's."""
        longer = copy(self)
        longer.log, longer.struck = log, set(self.struck)
        longer.events = self.events[:]
        longer.done, longer.undone = self.done[:], self.undone[:]
        for row in log[len(self.log) :]:
            longer.events.append(longer._step(log_rows.read(row), actions, rules))
        return longer

    def _step(self, row: log_rows.Row, actions: Mapping[str, Action], rules: Form) -> Event:
        if row.action in ("undo", "redo"):
            return self._undo() if row.action == "undo" else self._redo()
        if row.action not in actions:
            raise unknown("action", row.action)
        if actions[row.action].barred:
            raise Refusal("The log holds an action that this character cannot take.")
        dice = Listed([str(face) for face in row.faces], row.entered)
        turn = Turn(self.state, Form(row.answers, strict=True), dice, rules, stored=True)
        outcome = perform(actions[row.action], turn)
        dice.finish()
        if row.entered:
            turn.add(ENTERED, 1)
        self.done.append(_Change(len(self.events), self.state, turn.state))
        self.state, self.undone = turn.state, []
        return Event(outcome, tuple(turn.rolls))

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
        outcome, rolls = self.events[change.position]
        return Event(outcome._replace(title=f"Redid: {outcome.title}"), rolls)
