"""A state of play as plain facts, to hand out and to tell two states apart."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rollsheet.dice.working import shown
from rollsheet.rules.counters import out_of
from rollsheet.rules.line_kinds import level_of, list_of
from rollsheet.rules.lines import in_full
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State

Facts = Mapping[str, tuple[str, str]]  # By id: a label, and what it says.


def changes(before: Facts, after: Facts) -> Iterator[str]:
    lines = (
        f"{label}: {was} → {now}"
        for id, (label, _) in {**before, **after}.items()
        if (was := _said(before, id)) != (now := _said(after, id))
    )
    # An answer, such as an age, may be a value on the sheet as well.
    return iter(dict.fromkeys(lines))


def _said(facts: Facts, id: str) -> str:
    return facts.get(id, ("", ""))[1] or "none"


def value_facts(book: Rulebook, state: State) -> dict[str, tuple[str, str]]:
    return {
        f"value {id}": (
            stat.label,
            shown(stat.result) + f" ({stat.condition})" * bool(stat.condition),
        )
        for id, stat in book.stats(state).items()
    }


def counter_facts(book: Rulebook, state: State) -> dict[str, tuple[str, str]]:
    return {
        f"counter {name}": (name, out_of(counter.value, book.maximum(counter, state)))
        for name, counter in state.counters.items()
    }


def line_facts(book: Rulebook, state: State, other: State) -> dict[str, tuple[str, str]]:
    """Of the lines that the other state lacks, or has in another form."""
    facts = {}
    for name, line in state.lines.items():
        if (theirs := other.lines.get(name)) != line:
            moved = f", in {list_of(line)}" if theirs and list_of(theirs) != list_of(line) else ""
            facts[f"line {name}"] = name, (in_full(line, book, state) or "listed") + moved
    return facts


class LineDetails(NamedTuple):
    level: int | None
    stat: str
    roll: str
    list: str
    cost: int
    paid_from: str


def line_details(book: Rulebook, state: State) -> dict[str, LineDetails]:
    return {
        name: LineDetails(
            level_of(line.text),
            line.stat,
            book.spelled(line.roll, state),
            list_of(line),
            line.cost,
            line.payer,
        )
        for name, line in state.lines.items()
    }
