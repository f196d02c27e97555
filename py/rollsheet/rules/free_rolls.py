"""The roll of any formula, with the names of the sheet."""

from collections.abc import Iterator, Mapping

from rollsheet import limits
from rollsheet.dice.chance import chance
from rollsheet.dice.names import KEYS, Names
from rollsheet.dice.operations import TEST
from rollsheet.dice.tree import is_test, unlabelled
from rollsheet.dice.values import Value, number
from rollsheet.dice.working import verdict, working
from rollsheet.errors import Refusal
from rollsheet.text import quoted, whole

from .system import Stat
from .turn import Outcome, State, Turn

Stats = Mapping[str, Stat]


def _spellings(stats: Stats, state: State) -> Iterator[tuple[str, str]]:
    """A stat's key is its id, which has no colon."""
    yield from ((stat.label, id) for id, stat in stats.items())
    yield from ((id, id) for id in stats)
    yield from ((name, f"counter:{name}") for name in state.counters)
    yield from ((name, f"line:{name}") for name in state.lines)


def _named(key: str, stats: Stats, state: State) -> Value:
    kind, _, name = key.partition(":")
    if key in stats:
        return stats[key].value.named(stats[key].label)
    if kind == "counter" and name in state.counters:
        return number(state.counters[name]).named(name)
    if kind != "line" or name not in state.lines:
        raise Refusal(f"There is no name {quoted(key)} here.")
    try:
        return number(whole(state.lines[name], name, -limits.NUMBER, limits.NUMBER)).named(name)
    except Refusal:
        why = f"{name} has no level to roll with. Change its line to a whole number first."
        raise Refusal(why, "expression") from None


def free_roll(turn: Turn, stats: Stats, rounding: str = "down", luck: int = 0) -> tuple[str, Value]:
    """Gives the roll's title and its total. The chance of a test counts on `luck` being added."""
    known = KEYS if turn.stored else Names(_spellings(stats, turn.state))
    hint = (
        f"Such as 2d6 + {min((s.label for s in stats.values() if s.checkable), key=len, default=1)}"
    )
    typed = turn.ask.formula("expression", "Dice", known, rounding, example="3d6", hint=hint)
    options = {"none": "Nothing"} | {id: stat.label for id, stat in stats.items()}
    stat = turn.ask.pick("stat", "Add", options, "none")
    formula = typed.plus(stat) if stat in stats else typed
    names = {key: _named(key, stats, turn.state) for key in formula.needs}
    if is_test(formula.root):
        lucky = formula.plus(luck, "luck") if unlabelled(formula.root).binding == TEST else formula
        turn.expect("", lambda: chance(lucky, bool, names))
    try:
        total = turn.roll("Your roll", formula, names)
    except Refusal as refusal:
        raise (
            refusal.at("expression") if refusal.mistake and not refusal.field else refusal
        ) from None
    return ("Roll " if formula is typed else "") + formula.spelled(names), total


def outcome_of(title: str, total: Value) -> Outcome:
    return Outcome(title, f"{working(total)}.", total, verdict(total.passed), total.passed)
