"""What comes into the library, how it relates to what is there, and earlier versions."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.api import sources
from rollsheet.api.occasions import Occasion
from rollsheet.copies import merging, versions
from rollsheet.copies.compare import Copy, relation
from rollsheet.copies.differences import in_notes
from rollsheet.errors import Refusal
from rollsheet.formats import files
from rollsheet.formats.backups import Saved, saved_json, version_json
from rollsheet.formats.records import (
    Character,
    Record,
    family,
    from_json,
    to_json,
)

from . import views
from .requests import Library, Operation, file_in
from .views.copies import copy_view, differences_view, versions_view

if TYPE_CHECKING:
    from . import shapes


def _contents(contents: files.Contents) -> shapes.Contents:
    if len(contents.found) > limits.FILE_ENTRIES:
        count, most = len(contents.found), limits.FILE_ENTRIES
        raise Refusal(f"That holds {count:,} entries, and the page reads at most {most:,}.")
    found = [_found(*pair) for pair in zip(contents.found, contents.written, strict=True)]
    return {"found": found, "backup": contents.backup, "game": contents.game}


def _found(found: files.Found, written: object) -> shapes.FoundJson:
    if isinstance(found, Refusal):
        return {"problem": str(found), "raw": json.dumps(written)}
    entry = saved_json(found)
    # Only to spare sending a large backup twice over.
    complete = isinstance(written, dict) and all(entry.get(k) == v for k, v in written.items())
    return entry if complete else entry | {"raw": json.dumps(written)}


def read_links(*, text: str) -> shapes.Contents:
    content = text.encode(errors="replace")
    game = files.is_game(content)
    return _contents(sources.read(content, game) if game else files.read_pasted(text))


def read_file(*, base64: str) -> shapes.Contents:
    return _contents(sources.read(file_in(base64)))


def _card(data: object) -> shapes.Sound | shapes.Problem:
    try:
        return {"card": views.card(from_json(data))}
    except Refusal as refusal:
        return {"problem": str(refusal)}


def cards(*, records: Sequence[object]) -> list[shapes.Sound | shapes.Problem]:
    """Working a record out is the slow part of reading a file, so it is asked for in pieces."""
    return [_card(data) for data in records]


def upgrade(*, entry: Saved) -> shapes.Upgraded:
    """An entry as an earlier release saved it, which reading has brought up to date."""
    return {"record": to_json(entry.record), "marks": entry.marks, "card": views.card(entry.record)}


def find_copy(*, record: Record, saved: Library) -> shapes.Relative | None:
    """The saved copy that a record from outside is closest to."""
    other, keys, entries = Copy(record), list(saved), list(saved.values())
    match = merging.shelf_of(entries).closest(other)
    if other.untouched and not record.id:
        seated = isinstance(record, Character) and record.table and record.table.seat
        for key, entry in saved.items() if seated else ():
            if family(entry.record) == other.family:
                return {**copy_view(key, entry, record, "same"), "updates": False}
        # Otherwise it is a seed that anyone may start from, and nobody's copy.
        match = match if match and match.relation == "same" else None
    return match and copy_view(keys[match.at], entries[match.at], record, match.relation)


def _placing(placed: merging.Placed, sent: Saved, saved: list[tuple[str, Saved]]) -> shapes.Placing:
    entry, (key, twin) = placed.entry, (None, None) if placed.at is None else saved[placed.at]
    answer: shapes.Placing = {"outcome": placed.outcome, "key": key, "remarks": placed.remarks}
    if placed.outcome == "unchanged":
        return answer
    if twin and placed.outcome == "both":
        found = differences_view(twin.record, entry.record)
        answer |= {"key": None, "remarks": found + in_notes(twin.notes, entry.notes)}
    card = None if entry.record == sent.record else views.card(entry.record)
    return {**answer, "entry": saved_json(entry), "card": card}


def restore(
    *, occasion: Occasion, entries: Sequence[Saved], saved: Library, now: int
) -> list[shapes.Placing]:
    placed = merging.restore(list(saved.values()), entries, now, occasion.entropy)
    keyed = list(saved.items())
    return [_placing(*each, keyed) for each in zip(placed, entries, strict=True)]


def update(
    *, entries: Sequence[Saved], saved: Library, now: int, replace: bool = False
) -> list[shapes.Placing]:
    """The user has said that a record belongs in one saved entry."""
    if len(saved) != 1 or len(entries) != 1:
        raise Refusal("Your saved copy is no longer in the library, so nothing was changed.")
    (mine,), (theirs,) = saved.values(), entries
    found = relation(mine.record, theirs.record)
    if found == "different" and not replace:
        raise Refusal("Your saved copy has changed since, so nothing was updated.")
    placed = merging.merged(mine, theirs, found, "update", now)
    if len(placed.entry.notes) > limits.NOTES:
        raise Refusal(f"Together, the notes would be over {limits.NOTES:,} characters.")
    return [_placing(placed._replace(at=0), theirs, list(saved.items()))]


def keep_earlier(*, entry: Saved) -> list[shapes.VersionJson]:
    return list(map(version_json, versions.kept(entry.record, entry.marks, entry.earlier)))


def earlier(*, entry: Saved) -> list[shapes.VersionView]:
    return versions_view(entry)


OPERATIONS: list[Operation] = [
    read_links,
    read_file,
    cards,
    upgrade,
    find_copy,
    restore,
    update,
    keep_earlier,
    earlier,
]
