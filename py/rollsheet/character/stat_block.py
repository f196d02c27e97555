"""A character in a few lines, for chat and for a GM's notes."""

from collections.abc import Container, Iterator

from rollsheet.dice.working import shown
from rollsheet.formats.writing import Line
from rollsheet.rules.line_kinds import by_list, level_of
from rollsheet.rules.lines import described

from .gauges import conditions, gauges, readings
from .sheet import Sheet


def stat_block(sheet: Sheet) -> Iterator[str]:
    about = ", ".join([sheet.system.name, *sheet.identity])
    yield f"{sheet.name} ({about})" if sheet.name else about
    counters, used = gauges(sheet), readings(sheet)
    pinned = [stat for stat in sheet.stats.values() if stat.maximum is not None]
    health = [f"{each.name} {each.reading}" for each in counters if each.maximum is not None]
    health += [f"{stat.label} {used.get(stat.id, shown(stat.result))}" for stat in pinned]
    rows = [health, *(stats_in(sheet, style, used) for style in ("rolled", "derived", "facts"))]
    rows.append([f"{each.name} {each.reading}" for each in counters if each.maximum is None])
    yield from (", ".join(row) for row in rows if row)
    for title, lines in by_list(sheet.state.lines).items():
        each = [_written(sheet, name, line) for name, line in lines.items()]
        yield f"{title}: {('; ' if ',' in ''.join(each) else ', ').join(each)}"
    yield from conditions(sheet)


def stats_in(sheet: Sheet, style: str, apart: Container[str]) -> list[str]:
    """Without those that have a maximum, which are given as they stand."""
    return [
        f"{stat.label} {shown(stat.result)}"
        for part in sheet.sections
        if part.style == style
        for stat in part.stats
        if stat.maximum is None and stat.id not in apart
        if stat.checkable or style != "facts" or isinstance(stat.result, str)
    ]


def kit_line(sheet: Sheet, apart: Container[str] = ()) -> str:
    lines = sheet.state.lines.items()
    return "; ".join(_written(sheet, name, line) for name, line in lines if name not in apart)


def _written(sheet: Sheet, name: str, line: Line) -> str:
    colon = ":" if line.text and level_of(line.text) is None else ""
    return f"{name}{colon} {described(line, sheet.book, sheet.state)}".strip()
