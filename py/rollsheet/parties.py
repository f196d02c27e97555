"""The players' characters side by side, checked against the GM's table."""

from . import limits, tables
from .actions import ADJUSTED
from .compare import compare
from .errors import Refusal
from .history import ENTERED
from .records import Character, Party, Record, Table
from .replay import Sheet, replay


def add(party: Party, record: Record) -> tuple[Party, str]:
    """The party with a character or a table added, and what happened, in words."""
    if isinstance(record, Table):
        tables.sample(record)
        return party._replace(table=record), f"Checking against {record.name or 'that table'}."
    if not isinstance(record, Character):
        raise Refusal("A party takes characters' links, and a table's.")
    name, members = replay(record).name or "A character", list(party.members)
    for at, member in enumerate(members):
        if _same_character(member, record):
            relation = compare(member, record).relation
            if relation == "same":
                return party, f"{name} is already here."
            if relation == "older" or record.entries < member.entries:
                return party, f"That link is older than the {name} who is here, so nothing changed."
            members[at] = record
            how = (
                "" if relation == "newer" else ", from a copy that does not follow on from the last"
            )
            return party._replace(members=tuple(members)), f"{name} was updated{how}."
    if len(members) >= limits.PARTY:
        raise Refusal(f"A party can have at most {limits.PARTY} characters.")
    return party._replace(members=(*members, record)), f"{name} joined."


def _same_character(member: Character, record: Character) -> bool:
    """A link shared before its first save has no identity, so there the dice decide."""
    if member.id and record.id:
        return member.id == record.id
    names_agree = member.name == record.name or not member.name
    return (member.system, member.seed) == (record.system, record.seed) and names_agree


def marks(party: Party, sheet: Sheet) -> list[str]:
    """What the GM may want to ask about."""
    tally = sheet.state.tally
    found = {
        "Made with real dice": sheet.entered,
        "Real dice in play": ENTERED in tally,
        "Has adjustments": any(key.startswith(ADJUSTED) for key in tally),
        "Points left to spend": bool(sheet.unfinished),
    }
    against_table = _table_marks(party, party.table, sheet) if party.table else []
    return against_table + [mark for mark, applies in found.items() if applies]


def _table_marks(party: Party, table: Table, sheet: Sheet) -> list[str]:
    seed = sheet.record.seed
    if table.system != sheet.record.system:
        return ["Made for another game"]
    found = [f"Not the table's rule: {q.heading}" for q in tables.mismatches(table, sheet).values()]
    if table.seats and seed not in {tables.seat_seed(table, seat) for seat in table.seats}:
        found.append("Not from a seat's dice")
    elif table.seats and [member.seed for member in party.members].count(seed) > 1:
        found.append("Shares a seat")
    return found
