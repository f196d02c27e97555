"""Reading lines as people write them: a list, a stat block, or rows from a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Line
from rollsheet.text import find, one_line, quoted, short_text, squashed

from . import purchases
from .line_kinds import ATTRIBUTES, DICE, GEAR, SKILLS, known_list, level_of, list_of
from .own_names import caseless
from .turn import Turn

Listing = list[tuple[str, str]]

_LONGEST_ROW = 1_000
_BULLET = re.compile(r"^(?:[-*+•·▪◦–—>] +|[•▪◦]|[0-9]{1,3}[.)] +)(?:\[[ xX]\] +)?")
_HEADING = re.compile(r"#+ *(.+?):?|\*\*([^*0-9]+?):?\*\*:?|\[([^\]0-9]+)\]|([^:]+):")
_NUMBER = r"[0-9]+(?:,[0-9]{3})*"
_COST = re.compile(
    rf"(?i)[,;(]? *(?:\b(?:costs?|price|for):? *\$?({_NUMBER})|\$({_NUMBER})"
    rf"|(?<![\w+−-])({_NUMBER})(?= ?(?:pts?|points?)\b)) ?([^,;()]*)\)? *$"
)
_UNITS = ("", "pt", "pts", "point", "points", "dollars")
_BRACKETS = re.compile(r" *[(\[]([^()\[\]]*)[)\]]")
_LEVEL = re.compile(
    r"(?i)(.*?[^\s:=.…–—-])(?:[\s:=.…]+|\s*[–—]\s*|\s+-\s+)(?:(?:level|lvl|lv|rank)\.? ?)?"
    r"(?<![0-9]\.)([+−-]?\d+)(?:[\s,/–—-]+(\D+))?"
)
_COMMA = re.compile(r"(?:;|,(?![0-9]{3}\b))(?![^()]*\))(?! *(?i:costs?|price|for)\b)")
_COLUMNS = {
    "name": "name item weapon skill attribute gear trait",
    "text": "level lvl rank rating value score qty quantity count",
    "note": "note notes text description comment",
    "stat": "stat basedon base characteristic",
    "roll": "roll dice damage formula",
    "cost": "cost price points",
    "payer": "from paidfrom counter",
    "list": "list type category",
}
_ALSO_CALLED = dict.fromkeys(("equipment", "inventory", "items", "weapons"), GEAR)
_LIST_OF_COLUMN = {"skill": SKILLS, "attribute": ATTRIBUTES} | dict.fromkeys(
    ("item", "weapon", "gear"), GEAR
)


def _cells(row: str) -> list[str] | None:
    """Of a row that is plainly from a table. Commas are less plain, so they are tried later."""
    if "\t" in row:
        return [one_line(cell) for cell in next(csv.reader([row], delimiter="\t"))]
    return [one_line(cell) for cell in row.strip(" |").split("|")] if "|" in row else None


def _comma_cells(row: str) -> list[str]:
    delimiter = ";" if ";" in row else ","
    return [
        one_line(c) for c in next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))
    ]


def _columns(cells: Sequence[str]) -> list[str] | None:
    """What each column holds, if these are their headings."""
    kinds = [_column(squashed(cell.strip("*"))) for cell in cells]
    if "name" not in kinds or sum(map(bool, kinds)) < 2 or re.search("[0-9]", "".join(cells)):
        return None
    first = kinds.index("name")
    return ["stat" if kind == "name" and at > first else kind for at, kind in enumerate(kinds)]


def _column(heading: str) -> str:
    spellings = {heading, heading.removesuffix("s"), heading.removesuffix("name")}
    return next((kind for kind, words in _COLUMNS.items() if spellings & set(words.split())), "")


class _Reader:
    def __init__(self, usual: Line, turn: Turn) -> None:
        self.usual, self.turn, self.state = usual, turn, turn.state
        self.stats = turn.book.checkable(turn.state)
        self.spelled = {
            squashed(text): id for id, label in self.stats.items() for text in (id, label)
        }
        self.counters = {name: name for name in turn.state.counters}
        self.list = usual.list
        self.columns: list[str] | None = None
        self.left_out: Listing = []

    def stat(self, text: str) -> str:
        """By its name, or by three or more of its first letters."""
        wanted = squashed(text.strip(". "))
        starting = {id for name, id in self.spelled.items() if name.startswith(wanted)}
        short = starting.pop() if len(starting) == 1 and len(wanted) >= 3 else ""
        return self.spelled.get(wanted, short)

    def list_named(self, text: str) -> str | None:
        known = known_list(text, self.state.lines) if len(text) <= limits.TEXT else None
        return known or _ALSO_CALLED.get(squashed(text))

    def rows(self, rows: Sequence[str]) -> Iterator[tuple[str, Line]]:
        start = self._after_titles(rows)
        for row in rows[start:]:
            cells, text = _cells(row), _BULLET.sub("", one_line(row))
            if not re.search(r"[^\s|,;:=_*–—-]", text):
                continue
            if columns := _columns(heads := cells or _comma_cells(text)):
                self.columns, named = columns, squashed(heads[columns.index("name")])
                self.list = self.list or _LIST_OF_COLUMN.get(named.removesuffix("s"), "")
                self.left_out.append((", ".join(filter(None, heads)), "the columns' headings"))
            elif not self._heading(text.strip("|,; ")):
                yield from self._row(text, cells)

    def _after_titles(self, rows: Sequence[str]) -> int:
        """What stands above a table's headings, or apart from its columns, is its title."""
        filled = [at for at, row in enumerate(rows) if one_line(row).strip("|,; ")]
        heads = (at for at in filled[:4] if _columns(_cells(rows[at]) or _comma_cells(rows[at])))
        start = next(heads, 0)
        if not start and len(filled) > 1:
            first, rest = rows[filled[0]], [rows[at] for at in filled[1:]]
            apart = not _cells(first) and all(map(_cells, rest)) and not re.search("[0-9]", first)
            if apart or re.search(r"(?i)\b(?:skills|sheet|list)[\s|,;]*$", first):
                start = filled[1]
        for title in (one_line(rows[at]).strip("|,; ") for at in filled if at < start):
            if not self._heading(title):
                self.left_out.append((title, "a title"))
        return start

    def _heading(self, text: str) -> bool:
        marked = _HEADING.fullmatch(text)
        name = next(filter(None, marked.groups())).strip() if marked else text
        known = self.list_named(name) if marked or len(name) < 20 else None
        if marked:
            last = self.list_named(name.rpartition(" ")[2]) if "'" in name or "’" in name else None
            self.list = known or last or short_text(name, "A list's name")
        elif known and (name.casefold() == known.casefold() or name.casefold() in _ALSO_CALLED):
            self.list = known
        else:
            return False
        self.left_out.append((text, f"a heading, for {self.list}"))
        return True

    def _row(self, text: str, cells: list[str] | None) -> Iterator[tuple[str, Line]]:
        if cells is None and self.columns:
            cells = found if len(found := _comma_cells(text)) > 1 else None
        elif cells is None and not re.match("[^,;]*:", text):
            found = _comma_cells(text)
            cells = found if any(map(self._is_value, found[1:])) and "(" not in text else None
        if cells:
            yield self._from_cells([_BULLET.sub("", cells[0]), *cells[1:]])
            return
        before, colon, after = text.replace("**", "").partition(":")
        if colon and (own := self.list_named(before)):
            self.list, text, colon = own, after, ""
        parts = [part for each in _COMMA.split(text.replace("**", "")) if (part := each.strip())]
        apart = not any(re.match(r"[\d$]", part) for part in parts[1:])
        several = apart and (not colon or all(":" in part for part in parts))
        yield from map(self._from_words, parts if several else [text.replace("**", "").strip()])

    def _is_value(self, cell: str) -> bool:
        return (
            level_of(cell) is not None or bool(DICE.match(cell)) or squashed(cell) in self.spelled
        )

    def _from_cells(self, cells: Sequence[str]) -> tuple[str, Line]:
        columns = self.columns or ["name"]
        kinds = [*columns, *[""] * len(cells)]
        name, line, notes = "", Line(), list[str]()
        for kind, cell in zip(kinds, cells, strict=False):
            if kind == "name":
                name = cell
            elif cell and cell not in "-–—":
                read = self._cell(line, kind or ("note" if self.columns else ""), cell)
                line, notes = read or line, notes if read else [*notes, cell]
        if not name:
            raise Refusal(f"The row {quoted(', '.join(cells))} has no name.")
        if line == Line() and not notes:
            return self._from_words(name)
        return _with_note(name, line, ", ".join(notes))

    def _cell(self, line: Line, kind: str, cell: str) -> Line | None:
        """None for a cell that is only a note. With no `kind`, it goes by what the cell holds."""
        number = level_of(cell.removeprefix("$"))
        if kind == "text" or (
            not kind and number is not None and not line.text and "$" not in cell
        ):
            return line._replace(text=cell)
        if kind in ("", "cost") and number is not None and number >= 0 and not line.cost:
            return line._replace(cost=number)
        if kind in ("", "roll") and not line.roll:
            before, roll, after = self.turn.book.dice_in(cell, self.state)
            if roll and not (before + after).strip():
                return line._replace(roll=roll)
        if kind in ("", "stat") and not line.stat and (stat := self.stat(cell)):
            return line._replace(stat=stat)
        if kind in ("", "payer") and (payer := find(cell, self.counters)):
            return line._replace(payer=payer)
        if kind in ("", "list") and (own := self.list_named(cell) or (kind and cell)):
            return line._replace(list=own)
        return None

    def _from_words(self, text: str) -> tuple[str, Line]:
        text, line = self._priced(text)
        for bracket in _BRACKETS.finditer(text):
            if not line.stat and (stat := self.stat(bracket[1])):
                text, line = text.replace(bracket[0], "", 1), line._replace(stat=stat)
        name, colon, note = (part.strip() for part in text.partition(":"))
        if colon and name:
            found = _LEVEL.fullmatch(f"x {(rest := self._without_dice(note))[0]}".strip())
            line, note = line._replace(roll=rest[1]), rest[0]
            if found and found[1] == "x" and (not found[3] or self.stat(found[3])):
                line, note = self._levelled(line, found), ""
            return _with_note(name, line, ", ".join(filter(None, (note, rest[2]))))
        name, roll, note = self._without_dice(text)
        line, brackets = line._replace(roll=roll), ""
        if last := re.search(r"(?<=\d) *\([^()]*\)$", name):
            name, brackets = name[: last.start()], f" {last[0].strip()}"
        name = re.sub(r" *[(\[]([+−-]?\d+)[)\]]$", r" \1", name)
        if (found := _LEVEL.fullmatch(name)) and (not found[3] or self.stat(found[3])):
            name, line = found[1], self._levelled(line, found)
        return _with_note(name + brackets, line, note) if name else (text, Line(roll=roll))

    def _levelled(self, line: Line, found: re.Match[str]) -> Line:
        stat = line.stat or (self.stat(found[3]) if found[3] else "")
        return line._replace(
            text=str(level_of(found[2]) or 0) if len(found[2]) < 12 else found[2], stat=stat
        )

    def _without_dice(self, text: str) -> tuple[str, str, str]:
        """The words before its formula, the formula, and the words after."""
        before, roll, after = self.turn.book.dice_in(text, self.state)
        if not roll:
            return text.strip(), "", ""
        return before.strip(" ,(:=–—-"), roll, after.strip(" ,;.)")

    def _priced(self, text: str) -> tuple[str, Line]:
        if not (found := _COST.search(text)) or not found.start():
            return text, Line()
        cost, unit = level_of(found[1] or found[2] or found[3]), found[4].strip()
        payer = find(re.sub("(?i)^from ", "", unit), self.counters) if unit else None
        if cost is None or not (payer or unit.lower() in _UNITS):
            return text, Line()
        return text[: found.start()], Line(cost=cost, payer=payer or "")

    def finished(self, new: Line, old: Line | None) -> Line:
        """With what the form says for all of them, and what the old line had besides."""
        new = new._replace(list=new.list or self.list)
        if old:
            new = old._replace(**{part: value for part, value in new._asdict().items() if value})
        if (
            not new.stat
            and level_of(new.text) is not None
            and list_of(new) not in (GEAR, ATTRIBUTES)
        ):
            new = new._replace(stat=self.usual.stat)
        payer = new.payer or self.usual.payer or purchases.usual_payer(self.turn, new)
        return new._replace(payer=payer if new.cost else "")


def _with_note(name: str, line: Line, note: str) -> tuple[str, Line]:
    """A level must stay a bare number, so a note beside one joins the name."""
    if note and level_of(line.text) is not None:
        return f"{name} ({note.strip('()')})", line
    return name, line._replace(text=", ".join(filter(None, (line.text, note))))


def read_paste(text: str, usual: Line, turn: Turn) -> tuple[dict[str, Line], Listing]:
    """The lines by name, and each row that was left out, with why."""
    if len(text) > limits.PASTE:
        raise Refusal(f"Paste at most {limits.PASTE:,} characters at a time.")
    rows = unicodedata.normalize("NFC", text).replace("\0", "").splitlines()
    rows = [re.sub(r"[^\S\t]+", " ", row.replace("\ufeff", "")) for row in rows if row.strip()]
    # A table may start some columns in, and a list may be indented.
    indent = min((row.index(row.lstrip("\t")) for row in rows if "\t" in row.strip()), default=99)
    rows = [re.sub(f"^\t{{0,{indent}}}", "", row) for row in rows]
    for row in rows:
        short_text(row, f"The row {quoted(row)}", _LONGEST_ROW)
    reader, lines = _Reader(usual, turn), dict[str, Line]()
    known, seen = {caseless(name): name for name in turn.state.lines}, set[bytes]()
    for typed, line in reader.rows(rows):
        name = short_text(typed, f"The name {quoted(typed)}")
        for part in (line.text, line.list):
            short_text(part, f"What is written for {name}")
        if not name:
            continue
        if caseless(name) in seen:
            raise Refusal(f"{name} is there twice. Keep one, or give the other another name.")
        if len(lines) == limits.LINES:
            raise Refusal(f"A character can have at most {limits.LINES} lines.")
        seen.add(caseless(name))
        name = known.get(caseless(name), name)
        lines[name] = reader.finished(line, turn.state.lines.get(name))
    if not lines:
        raise Refusal("There is no line in that. Write one such as Handgun 4.")
    return lines, [(row, f"left out: {why}") for row, why in reader.left_out]
