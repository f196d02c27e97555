"""Reading links and files, and comparing what they hold. Files enter here, and nowhere below."""

import os
import warnings
from collections.abc import Callable, Sequence
from io import BufferedIOBase, RawIOBase
from typing import BinaryIO, NamedTuple

from rollsheet import limits
from rollsheet.copies.compare import Relation, relation
from rollsheet.copies.differences import in_notes
from rollsheet.errors import Refusal
from rollsheet.formats import files, link, records
from rollsheet.formats.backups import Saved
from rollsheet.gm.differences import differences
from rollsheet.text import quoted

from .characters import Character
from .documents import Document
from .gm import Batch, Table
from .inputs import as_typed

Loaded = Character | Table | Batch
# A link, a file's path, or a file's contents.
Source = str | os.PathLike[str] | bytes | BinaryIO | Loaded


class Comparison(NamedTuple):
    relation: Relation  # What the other is to the saved one.
    differences: list[str]


def load(source: Source) -> Loaded | list[Character]:
    """Whatever a link or an export holds. A backup or a list gives its characters.

    Anything that it leaves out of a list is named in a warning.
    """
    found, many, *_ = contents(source)
    if not many:
        return opened(only(found).record)
    characters, left_out = characters_in(found, Character)
    for why in left_out:
        warnings.warn(why, stacklevel=2)
    return characters


def compare(saved: Source, other: Source) -> Comparison:
    """Whether `other` is the "same", "newer", "older" or "different", and all that differs."""
    both = contents(saved), contents(other)
    mine, theirs = (only(each.found) for each in both)
    found = differences(mine.record, theirs.record)
    if all(each.backup for each in both):
        found += in_notes(mine.notes, theirs.notes)
    return Comparison(relation(mine.record, theirs.record), found)


def contents(source: Source) -> files.Contents:
    if isinstance(source, Document):
        return files.Contents([Saved(source.record)], many=False)
    if isinstance(source, BufferedIOBase | RawIOBase):
        source = source.read(limits.FILE_BYTES + 1) or b""
    if isinstance(source, bytes):
        if len(source) > limits.FILE_BYTES:
            raise Refusal(f"A file can be at most {limits.FILE_BYTES // 1_000_000} MB.")
        return files.read(source)
    is_path = isinstance(source, os.PathLike)
    text = os.fspath(source) if isinstance(source, os.PathLike) else as_typed(source)
    if os.path.exists(text):  # noqa: PTH110 (Path raises on a long link)
        try:
            with open(text, "rb") as file:  # noqa: PTH123 (the page would have to load pathlib)
                return contents(file)
        except OSError as error:
            raise Refusal(f"{quoted(text)} cannot be read: {error.strerror}.") from None
    if is_path or text.strip().lower().endswith((".json", ".txt")):
        raise Refusal(f"There is no file called {quoted(text)}.")
    return files.Contents([Saved(link.read(text))], many=False)


def only(found: Sequence[files.Found]) -> Saved:
    if len(found) != 1:
        raise Refusal(f"That holds {len(found):,} entries, and one is needed here.")
    if isinstance(found[0], Refusal):
        raise found[0]
    return found[0]


def one(source: Source, kind: type[records.R]) -> records.R:
    return records.expect(only(contents(source).found).record, kind)


def opened(record: records.Record) -> Loaded:
    if isinstance(record, records.Table):
        return Table(record)
    if isinstance(record, records.Batch):
        return Batch(record)
    return Character(records.expect(record, records.Character))


def characters_in(
    found: Sequence[files.Found], opening: Callable[[records.Character], Character]
) -> tuple[list[Character], list[str]]:
    """With a line on each entry that is left out, which has its link if it has one."""
    characters, left_out = [], {}
    for number, each in enumerate(found, 1):
        record = each.record if isinstance(each, Saved) else each
        try:
            if isinstance(record, records.Character):
                characters.append(opening(record))
            else:
                left_out[number] = _what_it_is(record)
        except Refusal as refusal:
            left_out[number] = str(refusal)
    if found and not characters:
        raise Refusal(f"That holds no character to show. Entry 1: {left_out[1]}")
    return characters, [f"Entry {number} is left out. {why}" for number, why in left_out.items()]


def _what_it_is(record: records.Table | records.Batch | records.Party | Refusal) -> str:
    if isinstance(record, records.Table | records.Batch):
        return f"It is a {records.kind_of(record)}: {link.write(record)}"
    return "It is a party." if isinstance(record, records.Party) else str(record)
