"""From a definition to its game file. A field that cannot be read is written as it was typed."""

import re
from collections.abc import Iterable

import tomli_w

from rollsheet.dice.operations import Exact, Wording
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import FIELDS, Row
from rollsheet.formats.fields import Json
from rollsheet.own.definition import Definition
from rollsheet.own.lookups import printed, rows_of
from rollsheet.own.methods import KINDS
from rollsheet.own.options import options_of
from rollsheet.own.reading import renamed_keys
from rollsheet.text import items, name_id


def _plain(text: str) -> int | str:
    return int(text) if re.fullmatch("-?[1-9][0-9]{0,10}|0", text) else text


def _fields(row: Row, fields: Iterable[str]) -> Json:
    return {field: _plain(row[field]) for field in fields if row[field]}


def _method(row: Row) -> Json:
    kind = row["kind"] if row["kind"] in KINDS else "dice"
    method: Json = {"name": row["name"], kind: ""} | _fields(row, KINDS[kind])
    if "values" in method:
        method["values"] = [_plain(word) for word in re.findall(r"[^\s,;]+", row["values"])]
    return method | ({"assign": True} if "assign" in method else {})


def _options(text: str) -> Json | str:
    try:
        options = options_of(text).values()
    except Refusal:
        return text
    twice = any(len(dict(gives)) < len(gives) for _, gives in options)
    return text if twice else {name: dict(gives) for name, gives in options}


def _result(result: Exact) -> int | str:
    if isinstance(result, Wording):
        return result.text
    return result if isinstance(result, int) else str(result)


def _rows(text: str) -> Json | str:
    try:
        rows_of(text)
    except Refusal:
        return text
    return {row.key: _result(row.result) for row in printed(text)}


def _values(rows: Iterable[Row]) -> Json:
    """A space keeps a section apart from a value of the same name."""
    values: Json = {row["name"]: _plain(row["formula"]) for row in rows if not row["section"]}
    taken = set(values)
    for row in (row for row in rows if row["section"]):
        section = values.setdefault(row["section"] + " " * (row["section"] in taken), {})
        section[row["name"]] = _plain(row["formula"])
    return values


def as_file(rules: Definition) -> str:
    draft, known = rules.draft, renamed_keys(rules)

    def own_fields(part: str) -> Json:
        return {row["name"]: _fields(row, FIELDS[part][1:]) for row in draft[part]}

    outcomes = {
        "buttons": items(draft["check"][0]["buttons"]),
        "failures": [row["name"] for row in draft["outcomes"] if row["fails"]],
        "outcomes": {row["name"]: row["test"] for row in draft["outcomes"]},
    }
    data = {
        **draft["game"][0],
        "stats": [row["name"] for row in draft["stats"]],
        "methods": list(map(_method, draft["methods"])),
        "numbers": own_fields("numbers"),
        "picks": {row["name"]: _options(row["options"]) for row in draft["picks"]},
        "values": _values(draft["values"]),
        "tables": {row["name"]: _rows(row["rows"]) for row in draft["tables"]},
        "counters": own_fields("counters"),
        "check": _fields(draft["check"][0], ("roll", "target"))
        | {k: v for k, v in outcomes.items() if v},
        "renamed": {r["name"]: r["first"] for r in draft["renamed"] if name_id(r["name"]) in known},
    }
    return tomli_w.dumps({key: part for key, part in data.items() if part})
