"""Actions that every game has, and the parts that games build their own from."""

from collections.abc import Callable

from rollsheet import limits
from rollsheet.dice.formulas import Formula
from rollsheet.dice.values import Value
from rollsheet.dice.working import shown, signed
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Evening
from rollsheet.text import folded

from . import counters, lines
from .free_rolls import free_roll, outcome_of, thrown
from .state import State
from .stats import Stat, Stats
from .system import Action
from .tasks import use
from .turn import Outcome, Turn

ADJUSTED = "adjusted."
AGED = "aged"
NEW_EVENING = "new-session"
INITIATIVE = "initiative"


def ask_stat(turn: Turn, stats: Stats) -> Stat:
    return stats[turn.ask.pick("stat", "Stat", {id: s.label for id, s in stats.items()}, None)]


def _following(turn: Turn, before: State, cause: str) -> list[tuple[str, str]]:
    """The other stats that have changed."""
    old = turn.book.stats(before)
    return [
        (stat.label, f"{shown(was)} → {shown(stat.result)}")
        for id, stat in turn.book.stats(turn.state).items()
        if id != cause and (was := old[id].result) != stat.result
    ]


def adjust(
    turn: Turn, stats: Stats, objection: Callable[[Stat, int], str], most: int = 100
) -> Outcome:
    """A later change to a stat. `objection` is given the stat and its new value."""
    stat = ask_stat(turn, stats)
    by = turn.ask.number("by", "Change by", -most, most, None, example="1")
    reason = turn.ask.text("reason", "Reason")
    before = int(stat.value)
    if problem := objection(stat, before + by) if by else "A change of 0 changes nothing.":
        raise Refusal(problem, "by")
    change = f"{shown(before)} to {shown(before + by)}"
    turn.expect(f"{stat.label} will go from {change}.")
    was = turn.state
    turn.add(ADJUSTED + stat.id, by)
    if turn.form.given.get("by") and not turn.form.strict:  # Only a form shows what follows.
        turn.listing = _following(turn, was, stat.id)
    detail = f"From {change}: {reason}" if reason else f"From {change}."
    return Outcome(f"{stat.label} {signed(by)}", detail)


def birthday(turn: Turn, now: int, oldest: int, then: Callable[[], None] = lambda: None) -> Outcome:
    """Adds the years to the tally `AGED`. `then` is whatever else the game does about them."""
    if now >= oldest:
        raise Refusal(f"Age stops at {oldest}.")
    to = turn.ask.number("to", "New age", 0, oldest, None, example=str(now + 1))
    if to <= now:
        raise Refusal(f"Age only goes up, and it is {shown(now)} already.", "to")
    before = turn.state
    turn.add(AGED, to - now)
    then()
    turn.listing = _following(turn, before, "age")
    changes = ", ".join(" ".join(change) for change in turn.listing) or "No stat changes"
    turn.expect("" if turn.listing else "No stat will change.")
    return Outcome(f"Turned {to}", f"{changes}.")


def initiative(turn: Turn, dice: Formula, stat: str) -> Value:
    """The dice alone, at a table that has left the stat out."""
    return thrown(turn, dice.plus(stat if stat in turn.book.stats(turn.state) else 0), "")


def mark_evening(turn: Turn) -> Outcome:
    day = turn.ask.date("date", "Date")
    note = turn.ask.text("note", "Note", most=limits.EVENING_NOTE, hint="Optional")
    evening = Evening(turn.state.evening.number + 1 if turn.state.evening else 1, day, note)
    turn.state = turn.state._replace(evening=evening)
    return Outcome("New evening", ": ".join(filter(None, (day, note))))


def _setting(turn: Turn) -> Outcome:
    options = {id: q.label for id, q in turn.book.questions.items() if q.timing == "play"}
    if not options:
        raise Refusal("This game has no settings for play.")
    question = turn.book.questions[turn.ask.pick("name", "Setting", options, None)]
    text = turn.ask.text("value", "Value", None, limits.FORMULA)
    if turn.stored and question.objection(text):
        # The row has it as it was typed, and format 1 took "-2" for 2 and "2d6²" for 2d62.
        text = folded(text).replace("-", "") if question.kind == "pick" else folded(text)
    value = question.read(text)
    turn.state = turn.state._replace(settings={**turn.state.settings, question.id: value})
    return Outcome(question.label, f"From now on: {question.spoken(value)}.")


COMMON = (
    Action("roll", "Roll dice", lambda turn: outcome_of(*free_roll(turn))),
    Action("use", "Roll a line", use),
    Action(NEW_EVENING, "New evening", mark_evening, rare=True),
    *lines.ACTIONS,
    *counters.ACTIONS,
    Action("setting", "Change a setting", _setting),
)
