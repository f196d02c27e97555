"""Lines that are rows of a table: from a spreadsheet, CSV or Markdown."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rollsheet.errors import Refusal
from rollsheet.formats.writing import Line
from rollsheet.text import one_line, quoted, squashed

from ..line_kinds import DICE, level_of
from .phrases import from_phrase
from .vocabulary import Named, Vocabulary, with_note

_HEADINGS = {
    "name": "name item weapon skill attribute gear trait",
    "text": "level lvl rank rating value score qty quantity count",
    "note": "note text description comment",
    "stat": "stat basedon base characteristic",
    "roll": "roll dice damage formula",
    "cost": "cost price points",
    "payer": "from paidfrom counter",
    "list": "list type category",
}


class Column(NamedTuple):
    kind: str = ""  # Blank where there are no headings, and "other" under one that is not known.
    heading: str = ""


def table_cells(row: str) -> list[str] | None:
    """Of a row that is plainly from a table, as commas are not."""
    if "\t" in row:
        return [one_line(cell) for cell in next(csv.reader([row], delimiter="\t"))]
    return [one_line(cell) for cell in row.strip(" |").split("|")] if "|" in row else None


def comma_cells(row: str) -> list[str]:
    cells = next(csv.reader([row], delimiter=";" if ";" in row else ",", skipinitialspace=True))
    return [one_line(cell) for cell in cells]


def looks_like_csv(row: str, words: Vocabulary) -> bool:
    """Some cell after the first is a value and no more. "1,200" and "Rope: a, 2" are prose."""
    if re.match(r"[^,;]*(?::|\d,\d{3}\b)", row) or "(" in row:
        return False
    return any(
        level_of(cell) is not None or DICE.match(cell) or squashed(cell) in words.stats
        for cell in comma_cells(row)[1:]
    )


def _kind(heading: str) -> str:
    word = squashed(heading.strip("*"))
    spellings = {word, word.removesuffix("s"), word.removesuffix("name")}
    return next(
        (kind for kind, known in _HEADINGS.items() if spellings & {*known.split()}), "other"
    )


def columns_of(row: str) -> list[Column] | None:
    """If the row is a table's headings. A second column for a name holds the stat."""
    headings = table_cells(row) or comma_cells(row)
    if len(headings) < 2 or re.search("[0-9]", row):
        return None
    kinds = [_kind(heading) for heading in headings]
    if "name" not in kinds or len(kinds) - kinds.count("other") < 2:
        return None
    first = kinds.index("name")
    kinds = ["stat" if kind == "name" and at > first else kind for at, kind in enumerate(kinds)]
    return list(map(Column, kinds, headings))


def from_cells(
    cells: Sequence[str], columns: Sequence[Column], words: Vocabulary
) -> Iterator[Named]:
    if not columns and _in_pairs(cells, words):
        yield from (
            (name, Line(level)) for name, level in zip(cells[::2], cells[1::2], strict=True)
        )
        return
    name, line, notes = "", Line(), []
    for cell, column in zip_longest(cells, columns or [Column("name")]):
        kind, heading = column or Column("other" if columns else "")
        if kind == "name":
            name = cell or ""
        elif cell and cell not in "-–—":
            if read := _with_cell(line, kind, cell, words):
                line = read
            else:
                notes.append(cell if kind == "note" else f"{heading} {cell}".strip())
    if not name:
        raise Refusal(f"The row {quoted(', '.join(cells))} has no name.")
    bare = line == Line() and not notes
    yield from_phrase(name, words) if bare else with_note(name, line, ", ".join(notes))


def _in_pairs(cells: Sequence[str], words: Vocabulary) -> bool:
    """Skills side by side, each with its level."""
    names, levels = cells[::2], cells[1::2]
    return (
        len(names) == len(levels) > 1
        and all(level_of(level) is not None for level in levels)
        and all(name and not (name[0].isdigit() or words.stat(name)) for name in names)
    )


def _with_cell(line: Line, kind: str, cell: str, words: Vocabulary) -> Line | None:
    """None for a cell that is only a note. With no `kind`, it goes by what the cell holds."""
    number = level_of(cell.lstrip("$£€"))
    if kind == "text" or not (kind or line.text or level_of(cell) is None):
        return line._replace(text=cell)
    if kind in ("", "cost") and number is not None and number >= 0 and not line.cost:
        return line._replace(cost=number)
    if kind == "cost":
        raise Refusal(f"A cost must be a whole number, and not {quoted(cell)}.")
    if kind in ("", "roll") and not line.roll:
        before, roll, after = words.dice_in(cell)
        if roll and not (before + after).strip():
            return line._replace(roll=roll)
    if kind in ("", "stat") and not line.stat and (stat := words.stat(cell)):
        return line._replace(stat=stat)
    if kind in ("", "payer") and (payer := words.counter(cell)):
        return line._replace(payer=payer)
    if kind in ("", "list") and (own := words.list(cell) or (kind and cell)):
        return line._replace(list=own)
    return None
