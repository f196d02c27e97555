"""Reading what users bring: pasted links, an export, a backup, or a file of any of those."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import Refusal, too_new

from . import link
from .backups import Saved, read_saved, read_version
from .fields import parse_json
from .records import FORMAT

# A chat's log may start with a bracket too.
_JSON = re.compile(r'\s*+(\{\s*+(["}]|$)|\[\s*+(\{|$))')
_GAME = re.compile(
    r"(?im)^[ \t]*+(?:(?:name|about|stats|rounding|initiative)[ \t]*+="
    r"|\[\[?[ \t]*+(?:methods|numbers|picks|values|tables|counters|check)[].])"
)
_NOT_OURS = "This is not a Rollsheet export or backup."

Found = Saved | Refusal


class Contents(NamedTuple):
    found: list[Found]
    many: bool  # A list or a backup, even one with a single entry.
    backup: bool = False  # It has more than records, which only a library can keep.
    written: Sequence[object] = ()  # What the file held for each of `found`.
    game: bool = False  # It is a game file, which is found as a table of that game.


def is_game(content: bytes) -> bool:
    """A message with a link in it is none, whatever else it says."""
    start = content[: limits.GAME_FILE].decode(json.detect_encoding(content), "replace")
    found = _GAME.search(start.replace("\r", "\n"))
    return bool(found) and not _JSON.match(start) and not link.find_all(start)


def read(content: bytes) -> Contents:
    """Everything in a file. A damaged entry gives its refusal, and hides no other."""
    # An escaped byte does a link no harm, and is an error in JSON, where it would change a name.
    return _parsed(content.decode(json.detect_encoding(content), "backslashreplace"))


def _parsed(text: str) -> Contents:
    try:
        data = parse_json(text)
    except json.JSONDecodeError as error:
        if _JSON.match(text):
            raise Refusal(
                f"This file is damaged or cut short, at line {error.lineno}. If an editor has "
                "saved it, save it again as UTF-8."
            ) from None
        if not (links := link.find_all(text)):
            raise Refusal("This file is not JSON, and there is no Rollsheet link in it.") from None
        return _linked(links)
    except ValueError:
        raise Refusal(_NOT_OURS) from None
    if isinstance(data, dict) and data.get("rollsheet") == "backup":
        if isinstance(version := data.get("format"), int | float) and version > FORMAT:
            raise too_new()
        if not isinstance(entries := data.get("entries"), list):
            raise Refusal(_NOT_OURS)
        return _listed(entries)._replace(backup=True)
    entries = data if isinstance(data, list) else [data]
    if entries and not any(isinstance(e, dict) and ("record" in e or "link" in e) for e in entries):
        raise Refusal(_NOT_OURS)
    return _listed(entries)._replace(many=isinstance(data, list))


def _listed(entries: Sequence[object]) -> Contents:
    pairs = [pair for entry in entries for pair in _entry(entry)]
    found, written = [each for each, _ in pairs], [raw for _, raw in pairs]
    private = any(isinstance(e, Saved) and (e.notes or e.marks or e.earlier) for e in found)
    return Contents(found, True, private, written)


def _entry(entry: object) -> Iterator[tuple[Found, object]]:
    fields = entry if isinstance(entry, dict) else {}
    try:
        if "record" not in fields and isinstance(text := fields.get("link"), str):
            yield Saved(link.read(text)), entry
            return
        saved = read_saved(fields | {"earlier": []})
    except Refusal as refusal:
        yield refusal, entry
        return
    earlier, raws = [], fields.get("earlier") or []
    for raw in raws if isinstance(raws, list) else [raws]:
        try:
            earlier.append(read_version(raw))
        except Refusal as refusal:
            yield refusal, raw
    yield saved._replace(earlier=tuple(earlier)), entry


def _linked(links: list[str]) -> Contents:
    return _listed([{"link": f"#{text}"} for text in links])._replace(many=len(links) > 1)


def read_pasted(text: str) -> Contents:
    """Links among any other words, or the contents of a file."""
    if _JSON.match(text := text.lstrip("\ufeff")) and '"record"' in text:
        return _parsed(text)
    links = link.find_all(text)
    if len(links) > limits.PASTED_LINKS:
        raise Refusal(
            f"That holds {len(links):,} links. Open at most {limits.PASTED_LINKS} at once."
        )
    if not links:
        raise link.missing(text)
    return _linked(links)
