"""What each row of a paste is: a title, a heading, or lines."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.text import one_line, quoted, short_text, squashed

from ..line_kinds import ATTRIBUTES, GEAR, SKILLS, level_of
from .cells import Column, columns_of, comma_cells, from_cells, looks_like_csv, table_cells
from .phrases import from_phrase, phrases
from .vocabulary import Named, Vocabulary

_LONGEST_ROW = 10_000
_BULLET = re.compile(r"^(?:[-*+•·▪◦–—>] +|[•▪◦]|[0-9]{1,3}[.)] +)(?:\[[ xX]\] +)?")
_HEADING = re.compile(r"#+ *(.+?):?|\*\*([^*0-9]+?):?\*\*:?|\[([^\]0-9]+)\]|([^:]+):")
_TIME = r"\d\d?:\d\d(?: ?[AaPp][Mm])?"
_SAID_BY = re.compile(rf"^\[[^\]]*{_TIME}[^\]]*\] *[^:]{{1,40}}: *")
_CHAT_HEADER = re.compile(rf"[^:]* [—–-] [^:]*{_TIME}")
_LIST_OF_COLUMN = {"skill": SKILLS, "attribute": ATTRIBUTES, "item": GEAR, "weapon": GEAR}
_EDGES = "|,; "


def rows_in(text: str) -> list[str]:
    """Without blank ones. A level on a row of its own joins the name above it."""
    if len(text) > limits.PASTE:
        raise Refusal(f"Paste at most {limits.PASTE:,} characters at a time.")
    rows: list[str] = []
    for typed in re.sub("[\0\ufeff]", "", unicodedata.normalize("NFC", text)).splitlines():
        row = re.sub(r"[^\S\t]+", " ", typed)
        if len(row) > _LONGEST_ROW:
            raise Refusal(f"The row {quoted(row)} is over {_LONGEST_ROW:,} characters long.")
        if rows and "\t" not in row and level_of(row.strip()) is not None:
            rows[-1] += f" {row.strip()}"
        elif re.search(r"[^\s|,;:=_*–—-]", one_line(row)):
            rows.append(row)
    # A table may start some columns in, and a list may be indented.
    indents = (row.index(row.lstrip("\t")) for row in rows if "\t" in row.strip())
    indent = re.compile(f"^\t{{0,{min(indents, default=_LONGEST_ROW)}}}")
    return [indent.sub("", row) for row in rows]


class Rows:
    def __init__(self, words: Vocabulary, own_list: str) -> None:
        self.left_out: list[tuple[str, str]] = []
        self._words, self._list = words, own_list
        self._columns: list[Column] = []

    def read(self, rows: Sequence[str]) -> Iterator[Named]:
        for row in rows[self._after_titles(rows) :]:
            text = _BULLET.sub("", _SAID_BY.sub("", one_line(row)))
            if columns := columns_of(row):
                self._take_columns(columns)
            elif _CHAT_HEADER.fullmatch(text):
                self.left_out.append((text, "a message's heading"))
            elif text and not self._heading(text.strip(_EDGES)):
                for name, line in self._lines(text, table_cells(row)):
                    yield name, line._replace(list=line.list or self._list)

    def _take_columns(self, columns: list[Column]) -> None:
        named = squashed(next(heading for kind, heading in columns if kind == "name"))
        self._columns = columns
        self._list = self._list or _LIST_OF_COLUMN.get(named.removesuffix("s"), "")
        headings = ", ".join(heading for _, heading in columns if heading)
        self.left_out.append((headings, "the columns' headings"))

    def _after_titles(self, rows: Sequence[str]) -> int:
        """What stands above a table's headings, or apart from its columns, is its title."""
        start = next((at for at, row in enumerate(rows[:4]) if columns_of(row)), 0)
        if not start and len(rows) > 1:
            first, plain = rows[0], not table_cells(rows[0]) and not re.search("[0-9]", rows[0])
            apart = plain and all(map(table_cells, rows[1:]))
            start = int(apart or bool(re.search(r"(?i)\b(?:skills|sheet|list)[\s|,;]*$", first)))
        for title in (one_line(row).strip(_EDGES) for row in rows[:start]):
            if not self._heading(title):
                self.left_out.append((title, "a title"))
        return start

    def _heading(self, text: str) -> bool:
        """Unmarked, only a list's very name is one: Weapon and Skill may be lines."""
        marked = _HEADING.fullmatch(text)
        name = next(filter(None, marked.groups())).strip() if marked else text
        known = self._words.list(name) if marked or len(name) < 20 else None
        if marked:
            owned = self._words.list(name.rpartition(" ")[2]) if re.search("['’]", name) else None
            self._list = known or owned or short_text(name, "A list's name")
        elif known and len(name) >= len(known):
            self._list = known
        else:
            return False
        self.left_out.append((text, f"a heading, for {self._list}"))
        return True

    def _lines(self, text: str, cells: list[str] | None) -> Iterator[Named]:
        words = self._words
        if not cells and (self._columns or looks_like_csv(text, words)):
            cells = found if len(found := comma_cells(text)) > 1 else None
        if cells:
            yield from from_cells([_BULLET.sub("", cells[0]), *cells[1:]], self._columns, words)
            return
        text = text.replace("**", "")
        before, colon, after = text.partition(":")
        if own := colon and words.list(before):
            self._list, text = own, after
        for phrase in phrases(text, is_list=bool(own)):
            yield from_phrase(
                short_text(phrase, f"The line {quoted(phrase)}", limits.FORMULA), words
            )
