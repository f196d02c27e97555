"""What differs between two copies of a character, or of their notes and marks, in words."""

from collections.abc import Iterator

from rollsheet.character.facts import Facts, changes, counter_facts, line_facts, value_facts
from rollsheet.character.sheet import Sheet, replay
from rollsheet.formats.ancestry import digest
from rollsheet.formats.backups import Marks
from rollsheet.formats.definitions import DEFINITION
from rollsheet.formats.records import Character, Membership
from rollsheet.own import wording
from rollsheet.text import counted, one_line

from .logs import running

_ACTIONS_NAMED = 5


def in_characters(saved: Character, other: Character) -> Iterator[str]:
    mine, theirs = replay(saved), replay(other)
    if saved.system != other.system:
        yield f"Game: {mine.system.name} → {theirs.system.name}"
        return
    yield from changes(_character(mine, theirs), _character(theirs, mine))
    yield from _orders(mine, theirs)
    yield from _logs(mine, theirs)


def in_notes(saved: str, other: str) -> list[str]:
    mine, theirs = one_line(saved) or "none", one_line(other) or "none"
    return [] if mine == theirs else [f"Private notes: {mine} → {theirs}"]


def in_marks(saved: Marks, other: Marks) -> list[str]:
    def facts(marks: Marks) -> Facts:
        return {row: (f"NPC {row}", "pinned") for row, mark in marks.items() if mark["pinned"]}

    return list(changes(facts(saved), facts(other)))


def plain_facts(**facts: str) -> dict[str, tuple[str, str]]:
    return {id: (id.replace("_", " ").capitalize(), text) for id, text in facts.items()}


def membership_facts(table: Membership | None) -> dict[str, tuple[str, str]]:
    if table is None:
        return {}
    free = ", ".join(table.unlocked)
    return plain_facts(table=table.name or "unnamed", seat=table.seat, left_to_the_players=free)


def answer_facts(sheet: Sheet, owner: str) -> dict[str, tuple[str, str]]:
    return {
        f"answer {id}": (question.heading, question.spoken(sheet.answer(question)))
        for id, question in sheet.form.questions.items()
        if question.owner == owner and id != DEFINITION
    } | wording.facts(sheet.record.choices.get(DEFINITION, "") if owner == "table" else "")


def _character(sheet: Sheet, other: Sheet) -> Facts:
    record, state, book = sheet.record, sheet.state, sheet.book
    facts = (
        answer_facts(sheet, "player")
        | answer_facts(sheet, "table")
        | membership_facts(record.table)
    )
    real = ", ".join(" ".join(map(str, r.faces or [r.total])) for r in sheet.rolls if r.entered)
    facts |= plain_facts(seed=record.seed, real_dice=real)
    for id, stat in sheet.stats.items():
        facts[f"notes {id}"] = f"Notes on {stat.label}", " ".join(stat.notes)
    for id, answer in sheet.system.now(sheet.hero, state).items():
        facts[f"now {id}"] = book.questions[id].heading, answer
    facts |= value_facts(book, state) | counter_facts(book, state)
    return facts | line_facts(book, state, other.state)


def _orders(mine: Sheet, theirs: Sheet) -> Iterator[str]:
    one, other = mine.state.lines, theirs.state.lines
    if [name for name in one if name in other] != [name for name in other if name in one]:
        yield "The lines are in another order."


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
