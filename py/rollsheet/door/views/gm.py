"""A table's rules, a batch of NPCs and the party."""

from rollsheet import limits
from rollsheet.character.sheet import Sheet, replay
from rollsheet.errors import Refusal
from rollsheet.formats import link
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.fields import Json
from rollsheet.formats.records import Batch, Party, Record, Table, kind_of, to_json
from rollsheet.gm import parties, seats, tables
from rollsheet.gm.batches import Roster
from rollsheet.gm.differences import differences
from rollsheet.rules.questions import Question
from rollsheet.rules.system import Stat
from rollsheet.text import counted

from .character import rules_line, sections_view, sheet_question
from .play import check_view
from .questions import question_view


def _document(record: Table | Batch | Party, line: str) -> Json:
    kind, system = kind_of(record), "" if isinstance(record, Party) else record.system
    return {
        "kind": kind,
        "record": to_json(record),
        "card": {
            "kind": kind,
            "id": record.id,
            "name": record.name,
            "system": system,
            "line": line,
        },
        "link": "" if isinstance(record, Party) else link.write(record),
    }


def table_view(table: Table) -> Json:
    sample, free, fixed = tables.sample(table), tables.unlocked(table), tables.fixed(table)
    settings = tables.settings(sample).values()
    return _document(table, rules_line(sample)) | {
        "questions": [sheet_question(sample, question) for question in settings],
        "houseRules": sample.house_rules,
        "notices": sample.notices,
        "locks": [
            {"family": family, "label": label, "free": family in free, "fixed": family in fixed}
            for family, label in tables.lockable(table).items()
        ],
        "seed": table.seed,
        "seats": table.seats,
        "seatKeys": list(seats.by_key(table)),
        "received": table.received,
        "samples": _samples(sample),
    }


def _samples(sample: Sheet) -> list[Json]:
    """One for each kind of character that the table defines, such as each race."""
    question = next((q for q in sample.form.questions.values() if q.look.get("samples")), None)
    if question is None:
        return [{"label": "", "set": {}, "sections": sections_view(sample)}]
    return [
        {
            "label": label,
            "set": {question.id: id},
            "sections": sections_view(sample.answering(question.id, id)),
        }
        for id, label in question.detail["options"].items()
    ]


def _batch_questions(roster: Roster) -> list[Json]:
    sample, views = roster.sample, [question_view(q) for q in roster.form.questions.values()]
    for id, question in sample.form.questions.items():
        if question.owner == "table":
            views.append(sheet_question(sample, question))
        elif question.kind == "pick" and "badge" not in question.look:
            views.append(view := question_view(question))
            if question.look.get("varies"):
                view["options"].insert(0, ("", "Varied"))
                view["answer"] = roster.batch.choices.get(id, "")
    return views


def batch_view(batch: Batch) -> Json:
    if batch.size > limits.PAGE_BATCH:
        most = limits.PAGE_BATCH
        raise Refusal(f"The page shows at most {most:,} NPCs. The command line can roll more.")
    roster = Roster(batch)
    sample = roster.sample
    answers, stats = _columns(roster)
    columns = [{"id": id, "label": q.label, "checkable": False} for id, q in answers.items()]
    columns += [{"id": id, "label": s.label, "checkable": s.checkable} for id, s in stats.items()]
    return _document(batch, f"{counted(batch.size, 'NPC')} · {rules_line(sample)}") | {
        "size": batch.size,
        "most": limits.PAGE_BATCH,
        "seed": batch.seed,
        "rulesLine": rules_line(sample),
        "columns": columns,
        "questions": _batch_questions(roster),
        "check": check_view(sample),
        # Rows that were worked out under the same basis and re-rolls need no working out again.
        "basis": link.write(batch._replace(id="", name="", size=1, rerolls={}, branch="", past=())),
        "rerolls": batch.rerolls,
    }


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


def rows_view(roster: Roster, rows: range) -> list[Json]:
    questions, stats = _columns(roster)

    def row(sheet: Sheet) -> Json:
        own = _varied(sheet)
        answers = [own[id].spoken(own[id].answer) if id in own else None for id in questions]
        values = (int(sheet.stats[id].value) if id in sheet.stats else None for id in stats)
        return {"name": sheet.name, "values": [*answers, *values]}

    return [row(roster.npc(number)) for number in rows]


def party_view(party: Party) -> Json:
    sheets = [replay(member) for member in party.members]
    stats = {id: stat for sheet in reversed(sheets) for id, stat in sheet.stats.items()}
    order = dict.fromkeys(id for sheet in sheets for id in sheet.stats)
    rows = [
        {
            "label": stats[id].label,
            "headline": stats[id].headline,
            "values": [int(s.stats[id].value) if id in s.stats else None for s in sheets],
        }
        for id in sorted(order, key=lambda id: not stats[id].headline)
    ]
    table: Record | None = party.table
    names = _names(sheets)
    return _document(party, ", ".join(names) or "Nobody yet") | {
        "members": [_member(party, *each) for each in zip(sheets, names, strict=True)],
        "doubts": [_doubt(party, names, *pair) for pair in parties.in_doubt(party)],
        "rows": rows,
        "table": table and {"id": table.id, "name": table.name, "record": to_json(table)},
    }


def _names(sheets: list[Sheet]) -> list[str]:
    """No two alike."""
    names = [
        parties.called(sheet.record) or f"Character {number}"
        for number, sheet in enumerate(sheets, 1)
    ]
    return [
        f"{name} ({before + 1})" if (before := names[:at].count(name)) else name
        for at, name in enumerate(names)
    ]


def _doubt(party: Party, names: list[str], *places: int) -> Json:
    copies = [party.members[at] for at in places]
    return {
        "names": [names[at] for at in places],
        "marks": [fingerprint(copy) for copy in copies],
        "differences": differences(*copies),
    }


def _member(party: Party, sheet: Sheet, name: str) -> Json:
    table = sheet.record.table
    seat = party.table and seats.seat_of(party.table, sheet.record)
    return {
        "name": name,
        "mark": fingerprint(sheet.record),
        "system": sheet.record.system,
        "seat": seat or (table.seat if table else ""),
        "record": to_json(sheet.record),
        "conditions": [f"{s.label}: {s.condition}" for s in sheet.stats.values() if s.condition],
        "marks": parties.marks(party, sheet),
    }
