"""Between a state of play and the summary that stands for it."""

import json
import zlib
from collections.abc import Iterator, Mapping

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats.fields import damaged
from rollsheet.formats.records import Summary
from rollsheet.formats.writing import Counter, StoredCounter
from rollsheet.rules.counters import fixed
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State


def _usual(name: str, value: int, book: Rulebook) -> Counter:
    return book.starting_counters().get(name, Counter(0))._replace(value=value)


def _stored(counters: Mapping[str, Counter], book: Rulebook) -> Iterator[StoredCounter]:
    for name, counter in counters.items():
        usual = counter == _usual(name, counter.value, book)
        yield (name, counter.value) if usual else (name, *counter)


def summary_of(state: State, book: Rulebook, entries: int, digest: int, writing: bool) -> Summary:
    settings = {id: now for id, now in state.settings.items() if now != book.questions[id].answer}
    lines, counters = tuple(state.lines.items()), tuple(_stored(state.counters, book))
    return Summary(
        entries, digest, state.tally, settings, lines, counters, state.memo, state.evening, writing
    )


def first_state(summary: Summary | None, book: Rulebook) -> State:
    """Refuses what no log could have led to, as far as that does not depend on the game."""
    settings = dict(book.unplayed().settings)
    if not summary:
        return State(settings=settings, counters=book.starting_counters())
    played = summary.tally or summary.settings or summary.memo or summary.evening
    if set(summary.settings) - set(settings) or (summary.writing and played):
        raise damaged("summary")
    settings |= {id: book.questions[id].read(value) for id, value in summary.settings.items()}
    counters = {
        each[0]: _usual(*each, book) if len(each) == 2 else Counter(*each[1:])
        for each in summary.counters
    }
    try:
        for formula in {line.roll for _, line in summary.lines if line.roll}:
            book.formula(formula)
        for formula in {counter.max for counter in counters.values() if counter.max}:
            fixed(book.formula(formula), formula)
    except Refusal:
        raise damaged("summary") from None
    lines = dict(summary.lines)
    return State(summary.tally, settings, lines, counters, summary.memo, summary.evening)


def _anchor(counter: Counter, book: Rulebook, state: State) -> int | None:
    """What its value is measured from: its maximum, or else where the game starts it."""
    start, maximum = book.starting_counters().get(counter.base), book.maximum(counter, state)
    return start.value if maximum is None and start else maximum


Standing = tuple[Counter, Rulebook, State]


def shifted(counter: Counter, old: Standing, new: Standing) -> Counter:
    """What was lost or spent stays so."""
    was, now = _anchor(*old), _anchor(*new)
    if was is None or now is None:
        return counter
    return counter._replace(
        value=max(-limits.NUMBER, min(limits.NUMBER, counter.value + now - was))
    )


def rewritten(state: State, old: Rulebook, new: Rulebook) -> State:
    """Its lines and counters alone, on another creation."""
    fresh = first_state(None, new)._replace(lines=state.lines)
    counters = {
        name: shifted(counter, (counter, old, state), (counter, new, fresh))
        for name, counter in state.counters.items()
    }
    return fresh._replace(counters=counters)


def carried(state: State, old: Rulebook, new: Rulebook) -> Summary | None:
    """For a copy with an empty log: all that was written, if anything was."""
    written = rewritten(state, old, new)
    was, now, counters = old.maxima(state), new.maxima(written), dict(written.counters)
    for name, counter in state.counters.items():
        if name in was and name in now and counter.value > was[name]:
            # Format 1 left counts as they were when Body fell, so this one is no gain.
            counters[name] = counter._replace(value=min(counter.value, now[name]))
    return as_written(written._replace(counters=counters), new)


def as_written(state: State, book: Rulebook) -> Summary | None:
    """For a character who starts out with these lines and counters."""
    if state == first_state(None, book):
        return None
    digest = zlib.crc32(json.dumps([state.lines, state.counters]).encode())
    return summary_of(state, book, 1, digest, writing=True)
