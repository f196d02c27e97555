"""Taking a character over to revised rules, with all that play has done."""

from rollsheet import limits
from rollsheet.dice.rolls import seeded
from rollsheet.errors import Refusal
from rollsheet.formats.records import Summary
from rollsheet.formats.writing import Counter
from rollsheet.rules.own_names import check_room, known_as
from rollsheet.rules.state import State

from . import playing
from .renaming import Renaming
from .sheet import Sheet
from .summaries import shifted, summary_of

_SUMMED_UP = "The log so far is summed up, since its rolls would not stand under these rules."


class _Carrier:
    def __init__(self, before: Sheet, made: Sheet, renaming: Renaming) -> None:
        self.old, self.new, self.renaming, self.in_play = (
            before.book,
            made.book,
            renaming,
            before.in_play,
        )
        self.gone = {
            id for id in before.starting_stats if renaming.of(id) not in made.starting_stats
        }
        self.was, self.now = self.old.starting_counters(), self.new.starting_counters()
        # A counter takes the game's new name for it, unless the player has a use for that.
        names = {name: to for name, to in renaming.counters.items() if to}
        taken = before.state.counters.keys() - names.keys()
        self.names = names if taken.isdisjoint(names.values()) else {}

    def _tally(self, state: State) -> dict[str, int]:
        parts = ((*key.partition("."), amount) for key, amount in state.tally.items())
        return {
            what + dot + self.renaming.of(id): n
            for what, dot, id, n in parts
            if id not in self.gone
        }

    def _counter(self, name: str, old: Counter) -> Counter:
        """With the game's new maximum, unless the player had given it another."""
        new = old._replace(max=self.renaming.formula(old.max, self.names))
        if not (games := self.was.get(old.base or name)):
            return new
        base = self.renaming.counters[games.base]
        most = new.max if old.max != games.max else self.now[base].max if base else ""
        return Counter(old.value, most, base if old.base or most else "")

    def state(self, state: State) -> State:
        """Damage stays the same under a new maximum. In play, a new start moves nothing."""
        lines = {name: self.renaming.line(line, self.names) for name, line in state.lines.items()}
        moved, counters = state._replace(tally=self._tally(state), lines=lines), {}
        for name, old in state.counters.items():
            counter = self._counter(name, old)
            if (old.max and counter.max) or not (old.max or counter.max or self.in_play):
                counter = shifted(counter, (old, self.old, state), (counter, self.new, moved))
            counters[self.names.get(name, name)] = counter
        for name, start in self.now.items():
            if name in self.renaming.counters.values():
                continue
            if own := known_as(name, counters):  # The player wrote it before the game had it.
                counters[own] = counters[own]._replace(max=counters[own].max or start.max)
            else:
                at_first = start, self.new, self.new.unplayed()
                counters[name] = shifted(start, at_first, (start, self.new, moved))
        check_room(len(counters), limits.COUNTERS, "counters")
        return moved._replace(counters=counters)

    def summary(self, old: Summary | None, state: State) -> Summary | None:
        return old and summary_of(self.state(state), self.new, old.entries, old.digest, old.writing)


def _results(sheet: Sheet) -> list[object]:
    outcomes = (event.outcome for event in sheet.history.events)
    return [(each.verdict, each.roll and each.roll.exact) for each in outcomes]


def _with_the_log(before: Sheet, sheet: Sheet, wanted: State) -> Sheet | None:
    """None, unless every roll comes out as it did. A counter that would not is set right."""
    try:
        if _results(sheet) != _results(before):
            return None
        for name, counter in wanted.counters.items():
            if by := counter.value - sheet.state.counters.get(name, counter).value:
                sheet = playing.act(sheet, "count", {"name": name, "by": str(by)}, seeded(""))
    except Refusal:
        return None
    return sheet if sheet.state == wanted else None


def with_play(before: Sheet, made: Sheet, renaming: Renaming) -> tuple[Sheet, tuple[str, ...]]:
    """`made`, standing as `before` does: what was lost, spent or written stays so."""
    carrier, record = _Carrier(before, made, renaming), made.record
    start = carrier.summary(before.record.summary, before.history.start)
    log = tuple(renaming.row(row, carrier.names) for row in record.log)
    renamed = Sheet(record._replace(summary=start, log=log))
    if whole := _with_the_log(before, renamed, carrier.state(before.state)):
        return whole, ()
    summary = carrier.summary(before.summed_up().summary, before.state)
    return Sheet(record._replace(summary=summary, log=())), (_SUMMED_UP,) * bool(log)
