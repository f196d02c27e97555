"""Counters as they stand, with their maxima and what the sheet says of them."""

from typing import NamedTuple

from rollsheet.rules.counters import out_of
from rollsheet.rules.purchases import overspent

from .sheet import Sheet


class Gauge(NamedTuple):
    name: str
    value: int
    maximum: int | None
    stat: str  # The id of the stat that is its maximum, if one is. The two are shown as one.
    condition: str

    @property
    def reading(self) -> str:
        return out_of(self.value, self.maximum)


def gauges(sheet: Sheet) -> list[Gauge]:
    book, state, found = sheet.book, sheet.state, []
    for name, counter in state.counters.items():
        maximum, stat = book.maximum(counter, state), book.stat_behind(counter, state)
        if maximum is None:
            condition = f"overspent by {over:,}" if (over := overspent(state, name)) else ""
        else:
            condition = sheet.system.reminder(counter.base, counter.value, maximum)
        found.append(Gauge(name, counter.value, maximum, stat, condition))
    return found


def readings(sheet: Sheet) -> dict[str, str]:
    """By id, for each stat that is shown as current and maximum."""
    used = {
        id: out_of(int(stat.value), stat.maximum)
        for id, stat in sheet.stats.items()
        if stat.maximum not in (None, int(stat.value))
    }
    return used | {gauge.stat: gauge.reading for gauge in gauges(sheet) if gauge.stat}


def stat_conditions(sheet: Sheet) -> list[str]:
    return [f"{stat.label}: {stat.condition}" for stat in sheet.stats.values() if stat.condition]


def conditions(sheet: Sheet) -> list[str]:
    counters = (f"{each.name}: {each.condition}" for each in gauges(sheet) if each.condition)
    return [*stat_conditions(sheet), *counters]
