"""Giving something another name, in every formula and pick that uses it."""

import re
from collections.abc import Iterator

from rollsheet.dice.names import Names
from rollsheet.dice.parser import Parser
from rollsheet.dice.printing import in_quotes
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import Draft, Row, row_of
from rollsheet.own import checks
from rollsheet.own.definition import Definition
from rollsheet.own.methods import LEVEL
from rollsheet.own.options import options_of
from rollsheet.text import items, name_key, squashed

FORMULAS = ("initiative", "dice", "points", "cost", "formula", "max", "start", "roll", "test")
Used = tuple[str, int, int]  # A name's key, with its start and end.


def every_name(rules: Definition) -> Names:
    return checks.names_for(rules, (*checks.NAMES, LEVEL))


def _names_in(text: str, names: Names) -> list[Used]:
    """Past a mistake, reading starts again at the next word."""
    found: list[Used] = []
    start = 0
    while text[start:].strip():
        parser = Parser(text[start:], names)
        try:
            parser.whole()
            end = len(text)
        except Refusal:
            end = start + max(1, parser.named[-1][2] if parser.named else 0, parser.at)
        found += [(key, start + a, start + b) for key, a, b in parser.named]
        following = re.compile(r'(?<![\w"@])[\w"@]').search(text, end)
        start = following.start() if following else len(text)
    return found


def spelling(name: str, key: str, names: Names) -> str:
    """As a formula must have it."""
    return name if _names_in(name, names) == [(key, 0, len(name))] else in_quotes(name)


def _rewritten(text: str, old: Names, new: Names, keys: tuple[str, str], name: str) -> str:
    used = _names_in(text, old)
    wanted, rewritten = [keys[1] if key == keys[0] else key for key, *_ in used], text
    for spelled in (name, in_quotes(name)) if keys[1] in wanted else ():
        rewritten = text
        for _, start, end in (each for each in reversed(used) if each[0] == keys[0]):
            rewritten = rewritten[:start] + spelled + rewritten[end:]
        if [key for key, *_ in _names_in(rewritten, new)] == wanted:
            break
    return rewritten


def _lines(text: str, id: str, name: str) -> Iterator[str]:
    for line in text.split("\n"):
        try:
            (option,) = options_of(line).values()
        except Refusal:
            yield line
            continue
        renamed = ((name if name_key(to) == squashed(id) else to, n) for to, n in option.gives)
        gives = tuple((to, n) for to, n in renamed if to)
        yield line if gives == option.gives else str(option._replace(gives=gives))


def in_picks(draft: Draft, id: str, name: str) -> Draft:
    """With a blank name, they no longer give it."""
    picks = [
        {**row, "options": "\n".join(_lines(row["options"], id, name))} for row in draft["picks"]
    ]
    return {**draft, "picks": picks}


def in_buttons(draft: Draft, id: str, name: str) -> Draft:
    check = draft["check"][0]
    buttons = (name if name_key(each) == squashed(id) else each for each in items(check["buttons"]))
    return {**draft, "check": [{**check, "buttons": ", ".join(filter(None, buttons))}]}


def in_formulas(old: Definition, new: Definition, keys: tuple[str, str], name: str) -> Draft:
    """`new` has the name already, and its formulas do not. `keys` are the old and the new."""
    names = every_name(old), every_name(new)

    def rewritten(part: str, row: Row) -> Row:
        texts = {f: _rewritten(row[f], *names, keys, name) for f in FORMULAS if row.get(f)}
        return row_of(part, {**row, **texts}) if texts else row

    return {part: [rewritten(part, row) for row in rows] for part, rows in new.draft.items()}
