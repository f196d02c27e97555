"""The registry of games. A new game is one folder here and one line below."""

from functools import cache
from importlib import import_module
from typing import Any

from rollsheet.errors import too_new
from rollsheet.formats.fields import unknown
from rollsheet.rules.system import System
from rollsheet.text import choose

GAMES = [
    "lead-and-chrome",
    "world-of-empire",
    "fuzion",
]


@cache
def load(id: str) -> System[Any]:
    system: System[Any] = import_module(f".{id.replace('-', '_')}", __name__).SYSTEM
    return system


def named(typed: str) -> System[Any]:
    return load(choose(typed, {id: id for id in GAMES}, "The game"))


def for_record(id: str, revision: int) -> System[Any]:
    if id not in GAMES:
        raise unknown("game", id)
    if revision > load(id).revision:
        raise too_new()
    return load(id)
