"""Characters as CSV, in which users' text stays text whichever spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from rollsheet.formats.definitions import OWN
from rollsheet.rules.lines import in_full

from .gauges import conditions
from .health import health_of
from .sharing import shared_link
from .sheet import Sheet

Cell = str | int
_FIXED = (
    "name",
    "system",
    "seed",
    "conditions",
    "counters",
    "maxima",
    "lines",
    "link",
    "health now",
    "just now",
)
# Where a semicolon separates cells, one starts after each, whatever quotes are around it.
_FORMULA = r"""(?:^|(?<=;))(?=[\s"]*+[-=+@＝＋－＠])"""
# What a spreadsheet would turn into a number, a date, a time, a truth value or an error.
_VALUE = r"""(?ix) (?=.*\d) (?: [\W\d] | (?<=\d)[et](?=[-+\d]) | (?<=[\d ])[ap]m?$
        | (?:jan|feb)(?:r?uary)? | mar(?:ch)? | apr(?:il)? | may | june? | july? | aug(?:ust)?
        | (?:sept?|oct|nov|dec)(?:ember|ober)? )*+
    | true | false | \#.*[!?] | \#n/a"""


@lru_cache(maxsize=64)  # Most of a row's text is the same as the last row's.
def _inert(cell: str) -> str:
    """A leading apostrophe says that a cell is text."""
    text = re.sub(_FORMULA, "'", cell)
    return f"'{text}" if not text.startswith("'") and re.fullmatch(_VALUE, text) else text


def csv_lines(rows: Iterable[Iterable[Cell]]) -> Iterator[str]:
    yield "\ufeff"  # Without it, Excel reads UTF-8 as Latin-1.
    for row in rows:
        csv.writer(line := io.StringIO()).writerow(
            _inert(c) if isinstance(c, str) else c for c in row
        )
        yield line.getvalue()


def _own_head(label: str) -> str:
    return f"choice.{label}" if label in _FIXED else label


def _heads(sheet: Sheet) -> dict[str, str]:
    """For each stat, its id, or the table's name for it where the id would not say that."""
    choices, heads = sheet.record.choices, {}
    renamed = [id.removeprefix("label.") for id in choices if id.startswith("label.")]
    # A GM's stat may be called "Name" or "Link", and must not take that column.
    taken = {*_FIXED, *(label.lower() for label in sheet.particulars)}
    for id, stat in sheet.stats.items():
        own = not stat.label.isascii() or any(f"{id}-".startswith(f"{each}-") for each in renamed)
        head = stat.label if own else id
        if head.lower() in taken:
            head = f"{head} ({id})" if own else f"stat.{id}"
        taken.add(head.lower())
        heads[id] = head
    return heads


def _cells(sheet: Sheet, base: str, just_now: str) -> dict[str, Cell]:
    state, stats = sheet.state, sheet.stats
    health = health_of(sheet) if sheet.record.played else ""
    maxima = sheet.book.maxima(state)
    lines = {name: in_full(line, sheet.book, state) for name, line in state.lines.items()}
    return {
        "name": sheet.name,
        "system": sheet.system.name if sheet.record.system == OWN else sheet.record.system,
        "seed": sheet.record.seed,
        **{
            _own_head(label.lower()): int(answer)
            if re.fullmatch("-?[1-9][0-9]*|0", answer)
            else answer
            for label, answer in sheet.particulars.items()
        },
        **{head: stats[id].result for id, head in _heads(sheet).items()},
        "conditions": "; ".join(conditions(sheet)),
        "counters": "; ".join(f"{name}: {each.value}" for name, each in state.counters.items()),
        "lines": "; ".join(f"{name}: {text}" if text else name for name, text in lines.items()),
        "link": base + shared_link(sheet, "now"),
        "maxima": "; ".join(f"{name}: {most}" for name, most in maxima.items()),
    } | {head: text for head, text in (("health now", health), ("just now", just_now)) if text}


def sheets_as_csv(
    sheets: Iterable[Sheet], kinds: Sequence[Sheet], base: str, just_now: str
) -> Iterator[str]:
    """`kinds` decide the columns."""
    columns = list(dict.fromkeys(head for kind in kinds for head in _cells(kind, base, just_now)))
    rows = (_cells(sheet, base, just_now) for sheet in sheets)
    return csv_lines(chain([columns], ([row.get(head, "") for head in columns] for row in rows)))
