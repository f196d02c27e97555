"""Loading whatever a link or a file holds, and comparing two of them."""

import warnings
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from rollsheet.errors import Refusal
from rollsheet.formats import files, link, records
from rollsheet.formats.backups import Saved

from .characters import Character
from .fights import Fight
from .gm import Batch, Table
from .sources import Source, contents, only

if TYPE_CHECKING:
    from rollsheet.copies.compare import Relation

Loaded = Character | Table | Batch | Fight


class Comparison(NamedTuple):
    relation: "Relation"  # What the other is to the saved one.
    differences: list[str]


def load(source: Source) -> Loaded | list[Character | Fight]:
    """Whatever a link or an export holds. A backup or a list gives its characters and fights.

    Anything that it leaves out of a list is named in a warning.
    """
    found, many, *_ = contents(source)
    if not many:
        return opened(only(found).record)
    listed, left_out = readable_in(found, Character)
    for why in left_out:
        warnings.warn(why, stacklevel=2)
    return listed


def compare(saved: Source, other: Source) -> Comparison:
    """Whether `other` is the "same", "newer", "older" or "different", and all that differs."""
    # Not at the top, since the page would wait for them as it starts.
    from rollsheet.copies.compare import relation  # noqa: PLC0415
    from rollsheet.copies.differences import in_notes  # noqa: PLC0415
    from rollsheet.gm.differences import differences  # noqa: PLC0415

    both = contents(saved), contents(other)
    mine, theirs = (only(each.found) for each in both)
    found = differences(mine.record, theirs.record)
    if all(each.backup for each in both):
        found += in_notes(mine.notes, theirs.notes)
    return Comparison(relation(mine.record, theirs.record), found)


def opened(record: records.Record) -> Loaded:
    if isinstance(record, records.Table):
        return Table(record)
    if isinstance(record, records.Batch):
        return Batch(record)
    return Fight(record) if isinstance(record, records.Fight) else Character(record)


def readable_in(
    found: Sequence[files.Found], opening: Callable[[records.Character], Character]
) -> tuple[list[Character | Fight], list[str]]:
    """With a line on each entry that is left out, which has its link if it has one."""
    listed, left_out = list[Character | Fight](), {}
    for number, each in enumerate(found, 1):
        record = each.record if isinstance(each, Saved) else each
        try:
            if isinstance(record, records.Character):
                listed.append(opening(record))
            elif isinstance(record, records.Fight):
                listed.append(Fight(record))
            else:
                left_out[number] = _what_it_is(record)
        except Refusal as refusal:
            left_out[number] = str(refusal)
    if found and not listed:
        raise Refusal(f"That holds no character to show. Entry 1: {left_out[1]}")
    return listed, [f"Entry {number} is left out. {why}" for number, why in left_out.items()]


def _what_it_is(record: records.Table | records.Batch | records.Party | Refusal) -> str:
    if isinstance(record, records.Table | records.Batch):
        return f"It is a {records.kind_of(record)}: {link.write(record)}"
    return "It is a party." if isinstance(record, records.Party) else str(record)
