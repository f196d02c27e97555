"""A character's sheet."""

from rollsheet.character.exports import exact, origin
from rollsheet.character.sharing import SHARES, fullest_link, shared_link
from rollsheet.character.sheet import Sheet
from rollsheet.dice.working import shown, signed, steps, working
from rollsheet.formats.fields import Json
from rollsheet.formats.records import to_json
from rollsheet.gm.tables import losses
from rollsheet.rules.questions import Question
from rollsheet.rules.system import Stat

from .dice import dice_view, pad_view
from .play import play_view, rulings_view
from .questions import question_view


def _beyond_dice(stat: Stat) -> str:
    """All that is added to a rolled stat's dice, as one number."""
    thrown = sum(roll.total - roll.wanted.dice.constant for roll in stat.value.rolls)
    return signed(rest) if (rest := int(stat.value) - thrown) else ""


def stat_view(sheet: Sheet, stat: Stat, style: str) -> Json:
    value, start = stat.value, sheet.starting_stats.get(stat.id, stat)
    return {
        "id": stat.id,
        "label": stat.label,
        "value": int(value),
        "start": int(start.value),
        "exact": exact(stat),
        "about": stat.about,
        "aside": stat.aside,
        "condition": stat.condition,
        "notes": stat.notes,
        "steps": steps(value),
        "dice": dice_view(value.rolls),
        "rest": _beyond_dice(stat) if style in ("rolled", "pair") else "",
        "replaced": [
            {"dice": dice_view(old.rolls), "working": working(old)} for old in stat.replaced
        ],
        "rulings": rulings_view(sheet.system, value.rulings),
        "checkable": stat.checkable,
    }


def sections_view(sheet: Sheet) -> list[Json]:
    return [
        {
            "title": section.title,
            "style": section.style,
            "firstInPlay": section.first_in_play,
            "stats": [stat_view(sheet, stat, section.style) for stat in section.stats],
        }
        for section in sheet.sections
    ]


def sheet_question(sheet: Sheet, question: Question) -> Json:
    view = question_view(question, sheet.answer(question), sheet.locked(question))
    if question.kind == "several" and question.answer:
        view["hint"] = losses(sheet, question)
    return view


def rules_line(sheet: Sheet) -> str:
    """The method, then whatever else differs from the book."""
    questions = sheet.form.questions.values()
    methods = [q for q in questions if q.owner == "table" and q.look.get("compare")]
    rest = [
        rule
        for rule in sheet.house_rules
        if not any(rule.startswith(f"{q.heading}:") for q in methods)
    ]
    return " · ".join([*(q.spoken(q.answer) for q in methods), *(rest or ["By the book"])])


def character_card(sheet: Sheet) -> Json:
    stats = sheet.stats.values()
    headline = [stat for stat in stats if stat.headline] or list(stats)[:3]
    line = " · ".join(f"{stat.label} {shown(int(stat.value))}" for stat in headline)
    record = sheet.record
    return {
        "kind": "character",
        "id": record.id,
        "name": sheet.name,
        "system": record.system,
        "line": line,
    }


def character_view(sheet: Sheet) -> Json:
    record = sheet.record
    link, whole = fullest_link(sheet)
    shares = [id for id in SHARES if id != "log" or (whole and record.log)] if record.played else []
    return {
        "kind": "character",
        "record": to_json(record),
        "card": character_card(sheet),
        "link": link,
        "shares": [
            {"label": SHARES[id], "link": link if id == "log" else shared_link(sheet, id)}
            for id in shares
        ],
        "tooLong": not whole,
        "seed": record.seed,
        "table": record.table._asdict() if record.table else None,
        "origin": origin(sheet),
        "particulars": list(sheet.particulars.items()),
        "rulesLine": rules_line(sheet),
        "hasDice": bool(sheet.rolls),
        "entered": pad_view(sheet.rolls, sheet.placed) if sheet.entered else [],
        "copiedIn": sheet.copied_in,
        "unfinished": sheet.unfinished,
        "notices": sheet.notices,
        "sections": sections_view(sheet),
        "questions": [sheet_question(sheet, q) for q in sheet.form.questions.values()],
        "play": play_view(sheet),
    }
