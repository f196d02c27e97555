"""A table's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.character.sheet import Sheet
from rollsheet.formats import link
from rollsheet.formats.definitions import DEFINITION, OWN
from rollsheet.formats.records import Batch, Character, Table, to_json
from rollsheet.gm import seats, tables
from rollsheet.own import wording

from .character import card_of, rules_line, sections_view
from .questions import odds_key, sheet_question

if TYPE_CHECKING:
    from rollsheet.door import shapes


def rulebook(record: Character | Table | Batch) -> list[tuple[str, str]]:
    """An own game's rules in words, but for its name."""
    facts = wording.facts(record.choices.get(DEFINITION, "") if record.system == OWN else "")
    return list(facts.values())[1:]


def table_view(table: Table) -> shapes.TableView:
    sample, free, fixed = tables.sample(table), tables.unlocked(table), tables.fixed(table)
    card = card_of(table, sample, rules_line(sample))
    if "game" in card:
        card["game"]["ready"] = not (table.seats or sample.objections)
    return {
        "kind": "table",
        "record": to_json(table),
        "card": card,
        "link": link.write(table),
        "subtitle": "Table rules",
        "notices": sample.notices,
        "firstTab": "join" if table.received else "own" if "game" in card else "",
        "odds": odds_key(sample),
        "questions": [sheet_question(sample, q) for q in tables.on_show(sample).values()],
        "houseRules": sample.house_rules,
        "rulebook": rulebook(table),
        "locks": [
            {"family": family, "label": label, "free": family in free, "fixed": family in fixed}
            for family, label in tables.lockable(table).items()
        ],
        "seed": table.seed,
        "seats": table.seats,
        "seatKeys": list(seats.by_key(table)),
        "draft": bool(sample.objections),
        "received": table.received,
        "samples": _samples(sample),
    }


def _samples(sample: Sheet) -> list[shapes.Sample]:
    """One for each kind of character that the table defines, such as each race."""
    question = next((q for q in sample.form.questions.values() if q.look.get("samples")), None)
    if question is None:
        return [{"label": "", "set": {}, "sections": sections_view(sample, True)}]
    return [
        {
            "label": label,
            "set": {question.id: id},
            "sections": sections_view(sample.answering(question.id, id), True),
        }
        for id, label in question.detail["options"].items()
    ]
