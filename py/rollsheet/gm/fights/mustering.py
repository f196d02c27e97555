"""From what the GM picks, to who joins a fight."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rollsheet import limits
from rollsheet.character.sharing import shared_link
from rollsheet.copies.compare import Copy, Shelf, relation
from rollsheet.dice.formulas import parse
from rollsheet.dice.rolls import Source
from rollsheet.dice.tree import is_test
from rollsheet.errors import Refusal
from rollsheet.formats import arrivals, link
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.arrivals import Arrival
from rollsheet.formats.backups import Saved
from rollsheet.formats.records import Batch, Character, Fight, Party
from rollsheet.gm import parties
from rollsheet.gm.batches import Roster
from rollsheet.text import cut_short, listed, quoted, short_text, whole, words

from . import playing
from .roll_call import check_room
from .state import State

_EXTRA = ("name", "count", "initiative", "health")


class Candidate(NamedTuple):
    id: str  # An NPC's row, or a character's fingerprint.
    name: str
    down: bool = False


def _fighting(state: State, record: Character) -> bool:
    sheets = (state.everyone[who].sheet for who in state.order)
    return any(_one(sheet.record, record) for sheet in sheets if sheet)


def _one(one: Character, other: Character) -> bool:
    alike = one.id == other.id and one.seed == other.seed
    return (
        alike and (bool(one.id) or one.name == other.name) and relation(one, other) != "different"
    )


def candidates(entry: Saved, state: State) -> list[Candidate]:
    """Those of it who are not in the fight yet. Pinned NPCs come first."""
    record = entry.record
    if isinstance(record, Batch):
        there = (state.everyone[who] for who in state.order)
        seeds = {each.sheet.record.seed for each in there if each.sheet and each.row}
        roster, size = Roster(record), min(record.size, limits.PAGE_BATCH)
        rows = sorted(range(1, size + 1), key=lambda row: not _pinned(entry, row))
        down = {row for row, hurt in record.hurt.items() if hurt.down}
        return [
            Candidate(str(row), roster.name(row), str(row) in down)
            for row in rows
            if roster.seed(row) not in seeds
        ]
    members = _characters(entry)
    return [
        Candidate(fingerprint(member), name)
        for member, name in zip(members, parties.names(members), strict=True)
        if not _fighting(state, member)
    ]


def _pinned(entry: Saved, row: int) -> bool:
    return bool(entry.marks.get(str(row), {}).get("pinned"))


def _characters(entry: Saved) -> Sequence[Character]:
    record = entry.record
    if not isinstance(record, Party | Character):
        raise Refusal("A fight takes parties, NPCs and characters.")
    return record.members if isinstance(record, Party) else [record]


def usual(found: Iterable[Candidate]) -> list[str]:
    """Who comes unless the GM says otherwise."""
    return [each.id for each in found if not each.down][: limits.COMBATANTS]


def _link(record: Character) -> str:
    """Their log stays theirs."""
    return shared_link(parties.sheet_of(record), "now")


def _chosen(key: str, found: Sequence[Candidate], typed: Mapping[str, str]) -> list[str]:
    """Those who are ticked, or the first so many, or else the usual ones."""
    if (ticked := typed.get(f"who-{key}")) is not None:
        wanted = set(words(ticked))
        return [each.id for each in found if each.id in wanted]
    ready = usual(found)
    try:
        return ready[
            : whole(typed.get(f"many-{key}") or str(len(ready)), "How many", 0, len(ready))
        ]
    except Refusal as refusal:
        raise refusal.at(f"many-{key}") from None


def _arrivals(
    saved: Mapping[str, Saved], typed: Mapping[str, str], state: State
) -> Iterator[Arrival]:
    """One who is both in a party and saved comes once, with the party."""
    came: list[Character] = []
    for key, entry in sorted(saved.items(), key=lambda pair: not isinstance(pair[1].record, Party)):
        record, chosen = entry.record, _chosen(key, candidates(entry, state), typed)
        if isinstance(record, Batch):
            rows, bare = tuple(map(int, chosen)), link.write(record._replace(past=()))
            yield from [Arrival("npc", record.name or "NPCs", record.id, bare, rows)] * bool(rows)
            continue
        for member in _characters(entry):
            if fingerprint(member) in chosen and not any(_one(member, other) for other in came):
                came.append(member)
                if isinstance(record, Party):
                    yield Arrival("party", record.name or "The party", record.id, _link(member))
                else:
                    yield Arrival("saved", record.name, record.id, _link(member))


def _extra_dice(typed: str) -> str:
    if is_test((formula := parse(typed)).root) or formula.span.risk:
        raise Refusal(f"{quoted(typed)} will not do for initiative. Give a number, or plain dice.")
    return str(formula.tidied)


def _extras(typed: Mapping[str, str], number: int) -> Arrival | None:
    """From one line of the form, unless that is blank."""
    texts = {part: typed.get(f"{part}-{number}", "").strip() for part in _EXTRA}
    if not any(texts.values()):
        return None
    part = "name"
    try:
        if not (name := short_text(texts[part], "A name", limits.TEXT - 4)):
            raise Refusal("Give them a name.")
        size = whole(texts[part := "count"] or "1", "How many", 1, limits.COMBATANTS)
        dice = texts[part := "initiative"] and _extra_dice(texts[part])
        health = whole(texts[part := "health"] or "0", "Health", 0, limits.NUMBER)
    except Refusal as refusal:
        raise Refusal(str(refusal), f"{part}-{number}") from None
    return Arrival("extra", name, rows=tuple(range(1, size + 1)), dice=dice, health=health)


def join(fight: Fight, saved: Mapping[str, Saved], typed: Mapping[str, str], dice: Source) -> Fight:
    """`typed` says who of each saved entry comes, and names the extras."""
    state = playing.replay(fight).state
    lines = (_extras(typed, number) for number in range(limits.COMBATANTS))
    coming = [*_arrivals(saved, typed, state), *filter(None, lines)]
    if not coming:
        raise Refusal("Tick someone who is not in it yet, or name some extras.")
    check_room(state, sum(len(each.rows) for each in coming))
    fight = playing.act(fight, "join", {"who": arrivals.write(coming)}, dice)
    fight = fight._replace(table=fight.table or _table_of(saved.values()))
    return fight if state.everyone else fight._replace(name=_title(coming))


def _title(coming: Sequence[Arrival]) -> str:
    foes = [each.name for each in coming if each.side in ("npc", "extra")]
    title = f"Fight with {listed(dict.fromkeys(foes))}" if foes else "A fight"
    return cut_short(title, limits.TEXT - 3)


def _table_of(entries: Iterable[Saved]) -> str:
    """The id of the first table that any of them is at."""
    records = (entry.record for entry in entries)
    tables = (each.table for each in records if isinstance(each, Party | Batch | Character))
    return next((table.id for table in tables if table and table.id), "")


def _players(state: State) -> dict[int, Character]:
    everyone = ((who, state.everyone[who]) for who in state.order)
    return {who: each.sheet.record for who, each in everyone if each.sheet and not each.row}


def take_link(fight: Fight, record: Character, dice: Source) -> tuple[Fight, str]:
    """A newer link updates its row, and a stranger's joins. Says why if nothing changed."""
    name, state = parties.called(record) or "An unnamed character", playing.replay(fight).state
    players = _players(state)
    match = Shelf([Copy(each) for each in players.values()]).closest(Copy(record))
    if not match:
        party = next((each.group for each in state.everyone if each.group.side == "party"), None)
        arrival = Arrival("party", *(party[1:] if party else ("The party", "")), link=_link(record))
        return playing.act(fight, "join", {"who": arrivals.write([arrival])}, dice), ""
    if match.relation == "newer":
        answers = {"who": str(list(players)[match.at]), "link": _link(record)}
        return playing.act(fight, "update", answers, dice), ""
    return fight, {
        "same": f"{name} is already up to date.",
        "older": f"{name}: that link is older than the copy here, so nothing changed.",
        "different": f"{name}: that link does not follow on from the copy here. Nothing changed.",
    }[match.relation]


def news(fight: Fight, saved: Iterable[Saved]) -> list[str]:
    """Links to the newer copies of its players that these entries hold."""
    state = playing.replay(fight).state
    shelf = Shelf([Copy(each) for each in _players(state).values()])
    members = (member for entry in saved for member in _characters(entry))
    matches = ((member, shelf.closest(Copy(member))) for member in members)
    newer = [member for member, match in matches if match and match.relation == "newer"]
    return [] if state.ended else [_link(member) for member in newer]
