"""Own games, from the text of a file."""

from base64 import b64encode
from pathlib import Path

import rollsheet

from .door import door

CELLAR = Path(__file__).parents[1] / "data/cellar-crawl.toml"
CELLAR_TEXT = CELLAR.read_text("utf-8")
WORKED_DICE = "4 4 4  2 2 3  6 6 6  5  1 2 3  4"
KNIGHT = {"calling": "knight", "level": 2}


def game(text, stats=""):
    """With a name, and with any stats rolled on 3d6."""
    method = f"stats = {stats.split()}\nmethods = [{{name = 'M', dice = '3d6'}}]\n" if stats else ""
    return f"name = 'Test'\n{method}{text}".encode()


def hero(text, stats="", **how):
    return rollsheet.roll(game(text, stats), **{"seed": "test"} | how)


def knight():
    return rollsheet.roll(CELLAR, seed="test", choices=KNIGHT, dice=WORKED_DICE)


def numbers(character):
    return {id: each.value for id, each in character.values.items()}


def encoded(content):
    return b64encode(content if isinstance(content, bytes) else content.encode()).decode()


def own_table(content=CELLAR_TEXT, ask=door):
    """As the page has it once it is saved."""
    return ask("keep", record=ask("new-game", base64=encoded(content))["view"]["record"])["view"]


def edit(table, verb, part, text="", row=0, field="", ask=door):
    change = {"verb": verb, "part": part, "row": row, "field": field, "text": text}
    return ask("edit-game", record=table["record"], **change)["view"]


def rename(table, part, row, name):
    return edit(table, "set", part, name, row, "name")


def file_of(table):
    return door("game-file", record=table["record"])
