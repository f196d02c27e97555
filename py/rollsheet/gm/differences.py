"""All that differs between two copies, in words."""

from collections.abc import Iterator, Mapping

from rollsheet.character.sheet import Sheet, replay
from rollsheet.copies.compare import Copy, Shelf
from rollsheet.copies.logs import running
from rollsheet.dice.working import shown
from rollsheet.formats.ancestry import digest, fingerprint
from rollsheet.formats.backups import Marks
from rollsheet.formats.records import Batch, Character, Membership, Party, Record, Table, kind_of
from rollsheet.text import counted, one_line

from . import tables
from .batches import Roster

Facts = Mapping[str, tuple[str, str]]  # By id: a label, and what it says.
_ACTIONS_NAMED = 5


def differences(saved: Record, other: Record) -> list[str]:
    """From the saved copy to the other."""
    found = list(_differences(saved, other))
    if not found and fingerprint(saved) != fingerprint(other):
        return ["Nothing that is on show: only how each came to be."]
    return found


def in_notes(saved: str, other: str) -> list[str]:
    mine, theirs = one_line(saved) or "none", one_line(other) or "none"
    return [] if mine == theirs else [f"Private notes: {mine} → {theirs}"]


def in_marks(saved: Marks, other: Marks) -> list[str]:
    def facts(marks: Marks) -> Facts:
        return {
            row: (f"NPC {row}", ", ".join(filter(None, _marked(**mark))))
            for row, mark in marks.items()
        }

    return list(_changes(facts(saved), facts(other)))


def _marked(pinned: bool, wounds: int, down: bool) -> list[str]:
    return ["pinned" * pinned, counted(wounds, "wound") if wounds else "", "down" * down]


def _differences(saved: Record, other: Record) -> Iterator[str]:
    if isinstance(saved, Character) and isinstance(other, Character):
        mine, theirs = replay(saved), replay(other)
        if saved.system != other.system:
            yield f"Game: {mine.system.name} → {theirs.system.name}"
            return
        yield from _changes(_character(mine), _character(theirs))
        yield from _logs(mine, theirs)
    elif isinstance(saved, Table) and isinstance(other, Table):
        yield from _changes(_table(saved), _table(other))
    elif isinstance(saved, Batch) and isinstance(other, Batch):
        yield from _changes(_batch(saved), _batch(other))
    elif isinstance(saved, Party) and isinstance(other, Party):
        yield from _parties(saved, other)
    else:
        yield f"Kind: {kind_of(saved)} → {kind_of(other)}"


def _changes(before: Facts, after: Facts) -> Iterator[str]:
    lines = (
        f"{label}: {was} → {now}"
        for id, (label, _) in {**before, **after}.items()
        if (was := _said(before, id)) != (now := _said(after, id))
    )
    # An answer, such as an age, may be a value on the sheet as well.
    return iter(dict.fromkeys(lines))


def _said(facts: Facts, id: str) -> str:
    return facts.get(id, ("", ""))[1] or "none"


def _plain(**facts: str) -> dict[str, tuple[str, str]]:
    return {id: (id.replace("_", " ").capitalize(), text) for id, text in facts.items()}


def _membership(table: Membership | None) -> dict[str, tuple[str, str]]:
    if table is None:
        return {}
    free = ", ".join(table.unlocked)
    return _plain(table=table.name or "unnamed", seat=table.seat, left_to_the_players=free)


def _answers(sheet: Sheet, owner: str) -> dict[str, tuple[str, str]]:
    return {
        f"answer {id}": (question.heading, question.spoken(sheet.answer(question)))
        for id, question in sheet.form.questions.items()
        if question.owner == owner
    }


def _character(sheet: Sheet) -> Facts:
    record, state = sheet.record, sheet.state
    facts = _answers(sheet, "player") | _answers(sheet, "table") | _membership(record.table)
    real = ", ".join(" ".join(map(str, r.faces or [r.total])) for r in sheet.rolls if r.entered)
    facts |= _plain(seed=record.seed, real_dice=real)
    for id, stat in sheet.stats.items():
        remark = f" ({stat.condition})" if stat.condition else ""
        facts[f"value {id}"] = stat.label, shown(int(stat.value)) + remark
        facts[f"notes {id}"] = f"Notes on {stat.label}", " ".join(stat.notes)
    facts |= {f"counter {name}": (name, shown(value)) for name, value in state.counters.items()}
    return facts | {f"line {name}": (name, text or "listed") for name, text in state.lines.items()}


def _logs(mine: Sheet, theirs: Sheet) -> Iterator[str]:
    saved, other = mine.record, theirs.record
    shared = min(saved.played, other.played)
    if saved.played == other.played and digest(saved, shared) == digest(other, shared):
        return
    yield f"Log: {counted(saved.played, 'action')} → {other.played:,}"
    for label, sheet, against in (("no longer", mine, theirs), ("now", theirs, mine)):
        if titles := _actions_apart(sheet, against):
            more = len(titles) - _ACTIONS_NAMED
            rest = f"; and {more:,} more" if more > 0 else ""
            yield f"Actions {label} in it: {'; '.join(titles[:_ACTIONS_NAMED])}{rest}"
    start = max(saved.summed, other.summed)
    if digest(saved, start) != digest(other, start) and start <= shared:
        yield "Other actions may differ too: a summary does not list its own."


def _actions_apart(sheet: Sheet, other: Sheet) -> list[str]:
    """Those that the other is known to lack. Its summary may stand for any that come earlier."""
    theirs = dict(enumerate(running(other.record), other.record.summed))
    steps = zip(sheet.history.events, running(sheet.record)[1:], strict=True)
    return [
        event.outcome.title
        for number, (event, sum) in enumerate(steps, sheet.record.summed + 1)
        if number >= other.record.summed and theirs.get(number) != sum
    ]


def _table(table: Table) -> Facts:
    sample, free = tables.sample(table), ", ".join(tables.unlocked(table))
    own = _plain(name=table.name, game=sample.system.name, left_to_the_players=free)
    own |= _plain(
        renamed_seats="; ".join(f"{to}, once {key}" for to, key in table.seat_keys.items())
    )
    return own | _plain(seats="; ".join(table.seats), seed=table.seed) | _answers(sample, "table")


def _batch(batch: Batch) -> Facts:
    roster = Roster(batch)
    facts = _plain(name=batch.name, game=roster.sample.system.name, seed=batch.seed)
    facts |= _plain(how_many=str(batch.size)) | _membership(batch.table)
    facts |= _answers(roster.sample, "table")
    for id, question in {**roster.sample.form.questions, **roster.form.questions}.items():
        if question.owner == "player" and id in batch.choices:
            facts[f"answer {id}"] = question.heading, question.spoken(question.answer)
    for row in batch.held:
        npc = roster.npc(int(row))
        values = ", ".join(shown(int(stat.value)) for stat in npc.stats.values())
        facts[f"held {row}"] = f"Kept as NPC {row}", f"{npc.name} ({values})"
    return facts | {row: (f"Re-rolls of NPC {row}", str(n)) for row, n in batch.rerolls.items()}


def _parties(saved: Party, other: Party) -> Iterator[str]:
    mine, theirs = (
        _plain(name=party.name, table=party.table.name or "unnamed" if party.table else "")
        for party in (saved, other)
    )
    yield from _changes(mine, theirs)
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
