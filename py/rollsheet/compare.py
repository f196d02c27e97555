"""How two copies of the same thing relate."""

from typing import Literal, NamedTuple

from .editing import creation_of
from .records import Character, Record
from .replay import Sheet, differences, replay
from .text import counted

Relation = Literal["same", "older", "newer", "diverged"]


class Comparison(NamedTuple):
    """What the other copy is to the saved one."""

    relation: Relation
    details: tuple[str, ...] = ()
    may_replace: bool = False  # Doing so would lose none of the saved copy's log.


def compare(saved: Record, other: Record) -> Comparison:
    if saved == other:
        return Comparison("same")
    if not isinstance(saved, Character) or not isinstance(other, Character):
        return Comparison("diverged", may_replace=type(saved) is type(other))
    mine, theirs = replay(saved), replay(other)
    relation = _relation(mine, theirs)
    details = [*_choices_changed(mine, theirs), *differences(mine.stats, theirs.stats)]
    if saved.entries != other.entries or (relation == "diverged" and saved.entries):
        details.insert(0, f"Log: {counted(saved.entries, 'action')} → {other.entries:,}")
    keeps_log = not saved.log or (relation == "newer" and _summed(other) <= _summed(saved))
    forwards = relation == "newer" or not saved.entries or relation == "same"
    return Comparison(relation, tuple(details), keeps_log and forwards)


def _summed(record: Character) -> int:
    return record.summary.entries if record.summary else 0


def _relation(mine: Sheet, theirs: Sheet) -> Relation:
    saved, other = mine.record, theirs.record
    if creation_of(mine) != creation_of(theirs) or not _logs_agree(mine, theirs):
        return "diverged"
    if saved.entries != other.entries:
        return "newer" if other.entries > saved.entries else "older"
    if _choices_changed(mine, theirs) or saved.table != other.table:
        return "diverged"
    # A full log is news to someone who has only its summary.
    return "newer" if _summed(other) < _summed(saved) else "same"


def _logs_agree(one: Sheet, other: Sheet) -> bool:
    """As far as the shorter goes. Where a summary hides that point, nothing says otherwise."""
    shared = min(one.record.entries, other.record.entries)
    digests = {
        sheet.history.digests[at]
        for sheet in (one, other)
        if (at := shared - _summed(sheet.record)) >= 0
    }
    return len(digests) <= 1


def _choices_changed(mine: Sheet, theirs: Sheet) -> list[str]:
    return [
        f"{question.heading}: {question.spoken(question.answer)} → {other.spoken(other.answer)}"
        for id, question in mine.form.questions.items()
        if (other := theirs.form.questions.get(id)) and other.answer != question.answer
    ]
