"""A pick's options, from one line each: "Knight: Might +1, Hit die 8"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rollsheet import limits
from rollsheet.dice.names import plain
from rollsheet.dice.printing import in_quotes
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import PastLimit
from rollsheet.text import name_id, name_key, quoted, short_text, whole

from .lookups import QUOTED, unquoted

_NAME = re.compile(rf"(?:{QUOTED} *+|[^:|=]*+)(?=[:|=]|$)")
_ITEM = re.compile(rf"(?:{QUOTED}|[^,;|]|(?<=[0-9]),(?=[0-9]{{3}}\b))++")
_AMOUNT_LAST = re.compile(r"(?P<name>.+?)(?: ?[:=] ?| |(?=[-+]))(?P<amount>[-+]? ?[0-9][0-9,]*+)")
_AMOUNT_FIRST = re.compile(r"(?P<amount>[-+]?[0-9][0-9,]*+) (?P<name>.+)")


class Option(NamedTuple):
    name: str
    gives: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        gives = ", ".join(f"{_spelled(name)} {amount:+}" for name, amount in self.gives)
        return f"{_spelled(self.name)}: {gives}" if gives else _spelled(self.name)


def _spelled(name: str) -> str:
    return in_quotes(name) if re.search('[,;:|="]', name) else name


def _gifts(option: str, text: str) -> Iterator[tuple[str, int]]:
    for item in filter(None, (" ".join(found[0].split()) for found in _ITEM.finditer(text))):
        letters = plain(item[: 3 * limits.TEXT])
        if not (found := _AMOUNT_LAST.fullmatch(letters) or _AMOUNT_FIRST.fullmatch(letters)):
            raise Refusal(f"In {option}, {quoted(item)} needs a name and an amount: Might +1.")
        name = short_text(unquoted(item[slice(*found.span("name"))]), "A name")
        most = limits.NUMBER
        yield name, whole(found["amount"], f"In {option}, the amount of {name}", -most, most)


@lru_cache(maxsize=2 * limits.GAME_PARTS["picks"])
def options_of(text: str) -> dict[str, Option]:
    """By id."""
    lines = [line for line in text.split("\n") if line.strip(" |,;")]
    if len(lines) > limits.ROWS:
        raise PastLimit(f"A pick can have at most {limits.ROWS} options.")
    if not lines:
        raise Refusal("A pick needs options, one to a line: Knight: Might +1, Hit die 8.")
    options, seen = {}, set()
    for line in lines:
        end = found.end() if (found := _NAME.match(line)) else 0
        name = short_text(unquoted(line[:end].strip()), "An option's name")
        if not (key := name_key(name)):
            raise Refusal(f"{quoted(line)} needs a name in front.")
        if key in seen:
            raise Refusal(f"The option {quoted(name)} is there twice.")
        seen.add(key)
        options[name_id(name)] = Option(name, tuple(_gifts(name, line[end + 1 :])))
    return options
