"""The command line's output for what is not a character, such as a table."""

import json
from collections.abc import Iterable, Sequence

from rollsheet.api.fights import Fight
from rollsheet.character import exports
from rollsheet.character.exports import escaped, event_line, last_roll
from rollsheet.character.history import Event
from rollsheet.character.sheet import Sheet
from rollsheet.character.spreadsheet import csv_lines
from rollsheet.copies.compare import Relation
from rollsheet.formats import link
from rollsheet.formats.definitions import OWN
from rollsheet.formats.records import Table, to_json
from rollsheet.gm import tables
from rollsheet.gm.fights import reports as fight_reports


def as_json(data: object) -> list[str]:
    return [json.dumps(data, ensure_ascii=False, indent=2), "\n"]


def _facts(facts: dict[str, str], format: str) -> Iterable[str]:
    if format == "csv":
        return csv_lines([facts, facts.values()])
    if format == "markdown":
        return (f"- **{name.title()}** {escaped(text)}\n" for name, text in facts.items() if text)
    return (f"{name.capitalize()}: {text}\n" for name, text in facts.items() if text)


def table(record: Table, format: str) -> Iterable[str]:
    sample, unlocked = tables.sample(record), tables.unlocked(record)
    rules, facts = (
        sample.house_rules,
        {"table": record.name, "system": record.system, "seed": record.seed},
    )
    facts |= {"game": sample.system.name} if record.system == OWN else {}
    lists = {"house_rules": rules, "unlocked": unlocked, "seats": record.seats}
    if format == "json":
        return as_json(facts | lists | {"link": link.write(record), "record": to_json(record)})
    facts |= {name.replace("_", " "): "; ".join(items) for name, items in lists.items()}
    return _facts(facts | {"link": link.write(record)}, format)


def with_fights(
    sheets: Sequence[Sheet], fights: Sequence[Fight], format: str, brief: bool
) -> Iterable[str]:
    if format == "csv":
        return fight_reports.as_csv(fight.record for fight in fights)
    if format == "json":
        data = [*map(exports.as_json, sheets), *(json.loads(f.export("json")) for f in fights)]
        return ["[\n", ",\n".join(json.dumps(each, ensure_ascii=False) for each in data), "\n]\n"]
    characters = ["".join(exports.export(sheets, format, brief=brief))] if sheets else []
    return ["\n".join([*characters, *(fight.export(format, brief=brief) for fight in fights)])]


def comparison(relation: Relation, differences: list[str], format: str) -> Iterable[str]:
    if format == "json":
        return as_json({"relation": relation, "differences": differences})
    if format == "csv":
        rows = ((relation, line) for line in differences or [""])
        return csv_lines([("relation", "difference"), *rows])
    lines = (f"  - {escaped(line) if format == 'markdown' else line}\n" for line in differences)
    return [*_facts({"relation": relation}, format), *lines]


def event(happened: Event, format: str) -> Iterable[str]:
    if format == "json":
        return as_json(last_roll(happened) | {"detail": happened.outcome.detail})
    return _facts({"outcome": event_line(happened)}, format)
