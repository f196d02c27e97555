"""Actions that every game has, and the parts that games build their own from."""

from collections.abc import Callable

from rollsheet import limits
from rollsheet.dice.values import Value
from rollsheet.dice.working import shown, signed
from rollsheet.errors import Refusal
from rollsheet.text import folded

from . import own_lists
from .free_rolls import Stats, free_roll, outcome_of
from .system import Action, Stat
from .turn import Outcome, Turn

ADJUSTED = "adjusted."


def ask_stat(turn: Turn, stats: Stats) -> Stat:
    return stats[turn.ask.pick("stat", "Stat", {id: s.label for id, s in stats.items()}, None)]


def term(stat: Stat) -> Value:
    return stat.value.named(stat.label)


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
        return outcome_of(*free_roll(turn, stats(turn)))

    return [
        Action("roll", "Roll dice", roll),
        *own_lists.ACTIONS,
        Action("setting", "Change a setting", _setting),
    ]


def _setting(turn: Turn) -> Outcome:
    options = {id: q.label for id, q in turn.rules.questions.items() if q.timing == "play"}
    if not options:
        raise Refusal("This game has no settings for play.")
    question = turn.rules.questions[turn.ask.pick("name", "Setting", options, None)]
    text = turn.ask.text("value", "Value", None, limits.FORMULA)
    if turn.stored and question.objection(text):
        # The row has it as it was typed, and format 1 took "-2" for 2 and "2d6²" for 2d62.
        text = folded(text).replace("-", "") if question.kind == "pick" else folded(text)
    value = question.read(text)
    turn.state = turn.state._replace(settings={**turn.state.settings, question.id: value})
    return Outcome(question.label, f"From now on: {question.spoken(value)}.")
