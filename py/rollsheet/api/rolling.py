"""New characters, one at a time or by the batch."""

from collections.abc import Iterator

from rollsheet import limits, systems
from rollsheet.character import editing
from rollsheet.character.sheet import Sheet
from rollsheet.errors import Refusal
from rollsheet.formats import records
from rollsheet.formats.definitions import DEFINITION, OWN
from rollsheet.gm import batches, tables
from rollsheet.text import find, quoted, squashed, whole

from .characters import Character, require_finished
from .gm import Batch
from .inputs import Choices, Faces, as_typed, pairs_of, real_dice
from .occasions import Occasion, fresh
from .sources import Source, contents, is_file, one, only


def roll(
    system: Source = "",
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
    system: Source = "",
    count: int = 20,
    *,
    seed: str | int | None = None,
    choices: Choices | None = None,
    table: Source | None = None,
) -> Iterator[Character]:
    """Named characters, each made as it is reached. A choice applies to them all."""
    return iter(batch(system, count, seed, table, fresh()).change(choices or {}))


def batch(
    system: Source, count: int, seed: object, table: Source | None, occasion: Occasion
) -> Batch:
    size = whole(as_typed(count), "The number of NPCs", 1, limits.BATCH)
    rules = table_for(system, table)
    sheet = _blank(system, rules and rules._replace(seats=()), occasion.seed(seed))
    return Batch(batches.like(sheet, size))


def game_of(system: Source) -> records.Table:
    """With no house rules: a built-in game by its name, or an own one from a file or a link."""
    by_name = isinstance(system, str | int | None)
    typed = as_typed(system) if by_name else ""
    if by_name and (
        find(typed, {id: id for id in systems.GAMES}) or not (is_file(typed) or "#r" in typed)
    ):
        game = systems.named(typed)
        return records.Table(game.id, game.revision)
    record = only(contents(system).found).record
    if not isinstance(record, records.Linked) or record.system != OWN:
        raise Refusal("That is no game file. A table's link goes in as the table.")
    return records.Table(OWN, 1, choices={DEFINITION: record.choices.get(DEFINITION, "")})


def table_for(system: Source, source: Source | None) -> records.Table | None:
    """The table, if one is given. Any game that is named too must be the table's."""
    if source is None:
        return None
    table = one(source, records.Table)
    rules = tables.sample(table).system
    names = map(squashed, ("", rules.id, rules.name))
    if system is None or (isinstance(system, str) and squashed(system) in names):
        return table
    if not tables.same_game(table, named := tables.sample(game_of(system))):
        plays = rules.name if rules.id == OWN else rules.id
        raise Refusal(f"That table plays {plays}, not {quoted(named.system.name)}.")
    return table


def _blank(system: Source, table: records.Table | None, seed: str, seat: str = "") -> Sheet:
    if table:
        return tables.join(table, seed, seat)
    game = game_of(system)
    if game.system == OWN:
        tables.sound(game)
    return editing.blank(game, seed)
