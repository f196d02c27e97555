"""Which versions a record comes from. No clock, device or id is needed to tell.

A record's `past` holds the fingerprints of the versions that were handed over on the way to it.
Its `branch` sets it apart from any other record that merely has the same contents.
"""

import json
import zlib
from hashlib import sha256

from rollsheet import limits
from rollsheet.dice.draws import draw

from .records import (
    FINGERPRINT_BYTES,
    Character,
    Logged,
    Party,
    R,
    Record,
    Table,
    replaced,
    to_json,
)

_NOT_CHOSEN = ("format", "id", "received", "past", "log", "summary")


def choices_of(record: Record) -> str:
    """All of a record but its identity, its ancestry and its play, in one spelling."""
    if isinstance(record, Party):
        members = [(member.id, fingerprint(member)) for member in record.members]
        table = record.table and fingerprint(record.table)
        return json.dumps(["party", record.name, record.branch, members, table])
    data = to_json(record._replace(log=()) if isinstance(record, Logged) else record)
    return json.dumps({k: v for k, v in data.items() if k not in _NOT_CHOSEN}, sort_keys=True)


def played_in(record: Record) -> int:
    return record.played if isinstance(record, Logged) else 0


def checksum(record: Logged, played: int) -> int:
    """The running CRC-32 of its first actions, which must take in all of its summary's."""
    rows = "\n".join([*record.log[: played - record.summed], ""])
    return zlib.crc32(rows.encode(), record.summary.digest if record.summary else 0)


def digest(record: Record, played: int) -> int | None:
    """That checksum, unless a summary hides it or the log is too short."""
    if not played or not isinstance(record, Logged):
        return 0
    return checksum(record, played) if record.summed <= played <= record.played else None


def fingerprint(record: Record) -> str:
    """A log and its summary share one. It covers the last ancestor's, and so the whole ancestry.

    Its lowest bit says whether play had begun.
    """
    played = played_in(record)
    text = f"{choices_of(record)}\n{played}\n{digest(record, played)}\n{''.join(record.past[-1:])}"
    number = int.from_bytes(sha256(text.encode()).digest()[:FINGERPRINT_BYTES])
    return (number & ~1 | bool(played)).to_bytes(FINGERPRINT_BYTES).hex()


def _before_play(past: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(mark for mark in past if not int(mark, 16) & 1)


def first_rolled(record: Character) -> Character:
    """With no play, and so with no claim to come from any version that had some."""
    past = _before_play(record.past)
    if not record.played and past == record.past:
        return record
    bare = record._replace(summary=None, log=(), past=past)
    handed_over = bare._replace(past=past[:-1])
    return handed_over if fingerprint(handed_over) in past[-1:] else bare


def descended(before: Record, after: R, draft: str = "") -> R:
    """`after`, as the next version of `before`.

    Only a version that someone else may hold is worth a place in the ancestry. `draft` is the
    fingerprint of one that is known not to have been handed over.
    """
    after, mark = replaced(after, past=before.past), fingerprint(before)
    if mark in (draft, fingerprint(after)):
        return after
    past = before.past
    if isinstance(before, Character) and before.played:
        # It may have gone out as first rolled.
        past += tuple({fingerprint(first_rolled(before))} - set(past))
    past += (mark,)
    # However long play goes on, `first_rolled` needs the last two from before it.
    kept = {*past[-limits.ANCESTRY :], *_before_play(past)[-2:]}
    return replaced(after, past=tuple(each for each in past if each in kept))


def new_branch(entropy: str) -> str:
    return f"{draw(entropy, 'branch', 16**7):07x}"


def set_apart(record: R, entropy: str) -> R:
    """The same contents as something new, which is no copy of anything."""
    own = replaced(record, received=False) if isinstance(record, Table) else record
    return replaced(own, id="", branch=new_branch(entropy), past=())
