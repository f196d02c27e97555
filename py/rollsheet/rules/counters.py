"""The actions for counters, and how a counter follows its maximum."""

from rollsheet import limits
from rollsheet.dice.formulas import Formula
from rollsheet.dice.tree import has_dice, is_test
from rollsheet.dice.values import Value, number
from rollsheet.dice.working import shown, signed, working
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Counter
from rollsheet.text import quoted, squashed, whole

from .free_rolls import ask_formula, thrown
from .line_kinds import level_of
from .own_names import ask_existing, ask_name, check_room, rename_counter, without
from .rulebook import COUNTER
from .state import State
from .system import Action
from .turn import Outcome, Turn


def out_of(value: int, maximum: int | None) -> str:
    return shown(value) if maximum is None else f"{shown(value)} of {shown(maximum)}"


def put(turn: Turn, name: str, counter: Counter) -> None:
    if abs(counter.value) > limits.NUMBER:
        raise Refusal(f"A counter stops at {limits.NUMBER:,}.")
    counters = {**turn.state.counters, name: counter}
    check_room(len(counters), limits.COUNTERS, "counters")
    turn.state = turn.state._replace(counters=counters)


def move(turn: Turn, name: str, by: int) -> Outcome:
    old = turn.state.counters[name]
    put(turn, name, old._replace(value=old.value + by))
    return _moved(turn, name, old)


def _moved(turn: Turn, name: str, old: Counter) -> Outcome:
    new = turn.state.counters[name]
    change = f"{shown(old.value)} to {out_of(new.value, turn.book.maximum(new, turn.state))}"
    turn.expect(f"{name} will go from {change}.")
    by = new.value - old.value
    return Outcome(f"{name} {signed(by)}" if by else f"{name} unchanged", f"From {change}.")


def restore(turn: Turn, name: str, amount: int) -> Outcome:
    """It stops at the maximum, and never lowers a counter."""
    counter = turn.state.counters[name]
    if (maximum := turn.book.maximum(counter, turn.state)) is not None:
        amount = max(0, min(amount, maximum - counter.value))
    return move(turn, name, amount)


def follow_maxima(turn: Turn, before: State) -> str:
    """Keeps the damage taken the same, after an action. Says what moved."""
    book, after = turn.book, turn.state

    def shifts() -> dict[str, int]:
        was, now = book.maxima(before), book.maxima(after)
        return {
            name: now[name] - was[name]
            for name in now
            if name in was and now[name] != was[name]
            if before.counters[name].max == after.counters[name].max
        }

    if not turn.recorded("follow", lambda: "1" if shifts() else ""):
        return ""
    said = []
    for name, by in shifts().items():
        counter = after.counters[name]._replace(value=after.counters[name].value + by)
        put(turn, name, counter)
        said.append(f"{name} is now {out_of(counter.value, book.maximum(counter, after))}.")
    return " ".join(said)


def fixed(formula: Formula, typed: str) -> None:
    if has_dice(formula.root) or is_test(formula.root):
        raise Refusal(f"A maximum is a number or a sum of stats, which {quoted(typed)} is not.")
    if any(key.startswith(COUNTER) for key in formula.needs):
        raise Refusal("A maximum can follow stats and lines, but not a counter.")


def _ask_maximum(turn: Turn, old: Counter) -> str:
    """A row from before there were maxima leaves the game's own in place."""
    if squashed(turn.form.given.get("max", "")) == "none":
        turn.form.given = {**turn.form.given, "max": ""}
    hint = "Optional: a number, or a formula with stats"
    formula = ask_formula(turn, "max", "Maximum", fixed, "", old.max, hint=hint)
    cleared = turn.recorded("no-max", lambda: "1" if old.max and not formula else "")
    if formula and not turn.stored and str(formula) != old.max:
        try:
            most = int(turn.book.worked_out(formula, turn.state))
            whole(str(most), "A maximum", -limits.NUMBER, limits.NUMBER)
        except Refusal as refusal:
            raise refusal.at("max") from None
    return str(formula) if formula else "" if cleared else old.max


def _counter(turn: Turn) -> Outcome:
    counters, book = turn.state.counters, turn.book
    name = ask_name(turn, counters, "Wounds, ammunition, money")
    old = counters.get(name)
    usual = old or _usual(turn, name)
    hint = "Blank starts at the maximum" if not old else ""
    value = turn.ask.optional_number("value", "Value", -limits.NUMBER, limits.NUMBER, hint=hint)
    # A name alone sets a counter to 0, and with a maximum it leaves the value be.
    blank = value is None and (not old or "max" in turn.form.given)
    new = usual._replace(max=_ask_maximum(turn, usual))
    maximum = book.maximum(new, turn.state)
    if not turn.recorded("full", lambda: "1" if blank and (old or new.max) else ""):
        new = _set_to(turn, new, value or 0, maximum)
    elif maximum is not None:
        new = new._replace(value=min(old.value, maximum) if old else maximum)
    put(turn, name, new)
    if old:
        return _moved(turn, name, old)
    start = out_of(new.value, maximum)
    return Outcome(f"Added {name}", f"It starts at {start}.")


def _usual(turn: Turn, name: str) -> Counter:
    """A counter of the game's that is written again gets its maximum back."""
    own = turn.book.starting_counters().get(name)
    return own if own and own.max else Counter(0)


def _set_to(turn: Turn, counter: Counter, value: int, maximum: int | None) -> Counter:
    """What it was `of` keeps the damage the same, if creation changes under this row."""
    if maximum is None:
        return Counter(value, counter.max)
    then = level_of(turn.recorded("of", lambda: str(maximum)))
    return counter._replace(value=value if then is None else value + maximum - then)


def _count(turn: Turn) -> Outcome:
    name = ask_existing(turn, turn.state.counters, "Counter")
    by = turn.ask.number("by", "Change by", -limits.NUMBER, limits.NUMBER, None, example="-1")
    return move(turn, name, by)


def _an_amount(formula: Formula, typed: str) -> None:
    if is_test(formula.root):
        raise Refusal(f"{quoted(typed)} is a test. Give a number, or dice such as 2d6.")
    if not (formula.shape or formula.needs) and formula.constant < 0 and typed.strip()[0] in "-−":
        raise Refusal("Give the amount without a minus sign.")


def ask_amount(turn: Turn) -> Value:
    if (plain := level_of(turn.form.given.get("by", ""))) is not None:  # Such as 1,000.
        turn.form.given = {**turn.form.given, "by": str(plain)}
    formula = ask_formula(turn, "by", "Amount", _an_amount, "1") or turn.book.formula("1")
    if not (formula.shape or formula.needs):
        return number(max(0, formula.constant))
    if has_dice(formula.root):
        return thrown(turn, formula, "by").at_least(0)
    try:
        return turn.book.worked_out(formula, turn.state).at_least(0)
    except Refusal as refusal:
        raise refusal.at("by") from None


def with_working(turn: Turn, outcome: Outcome, amount: Value) -> Outcome:
    if amount.kind == "number":
        return outcome
    detail = f"{working(amount)}. {outcome.detail}"
    return outcome._replace(detail=detail, roll=amount if turn.rolls else None)


def _damage(turn: Turn) -> Outcome:
    name, amount = ask_existing(turn, turn.state.counters, "Counter"), ask_amount(turn)
    return with_working(turn, move(turn, name, -int(amount)), amount)


def _heal(turn: Turn) -> Outcome:
    name, amount = ask_existing(turn, turn.state.counters, "Counter"), ask_amount(turn)
    return with_working(turn, restore(turn, name, int(amount)), amount)


def _remove(turn: Turn) -> Outcome:
    counters = turn.state.counters
    name = ask_existing(turn, counters, "Counter")
    turn.state = turn.state._replace(counters=without(counters, name))
    return Outcome(f"Removed {name}", f"It stood at {shown(counters[name].value)}.")


ACTIONS = tuple(
    Action(id, label, run, writing=True, repeatable=False)
    for id, label, run in (
        ("counter", "Set a counter", _counter),
        ("count", "Change a counter", _count),
        ("damage", "Damage", _damage),
        ("heal", "Heal", _heal),
        ("rename-counter", "Rename a counter", rename_counter),
        ("remove-counter", "Remove a counter", _remove),
    )
)
