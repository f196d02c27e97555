"""The players' characters side by side, checked against the GM's table."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollsheet import limits
from rollsheet.character import cache
from rollsheet.character.history import ENTERED
from rollsheet.character.sheet import Sheet, replay
from rollsheet.copies.compare import Copy, Shelf, relation
from rollsheet.copies.logs import joined
from rollsheet.dice.draws import new_id
from rollsheet.errors import Refusal
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.definitions import DEFINITION
from rollsheet.formats.records import Character, Party, Record, Table
from rollsheet.rules.common_actions import ADJUSTED

from . import revising, seats, tables


class Added(NamedTuple):
    party: Party
    notice: str
    replaced: bool = False  # Something that the party held has given way.
    offer: Table | None = None  # Rules that the party takes only if the GM says so.


def called(member: Character) -> str:
    return member.name or (member.table.seat if member.table else "")


def names(members: Iterable[Character]) -> list[str]:
    """No two alike."""
    own = [called(member) or f"Character {number}" for number, member in enumerate(members, 1)]
    return [
        f"{name} ({before + 1})" if (before := own[:at].count(name)) else name
        for at, name in enumerate(own)
    ]


def sheet_of(member: Character) -> Sheet:
    """Kept for a whole party at once, so that nothing but a new link replays a log."""
    sheet: Sheet = (
        cache.current().of("members", 2 * limits.PARTY).get(member, lambda: replay(member))
    )
    return sheet


def add(party: Party, record: Record) -> Added:
    if isinstance(record, Table):
        return _add_table(party, record)
    if not isinstance(record, Character):
        raise Refusal("A party takes characters' links, and a table's.")
    name = called(replay(record).record) or "An unnamed character"
    match = _shelf(party.members).closest(Copy(record))
    if match and match.relation != "different":
        member, newer = party.members[match.at], match.relation == "newer"
        row = joined(record, [member]) if newer else joined(member, [record])
        notice = {
            "same": f"{name} is already here.",
            "older": f"{name}: that link is older than the copy here, so nothing changed.",
            "newer": f"{name} was updated.",
        }[match.relation]
        return Added(_with(party, match.at, row._replace(id=member.id or record.id)), notice, newer)
    if len(party.members) >= limits.PARTY:
        raise Refusal(f"A party can have at most {limits.PARTY} characters.")
    notice = f"{name} does not follow on from the copy here, so both are kept."
    return Added(
        party._replace(members=(*party.members, record)), notice if match else f"{name} joined."
    )


def _shelf(records: Iterable[Record]) -> Shelf:
    return Shelf([Copy(record) for record in records])


def _with(party: Party, at: int, *members: Character) -> Party:
    return party._replace(members=(*party.members[:at], *members, *party.members[at + 1 :]))


def _add_table(party: Party, table: Table) -> Added:
    tables.sample(table)
    name, found = tables.called(table) or "that table", party.table and relation(party.table, table)
    if found == "same":
        return Added(party, f"Already checking against {name}.")
    if found == "older":
        return Added(party, f"That link is an older copy of {name}, so the rules stay as they are.")
    if found == "different":
        return Added(
            party, f"The link to {name} does not follow on from the party's table.", offer=table
        )
    return Added(party._replace(table=table), f"Checking against {name}.", found == "newer")


def latest_table(party: Party, saved: Iterable[Table]) -> tuple[Table, bool] | None:
    """The saved table that the party's has become, and whether there is proof of that."""
    if party.table is None:
        return None
    tables, own = list(saved), Copy(party.table)
    proven = (shelf := _shelf(tables)).proven(own)
    if proven:
        return (tables[proven[0].at], True) if proven[0].relation == "older" else None
    return next(((tables[at], False) for at in shelf.kin(own)), None)


def of_table(table: Table, parties: Iterable[Party]) -> int | None:
    """The first party that is checked against any version of the table."""
    shelf = _shelf([table])
    following = (
        at for at, party in enumerate(parties) if party.table and shelf.closest(Copy(party.table))
    )
    return next(following, None)


def in_doubt(party: Party) -> Iterator[tuple[int, int]]:
    """Pairs of members that claim to be one character. Only the GM can say whether they are."""
    shelf = _shelf(party.members)
    for at, copy in enumerate(shelf.copies):
        if (first := min(shelf.kin(copy))) < at:
            yield first, at


def _place(party: Party, mark: str) -> int:
    places = [at for at, member in enumerate(party.members) if fingerprint(member) == mark]
    if not places:
        raise Refusal("That copy is no longer in the party.")
    return places[-1]


def without(party: Party, mark: str) -> Party:
    return _with(party, _place(party, mark))


def told_apart(party: Party, mark: str, entropy: str) -> Party:
    """The member becomes a character of its own, whose next link still finds it by ancestry."""
    place = _place(party, mark)
    members = (
        member._replace(id=new_id(f"{entropy}/{at}")) if at == place or not member.id else member
        for at, member in enumerate(party.members)
    )
    return party._replace(members=tuple(members))


def marks(party: Party, sheet: Sheet) -> list[str]:
    """What the GM may want to ask about."""
    tally = sheet.state.tally
    found = {
        "Made with real dice": sheet.entered,
        "Copied in from paper": sheet.copied_in,
        "Real dice in play": ENTERED in tally,
        "Has adjustments": any(key.startswith(ADJUSTED) for key in tally),
        "Points left to spend": bool(sheet.unfinished),
    }
    against_table = _table_marks(party, party.table, sheet) if party.table else []
    return against_table + [mark for mark, applies in found.items() if applies]


def _table_marks(party: Party, table: Table, sheet: Sheet) -> list[str]:
    seed = sheet.record.seed
    if not tables.same_game(table, sheet):
        return ["Made for another game"]
    found = [
        "Another version of the GM's rules"
        if id == DEFINITION
        else f"Not the table's rule: {q.heading}"
        for id, q in revising.broken(table, sheet).items()
    ]
    if table.seats and not seats.seat_of(table, sheet.record):
        found.append("Not from a seat's dice")
    elif table.seats and [member.seed for member in party.members].count(seed) > 1:
        found.append("Shares a seat")
    return found
