"""Bringing entries into a library: what is added, what is updated, and what is kept beside."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from rollsheet import limits
from rollsheet.dice.draws import new_id
from rollsheet.formats.backups import Cause, Saved, Version
from rollsheet.formats.records import Character, Record, in_place_of, replaced, to_json

from . import versions
from .compare import Copy, Match, Relation, Shelf
from .logs import joined, rows_held

Outcome = Literal["added", "both", "updated", "filled", "unchanged"]


class Placed(NamedTuple):
    outcome: Outcome
    entry: Saved  # As it is to be stored.
    at: int | None = None  # The saved entry that it becomes or, for "both", is kept beside.
    remarks: tuple[str, ...] = ()


def shelf_of(library: Sequence[Saved]) -> Shelf:
    return Shelf([Copy(each.record, (old.record for old in each.earlier)) for each in library])


def _holds(notes: str, part: str) -> bool:
    return not part.strip() or f" {' '.join(part.split())} " in f" {' '.join(notes.split())} "


def both_notes(mine: str, theirs: str) -> str:
    """Ancestry says nothing of notes, so neither side's is dropped."""
    if _holds(mine, theirs):
        return mine
    return theirs if _holds(theirs, mine) else f"{mine}\n\nFrom another copy:\n{theirs}"


def _records(entry: Saved) -> list[Record]:
    return [entry.record, *(version.record for version in entry.earlier)]


def adds_log(saved: Saved, incoming: Saved) -> bool:
    return not rows_held(*_records(incoming)) <= rows_held(*_records(saved))


def merged(saved: Saved, incoming: Saved, relation: Relation, cause: Cause, now: int) -> Placed:
    """One entry with all that either had. A different copy takes the place of the saved one."""
    clash = any(saved.marks.get(row, mark) != mark for row, mark in incoming.marks.items())
    marked_later = relation == "same" and clash and incoming.updated > saved.updated
    ahead = relation in ("newer", "different") or marked_later
    main, other = (incoming, saved) if ahead else (saved, incoming)
    record, marks = in_place_of(saved.record, main.record), {**other.marks, **main.marks}
    earlier, more_log = [*saved.earlier, *incoming.earlier], adds_log(saved, incoming)
    if isinstance(record, Character) and (ahead or more_log):
        # A log that was summed up on purpose stays so.
        stretches = [old.record for old in earlier if old.cause != "summary"]
        record = joined(record, [other.record, *stretches])
    if ahead:
        earlier.insert(0, Version(saved.record, saved.marks, cause, now))
    elif clash or (more_log and not rows_held(incoming.record) <= rows_held(record)):
        earlier.append(Version(incoming.record, incoming.marks, "other", incoming.updated or now))
    notes, updated = both_notes(saved.notes, incoming.notes), main.updated or now
    entry = Saved(record, notes, marks, updated, versions.kept(record, marks, earlier))
    if entry._replace(updated=saved.updated) == saved:
        return Placed("unchanged", saved)
    gains = {
        "Private notes: the file's were added to yours.": notes != saved.notes,
        "Pins: the file's were added to yours.": marks != saved.marks and not clash,
        "Pins: both copies had changed. The others are under Earlier versions.": clash,
        "Log: it gained actions that it had only in a summary.": more_log and not ahead,
        "Earlier versions: the file's were added.": not ahead and entry.earlier != saved.earlier,
    }
    remarks = tuple(remark for remark, applies in gains.items() if applies)
    return Placed("updated" if ahead else "filled", entry, remarks=remarks)


def _pairs(library: Sequence[Saved], entries: Sequence[Saved], shelf: Shelf) -> dict[int, Match]:
    """Each saved entry takes one of the file's at most, so those never merge with each other."""
    pairs: dict[int, Match] = {}
    taken: set[int] = set()

    # Finding exact copies first keeps a library of look-alikes from being compared pair by pair.
    for with_id in (True, False):
        free: dict[str, list[int]] = defaultdict(list)
        for at, saved in enumerate(library):
            if at not in taken:
                free[_text(saved, with_id)].append(at)
        for number, entry in enumerate(entries):
            if number not in pairs and (places := free.get(_text(entry, with_id))):
                pairs[number] = Match(places.pop(), "same", ())
                taken.add(pairs[number].at)

    options = []
    for number, entry in enumerate(entries):
        for match in [] if number in pairs else shelf.proven(Copy(entry.record)):
            saved = library[match.at]
            notes = both_notes(saved.notes, entry.notes)
            if len(notes) <= limits.NOTES:
                surety, *rest = match.distance
                options.append(((surety, notes != saved.notes, *rest), number, match))
    for _, number, match in sorted(options):
        if number not in pairs and match.at not in taken:
            pairs[number] = match
            taken.add(match.at)
    return pairs


def _text(entry: Saved, with_id: bool) -> str:
    record = entry.record if with_id else replaced(entry.record, id="")
    return repr((to_json(record), entry.notes, sorted(entry.marks.items())))


def restore(
    library: Sequence[Saved], entries: Sequence[Saved], now: int, entropy: str
) -> list[Placed]:
    """What becomes of each entry. Doing it again changes nothing more."""
    shelf, placed = shelf_of(library), []
    pairs = _pairs(library, entries, shelf)
    for number, entry in enumerate(entries):
        if match := pairs.get(number):
            found = merged(library[match.at], entry, match.relation, "restore", now)
            placed.append(found._replace(at=match.at))
            continue
        twin = next(iter(shelf.kin(Copy(entry.record))), None) if library else None
        own_id = entry.record.id if twin is None else ""
        record = replaced(entry.record, id=own_id or new_id(f"{entropy}/{number}"))
        earlier = versions.kept(record, entry.marks, entry.earlier)
        added = entry._replace(record=record, updated=entry.updated or now, earlier=earlier)
        placed.append(Placed("added" if twin is None else "both", added, twin))
    return placed
