"""A fight as it stands, and the rules of its turn order.

However the order changes, each who is standing has one turn a round.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from rollsheet.rules.turn import Outcome

from .combatants import Combatant

TIES = "On a tie the party goes first, then whoever joined first."


class Condition(NamedTuple):
    """A round of it has passed each time the turn in which it was given comes round again."""

    who: int
    word: str
    left: int | None = None
    given_in: int | None = None  # Whose turn.
    counted: int = 0  # The last round that has been taken off, or the one that it was given in.

    def __str__(self) -> str:
        return self.word if self.left is None else f"{self.word} ({self.left})"


class State(NamedTuple):
    """A combatant's number is their place in `everyone`, which those who leave keep."""

    everyone: tuple[Combatant, ...] = ()
    order: tuple[int, ...] = ()
    round: int = 1
    turn: int | None = None
    acted: frozenset[int] = frozenset()  # Those whose turn this round has gone by.
    conditions: tuple[Condition, ...] = ()
    rolled: Mapping[int, Outcome] = {}  # Each one's last roll this round.
    based: Mapping[str, str] = {}  # The stat for each skill that was written without one.
    checked: frozenset[str] = frozenset()  # The stats that have been rolled.
    weapon: Outcome | None = None  # The last roll of a line's own dice in this turn.
    ended: bool = False

    @property
    def begun(self) -> bool:
        return self.round > 1 or bool(self.acted)

    def with_(self, changed: Mapping[int, Combatant]) -> "State":
        everyone = list(self.everyone)
        for who, combatant in changed.items():
            everyone[who] = combatant
        return self._replace(everyone=tuple(everyone))

    def rank(self, who: int) -> tuple[int, bool, int]:
        each = self.everyone[who]
        return -each.initiative, each.group.side != "party", who

    def waiting(self) -> Iterator[int]:
        return (who for who in self.order if who not in self.acted and not self.everyone[who].down)

    def ahead_of(self, who: int | None) -> Iterable[int]:
        return takewhile(lambda other: other != who, self.order)


def placed(state: State, comers: Iterable[int]) -> State:
    """By their initiative. The others stay as the GM has moved them."""
    rank = state.rank
    due, order = sorted(comers, key=rank, reverse=True), []
    for who in [who for who in state.order if who not in due]:
        while due and rank(due[-1]) < rank(who):
            order.append(due.pop())
        order.append(who)
    return state._replace(order=(*order, *reversed(due)))


def to_first_waiting(state: State) -> State:
    """With nobody left to act, a new round starts. With nobody standing, it is nobody's turn."""
    turn = next(state.waiting(), None)
    if turn is None and any(not state.everyone[who].down for who in state.order):
        state = state._replace(round=state.round + 1, acted=frozenset(), rolled={})
        turn = next(state.waiting())
    return _counted_down(state._replace(turn=turn, weapon=None))


def _counted_down(state: State) -> State:
    if not state.conditions:
        return state
    passed = state.acted.union(state.ahead_of(state.turn), [state.turn])

    def counted(each: Condition) -> Condition:
        if each.left is None or each.counted == state.round:
            return each
        reached = each.given_in in passed or each.given_in not in state.order
        now = state.round - (not reached)
        return each._replace(left=each.left - (now - each.counted), counted=now)

    conditions = map(counted, state.conditions)
    return state._replace(conditions=tuple(c for c in conditions if c.left is None or c.left > 0))


def next_turn(state: State) -> State:
    """The fallen whose place has gone by have lost this round's turn, even if they get up."""
    gone_by = [] if state.turn is None else [state.turn, *state.ahead_of(state.turn)]
    spent = [who for who in gone_by if who == state.turn or state.everyone[who].down]
    state = to_first_waiting(state._replace(acted=state.acted.union(spent)))
    skipped = [who for who in state.ahead_of(state.turn) if state.everyone[who].down]
    return state._replace(acted=state.acted.union(skipped))


def reordered(state: State, moved: Iterable[int]) -> State:
    """The turn stays where it is, unless that one has moved or nobody has had a turn this round."""
    fresh = all(state.everyone[who].down for who in state.acted)
    return to_first_waiting(state) if fresh or state.turn in (None, *moved) else state


def joined(state: State, comers: list[int]) -> State:
    """Those whose place has gone by wait for the next round."""
    state = placed(state, comers)
    if state.turn is None or not state.begun:
        return to_first_waiting(state)
    return state._replace(acted=state.acted | {*comers}.intersection(state.ahead_of(state.turn)))
