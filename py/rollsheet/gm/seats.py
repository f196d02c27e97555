"""A table's seats. Each has dice of its own, which it keeps under any name."""

from collections.abc import Container, Iterable, Mapping
from itertools import count

from rollsheet import limits
from rollsheet.character.moves import Move, gone
from rollsheet.errors import Refusal
from rollsheet.formats.records import Character, Table
from rollsheet.formats.words import readable_seed
from rollsheet.text import choose, folded, one_line, short_text


def by_key(table: Table) -> dict[str, str]:
    """Each seat's name, by the text that its dice follow from: usually its first name."""
    return {table.seat_keys.get(name, name): name for name in table.seats}


def seed_of(table: Table, seat: str) -> str:
    return readable_seed(f"{table.seed}\nseat {table.seat_keys.get(seat, seat)}")


def seat_of(table: Table, character: Character) -> str:
    """The seat whose dice the character has, if any."""
    return next((seat for seat in table.seats if seed_of(table, seat) == character.seed), "")


def named(table: Table, typed: str) -> str:
    if not table.seats:
        raise Refusal("This table has no seats.")
    return choose(typed, {name: name for name in table.seats}, "The seat")


def _with(table: Table, seats: Mapping[str, str]) -> Table:
    names = tuple(short_text(name, "A seat's name") for name in seats.values())
    if not all(names):
        raise Refusal("A seat needs a name.")
    if len(names) > limits.SEATS:
        raise Refusal(f"A table can have at most {limits.SEATS} seats.")
    if len({folded(name) for name in names}) < len(names):
        raise Refusal("Two seats would have the same name. Give one another.")
    keys = {name: key for key, name in zip(seats, names, strict=True) if key != name}
    return table._replace(seats=names, seat_keys=keys)


def _new_key(name: str, taken: Container[str]) -> str:
    """A seat that has been renamed still has the dice of its first name."""
    keys = (one_line(f"{name} {n}" if n > 1 else name) for n in count(1))
    return next(key for key in keys if key not in taken)


def renamed(table: Table, seat: str, name: str) -> Table:
    return _with(table, {key: name if old == seat else old for key, old in by_key(table).items()})


def only(table: Table, names: Iterable[str]) -> Table:
    """Just these seats. Those that it has already keep their dice."""
    old, seats = by_key(table), dict[str, str]()
    known = {folded(name): key for key, name in old.items()}
    for name in filter(one_line, names):
        seats[known.pop(folded(name), "") or _new_key(name, old | seats)] = name
    return _with(table, seats)


def moved(table: Table, move: Move) -> Table:
    """A tap names a seat by its key, which no other tap can have changed."""
    seats = by_key(table)
    if move.verb == "add":
        return _with(table, seats | {_new_key(move.item, seats): move.item})
    if move.item not in seats:
        raise gone(move.item)
    if move.verb == "rename":
        return renamed(table, seats[move.item], move.other)
    return _with(table, {key: name for key, name in seats.items() if key != move.item})
