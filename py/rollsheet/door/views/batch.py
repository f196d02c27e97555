"""A batch of NPCs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.character.sheet import Sheet
from rollsheet.errors import Refusal
from rollsheet.formats import link
from rollsheet.formats.records import Batch, to_json
from rollsheet.gm.batches import Roster
from rollsheet.rules.questions import Question
from rollsheet.rules.stats import Stat
from rollsheet.text import counted

from .character import card_of, rules_line
from .play import check_view
from .questions import asked_of, odds_key, question_view, sheet_question

if TYPE_CHECKING:
    from rollsheet.door import shapes


def batch_view(batch: Batch) -> shapes.BatchView:
    if batch.size > limits.PAGE_BATCH:
        most = limits.PAGE_BATCH
        raise Refusal(f"The page shows at most {most:,} NPCs. The command line can roll more.")
    roster = Roster(batch)
    sample, (answers, stats) = roster.sample, _columns(roster)
    columns: list[shapes.Column] = [
        {"id": id, "label": q.label, "checkable": False} for id, q in answers.items()
    ]
    columns += [{"id": id, "label": s.label, "checkable": s.checkable} for id, s in stats.items()]
    line = f"{counted(batch.size, 'NPC')} · {rules_line(sample)}"
    return {
        "kind": "batch",
        "record": to_json(batch),
        "card": card_of(batch, sample, line),
        "link": link.write(batch),
        "subtitle": f"Seed {batch.seed}",
        "notices": [],
        "firstTab": "",
        "odds": odds_key(sample),
        "size": batch.size,
        "most": limits.PAGE_BATCH,
        "seed": batch.seed,
        "rulesLine": rules_line(sample),
        "columns": columns,
        "questions": list(_questions(roster)),
        "check": check_view(sample),
        "basis": link.write(batch._replace(id="", name="", size=1, rerolls={}, branch="", past=())),
        "rerolls": batch.rerolls,
    }


def _questions(roster: Roster) -> Iterator[shapes.Question]:
    for question in roster.form.questions.values():
        yield {**question_view(question), "place": "about"}
    for question in asked_of(roster.sample):
        picked = question.kind == "pick" and "badge" not in question.look
        if question.owner == "table" or picked or question.look.get("shapes_odds"):
            view = sheet_question(roster.sample, question)
            if question.look.get("varies"):
                view["options"].insert(0, ("", "Varied"))
                view["answer"] = roster.batch.choices.get(question.id, "")
            yield view


def _varied(sheet: Sheet) -> dict[str, Question]:
    """The answers that differ from one NPC to the next, which get columns."""
    return {
        id: q
        for id, q in sheet.form.questions.items()
        if ("npc_range" in q.look or q.look.get("varies")) and not q.look.get("hidden")
    }


def _columns(roster: Roster) -> tuple[dict[str, Question], dict[str, Stat]]:
    answers, stats = dict[str, Question](), dict[str, Stat]()
    for sheet in roster.kinds:
        answers |= _varied(sheet)
        stats |= {id: stat for id, stat in sheet.stats.items() if id not in stats}
    return answers, stats


def rows_view(roster: Roster, rows: range) -> list[shapes.NpcRow]:
    questions, stats = _columns(roster)

    def row(sheet: Sheet) -> shapes.NpcRow:
        own = _varied(sheet)
        answers = [own[id].spoken(own[id].answer) if id in own else None for id in questions]
        values = (sheet.stats[id].result if id in sheet.stats else None for id in stats)
        return {"name": sheet.name, "values": [*answers, *values]}

    return [row(roster.npc(number)) for number in rows]
