"""Reading what users bring: pasted links, a JSON export or a backup."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from . import limits, link
from .errors import Refusal, too_new
from .fields import parse_json
from .records import FORMAT, Record, from_json

Found = Record | Refusal


class Contents(NamedTuple):
    found: list[Found]
    many: bool  # A list or a backup, even one with a single entry.


def read(content: str | bytes) -> Contents:
    """Everything in a JSON file. A damaged entry gives its refusal, and hides no other."""
    try:
        data = parse_json(content)
    except json.JSONDecodeError as error:
        # `doc` is the file as text, whatever its encoding was.
        if error.doc.lstrip()[:1] in ("{", "["):
            raise Refusal(f"This file is damaged or cut short, at line {error.lineno}.") from None
        if not link.find_all(error.doc):
            raise Refusal("This file is not JSON, and there is no Rollsheet link in it.") from None
        links = read_links(error.doc)
        return Contents(links, len(links) > 1)
    except ValueError:
        raise Refusal("This is not a Rollsheet export or backup.") from None
    if isinstance(data, dict) and data.get("rollsheet") == "backup":
        if isinstance(version := data.get("format"), int | float) and version > FORMAT:
            raise too_new()
        data = data.get("entries")
    entries = data if isinstance(data, list) else [data]
    if entries and not any(isinstance(e, dict) and ("record" in e or "link" in e) for e in entries):
        raise Refusal("This is not a Rollsheet export or backup.")
    return Contents(list(_each(entries)), isinstance(data, list))


def _each(entries: list[object]) -> Iterator[Found]:
    for entry in entries:
        fields = entry if isinstance(entry, dict) else {}
        try:
            if "record" not in fields and isinstance(text := fields.get("link"), str):
                yield link.read(text)
            else:
                yield from_json(fields.get("record"))
        except Refusal as refusal:
            yield refusal


def read_links(text: str) -> list[Found]:
    links = link.find_all(text)
    if len(links) > limits.PASTED_LINKS:
        raise Refusal(
            f"That holds {len(links):,} links. Open at most {limits.PASTED_LINKS} at once."
        )
    return list(_each([{"link": f"#{each}"} for each in links])) if links else [link.read(text)]
