"""A batch of NPCs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.character import health
from rollsheet.character.sheet import Sheet
from rollsheet.errors import Refusal
from rollsheet.formats import link
from rollsheet.formats.records import Batch, Kit, to_json
from rollsheet.gm import kits
from rollsheet.gm.batches import Roster
from rollsheet.rules.line_kinds import SKILLS, level_of, list_of
from rollsheet.rules.lines import described
from rollsheet.rules.rulebook import COUNTER, LINE
from rollsheet.text import counted

from .character import card_of, rules_line
from .questions import asked_of, odds_key, question_view, sheet_question

if TYPE_CHECKING:
    from rollsheet.door import shapes


def batch_view(batch: Batch) -> shapes.BatchView:
    if batch.size > limits.PAGE_BATCH:
        most = limits.PAGE_BATCH
        raise Refusal(f"The page shows at most {most:,} NPCs. The command line can roll more.")
    roster = Roster(batch)
    sample, kit = roster.sample, kits.as_typed(batch.kit, roster.sample)
    card = card_of(batch, sample, f"{counted(batch.size, 'NPC')} · {rules_line(sample)}")
    if batch.kit:
        card["kit"] = kit
    by_row = batch.rerolls, batch.names, batch.hurt
    shared = batch._replace(id="", name="", size=1, branch="", past=())
    return {
        "kind": "batch",
        "record": to_json(batch),
        "card": card,
        "link": link.write(batch),
        "subtitle": f"Seed {batch.seed}",
        "notices": [],
        "firstTab": "",
        "odds": odds_key(sample),
        "size": batch.size,
        "most": limits.PAGE_BATCH,
        "seed": batch.seed,
        "rulesLine": rules_line(sample),
        "columns": [{"id": id, "label": label} for id, label in _columns(roster).items()],
        "questions": list(_questions(roster)),
        "kit": _kit_questions(kit, sample),
        "kitLine": ", ".join(name for part in batch.kit or () for name, _ in part),
        "hurt": sum(int(row) <= batch.size for row in batch.hurt),
        "basis": link.write(shared._replace(rerolls={}, names={}, hurt={})),
        "changes": {
            row: repr([each.get(row) for each in by_row]) for row in sorted(chain(*by_row))
        },
    }


def _kit_questions(kit: Mapping[str, str], sample: Sheet) -> list[shapes.Question]:
    stats = sample.book.checkable(sample.state)
    stat = f" ({stats.get('reflexes') or next(iter(stats.values()))})" if stats else ""
    hints = {
        "kit.skills": f"Dice give each NPC a level, as in Handgun 1d4+2{stat}",
        "kit.gear": "Dice are a weapon's, as in Pistol 3d6",
        "kit.counters": "Each starts full, as in Health 2d6+6 or Ammo 12",
    }
    return [
        {
            "id": id,
            "label": label,
            "kind": "passage",
            "answer": kit[id],
            "options": [],
            "hint": hints[id],
        }
        for id, label in kits.FIELDS.items()
    ]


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


def _cells(sheet: Sheet, kit: Kit | None) -> Iterator[tuple[str, str, str | int]]:
    """Each with the id and the label of its column: who they are, skills, stats, then gear."""
    for id, q in sheet.form.questions.items():
        if any(map(q.look.get, ("npc_range", "varies", "samples"))) and not q.look.get("hidden"):
            yield f"answer:{id}", q.label, q.spoken(q.answer)
    lines, counters = kit or Kit()
    written = {name: sheet.state.lines[name] for name, _ in lines}
    levels = {n: level_of(line.text) for n, line in written.items() if list_of(line) == SKILLS}
    yield from ((LINE + name, name, level) for name, level in levels.items() if level is not None)
    for name in (name for name, _ in counters if name in sheet.state.counters):
        yield COUNTER + name, name, sheet.state.counters[name].value
    yield from ((id, stat.label, stat.result) for id, stat in sheet.stats.items())
    for name in (name for name in written if levels.get(name) is None):
        yield LINE + name, name, described(written[name], sheet.book, sheet.state) or "✓"


def _columns(roster: Roster) -> dict[str, str]:
    columns: dict[str, str] = {}
    for id, label, _ in (cell for kind in roster.kinds for cell in _cells(kind, roster.batch.kit)):
        columns.setdefault(id, label)
    return columns


def rows_view(roster: Roster, rows: range) -> list[shapes.NpcRow]:
    columns, batch = _columns(roster), roster.batch

    def row(number: int) -> shapes.NpcRow:
        sheet = roster.npc(number)
        cells = {id: value for id, _, value in _cells(sheet, batch.kit)}
        own = health.tracks(sheet.book, sheet.state)
        down = health.is_down(own, sheet.state)
        return {
            "name": sheet.name,
            "health": health.in_words(own, down),
            "hurt": str(number) in batch.hurt,
            "down": down,
            "values": [cells.get(id) for id in columns],
        }

    return list(map(row, rows))
