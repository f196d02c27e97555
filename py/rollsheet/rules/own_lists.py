"""The actions for a player's own lines and counters."""

from collections.abc import Mapping
from typing import TypeVar

from rollsheet import limits
from rollsheet.dice.working import shown, signed
from rollsheet.errors import Refusal
from rollsheet.text import quoted

from .system import Action
from .turn import Outcome, Turn

T = TypeVar("T")


def _with(own: Mapping[str, T], name: str, value: T, most: int, what: str) -> dict[str, T]:
    if name not in own and len(own) >= most:
        raise Refusal(f"A character can have at most {most} {what}. Remove one first.")
    return {**own, name: value}


def _without(own: Mapping[str, T], name: str) -> dict[str, T]:
    return {other: value for other, value in own.items() if other != name}


def _ask_existing(turn: Turn, own: Mapping[str, object], what: str) -> str:
    if not own:
        raise Refusal(f"This character has no {what.lower()} yet.")
    return turn.ask.pick("name", what, {name: name for name in own}, None)


def _known_as(name: str, own: Mapping[str, object]) -> str | None:
    """In any ASCII letter case: other cases vary between Pythons."""
    return next((old for old in own if old.encode().lower() == name.encode().lower()), None)


def _ask_name(turn: Turn, own: Mapping[str, object], hint: str) -> str:
    name = turn.ask.text("name", "Name", None, hint=hint)
    return _known_as(name, own) or name


def _renamed(turn: Turn, own: Mapping[str, T], what: str) -> tuple[dict[str, T], Outcome]:
    old = _ask_existing(turn, own, what)
    new = turn.ask.text("to", "New name", None, example=old)
    if taken := _known_as(new, _without(own, old)):
        raise Refusal(f"There is already a {what.lower()} called {taken}.", "to")
    renamed = {new if name == old else name: value for name, value in own.items()}
    return renamed, Outcome(f"Renamed {old}", f"It is now {new}.")


def _line(turn: Turn) -> Outcome:
    name = _ask_name(turn, turn.state.lines, "A skill, an attribute or a piece of gear")
    text = turn.ask.text("text", "Level or note")
    lines = turn.state.lines
    if lines.get(name, "") not in ("", text):
        turn.expect(f"This replaces {quoted(lines[name])}.")
    turn.state = turn.state._replace(lines=_with(lines, name, text, limits.LINES, "lines"))
    return Outcome(f"{'Changed' if name in lines else 'Added'} {name}", text)


def _rename_line(turn: Turn) -> Outcome:
    lines, outcome = _renamed(turn, turn.state.lines, "Line")
    turn.state = turn.state._replace(lines=lines)
    return outcome


def _remove_line(turn: Turn) -> Outcome:
    lines = turn.state.lines
    name = _ask_existing(turn, lines, "Line")
    turn.state = turn.state._replace(lines=_without(lines, name))
    return Outcome(f"Removed {name}", lines[name])


def _set_counter(turn: Turn, name: str, value: int) -> Outcome:
    counters = turn.state.counters
    if abs(value) > limits.NUMBER:
        raise Refusal(f"A counter stops at {limits.NUMBER:,}.")
    changed = _with(counters, name, value, limits.COUNTERS, "counters")
    turn.state = turn.state._replace(counters=changed)
    if name not in counters:
        return Outcome(f"Added {name}", f"It starts at {shown(value)}.")
    change = f"{shown(counters[name])} to {shown(value)}"
    turn.expect(f"{name} will go from {change}.")
    return Outcome(f"{name} {signed(value - counters[name])}", f"From {change}.")


def _counter(turn: Turn) -> Outcome:
    name = _ask_name(turn, turn.state.counters, "Wounds, ammunition, money")
    value = turn.ask.number("value", "Value", -limits.NUMBER, limits.NUMBER, 0)
    return _set_counter(turn, name, value)


def _count(turn: Turn) -> Outcome:
    name = _ask_existing(turn, turn.state.counters, "Counter")
    by = turn.ask.number("by", "Change by", -limits.NUMBER, limits.NUMBER, None, example="-1")
    return _set_counter(turn, name, turn.state.counters[name] + by)


def _rename_counter(turn: Turn) -> Outcome:
    counters, outcome = _renamed(turn, turn.state.counters, "Counter")
    turn.state = turn.state._replace(counters=counters)
    return outcome


def _remove_counter(turn: Turn) -> Outcome:
    counters = turn.state.counters
    name = _ask_existing(turn, counters, "Counter")
    turn.state = turn.state._replace(counters=_without(counters, name))
    return Outcome(f"Removed {name}", f"It stood at {shown(counters[name])}.")


ACTIONS = (
    Action("line", "Write a line", _line),
    Action("rename-line", "Rename a line", _rename_line),
    Action("remove-line", "Remove a line", _remove_line),
    Action("counter", "Set a counter", _counter),
    Action("count", "Change a counter", _count),
    Action("rename-counter", "Rename a counter", _rename_counter),
    Action("remove-counter", "Remove a counter", _remove_counter),
)
