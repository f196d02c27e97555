"""Actions that every game has, and the parts that games build their own from."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from . import limits
from .errors import Refusal
from .system import Action, Stat
from .turns import Outcome, Turn
from .values import Value
from .working import shown, signed, working

T = TypeVar("T")
Stats = Mapping[str, Stat]
ADJUSTED = "adjusted."


def ask_stat(turn: Turn, stats: Stats) -> Stat:
    return stats[turn.ask.pick("stat", "Stat", {id: s.label for id, s in stats.items()}, None)]


def term(stat: Stat) -> Value:
    return stat.value.named(stat.label)


def free_roll(turn: Turn, stats: Stats) -> tuple[str, Value]:
    """Any dice, with a stat added if the player likes. Gives the roll's title and its total."""
    dice = turn.ask.dice("expression", "Dice", None, example="3d6", hint="3d6+2, d100, 4d6kh3")
    options = {"none": "Nothing"} | {id: stat.label for id, stat in stats.items()}
    added = stats.get(turn.ask.pick("stat", "Add", options, "none"))
    roll = turn.roll("Your roll", dice)
    return (f"{dice} + {added.label}", roll + term(added)) if added else (f"Roll {dice}", roll)


def adjust(turn: Turn, stats: Stats, objection: Callable[[Stat, int], str]) -> Outcome:
    """A later change to a stat. `objection` is given the stat and its new value."""
    stat = ask_stat(turn, stats)
    by = turn.ask.number("by", "Change by", -100, 100, None, example="1")
    reason = turn.ask.text("reason", "Reason")
    before = int(stat.value)
    if problem := objection(stat, before + by) if by else "A change of 0 changes nothing.":
        raise Refusal(problem, "by")
    change = f"{shown(before)} to {shown(before + by)}"
    turn.expect(f"{stat.label} will go from {change}.")
    turn.add(ADJUSTED + stat.id, by)
    detail = f"From {change}: {reason}" if reason else f"From {change}."
    return Outcome(f"{stat.label} {signed(by)}", detail)


def common(stats: Callable[[Turn], Stats]) -> list[Action]:
    def roll(turn: Turn) -> Outcome:
        title, total = free_roll(turn, stats(turn))
        return Outcome(title, f"{working(total)}.", total)

    return [
        Action("roll", "Roll dice", roll),
        Action("line", "Write a line", _line),
        Action("remove-line", "Remove a line", _remove_line),
        Action("counter", "Set a counter", _counter),
        Action("count", "Change a counter", _count),
        Action("remove-counter", "Remove a counter", _remove_counter),
        Action("setting", "Change a setting", _setting),
    ]


def _with(entries: Mapping[str, T], name: str, value: T, most: int, what: str) -> dict[str, T]:
    if name not in entries and len(entries) >= most:
        raise Refusal(f"A character can have at most {most} {what}. Remove one first.")
    return {**entries, name: value}


def _without(entries: Mapping[str, T], name: str) -> dict[str, T]:
    return {other: value for other, value in entries.items() if other != name}


def _ask_existing(turn: Turn, entries: Mapping[str, object], what: str) -> str:
    if not entries:
        raise Refusal(f"This character has no {what.lower()} yet.")
    return turn.ask.pick("name", what, {name: name for name in entries}, None)


def _ask_name(turn: Turn, entries: Mapping[str, object], hint: str) -> str:
    """A new name, or an old one in any ASCII letter case: other cases vary between Pythons."""
    name = turn.ask.text("name", "Name", None, hint=hint)
    return next((old for old in entries if old.encode().lower() == name.encode().lower()), name)


def _line(turn: Turn) -> Outcome:
    name = _ask_name(turn, turn.state.lines, "A skill, an attribute or a piece of gear")
    text = turn.ask.text("text", "Level or note")
    lines = turn.state.lines
    turn.state = turn.state._replace(lines=_with(lines, name, text, limits.LINES, "lines"))
    return Outcome(f"{'Changed' if name in lines else 'Added'} {name}", text)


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


def _remove_counter(turn: Turn) -> Outcome:
    counters = turn.state.counters
    name = _ask_existing(turn, counters, "Counter")
    turn.state = turn.state._replace(counters=_without(counters, name))
    return Outcome(f"Removed {name}", f"It stood at {shown(counters[name])}.")


def _setting(turn: Turn) -> Outcome:
    options = {id: q.label for id, q in turn.rules.questions.items() if q.timing == "play"}
    if not options:
        raise Refusal("This game has no settings for play.")
    question = turn.rules.questions[turn.ask.pick("name", "Setting", options, None)]
    value = question.read(turn.ask.text("value", "Value", None))
    turn.state = turn.state._replace(settings={**turn.state.settings, question.id: value})
    return Outcome(question.label, f"From now on: {question.spoken(value)}.")
