"""The command line's output for what is not a character, such as odds and tables."""

import json
from collections.abc import Iterable, Iterator

from rollsheet.character.exports import escaped, event_line, last_roll
from rollsheet.character.history import Event
from rollsheet.character.sheet import Sheet
from rollsheet.character.spreadsheet import csv_lines
from rollsheet.copies.compare import Relation
from rollsheet.dice.chance import percent
from rollsheet.formats import link
from rollsheet.formats.records import Table, to_json
from rollsheet.gm import tables


def _json(data: object) -> list[str]:
    return [json.dumps(data, ensure_ascii=False, indent=2), "\n"]


def _facts(facts: dict[str, str], format: str) -> Iterable[str]:
    if format == "csv":
        return csv_lines([facts, facts.values()])
    if format == "markdown":
        return (f"- **{name.title()}** {escaped(text)}\n" for name, text in facts.items() if text)
    return (f"{name.capitalize()}: {text}\n" for name, text in facts.items() if text)


def table(record: Table, format: str) -> Iterable[str]:
    rules, unlocked = tables.sample(record).house_rules, tables.unlocked(record)
    facts = {"table": record.name, "system": record.system, "seed": record.seed}
    lists = {"house_rules": rules, "unlocked": unlocked, "seats": record.seats}
    if format == "json":
        return _json(facts | lists | {"link": link.write(record), "record": to_json(record)})
    facts |= {name.replace("_", " "): "; ".join(items) for name, items in lists.items()}
    return _facts(facts | {"link": link.write(record)}, format)


def comparison(relation: Relation, differences: list[str], format: str) -> Iterable[str]:
    if format == "json":
        return _json({"relation": relation, "differences": differences})
    if format == "csv":
        rows = ((relation, line) for line in differences or [""])
        return csv_lines([("relation", "difference"), *rows])
    lines = (f"  - {escaped(line) if format == 'markdown' else line}\n" for line in differences)
    return [*_facts({"relation": relation}, format), *lines]


def event(happened: Event, format: str) -> Iterable[str]:
    if format == "json":
        return _json(last_roll(happened) | {"detail": happened.outcome.detail})
    return _facts({"outcome": event_line(happened)}, format)


def odds(sheet: Sheet, format: str) -> Iterator[str]:
    from rollsheet.character.odds import chances, decimal, mean, rolled_values, subject  # noqa: PLC0415 (icepool is slow to load)

    values = [(value, mean(value), chances(value)) for value in rolled_values(sheet)]
    if format == "json":
        described = {
            value.id: {
                "label": value.label,
                "mean": str(average),
                "chances": {str(n): str(p) for n, p in spread.items()},
            }
            for value, average, spread in values
        }
        yield from _json({"system": sheet.system.id, "for": subject(sheet), "values": described})
    elif format == "csv":
        rows = (
            (v.id, n, p.numerator, p.denominator) for v, _, each in values for n, p in each.items()
        )
        yield from csv_lines([("id", "value", "ways", "out of"), *rows])
    else:
        if who := subject(sheet):
            yield f"For: {escaped(who) if format == 'markdown' else who}\n\n"
        for value, average, spread in values:
            heading = f"{value.label}: {min(spread)} to {max(spread)}, mean {decimal(average)}"
            tallest = max(spread.values())
            if format == "markdown":
                yield f"### {escaped(heading)}\n\n| Value | Chance |\n|--:|--:|\n"
                yield from (f"| {n} | {percent(p)} |\n" for n, p in spread.items())
            else:
                yield f"{heading}\n"
                yield from (
                    f"{n:6} {percent(p):>10} {'#' * (p * 40 // tallest)}".rstrip() + "\n"
                    for n, p in spread.items()
                )
            yield "\n"
