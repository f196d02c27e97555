"""The names of a player's own lines and counters: asking for one, and changing one everywhere."""

import re
from collections.abc import Mapping
from typing import TypeVar

from rollsheet.dice.printing import in_quotes
from rollsheet.errors import Refusal

from .rulebook import COUNTER, LINE
from .state import State
from .turn import Outcome, Turn

T = TypeVar("T")


def without(own: Mapping[str, T], name: str) -> dict[str, T]:
    return {other: value for other, value in own.items() if other != name}


def check_room(count: int, most: int, what: str) -> None:
    if count > most:
        raise Refusal(f"A character can have at most {most} {what}. Remove {count - most} first.")


def caseless(name: str) -> bytes:
    """ASCII letters only: other cases vary between Pythons."""
    return name.encode().lower()


def known_as(name: str, own: Mapping[str, object]) -> str | None:
    wanted = caseless(name)
    return name if name in own else next((old for old in own if caseless(old) == wanted), None)


def ask_name(turn: Turn, own: Mapping[str, object], hint: str) -> str:
    name = turn.ask.text("name", "Name", None, hint=hint)
    return known_as(name, own) or name


def ask_existing(turn: Turn, own: Mapping[str, object], what: str) -> str:
    if not own:
        raise Refusal(f"This character has no {what.lower()} yet.")
    return turn.ask.pick("name", what, dict(zip(own, own, strict=True)), None)


def rekeyed(stored: str, keys: Mapping[str, str]) -> str:
    """A stored formula, with new keys for old."""

    def new(quoted: re.Match[str]) -> str:
        key = quoted[1].replace('""', '"')
        return in_quotes(keys.get(key, key))

    return re.sub('"((?:[^"]|"")*)"', new, stored) if '"' in stored else stored


def _rekeyed(state: State, old: str, new: str) -> State:
    keys = {old: new}
    lines = {
        name: each._replace(roll=rekeyed(each.roll, keys)) for name, each in state.lines.items()
    }
    counters = {
        name: each._replace(max=rekeyed(each.max, keys)) for name, each in state.counters.items()
    }
    return state._replace(lines=lines, counters=counters)


def _ask_renaming(turn: Turn, own: Mapping[str, object], what: str) -> tuple[str, str]:
    old = ask_existing(turn, own, what)
    new = turn.ask.text("to", "New name", None, example=old)
    if taken := known_as(new, without(own, old)):
        raise Refusal(f"There is already a {what.lower()} called {taken}.", "to")
    return old, new


def _renamed(own: Mapping[str, T], old: str, new: str) -> dict[str, T]:
    return {new if name == old else name: value for name, value in own.items()}


def rename_line(turn: Turn) -> Outcome:
    old, new = _ask_renaming(turn, turn.state.lines, "Line")
    state = _rekeyed(turn.state, LINE + old, LINE + new)
    turn.state = state._replace(lines=_renamed(state.lines, old, new))
    return Outcome(f"Renamed {old}", f"It is now {new}.")


def rename_counter(turn: Turn) -> Outcome:
    old, new = _ask_renaming(turn, turn.state.counters, "Counter")
    state = _rekeyed(turn.state, COUNTER + old, COUNTER + new)
    lines = {
        name: line._replace(payer=new) if line.payer == old else line
        for name, line in state.lines.items()
    }
    turn.state = state._replace(lines=lines, counters=_renamed(state.counters, old, new))
    return Outcome(f"Renamed {old}", f"It is now {new}.")
