"""Where records come from. Files enter here, and nowhere below."""

import os
from collections.abc import Sequence
from typing import IO, Any

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats import files, link, records
from rollsheet.formats.backups import Saved
from rollsheet.text import quoted

from .documents import Document
from .inputs import as_typed

# A link, a file or its path, a file's contents, or something that is already loaded.
Source = str | os.PathLike[str] | IO[Any] | bytes | Document[Any] | records.Record


def contents(source: Source) -> files.Contents:
    if isinstance(source, Document):
        source = source.record
    if isinstance(source, records.Record):
        return files.Contents([Saved(source)], many=False)
    if hasattr(source, "read"):
        read = source.read(limits.FILE_BYTES + 1)
        source = read.encode(errors="replace") if isinstance(read, str) else read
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
