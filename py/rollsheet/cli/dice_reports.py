"""The command line's output for throws and for odds."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from rollsheet.api.dice import Throw
from rollsheet.character.exports import escaped
from rollsheet.character.spreadsheet import csv_lines
from rollsheet.dice.chance import percent
from rollsheet.dice.odds import Odds
from rollsheet.formats.fields import Json

from .reports import as_json


def _described(throw: Throw) -> Json:
    data = {"total": throw.total, "faces": throw.faces, "working": throw.working}
    return data if throw.success is None else data | {"success": throw.success}


def throws(thrown: Iterator[Throw], format: str, many: bool) -> Iterable[str]:
    if format == "csv":
        rows = ((each.total, " ".join(map(str, each.faces)), each.working) for each in thrown)
        return csv_lines(chain([("total", "faces", "working")], rows))
    if format != "json":
        return (
            f"- {escaped(str(each))}\n" if format == "markdown" else f"{each}\n" for each in thrown
        )
    if not many:
        return as_json(_described(next(thrown)))
    lines = (json.dumps(_described(each), ensure_ascii=False) for each in thrown)
    return chain("[", (f"{',' * bool(at)}\n{line}" for at, line in enumerate(lines)), ["\n]\n"])


class Described(NamedTuple):
    id: str
    label: str
    odds: Odds


def odds(about: Json, values: Sequence[Described], format: str) -> Iterator[str]:
    if format == "json":
        described = {
            id: {
                "label": label,
                "mean": str(each.mean),
                "chances": {str(n): str(p) for n, p in each.chances.items()},
            }
            for id, label, each in values
        }
        yield from as_json(about | {"values": described})
    elif format == "csv":
        rows = (
            (id, n, p.numerator, p.denominator)
            for id, _, each in values
            for n, p in each.chances.items()
        )
        yield from csv_lines(chain([("id", "value", "ways", "out of")], rows))
    else:
        if who := about.get("for"):
            yield f"For: {escaped(who) if format == 'markdown' else who}\n\n"
        for _, label, each in values:
            if format == "markdown":
                yield f"### {escaped(f'{label}: {each.summary}')}\n\n"
                yield "| Value | Chance |\n|--:|--:|\n"
                yield from (f"| {n} | {percent(p)} |\n" for n, p in each.chances.items())
                yield "\n"
            else:
                yield f"{label}: {each}\n\n"
