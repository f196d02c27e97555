"""Where an own game comes from: a file, a starter, or nothing."""

from pkgutil import get_data

from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION, OWN, Draft, decoded, encoded, row_of
from rollsheet.formats.records import Table
from rollsheet.gm import tables
from rollsheet.own.definition import Definition
from rollsheet.own.reading import renamed_keys
from rollsheet.rules.system import METHOD
from rollsheet.text import choose, name_id, quoted

from .reading_files import draft_in

STARTERS = ("barrow-and-banner", "the-quiet-ward", "rust-runners")


def _table(draft: Draft) -> Table:
    """The players choose among the GM's methods, until the GM locks one."""
    return Table(OWN, 1, choices={DEFINITION: encoded(draft)}, unlocked=(METHOD,))


def check_renamed(rules: Definition) -> None:
    for row in rules.draft["renamed"]:
        if name_id(row["name"]) not in renamed_keys(rules) or not name_id(row["first"]):
            why = "This needs a name that the game has now, and then the first name that it had."
            raise Refusal(f"renamed.{quoted(row['name'])[1:-1]}: {why}")


def from_file(content: bytes) -> Table:
    """It may have mistakes in its formulas, as a draft may."""
    table = _table(draft_in(content))
    check_renamed(rules_of(table))
    return table


def starter_file(name: str) -> bytes:
    id = choose(name, {id: id for id in STARTERS}, "A starter")
    return get_data(__name__.rpartition(".")[0], f"starters/{id}.toml") or b""


def blank() -> Table:
    return _table({**decoded(""), "game": [row_of("game", {"name": "My game"})]})


def rules_of(table: Table) -> Definition:
    """For a built-in game, its house formulas, even if it has none yet."""
    choices = {DEFINITION: "{}", **table.choices}
    rules: Definition = tables.sample(table._replace(choices=choices)).hero.rules
    return rules
