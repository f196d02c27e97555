"""Lines that are written in words, such as "Handgun: 4 (Reflexes)", one or several to a row."""

import re

from rollsheet.errors import Refusal
from rollsheet.formats.writing import Line
from rollsheet.text import quoted

from ..line_kinds import level_of
from .vocabulary import Named, Vocabulary, with_note

_AMOUNT = r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?"
_COST = re.compile(
    rf"(?i)[,;(]? *(?:(?P<said>\b(?:costs?|price):? *[$£€]?|[$£€])|\bfor [$£€]?"
    rf"|(?<![\w+−,.-])(?={_AMOUNT} ?(?:pts?|points?|dollars?)\b))"
    rf"(?P<amount>{_AMOUNT}) ?(?:from )?(?P<unit>[^,;()]*)\)?$"
)
_UNITS = ("", "pt", "pts", "point", "points", "dollar", "dollars")
_BRACKETS = re.compile(r" *[(\[]([^()\[\]]*)[)\]]")
# Four digits after a name are a model, as in Colt 1911.
_LEVEL = re.compile(
    r"(?i)(.*?[^\s:=.…–—-])(?:[\s:=.…]+|\s*[–—]\s*|\s+-\s+)(?:(?:level|lvl|lv|rank)\.? ?)?"
    r"(?<![0-9]\.)([+−-]?\d{1,3})(?:[\s,/–—-]+(\D+))?"
)
_OUTSIDE_BRACKETS, _NO_PRICE = r"(?![^()]*\))", r"(?! *(?i:costs?|price|for)\b| *[$£€])"
_COMMA = re.compile(rf",(?![0-9]{{3}}\b){_OUTSIDE_BRACKETS}{_NO_PRICE}")
_SEMICOLON = re.compile(f";{_OUTSIDE_BRACKETS}{_NO_PRICE}")
# After one skill's level and before another's name.
_NEXT_SKILL = re.compile(
    r"(?<=[\d)]) (?:and |& |/ |(?=[A-Z]))(?!(?i:costs?|price|for|level|lvl?|rank)\b)"
    r"(?=[^\W\d][^\d:]* [+-]?\d{1,2}\b)"
)


def phrases(row: str, is_list: bool) -> list[str]:
    """`is_list` if the row is known to hold several, and not one with a note."""
    divider = _SEMICOLON if _SEMICOLON.search(row) else _COMMA
    parts = [part for each in divider.split(row) if (part := each.strip())]
    one_note = ":" in parts[0] and not all(":" in part for part in parts) if parts else False
    amount_follows = len(parts) == 2 and parts[1][0].isdigit()
    if not is_list and (one_note or amount_follows):
        return [row.strip()]
    parts[1:] = [part.removeprefix("and ") for part in parts[1:]]
    return [each for part in parts for each in _NEXT_SKILL.split(part)]


def from_phrase(phrase: str, words: Vocabulary) -> Named:
    text, line = _priced(re.sub(r"(?<=[\d)])\.$", "", phrase), words)
    before, roll, after = words.dice_in(text) if "(" in text else ("", "", "")
    in_formula = range(len(before), len(text) - len(after)) if roll else ()  # As in bonus(Might).
    for bracket in _BRACKETS.finditer(text):
        if (
            not line.stat
            and bracket.start(1) not in in_formula
            and (stat := words.stat(bracket[1]))
        ):
            text, line = text.replace(bracket[0], "", 1), line._replace(stat=stat)
    name, colon, rest = (part.strip() for part in text.partition(":"))
    if colon and name:
        before, roll, after = _around_dice(rest, words)
        left, line = _levelled(f"x {before}", line._replace(roll=roll), words, alone="x")
        return with_note(name, line, ", ".join(filter(None, (left[2:], after))))
    name, roll, note = _around_dice(text, words)
    if not name:
        return text, line._replace(roll=roll)
    remark = re.search(r"(?<=\d) *(\([^()]*\))$", name)
    name = re.sub(r" *[(\[]([+−-]?\d+)[)\]]$", r" \1", name[: remark.start()] if remark else name)
    name, line = _levelled(
        re.sub(r"^([+−-]\d+) (\D+)$", r"\2 \1", name), line._replace(roll=roll), words
    )
    return with_note(f"{name} {remark[1]}" if remark else name, line, note)


def _levelled(text: str, line: Line, words: Vocabulary, alone: str = "") -> Named:
    """Takes a level, and any stat after it, off the end. `alone` is all that may come before."""
    found = _LEVEL.fullmatch(text)
    stat = words.stat(found[3]) if found and found[3] else ""
    if not found or (found[3] and not stat) or alone not in ("", found[1]):
        return text, line
    return found[1], line._replace(text=str(level_of(found[2])), stat=line.stat or stat)


def _around_dice(text: str, words: Vocabulary) -> tuple[str, str, str]:
    """The words before its formula, the formula, and a note."""
    before, roll, after = words.dice_in(text)
    if not roll:
        return text.strip(), "", ""
    name, bracket, inside = before.rpartition("(")
    if bracket and ")" not in inside and inside.strip():  # As in Medkit (heals 2d6).
        return name.strip(), roll, text[len(name) :].strip("() ")
    note = f"or {after.strip(' /')}" if after.lstrip().startswith("/") else after
    return before.strip(" ,(:=–—-"), roll, note.strip(" ,;.)")


def _priced(text: str, words: Vocabulary) -> Named:
    if not (found := _COST.search(text)) or not found.start():
        return text, Line()
    cost, unit = level_of(found["amount"]), found["unit"].strip()
    payer = words.counter(unit) if unit else None
    if not (payer or unit.lower() in _UNITS):
        if found["said"]:
            why = f"In {quoted(text)}, {quoted(unit)} is no counter."
            raise Refusal(f"{why} End the line with its whole cost.")
        return text, Line()
    if cost is None:
        raise Refusal(f"In {quoted(text)}, the cost must be a whole number.")
    return text[: found.start()], Line(cost=cost, payer=payer or "")
