"""The registry of games. A new game is one folder here and one line below."""

from collections.abc import Mapping
from functools import cache, lru_cache
from importlib import import_module
from typing import Any

from rollsheet.errors import too_new
from rollsheet.formats.definitions import DEFINITION, OWN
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


def for_record(id: str, revision: int, choices: Mapping[str, str]) -> System[Any]:
    if id not in (*GAMES, OWN):
        raise unknown("game", id)
    text = choices.get(DEFINITION, "")
    system = defined(id, text) if text or id == OWN else load(id)
    if revision > system.revision:
        raise too_new()
    return system


@lru_cache(maxsize=4)
def defined(id: str, text: str) -> System[Any]:
    """An own game, or a built-in one with house formulas. Nothing after this can tell which."""
    from rollsheet.own import game, house  # noqa: PLC0415 (most first sheets need neither)

    return game.system(text) if id == OWN else house.housed(load(id), text)
