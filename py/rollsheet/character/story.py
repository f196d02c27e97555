"""The log by evenings, with what changed in each."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.formats.writing import Evening
from rollsheet.rules.common_actions import NEW_EVENING
from rollsheet.rules.state import State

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
        behind = {f"value {book.stat_behind(counter)}" for counter in state.counters.values()}
        facts |= {id: fact for id, fact in value_facts(book, state).items() if id not in behind}
    return facts | counter_facts(book, state) | line_facts(book, state, other)
