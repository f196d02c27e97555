"""What a player writes on a sheet, and its JSON form: an array each, without trailing blanks."""

from collections.abc import Mapping
from typing import NamedTuple

from rollsheet import limits

from .fields import bounded, damaged, line, typed


class Line(NamedTuple):
    """A skill, a piece of gear or a note. Its `text` is its level, if that is a whole number."""

    text: str = ""
    stat: str = ""
    roll: str = ""  # A stored formula.
    list: str = ""
    cost: int = 0  # All that was paid for it.
    payer: str = ""  # The counter that paid.


class Counter(NamedTuple):
    value: int
    max: str = ""  # A stored formula.
    base: str = ""  # The game's own counter, whose start it follows.


class Evening(NamedTuple):
    number: int
    date: str = ""
    note: str = ""


# A name and a value alone stand for the game's own counter of that name, if it has one.
StoredCounter = tuple[str, int] | tuple[str, int, str, str]


def _array(data: object, part: str, fewest: int, most: int) -> list[object]:
    if not fewest <= len(array := typed(data, list, part)) <= most:
        raise damaged(part)
    return array


def _name(data: object, part: str) -> str:
    if not (name := line(data, part)):
        raise damaged(part)
    return name


def lines_to_json(lines: Mapping[str, Line]) -> list[list[str | int]]:
    rows: list[list[str | int]] = [[name, *each] for name, each in lines.items()]
    for row in rows:
        while len(row) > 2 and not row[-1]:
            row.pop()
    return rows


def read_line(data: object) -> tuple[str, Line]:
    given = _array(data, "lines", 2, 1 + len(Line._fields))
    blank: list[object] = ["", *Line()]
    name, text, stat, roll, own_list, cost, payer = given + blank[len(given) :]
    return _name(name, "lines"), Line(
        _text(text),
        _text(stat, 1_000),
        _text(roll, limits.STORED_FORMULA),
        _text(own_list),
        0 if cost == 0 else bounded(cost, "lines", 0, limits.NUMBER),
        _text(payer),
    )


def _text(data: object, most: int = limits.TEXT) -> str:
    return "" if data == "" else line(data, "lines", most)


def read_counter(data: object) -> StoredCounter:
    name, value, *rest = _array(data, "counters", 2, 4)
    pair = _name(name, "counters"), bounded(value, "counters", -limits.NUMBER, limits.NUMBER)
    if not rest:
        return pair
    formula, base = _array(rest, "counters", 2, 2)
    return *pair, line(formula, "counters", limits.STORED_FORMULA), line(base, "counters")


def read_kit_counter(data: object) -> tuple[str, str]:
    name, formula = _array(data, "kit", 2, 2)
    return _name(name, "kit"), line(formula, "kit", limits.STORED_FORMULA)


def read_evening(data: object) -> Evening | None:
    if data is None:
        return None
    number, date, note = _array(data, "evening", 3, 3)
    count = bounded(number, "evening", 1, limits.NUMBER)
    return Evening(count, line(date, "evening"), line(note, "evening", limits.EVENING_NOTE))
