"""Characters as text, Markdown, JSON and CSV, for the page and the command line alike."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from .fields import Json
from .history import Event
from .records import to_json
from .replay import Sheet
from .sharing import fullest_link, shared_link
from .system import Stat
from .working import shown, working

FORMATS = {"text": "Text", "markdown": "Markdown", "json": "JSON", "csv": "CSV"}


def export(
    sheets: Sheet | Iterable[Sheet], format: str, base: str = "", brief: bool = False
) -> Iterator[str]:
    """In pieces, so that a batch needs no more memory than one NPC. `base` is the app's URL."""
    one = isinstance(sheets, Sheet)
    many = [sheets] if isinstance(sheets, Sheet) else sheets
    if format == "csv":
        yield from _csv(many, base)
    elif format == "json":
        yield from _json(many, one)
    elif format == "markdown" and not one and not isinstance(sheets, Sequence):
        yield from _markdown_table(many)
    else:
        for at, sheet in enumerate(many):
            lines = _text(sheet, base, brief) if format == "text" else _markdown(sheet, base)
            yield "\n" * bool(at) + "\n".join(lines) + "\n"


def exact(stat: Stat) -> str:
    return str(stat.value.exact if stat.exact is None else stat.exact)


def as_json(sheet: Sheet) -> Json:
    record, state = sheet.record, sheet.state
    values = {
        id: {
            "label": s.label,
            "value": int(s.value),
            "exact": exact(s),
            "working": working(s.value),
        }
        | ({"condition": s.condition} if s.condition else {})
        for id, s in sheet.stats.items()
    }
    data = {"system": record.system, "seed": record.seed, "link": fullest_link(sheet)[0]}
    extras = {
        "name": sheet.name,
        "values": values,
        "counters": state.counters,
        "lines": state.lines,
    }
    last = last_roll(latest) if (latest := sheet.latest) else {}
    words = {"house_rules": sheet.house_rules, "notices": _remarks(sheet), "log": _log(sheet)}
    return data | extras | last | words | {"record": to_json(record)}


def last_roll(event: Event) -> Json:
    roll, verdict = event.outcome.roll, event.outcome.verdict
    if roll is None:
        return {}
    faces = [face for each in roll.rolls for face in each.faces]
    return {"last_roll": {"faces": faces, "total": int(roll)}} | (
        {"verdict": verdict} if verdict else {}
    )


def _json(sheets: Iterable[Sheet], one: bool) -> Iterator[str]:
    yield "" if one else "["
    for at, sheet in enumerate(sheets):
        data = json.dumps(as_json(sheet), ensure_ascii=False, indent=2 if one else None)
        yield data if one else f"{',' * bool(at)}\n{data}"
    yield "\n" if one else "\n]\n"


def event_line(event: Event) -> str:
    title, detail, _, verdict, *_ = event.outcome
    real = " (real dice)" if any(roll.entered for roll in event.rolls) else ""
    return f"{title}{f': {verdict}' if verdict else ''}{real}. {detail}".strip()


def _log(sheet: Sheet) -> list[str]:
    history, first = sheet.history, sheet.record.summed + 1
    return [
        f"{first + at}. {'[undone] ' * (at in history.struck)}{event_line(event)}"
        for at, event in enumerate(history.events)
    ]


def title(sheet: Sheet) -> str:
    return f"{sheet.name} ({sheet.system.name})" if sheet.name else f"{sheet.system.name} character"


def _remarks(sheet: Sheet) -> list[str]:
    return [*sheet.notices, *filter(None, [sheet.unfinished])]


def origin(sheet: Sheet) -> list[str]:
    table = sheet.record.table
    parts = {
        "Dice": "entered by hand" if sheet.entered else "",
        "Seed": sheet.record.seed,
        "Table": table.name if table else "",
        "Seat": table.seat if table else "",
        "House rules": "; ".join(sheet.house_rules),
    }
    return [f"{name}: {text}" for name, text in parts.items() if text]


def _blocks(sheet: Sheet, explain: bool) -> Iterator[tuple[str, list[tuple[str, str, str]]]]:
    """Headings, each with its rows of a label, a value and a remark."""
    starting = sheet.starting_stats
    yield "", [(label, answer, "") for label, answer in sheet.particulars.items()]
    for section in sheet.sections:
        yield section.title, [_row(stat, starting.get(stat.id), explain) for stat in section.stats]
    yield "Counters", [(name, shown(value), "") for name, value in sheet.state.counters.items()]
    yield "Lines", [(name, "", text) for name, text in sheet.state.lines.items()]


def _row(stat: Stat, start: Stat | None, explain: bool) -> tuple[str, str, str]:
    was = f"was {shown(int(start.value))}" if start and int(start.value) != int(stat.value) else ""
    remarks = [was, stat.aside, stat.condition]
    if explain:
        earlier = (f"re-rolled from {working(old)}" for old in stat.replaced)
        remarks = [working(stat.value), *remarks, *earlier, *stat.notes]
    return stat.label, shown(int(stat.value)), " | ".join(filter(None, remarks))


def _text(sheet: Sheet, base: str, brief: bool) -> Iterator[str]:
    yield from (title(sheet), *origin(sheet), *_remarks(sheet))
    blocks = [(heading, rows) for heading, rows in _blocks(sheet, not brief) if rows]
    width = max((len(label) for _, rows in blocks for label, _, _ in rows), default=0)
    for heading, rows in blocks:
        yield f"\n{heading}" if heading else ""
        for label, value, remark in rows:
            if brief:
                yield f"{label}: {_with_remark(value, remark)}".removesuffix(": ")
            else:
                yield f"  {label:{width}} {value:>4}  {remark}".rstrip()
    if sheet.record.log and not brief:
        yield from ("\nLog", *(f"  {line}" for line in _log(sheet)))
    yield f"\n{base}{shared_link(sheet, 'now') if brief else fullest_link(sheet)[0]}"


def _with_remark(value: str, remark: str) -> str:
    return f"{value} ({remark})" if value and remark else value or remark


def escaped(text: str) -> str:
    """Markdown shows this as it is. None of it ever starts a line."""
    return re.sub(r"[\\`*_\[\]<>|~&#$@]|:(?=//|\w+:)|(?<=www)\.", r"\\\g<0>", text)


def _markdown(sheet: Sheet, base: str) -> Iterator[str]:
    """Lists and not tables, which most chat apps cannot draw."""
    yield f"## {escaped(title(sheet))}\n"
    yield from (f"- {escaped(line)}" for line in (*origin(sheet), *_remarks(sheet)))
    for heading, rows in _blocks(sheet, explain=False):
        if heading and rows:
            yield f"\n### {escaped(heading)}\n"
        for label, value, remark in rows:
            yield f"- **{escaped(label)}** {escaped(_with_remark(value, remark))}".rstrip()
    yield f"\n[Open in Rollsheet]({base}{shared_link(sheet, 'now')})"


def _markdown_table(sheets: Iterable[Sheet]) -> Iterator[str]:
    for at, sheet in enumerate(sheets):
        cells = sheet.particulars | {id: shown(int(s.value)) for id, s in sheet.stats.items()}
        if not at:
            labels = ["Name", *sheet.particulars, *(stat.label for stat in sheet.stats.values())]
            yield f"| {' | '.join(map(escaped, labels))} |\n|---|{'--:|' * len(cells)}\n"
        yield f"| {' | '.join(map(escaped, [sheet.name, *cells.values()]))} |\n"


def _csv_cells(sheet: Sheet, base: str) -> dict[str, str | int]:
    state = sheet.state
    conditions = (f"{s.label}: {s.condition}" for s in sheet.stats.values() if s.condition)
    described = {"name": sheet.name, "system": sheet.record.system, "seed": sheet.record.seed}
    described |= {label.lower(): answer for label, answer in sheet.particulars.items()}
    # A GM's stat may be called "Name" or "Link", and must not take that column.
    taken = {*described, "conditions", "counters", "lines", "link"}
    values = {f"stat.{id}" if id in taken else id: int(s.value) for id, s in sheet.stats.items()}
    return {
        **described,
        **values,
        "conditions": "; ".join(conditions),
        "counters": "; ".join(f"{name}: {value}" for name, value in state.counters.items()),
        "lines": "; ".join(
            f"{name}: {text}" if text else name for name, text in state.lines.items()
        ),
        "link": base + shared_link(sheet, "now"),
    }


def _inert(cell: str | int) -> str | int:
    """A leading apostrophe stops a spreadsheet from running text as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def _csv(sheets: Iterable[Sheet], base: str) -> Iterator[str]:
    rows = (_csv_cells(sheet, base) for sheet in sheets)
    # A list may mix games, so all of it decides the columns. A batch's first row does.
    head = list(rows) if isinstance(sheets, Sequence) else [next(rows)]
    columns = list(dict.fromkeys(column for row in head for column in row))
    cells = ([row.get(name, "") for name in columns] for row in chain(head, rows))
    return csv_lines(chain([columns], cells))


def csv_lines(rows: Iterable[Iterable[str | int]]) -> Iterator[str]:
    yield "\ufeff"  # Without it, Excel reads UTF-8 as Latin-1.
    for row in rows:
        csv.writer(line := io.StringIO()).writerow(map(_inert, row))
        yield line.getvalue()
