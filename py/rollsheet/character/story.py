"""The log by evenings, with what changed in each."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.formats.writing import Evening
from rollsheet.rules.common_actions import NEW_EVENING
from rollsheet.rules.state import State
from rollsheet.text import listed

from .facts import Facts, changes, counter_facts, line_facts, value_facts
from .sheet import Sheet


class Chapter(NamedTuple):
    """An evening's rows of the log, counted from 1. What came before the first has no `evening`."""

    evening: Evening | None
    first: int
    last: int
    changes: list[str]


def chapters(sheet: Sheet) -> Iterator[Chapter]:
    """The latest first. Each is worked out only when it is asked for."""
    history, summed = sheet.history, sheet.record.summed
    end, after = len(history.events), history.state
    for mark in reversed(history.done):
        if history.events[mark.position].action == NEW_EVENING:
            found = _changes(sheet, mark.position, end, mark.after, after)
            yield Chapter(mark.after.evening, summed + mark.position + 1, summed + end, found)
            end, after = mark.position, mark.before
    if end or after.evening:
        found = _changes(sheet, -1, end, history.start, after)
        yield Chapter(after.evening, summed + 1, summed + end, found)


def _changes(sheet: Sheet, start: int, end: int, before: State, after: State) -> list[str]:
    """Those of an evening that is over are kept, so that a tap works out only tonight's."""
    told = sheet.history.told
    if (start, end) in told:
        return told[start, end]
    found = list(changes(_facts(sheet, before, after), _facts(sheet, after, before)))
    found += _comings_and_goings(before, after)
    if end < len(sheet.history.events):
        told[start, end] = found
    return found


def _facts(sheet: Sheet, state: State, other: State) -> Facts:
    book = sheet.book
    facts = {
        f"answer {id}": (book.questions[id].label, answer)
        for id, answer in {**sheet.system.now(sheet.hero, state), **state.settings}.items()
    }
    if state.tally != other.tally:
        behind = {f"value {book.stat_behind(each, state)}" for each in state.counters.values()}
        facts |= {id: fact for id, fact in value_facts(book, state).items() if id not in behind}
    kept = state._replace(lines={n: line for n, line in state.lines.items() if n in other.lines})
    return facts | counter_facts(book, state) | line_facts(book, kept, other)


def _comings_and_goings(before: State, after: State) -> Iterator[str]:
    """A line that is new, and just like a skill or purchase that is gone, is taken as renamed."""
    gone = [name for name in before.lines if name not in after.lines]
    new = [name for name in after.lines if name not in before.lines]
    for old in gone[:] if new else ():
        alike = [name for name in new if after.lines[name] == before.lines[old]]
        if len(alike) == 1 and (before.lines[old].stat or before.lines[old].cost):
            gone.remove(old)
            new.remove(alike[0])
            yield f"{old} is now {alike[0]}"
    for verb, names in (("Added", new), ("Removed", gone)):
        if names:
            yield f"{verb} {listed(names)}"


class EveningTold(NamedTuple):
    number: int
    date: str
    note: str
    changes: tuple[str, ...]


def evenings(sheet: Sheet) -> list[EveningTold]:
    """Those that were marked, the earliest first."""
    told = (
        EveningTold(*each.evening, tuple(each.changes)) for each in chapters(sheet) if each.evening
    )
    return list(told)[::-1] if sheet.state.evening else []
