"""Paying for lines from counters, and refunds."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rollsheet.dice.working import shown
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Line

from . import counters
from .line_kinds import list_of
from .state import State
from .turn import Turn

_NOTHING = "none"


def price(line: Line) -> str:
    return f"{line.cost:,} from {line.payer}" if line.cost else ""


def usual_payer(turn: Turn, line: Line) -> str:
    """The counter that pays for this list in this game, if one does."""
    return turn.state.counter_for(turn.book.payers.get(list_of(line), ""))


def has_budget(state: State) -> bool:
    """Any counter can pay, but a form offers costs only where one is not health."""
    return any(not counter.max for counter in state.counters.values())


def ask_payer(turn: Turn, blank: str, line: Line) -> str:
    usual, hidden = usual_payer(turn, line), not (has_budget(turn.state) or line.cost)
    hint = f"{usual}: {shown(turn.state.counters[usual].value)} left" if usual else ""
    options = {_NOTHING: blank} | {name: name for name in turn.state.counters}
    payer = turn.ask.pick("from", "Paid from", options, _NOTHING, hidden=hidden, hint=hint)
    return payer if payer in turn.state.counters else ""


def require_payer(name: str, line: Line) -> None:
    if line.cost and not line.payer:
        raise Refusal(
            f"Choose the counter that pays for {name}.", "from", usage="Use --set from=COUNTER."
        )


def ask_refund(turn: Turn, old: Line, hidden: bool = False) -> bool:
    refundable = bool(old.cost) and old.payer in turn.state.counters
    label = f"Refund the {old.cost:,} paid from {old.payer}" if refundable else "Refund"
    return turn.ask.yes("refund", label, True, hidden=hidden or not refundable) and refundable


def settle(turn: Turn, bought: Iterable[Line], returned: Sequence[Line], field: str) -> str:
    """Moves each counter once, and says what is left. Only what is typed can be refused."""
    owed: dict[str, int] = defaultdict(int)
    for sign, lines in ((1, bought), (-1, returned)):
        for line in lines:
            if line.cost and line.payer in turn.state.counters:
                owed[line.payer] += sign * line.cost
    said = []
    for name, amount in owed.items():
        has = turn.state.counters[name].value
        if amount > max(0, has) and not turn.stored:
            short = f"{name} has {shown(has)}, so you are {amount - has:,} short."
            more = " more" if any(line.payer == name for line in returned) else ""
            raise Refusal(f"That costs {amount:,}{more}. {short}", field)
        if amount:
            counters.move(turn, name, -amount)
            how = f"{amount:,} paid from" if amount > 0 else f"{-amount:,} refunded to"
            said.append(f"{how} {name}, which leaves {shown(has - amount)}.")
    return " ".join(said)


def overspent(state: State, name: str) -> int:
    """A change of creation can lower a budget that is already spent."""
    counter = state.counters[name]
    if counter.value >= 0 or counter.max:
        return 0
    return -counter.value * any(line.payer == name for line in state.lines.values())
