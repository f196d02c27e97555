"""A saved entry as a backup holds it: the record, and all that is kept beside it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from rollsheet import limits

from .ancestry import descended
from .fields import Json, Reader, damaged, typed
from .records import ROW, WOUNDS, Batch, Hurt, Record, from_json, to_json

Marks = Mapping[str, Json]  # Which NPCs of a batch are pinned, by row.
# What took an earlier version's place. "other" never had the place: it came with a restore.
Cause = Literal["update", "restore", "table", "dice", "summary", "back", "party", "fight", "other"]
CAUSES: tuple[Cause, ...] = get_args(Cause)


class Version(NamedTuple):
    """An earlier version of an entry. Private notes belong to the entry, and not to a version."""

    record: Record
    marks: Marks
    cause: Cause
    until: int


class Saved(NamedTuple):
    record: Record
    notes: str = ""
    marks: Mapping[str, Json] = {}
    updated: int = 0  # Like every time here, in milliseconds since 1970. 0 if it is not known.
    earlier: tuple[Version, ...] = ()


def _whole(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 < value < 2**52 else 0


def _by_row(data: object) -> dict[str, Json]:
    rows = data.items() if isinstance(data, dict) else ()
    return {row: mark for row, mark in rows if ROW.fullmatch(row) and isinstance(mark, dict)}


def read_marks(data: object) -> Marks:
    """Only what the page itself would have written."""
    marks = _by_row(data).items()
    return {row: {"pinned": mark["pinned"] is True} for row, mark in marks if "pinned" in mark}


def _marked_record(read: Reader) -> tuple[Record, Marks]:
    """Format 1 kept wounds among the marks. They move into the batch, as its next version."""
    record, marks = from_json(read.raw("record")), read.raw("marks")
    hurt = {
        row: Hurt({WOUNDS: wounds} if wounds else {}, mark.get("down") is True)
        for row, mark in _by_row(marks).items()
        if (wounds := min(_whole(mark.get("wounds")), limits.NUMBER)) or mark.get("down") is True
    }
    if hurt and isinstance(record, Batch):
        record = descended(record, record._replace(hurt={**hurt, **record.hurt}))
    return record, read_marks(marks)


def read_version(data: object) -> Version:
    read = Reader(data, "earlier version")
    known = [each for each in CAUSES if each == read.raw("cause")]
    return Version(*_marked_record(read), known[0] if known else "other", _whole(read.raw("until")))


def read_saved(data: object) -> Saved:
    read = Reader(data, "content")
    (record, marks), notes = _marked_record(read), typed(read.raw("notes") or "", str, "notes")
    if len(notes) > limits.NOTES:
        raise damaged("notes")
    earlier = tuple(map(read_version, typed(read.raw("earlier") or [], list, "earlier versions")))
    return Saved(record, notes, marks, _whole(read.raw("updated")), earlier)


def version_json(version: Version) -> Json:
    return version._asdict() | {"record": to_json(version.record)}


def saved_json(saved: Saved) -> Json:
    earlier = [version_json(version) for version in saved.earlier]
    return saved._asdict() | {"record": to_json(saved.record), "earlier": earlier}
