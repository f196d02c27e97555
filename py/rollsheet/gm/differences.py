"""All that differs between two copies of anything: a character, a table, a batch or a party."""

from collections.abc import Iterator

from rollsheet.character.facts import Facts, changes
from rollsheet.copies.compare import Copy, Shelf
from rollsheet.copies.differences import (
    answer_facts,
    in_characters,
    membership_facts,
    plain_facts,
)
from rollsheet.dice.working import shown
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.records import Batch, Character, Fight, Party, Record, Table, kind_of

from . import kits, tables
from .batches import Roster
from .fights import reports


def differences(saved: Record, other: Record) -> list[str]:
    """From the saved copy to the other."""
    found = list(_differences(saved, other))
    if not found and fingerprint(saved) != fingerprint(other):
        return ["Nothing that is on show: only how each came to be."]
    return found


def _differences(saved: Record, other: Record) -> Iterator[str]:
    if isinstance(saved, Character) and isinstance(other, Character):
        yield from in_characters(saved, other)
    elif isinstance(saved, Table) and isinstance(other, Table):
        yield from changes(_table(saved), _table(other))
    elif isinstance(saved, Batch) and isinstance(other, Batch):
        yield from changes(_batch(saved), _batch(other))
    elif isinstance(saved, Party) and isinstance(other, Party):
        yield from _parties(saved, other)
    elif isinstance(saved, Fight) and isinstance(other, Fight):
        yield from changes(reports.facts(saved), reports.facts(other))
    else:
        yield f"Kind: {kind_of(saved)} → {kind_of(other)}"


def _table(table: Table) -> Facts:
    sample, free = tables.sample(table), ", ".join(tables.unlocked(table))
    own = plain_facts(name=table.name, game=sample.system.name, left_to_the_players=free)
    own |= plain_facts(
        renamed_seats="; ".join(f"{to}, once {key}" for to, key in table.seat_keys.items())
    )
    return (
        own
        | plain_facts(seats="; ".join(table.seats), seed=table.seed)
        | answer_facts(sample, "table")
    )


def _batch(batch: Batch) -> Facts:
    roster = Roster(batch)
    facts = plain_facts(name=batch.name, game=roster.sample.system.name, seed=batch.seed)
    facts |= plain_facts(how_many=str(batch.size)) | membership_facts(batch.table)
    facts |= answer_facts(roster.sample, "table")
    for id, question in {**roster.sample.form.questions, **roster.form.questions}.items():
        if question.owner == "player" and id in batch.choices:
            facts[f"answer {id}"] = question.heading, question.spoken(question.answer)
    for row in batch.held:
        npc = roster.npc(int(row))
        values = ", ".join(shown(stat.result) for stat in npc.stats.values())
        facts[f"held {row}"] = f"Kept as NPC {row}", f"{npc.name} ({values})"
    for id, text in kits.as_typed(batch.kit, roster.sample).items():
        facts[id] = f"The kit's {kits.FIELDS[id].lower()}", text.replace("\n", "; ")
    facts |= {f"name {row}": (f"NPC {row}'s name", name) for row, name in batch.names.items()}
    for row, (lost, down) in batch.hurt.items():
        said = [f"{shown(amount)} {name}" for name, amount in lost.items()]
        facts[f"hurt {row}"] = f"Damage to NPC {row}", ", ".join([*said, *["down"] * down])
    return facts | {row: (f"Re-rolls of NPC {row}", str(n)) for row, n in batch.rerolls.items()}


def _parties(saved: Party, other: Party) -> Iterator[str]:
    mine, theirs = (
        plain_facts(name=party.name, table=party.table.name or "unnamed" if party.table else "")
        for party in (saved, other)
    )
    yield from changes(mine, theirs)
    if saved.table and other.table:
        yield from (f"The table's {line}" for line in _differences(saved.table, other.table))
    shelf, gone = Shelf([Copy(member) for member in saved.members]), dict(enumerate(saved.members))
    for member in other.members:
        match, name = shelf.closest(Copy(member)), member.name or "A character"
        if match and (before := gone.pop(match.at, None)):
            yield from (f"{name}, {line}" for line in _differences(before, member))
        else:
            yield f"{name}: joined"
    yield from (f"{member.name or 'A character'}: left" for member in gone.values())
