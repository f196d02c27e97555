"""New characters, one at a time or by the batch."""

from collections.abc import Iterator

from rollsheet import limits, systems
from rollsheet.character import editing
from rollsheet.character.sheet import Sheet
from rollsheet.errors import Refusal
from rollsheet.formats import records
from rollsheet.gm import batches, tables
from rollsheet.text import quoted, whole

from .characters import Character, require_finished
from .gm import Batch
from .inputs import Choices, Faces, as_typed, pairs_of, real_dice
from .occasions import Occasion, fresh
from .sources import Source, one


def roll(
    system: str = "",
    *,
    seed: str | int | None = None,
    choices: Choices | None = None,
    dice: Faces | None = None,
    table: Source | None = None,
    seat: str | None = None,
    occasion: Occasion | None = None,
) -> Character:
    """A finished character. The same seed and choices always give the same one."""
    rules, seat = table_for(system, table), as_typed(seat)
    if rules and rules.seats and (as_typed(seed) or not seat):
        names = "; ".join(rules.seats)
        why = (
            f"This table has seats, each with its own dice. Give no seed, and a seat from: {names}."
        )
        raise Refusal(why, "seat", usage="Use --seat, and not --seed.")
    if seat and not rules:
        raise Refusal("A seat needs its table.", "seat", usage="--seat goes with --table.")
    sheet = _blank(system, rules, (occasion or fresh()).seed(seed), seat)
    pairs, real = pairs_of(choices), real_dice(dice)
    if not pairs and real is None:
        return Character(sheet)
    with sheet.cache.in_use():
        sheet, notices, _ = editing.change(sheet, editing.gathered(sheet, pairs), real)
    require_finished(sheet)
    return Character(sheet, notices)


def npcs(
    system: str = "",
    count: int = 20,
    *,
    seed: str | int | None = None,
    choices: Choices | None = None,
    table: Source | None = None,
) -> Iterator[Character]:
    """Named characters, each made as it is reached. A choice applies to them all."""
    return iter(batch(system, count, seed, table, fresh()).change(choices or {}))


def batch(system: str, count: int, seed: object, table: Source | None, occasion: Occasion) -> Batch:
    size = whole(as_typed(count), "The number of NPCs", 1, limits.BATCH)
    rules = table_for(system, table)
    sheet = _blank(system, rules and rules._replace(seats=()), occasion.seed(seed))
    return Batch(batches.like(sheet, size))


def table_for(system: str, source: Source | None) -> records.Table | None:
    """The table, if one is given. Any game that is named too must be the table's."""
    if source is None:
        return None
    table, game = one(source, records.Table), as_typed(system)
    if game and table.system != systems.named(game).id:
        raise Refusal(f"That table plays {table.system}, not {quoted(game)}.")
    return table


def _blank(system: str, table: records.Table | None, seed: str, seat: str = "") -> Sheet:
    if table:
        return tables.join(table, seed, seat)
    return editing.blank(systems.named(as_typed(system)), seed)
