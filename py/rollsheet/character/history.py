"""A log played forward, with undo and redo."""

from collections.abc import Callable, Mapping
from copy import copy
from typing import Generic, NamedTuple, Self, TypeVar

from rollsheet.dice.real_dice import Listed
from rollsheet.dice.rolls import Roll, Source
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
S = TypeVar("S")


class Event(NamedTuple):
    """What one row of the log did."""

    outcome: Outcome
    rolls: tuple[Roll, ...] = ()
    action: str = ""
    records: tuple[str, ...] = ()  # The fields of its row that nobody typed.
    parts: tuple[Outcome, ...] = ()  # For each of several who rolled at once.


class _Change(NamedTuple, Generic[S]):
    position: int
    before: S
    after: S


def perform(action: Action, turn: Turn) -> Outcome:
    before = turn.state
    outcome = action.run(turn)
    if followed := follow_maxima(turn, before):
        outcome = outcome._replace(detail=f"{outcome.detail} {followed}".strip())
    for name, text in turn.form.given.items():
        if text and name not in turn.form.questions and not (turn.stored and name in turn.records):
            raise turn.form.unknown(name, action.id)
    return outcome


def turn_of(row: log_rows.Row, state: State, book: Rulebook, dice: Source) -> Turn:
    return Turn(state, Form(row.answers, strict=True), dice, book, stored=True)


def dice_of(row: log_rows.Row) -> Listed:
    return Listed([str(face) for face in row.faces], row.entered)


class Timeline(Generic[S]):
    """The states that a log has gone through, a character's or a fight's."""

    def __init__(self, state: S) -> None:
        self.start = self.state = state
        self.log: tuple[str, ...] = ()
        self.events: list[Event] = []
        self.struck: set[int] = set()
        self.done: list[_Change[S]] = []
        self.undone: list[_Change[S]] = []

    def longer(
        self, log: tuple[str, ...], take: Callable[[S, log_rows.Row], tuple[S, Event]]
    ) -> Self:
        """A new one, for a log that starts with this one's."""
        new = copy(self)
        new.log, new.struck, new.events = log, set(self.struck), self.events[:]
        new.done, new.undone = self.done[:], self.undone[:]
        for row in map(log_rows.read, log[len(self.log) :]):
            if row.action in ("undo", "redo"):
                event = new._undo() if row.action == "undo" else new._redo()
            else:
                state, event = take(new.state, row)
                new.done.append(_Change(len(new.events), new.state, state))
                new.state, new.undone = state, []
            new.events.append(event)
        return new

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


class History(Timeline[State]):
    def __init__(self, state: State, locked: bool = False) -> None:
        super().__init__(state)
        self.locked = locked  # Something more than writing has happened, even if it was undone.
        self.told: dict[tuple[int, int], list[str]] = {}  # What story.py found, by stretch of log.

    def extended(
        self, log: tuple[str, ...], actions: Mapping[str, Action], book: Rulebook
    ) -> "History":
        new = self.longer(log, lambda state, row: _replayed(state, row, actions, book))
        new.told = dict(self.told)
        new.locked |= any(
            event.action and (event.rolls or not actions[event.action].writing)
            for event in new.events[len(self.log) :]
        )
        return new


def _replayed(
    state: State, row: log_rows.Row, actions: Mapping[str, Action], book: Rulebook
) -> tuple[State, Event]:
    if row.action not in actions:
        raise unknown("action", row.action)
    if actions[row.action].barred:
        raise Refusal("The log holds an action that this character cannot take.")
    turn = turn_of(row, state, book, dice := dice_of(row))
    outcome = perform(actions[row.action], turn)
    dice.finish()
    if row.entered:
        turn.add(ENTERED, 1)
    return turn.state, Event(outcome, tuple(turn.rolls), row.action, tuple(turn.records))
