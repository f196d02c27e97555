"""What a line is, from what is written on it: its level, its dice and its list."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Line
from rollsheet.text import squashed, whole

SKILLS, GEAR, ATTRIBUTES = LISTS = ("Skills", "Gear", "Attributes")
OTHER = "Other"
DICE = re.compile(r"(?i)(?<!\w)[0-9]*d(?:[0-9]+|%|f(?![a-z]))")
_SIGNS = "-−+*×/<>="
# A space between two words, with no sign beside it to join them into one formula. Dice
# after a slash are for another range, and no divisor.
_GAP = re.compile(
    f"(?<![{_SIGNS} (,]) +(?![{_SIGNS} ])|[,;](?![^()]*\\))| ?/ ?(?=[0-9]*[dD][0-9])|$"
)
_PLAIN_REST = re.compile(r"\w*(?: ?[+−-] ?[0-9]+\b)?")
_NAME_WORDS = 3


def formula_places(text: str) -> list[tuple[int, int]]:
    """Where a formula around the first dice in a text may start and end, the longest first."""
    if not (dice := DICE.search(text)):
        return []
    gaps, starts = list(_GAP.finditer(text)), [dice.start()]
    ends = [gap.start() for gap in gaps if gap.start() >= dice.end()][:_NAME_WORDS]
    if not text[: ends[0]][-1].isalpha():  # Or else it may end in a name of several words.
        ends = ends[:1]
    if text[: dice.start()].rstrip().endswith(("+", "*", "×", "(")):
        starts[:0] = [0, *(gap.end() for gap in gaps if gap.end() < dice.start())][-_NAME_WORDS:]
    closed = [ends[0] - 1] if text[: ends[0]].endswith((")", ".")) else []
    plain = _PLAIN_REST.match(text, dice.end())
    ends = [*reversed(ends), *closed, plain.end() if plain else dice.end()]
    return [(start, end) for start in starts for end in dict.fromkeys(ends)]


@lru_cache(maxsize=512)
def level_of(text: str) -> int | None:
    try:
        return whole(text, "A level", -limits.NUMBER, limits.NUMBER)
    except Refusal:
        return None


def list_of(line: Line) -> str:
    if line.list:
        return line.list
    if line.stat or level_of(line.text) is not None:
        return SKILLS
    return GEAR if line.roll or DICE.search(line.text) else OTHER


def is_skill(line: Line, based: bool, dice: str) -> bool:
    """Whether it rolls as one. In gear, a bare number is how many there are."""
    levelled = level_of(line.text) is not None and not dice
    return based or (levelled and list_of(line) not in (GEAR, ATTRIBUTES))


def by_list(lines: Mapping[str, Line]) -> dict[str, dict[str, Line]]:
    """The usual lists, then the player's own. None is empty."""
    lists: dict[str, dict[str, Line]] = {name: {} for name in LISTS}
    for name, line in lines.items():
        lists.setdefault(list_of(line), {})[name] = line
    lists[OTHER] = lists.pop(OTHER, {})
    return {name: own for name, own in lists.items() if own}


def known_list(typed: str, lines: Mapping[str, Line]) -> str | None:
    """The list that there is already, however it is typed."""
    known = (*LISTS, OTHER, *dict.fromkeys(line.list for line in lines.values() if line.list))
    wanted = squashed(typed).removesuffix("s")
    return next((name for name in known if squashed(name).removesuffix("s") == wanted), None)
