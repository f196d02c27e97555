"""A table's rows, from text as a book prints it or a spreadsheet copies it."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from rollsheet import limits
from rollsheet.dice.names import plain
from rollsheet.dice.operations import Exact, Wording
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import PastLimit
from rollsheet.text import quoted

_WHOLE = r"[-+]?(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[0-9]{1,12})"
KEY = re.compile(
    rf"(?P<under>(?:<=|≤|up to) ?)?(?:>= ?|≥ ?)?(?P<low>{_WHOLE})"
    rf"(?: ?(?:-|to|\.\.) ?(?P<high>{_WHOLE})"
    r"|(?P<less> (?:or|and) (?:less|lower|under|below))|\+| (?:or|and) (?:more|higher|over|up))?"
)
_ROW = re.compile(rf'"?(?P<key>{KEY.pattern})"?(?: *+[:=|,;] *+|[.)] ++| - | ++)(?=.)')
_RESULT = re.compile(
    r"[-+]?(?:0|[1-9][0-9]{0,8}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,2})(?:\.[0-9]{1,3}|/[1-9][0-9]{0,2})?"
)
QUOTED = r'"((?:[^"]|"")*+)"'


class Printed(NamedTuple):
    key: str
    low: int
    high: int | None  # None if it goes on to the next row.
    result: Exact


def unquoted(text: str) -> str:
    found = re.fullmatch(QUOTED, text)
    return found[1].replace('""', '"') if found else text


def _result(text: str) -> Exact:
    if "|" in text and text == unquoted(text):
        raise Refusal("A table has two columns: a number or a range, and then its result.")
    if len(text := unquoted(text)) > limits.PROSE:
        raise PastLimit(f"A table's result can be at most {limits.PROSE:,} characters long.")
    if not _RESULT.fullmatch(digits := plain(text)):
        return Wording(text)
    exact = Fraction(digits.replace(",", ""))
    return exact.numerator if exact.denominator == 1 else exact


def _lines(text: str) -> list[str]:
    """A table that runs across the page is turned on its side."""
    lines = [line.strip(" |,;") for line in text.split("\n")]
    lines = [line for line in lines if line.strip("-|: ")]
    keys, results = ([cell.strip() for cell in line.split("|")] for line in ["", "", *lines][-2:])
    across = len(keys) == len(results) > 2 and not any("|" in line for line in lines[:-2])
    if across and all(KEY.fullmatch(plain(key)) for key in keys[1:]):
        return [f"{key}: {result}" for key, result in zip(keys, results, strict=True)]
    return lines


def printed(text: str) -> Iterator[Printed]:
    """Whatever comes before the first row is a title."""
    begun = False
    for line in _lines(text):
        if not (found := _ROW.match(plain(line))):
            if begun or KEY.fullmatch(plain(line)):
                raise Refusal(f"{quoted(line)} needs a number or a range, and then a result.")
            continue
        # Percentile dice show 100 as 00.
        low = 100 if found["low"] == "00" and begun else int(found["low"].replace(",", ""))
        high = low if found["under"] or found["less"] else None
        if found["high"]:
            high = 100 if found["high"] == "00" else int(found["high"].replace(",", ""))
        yield Printed(found["key"], low, high, _result(line[found.end() :]))
        begun = True


@lru_cache(maxsize=2 * limits.GAME_PARTS["tables"])
def rows_of(text: str) -> dict[int, Exact]:
    """By the lowest number of each."""
    rows = sorted(printed(text), key=lambda row: row.low)
    if len(rows) > limits.ROWS:
        raise PastLimit(f"A table can have at most {limits.ROWS} rows.")
    if not rows:
        raise Refusal("A table needs rows, each with a number or a range and a result: 6-8 -1.")
    for row in rows:
        if row.high is not None and row.high < row.low:
            raise Refusal(f"The range {row.key} runs backwards.")
    for row, after in pairwise(rows):
        if after.low <= (row.low if row.high is None else row.high):
            raise Refusal(f"The rows {row.key} and {after.key} overlap.")
        if row.high is not None and after.low > row.high + 1:
            raise Refusal(f"There is a gap between the rows {row.key} and {after.key}.")
    return {row.low: row.result for row in rows}
