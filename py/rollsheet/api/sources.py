"""Where records come from. Files enter here, and nowhere below."""

import os
from collections.abc import Sequence
from typing import IO, Any

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.formats import files, link, records
from rollsheet.formats.backups import Saved
from rollsheet.gm import tables
from rollsheet.text import quoted

from .documents import Document
from .inputs import as_typed

# A link, a file or its path, a file's contents, or something that is already loaded.
Source = str | os.PathLike[str] | IO[Any] | bytes | Document[Any] | records.Record


def read(content: bytes, game: bool = False) -> files.Contents:
    """Everything in a file of any kind. With `game`, it is known to be a game file."""
    if not (game or files.is_game(content)):
        return files.read(content)
    from rollsheet.editor.games import from_file  # noqa: PLC0415 (the page fetches it late)

    return files.Contents([Saved(from_file(content))], many=False, written=[{}], game=True)


def _playable(found: files.Contents) -> files.Contents:
    """Outside the page's editor, a game file with a mistake is refused."""
    if found.game:
        for objection in tables.sample(
            records.expect(only(found.found).record, records.Table)
        ).objections:
            raise objection
    return found


def is_file(source: object) -> bool:
    """Whether it is meant as one, and not as a name or a link."""
    if not isinstance(source, str):
        return isinstance(source, os.PathLike | bytes) or hasattr(source, "read")
    return os.path.isfile(source) or source.strip().lower().endswith((".json", ".txt", ".toml"))  # noqa: PTH113


def contents(source: Source, game: bool = False) -> files.Contents:
    if isinstance(source, Document):
        source = source.record
    if isinstance(source, records.Record):
        return files.Contents([Saved(source)], many=False)
    if hasattr(source, "read"):
        held = source.read(limits.FILE_BYTES + 1)
        source = held.encode(errors="replace") if isinstance(held, str) else held
    if isinstance(source, bytes):
        if len(source) > limits.FILE_BYTES:
            raise Refusal(f"A file can be at most {limits.FILE_BYTES // 1_000_000} MB.")
        return _playable(read(source, game))
    text = os.fspath(source) if isinstance(source, os.PathLike) else as_typed(source)
    if os.path.exists(text):  # noqa: PTH110 (Path raises on a long link)
        try:
            with open(text, "rb") as file:  # noqa: PTH123 (the page would have to load pathlib)
                return contents(file, text.lower().endswith(".toml"))
        except OSError as error:
            raise Refusal(f"{quoted(text)} cannot be read: {error.strerror}.") from None
    if is_file(source):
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
