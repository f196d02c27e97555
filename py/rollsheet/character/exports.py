"""Characters as text, Markdown, JSON and CSV, for the page and the command line alike."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from rollsheet.dice.working import shown, working
from rollsheet.formats.fields import Json
from rollsheet.formats.records import to_json
from rollsheet.rules.line_kinds import by_list
from rollsheet.rules.lines import described, in_full
from rollsheet.rules.stats import Stat

from .facts import line_details
from .gauges import Gauge, gauges
from .health import health_of
from .history import Event, Timeline
from .sharing import fullest_link, shared_link
from .sheet import Sheet
from .spreadsheet import sheets_as_csv
from .stat_block import kit_line, stat_block
from .story import evenings

FORMATS = {
    "text": "Text",
    "markdown": "Markdown",
    "json": "JSON",
    "csv": "CSV",
    "block": "Stat block",
}


class Many(NamedTuple):
    """Sheets that are made as they are written, and a few that between them have every stat."""

    sheets: Iterable[Sheet]
    kinds: Sequence[Sheet]


def export(
    content: Sheet | Sequence[Sheet] | Many,
    format: str,
    base: str = "",
    brief: bool = False,
    just_now: Event | None = None,
) -> Iterator[str]:
    """In pieces, so that a batch needs no more memory than one NPC. `base` is the app's URL.

    `just_now` is an action to report, even where the log is left out.
    """
    one = isinstance(content, Sheet)
    given = [content] if isinstance(content, Sheet) else content
    sheets, kinds = given if isinstance(given, Many) else (given, given)
    news = [f"Just now: {event_line(just_now)}"] if just_now else []
    if format == "csv":
        yield from sheets_as_csv(sheets, kinds, base, event_line(just_now) if just_now else "")
    elif format == "json":
        yield from _json(sheets, one, just_now)
    elif format == "markdown" and isinstance(content, Many):
        yield from _markdown_table(sheets, kinds)
    else:
        for at, sheet in enumerate(sheets):
            if format == "block":
                text: Iterable[str] = map(unmentioned, [*stat_block(sheet), *news])
            elif format == "text":
                text = _text(sheet, base, brief, news)
            else:
                text = _markdown(sheet, base, news)
            yield "\n" * bool(at) + "\n".join(text) + "\n"


def _as_json(stat: Stat) -> Json:
    value = None if stat.problem else stat.result
    data = {"label": stat.label, "value": value, "exact": stat.exactly, "working": stat.working}
    return data | {key: text for key in ("condition", "problem") if (text := getattr(stat, key))}


def as_json(sheet: Sheet, just_now: Event | None = None) -> Json:
    record, state = sheet.record, sheet.state
    values = {id: _as_json(stat) for id, stat in sheet.stats.items()}
    data = {"system": record.system, "seed": record.seed, "link": fullest_link(sheet)[0]}
    extras = {
        "game": sheet.system.name,
        "name": sheet.name,
        "values": values,
        "particulars": sheet.particulars,
        "counters": {name: counter.value for name, counter in state.counters.items()},
        "maxima": sheet.book.maxima(state),
        "reminders": {each.name: each.condition for each in gauges(sheet) if each.condition},
        "lines": {name: line.text for name, line in state.lines.items()},
        "line_details": {
            name: each._asdict() for name, each in line_details(sheet.book, state).items()
        },
        "evenings": [each._asdict() for each in evenings(sheet)],
        "copied_in": sheet.copied_in,
    }
    last = last_roll(latest) if (latest := just_now or sheet.latest) else {}
    words = {"house_rules": sheet.house_rules, "notices": remarks(sheet), "log": log_lines(sheet)}
    return data | extras | last | words | {"record": to_json(record)}


def last_roll(event: Event) -> Json:
    roll, verdict = event.outcome.roll, event.outcome.verdict
    if roll is None:
        return {}
    last: Json = {"faces": event.outcome.faces, "total": int(roll)}
    last |= {} if event.outcome.success is None else {"success": event.outcome.success}
    return {"last_roll": last} | ({"verdict": verdict} if verdict else {})


def _json(sheets: Iterable[Sheet], one: bool, just_now: Event | None) -> Iterator[str]:
    yield "" if one else "["
    for at, sheet in enumerate(sheets):
        data = json.dumps(as_json(sheet, just_now), ensure_ascii=False, indent=2 if one else None)
        yield data if one else f"{',' * bool(at)}\n{data}"
    yield "\n" if one else "\n]\n"


def event_line(event: Event) -> str:
    title, detail, _, verdict, *_ = event.outcome
    real = " (real dice)" if any(roll.entered for roll in event.rolls) else ""
    return f"{title}{f': {verdict}' if verdict else ''}{real}. {detail}".strip()


def log_lines(sheet: Sheet) -> list[str]:
    return numbered(sheet.history, sheet.record.summed + 1)


def numbered(history: Timeline[Any], first: int = 1) -> list[str]:
    return [
        f"{first + at}. {'[undone] ' * (at in history.struck)}{event_line(event)}"
        for at, event in enumerate(history.events)
    ]


def title(sheet: Sheet) -> str:
    return f"{sheet.name} ({sheet.system.name})" if sheet.name else f"{sheet.system.name} character"


def remarks(sheet: Sheet) -> list[str]:
    offers = (f"{each.why} {each.label}?" for each in sheet.system.offers(sheet.hero, sheet.state))
    return [*sheet.notices, *filter(None, [sheet.unfinished]), *offers]


def origin(sheet: Sheet) -> list[str]:
    table = sheet.record.table
    parts = {
        "Dice": "entered by hand" if sheet.entered else "",
        "Stats": "copied in from paper" if sheet.copied_in else "",
        "Seed": sheet.record.seed,
        "Table": table.name if table else "",
        "Seat": table.seat if table else "",
        "House rules": "; ".join(sheet.house_rules),
    }
    return [f"{name}: {text}" for name, text in parts.items() if text]


def blocks(sheet: Sheet, explain: bool) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    """Headings, each with its rows of a label, a value and a remark."""
    starting, counters, state = sheet.starting_stats, gauges(sheet), sheet.state
    as_counters = {each.stat for each in counters}
    yield "", [(label, answer, "") for label, answer in sheet.particulars.items()]
    for title, stats, *_ in sheet.sections:
        rest = (stat for stat in stats if stat.id not in as_counters)
        yield title, [_row(stat, starting.get(stat.id), explain) for stat in rest]
    yield "Counters", [_counter_row(sheet, each, explain) for each in counters]
    for title, lines in by_list(state.lines).items():
        said = in_full if explain else described
        yield title, [(name, "", said(line, sheet.book, state)) for name, line in lines.items()]


def _counter_row(sheet: Sheet, gauge: Gauge, explain: bool) -> tuple[str, str, str]:
    how = working(sheet.stats[gauge.stat].value) if explain and gauge.stat else ""
    return gauge.name, gauge.reading, " | ".join(filter(None, (how, gauge.condition)))


def _row(stat: Stat, start: Stat | None, explain: bool) -> tuple[str, str, str]:
    was = f"was {shown(start.result)}" if start and start.result != stat.result else ""
    said = [was, stat.aside, stat.condition]
    if explain:
        earlier = (f"re-rolled from {working(old)}" for old in stat.replaced)
        said = [stat.working, *said, *earlier, *stat.notes]
    return stat.label, shown(stat.result), " | ".join(filter(None, said))


def unmentioned(text: str) -> str:
    """A zero-width space keeps a chat app from calling @everyone. A backslash does not."""
    return re.sub(r"@(?=\S)", "@\u200b", text)


def _text(sheet: Sheet, base: str, brief: bool, news: Sequence[str]) -> Iterator[str]:
    """Brief text is for chat."""
    lines = _text_lines(sheet, brief, [] if sheet.record.log and not brief else news)
    yield from map(unmentioned, lines) if brief else lines
    yield f"\n{base}{shared_link(sheet, 'now') if brief else fullest_link(sheet)[0]}"


def _text_lines(sheet: Sheet, brief: bool, news: Sequence[str]) -> Iterator[str]:
    yield from (title(sheet), *origin(sheet), *remarks(sheet), *news)
    filled = [(heading, rows) for heading, rows in blocks(sheet, not brief) if rows]
    width = max((len(label) for _, rows in filled for label, _, _ in rows), default=0)
    for heading, rows in filled:
        yield f"\n{heading}" if heading else ""
        for label, value, remark in rows:
            if brief:
                yield f"{label}: {_with_remark(value, remark)}".removesuffix(": ")
            else:
                yield f"  {label:{width}} {value:>4}  {remark}".rstrip()
    if not brief and (told := evenings(sheet)):
        yield "\nEvenings"
        for number, date, note, changed in told:
            yield f"  {number}. {': '.join(filter(None, (date, note)))}".rstrip()
            yield from (f"     {change}" for change in changed)
    if sheet.record.log and not brief:
        yield from ("\nLog", *(f"  {line}" for line in log_lines(sheet)))


def _with_remark(value: str, remark: str) -> str:
    return f"{value} ({remark})" if value and remark else value or remark


def escaped(text: str) -> str:
    """Markdown shows this as it is. None of it ever starts a line."""
    return re.sub(r"[\\`*_\[\]<>|~&#$@]|:(?=//|\w+:)|(?<=www)\.", r"\\\g<0>", unmentioned(text))


def _markdown(sheet: Sheet, base: str, news: Sequence[str]) -> Iterator[str]:
    """Lists and not tables, which most chat apps cannot draw."""
    yield f"## {escaped(title(sheet))}\n"
    yield from (f"- {escaped(line)}" for line in (*origin(sheet), *remarks(sheet), *news))
    for heading, rows in blocks(sheet, explain=False):
        if heading and rows:
            yield f"\n### {escaped(heading)}\n"
        for label, value, remark in rows:
            yield f"- **{escaped(label)}** {escaped(_with_remark(value, remark))}".rstrip()
    yield f"\n[Open in Rollsheet]({base}{shared_link(sheet, 'now')})"


def _markdown_table(sheets: Iterable[Sheet], kinds: Sequence[Sheet]) -> Iterator[str]:
    particulars = dict.fromkeys(label for kind in kinds for label in kind.particulars)
    labels = {id: stat.label for kind in kinds for id, stat in kind.stats.items()}
    equipped = any(kind.record.played for kind in kinds)
    heads = [*particulars, *labels.values(), *(["Health", "Kit"] if equipped else [])]
    yield f"| {' | '.join(map(escaped, ['Name', *heads]))} |\n|---|{'--:|' * len(heads)}\n"
    for sheet in sheets:
        own, stats = sheet.particulars, sheet.stats
        cells = [own.get(label, "") for label in particulars]
        cells += [shown(stats[id].result) if id in stats else "" for id in labels]
        cells += [health_of(sheet), kit_line(sheet)] if equipped else []
        yield f"| {' | '.join(map(escaped, [sheet.name, *cells]))} |\n"
