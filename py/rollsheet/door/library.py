"""What comes into the library, how it relates to what is there, and earlier versions."""

import json
from binascii import a2b_base64

from rollsheet import limits
from rollsheet.copies import merging, versions
from rollsheet.copies.compare import Copy, relation
from rollsheet.errors import Refusal
from rollsheet.formats import files
from rollsheet.formats.backups import Saved, read_saved, saved_json, version_json
from rollsheet.formats.fields import Json, Reader, damaged
from rollsheet.formats.records import Character, family, from_json
from rollsheet.gm.differences import in_notes

from . import views
from .request import Operations, Request
from .views.copies import copy_view, differences_view, versions_view


def library(request: Request) -> dict[str, Saved]:
    """The saved entries that the page sent, by key. One that cannot be read is left alone."""
    found = {}
    for data in request.array("saved"):
        try:
            found[Reader(data, "library").text("key")] = read_saved(data)
        except Refusal:
            continue
    return found


def _contents(contents: files.Contents) -> Json:
    if len(contents.found) > limits.FILE_ENTRIES:
        count, most = len(contents.found), limits.FILE_ENTRIES
        raise Refusal(f"That holds {count:,} entries, and the page reads at most {most:,}.")
    found = [_found(*pair) for pair in zip(contents.found, contents.written, strict=True)]
    return {"found": found, "backup": contents.backup}


def _found(found: files.Found, written: object) -> Json:
    """`raw` is what the page sets aside if the entry turns out to be unreadable."""
    if isinstance(found, Refusal):
        return {"problem": str(found), "raw": json.dumps(written)}
    entry = saved_json(found)
    # Only to spare sending a large backup twice over.
    complete = isinstance(written, dict) and all(entry.get(k) == v for k, v in written.items())
    return entry if complete else entry | {"raw": json.dumps(written)}


def read_links(request: Request) -> Json:
    return _contents(files.read_pasted(request.text("text")))


def read_file(request: Request) -> Json:
    try:
        content = a2b_base64(request.text("base64"))
    except ValueError:
        raise damaged("request") from None
    return _contents(files.read(content))


def _card(data: object) -> Json:
    try:
        return {"card": views.card(from_json(data))}
    except Refusal as refusal:
        return {"problem": str(refusal)}


def cards(request: Request) -> list[Json]:
    """Working a record out is the slow part of reading a file, so it is asked for in pieces."""
    return [_card(data) for data in request.array("records")]


def find_copy(request: Request) -> Json | None:
    """The saved copy that a record from outside is closest to."""
    saved, other = library(request), Copy(request.record())
    keys, entries, record = list(saved), list(saved.values()), other.record
    match = merging.shelf_of(entries).closest(other)
    if other.untouched and not record.id:
        seated = isinstance(record, Character) and record.table and record.table.seat
        for key, entry in saved.items() if seated else ():
            if family(entry.record) == other.family:
                return {"key": key, "opens": True, "updates": False}
        # Otherwise it is a seed that anyone may start from, and nobody's copy.
        match = match if match and match.relation == "same" else None
    if match is None:
        return None
    return copy_view(entries[match.at], record, match.relation) | {"key": keys[match.at]}


def _placed(placed: merging.Placed, sent: Saved, saved: list[tuple[str, Saved]]) -> Json:
    entry, (key, twin) = placed.entry, (None, None) if placed.at is None else saved[placed.at]
    answer: Json = {"outcome": placed.outcome, "key": key, "remarks": placed.remarks}
    if placed.outcome == "unchanged":
        return answer
    if twin and placed.outcome == "both":
        found = differences_view(twin.record, entry.record)
        answer |= {"key": None, "remarks": found + in_notes(twin.notes, entry.notes)}
    card = None if entry.record == sent.record else views.card(entry.record)
    return answer | {"entry": saved_json(entry), "card": card}


def restore(request: Request) -> list[Json]:
    """An answer has no card where the entry's own still holds."""
    saved, entries = library(request), [read_saved(data) for data in request.array("entries")]
    placed = merging.restore(list(saved.values()), entries, request.now, request.entropy)
    keyed = list(saved.items())
    return [_placed(*each, keyed) for each in zip(placed, entries, strict=True)]


def update(request: Request) -> list[Json]:
    """The user has said that a record belongs in one saved entry. Answers as `restore` does."""
    saved, entries = library(request), [read_saved(data) for data in request.array("entries")]
    if len(saved) != 1 or len(entries) != 1:
        raise Refusal("Your saved copy is no longer in the library, so nothing was changed.")
    (mine,), (theirs,) = saved.values(), entries
    found = relation(mine.record, theirs.record)
    if found == "different" and not request.has("replace"):
        raise Refusal("Your saved copy has changed since, so nothing was updated.")
    placed = merging.merged(mine, theirs, found, "update", request.now)
    if len(placed.entry.notes) > limits.NOTES:
        raise Refusal(f"Together, the notes would be over {limits.NOTES:,} characters.")
    return [_placed(placed._replace(at=0), theirs, list(saved.items()))]


def keep_earlier(request: Request) -> list[Json]:
    entry = read_saved(request.raw("entry"))
    return list(map(version_json, versions.kept(entry.record, entry.marks, entry.earlier)))


def earlier(request: Request) -> list[Json]:
    return versions_view(read_saved(request.raw("entry")))


OPERATIONS: Operations = {
    "read-links": read_links,
    "read-file": read_file,
    "cards": cards,
    "find-copy": find_copy,
    "restore": restore,
    "update": update,
    "keep-earlier": keep_earlier,
    "earlier": earlier,
}
