"""House formulas as they are typed among a table's settings: value.Dread=Nerve + Faith."""

import re
from collections.abc import Iterable
from unicodedata import normalize

from rollsheet.formats.definitions import Draft, decoded, encoded, row_of
from rollsheet.text import name_id, name_key, one_line, squashed

_KINDS = {
    "value": ("values", "formula"),
    "table": ("tables", "rows"),
    "counter": ("counters", "max"),
}


def _with(draft: Draft, kind: str, name: str, text: str) -> Draft:
    """Blank text removes it."""
    if kind == "initiative":
        return {**draft, "game": [row_of("game", {**draft["game"][0], kind: text})]}
    (part, field), rows = _KINDS[kind], list(draft[_KINDS[kind][0]])
    if kind == "table":
        text = re.sub(r";|, *(?=[-−+0-9–]+ *[:=])", "\n", text)
    keys = [name_key(row["name"]) for row in rows]
    at = keys.index(key) if (key := name_key(name)) in keys else len(rows)
    old = rows[at] if rows[at:] else {"name": name}
    rows[at : at + 1] = [row_of(part, {**old, field: text})] if one_line(text) else []
    kept = [row for row in draft["renamed"] if rows[at:] or name_id(row["name"]) != name_id(name)]
    return {**draft, part: rows, "renamed": kept}


def with_settings(definition: str, settings: Iterable[tuple[str, str]]) -> str:
    draft = decoded(definition)
    for setting, text in settings:
        kind, _, name = normalize("NFC", one_line(setting)).partition(".")
        kind = squashed(kind).removesuffix("s")
        draft = _with(draft, kind, name.strip(), normalize("NFC", text))
    return encoded(draft)
