"""A character's sheet."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from rollsheet.character.exports import origin
from rollsheet.character.gauges import gauges, readings
from rollsheet.character.sharing import SHARES, fullest_link, shared_link
from rollsheet.character.sheet import Sheet
from rollsheet.dice.rolls import rolls_in
from rollsheet.dice.working import shown, signed, steps, working
from rollsheet.formats.definitions import OWN
from rollsheet.formats.records import Batch, Character, Table, kind_of, to_json
from rollsheet.rules.questions import COPIED
from rollsheet.rules.stats import Stat

from .dice import dice_view, pad_view
from .placing import add_taps
from .play import play_view
from .questions import asked_of, blanks_view, odds_key, sheet_question
from .story import rulings_view
from .writing import written

if TYPE_CHECKING:
    from rollsheet.door import shapes


def _beyond_dice(stat: Stat) -> str:
    """All that is added to a rolled stat's dice, as one number."""
    thrown = sum(roll.total - roll.wanted.formula.constant for roll in rolls_in(stat.value))
    return signed(rest) if (rest := int(stat.value) - thrown) else ""


def stat_view(sheet: Sheet, stat: Stat, style: str, has_odds: bool) -> shapes.Stat:
    value, start = stat.value, sheet.starting_stats.get(stat.id, stat)
    return {
        "id": stat.id,
        "label": stat.label,
        "value": stat.result,
        "start": start.result,
        "exact": stat.exactly,
        "about": stat.about,
        "aside": stat.aside,
        "lead": stat.lead,
        "maximum": stat.maximum,
        "condition": stat.condition,
        "notes": (stat.problem,) if stat.problem else stat.notes,
        "steps": [] if stat.problem else steps(value),
        "dice": dice_view(value),
        "rest": _beyond_dice(stat) if style in ("rolled", "pair") else "",
        "replaced": [{"dice": dice_view(old), "working": working(old)} for old in stat.replaced],
        "rulings": rulings_view(sheet.system, value.rulings),
        "checkable": stat.checkable,
        "hasOdds": has_odds,
    }


def sections_view(sheet: Sheet, sample: bool = False) -> list[shapes.Section]:
    """Nobody rolled a sample, so it is not asked how rare it is."""
    odds = () if sample else sheet.system.odds(sheet.hero)
    derived = {value.id for value in odds if value.kind == "derived"}
    return [
        {
            "title": section.title,
            "style": section.style,
            "firstInPlay": section.first_in_play,
            "stats": [
                stat_view(sheet, stat, section.style, stat.id in derived) for stat in section.stats
            ],
        }
        for section in sheet.sections
    ]


def rules_line(sheet: Sheet) -> str:
    """The method, then whatever else differs from the book."""
    questions = sheet.form.questions.values()
    methods = [q for q in questions if q.owner == "table" and q.look.get("compare")]
    rest = [
        rule
        for rule in sheet.house_rules
        if not any(rule.startswith(f"{q.heading}:") for q in methods)
    ]
    said = [*(q.spoken(q.answer) for q in methods), *rest]
    usual = [] if rest or (said and sheet.system.id == OWN) else ["By the book"]
    return " · ".join(said + usual)


def stats_line(sheet: Sheet) -> str:
    stats = sheet.stats.values()
    headline = [stat for stat in stats if stat.headline] or list(stats)[:3]
    used, ids = readings(sheet), {stat.id for stat in headline}
    parts = [f"{stat.label} {used.get(stat.id, shown(stat.result))}" for stat in headline]
    own = (each for each in gauges(sheet) if each.maximum is not None and each.stat not in ids)
    return " · ".join([*parts, *(f"{each.name} {each.reading}" for each in own)])


def card_of(record: Character | Table | Batch, sheet: Sheet, line: str) -> shapes.Card:
    """The page knows the built-in games already. `sheet` is the record's, or a sample."""
    kind, game = cast("shapes.RecordKind", kind_of(record)), sheet.system
    table = record if isinstance(record, Table) else record.table
    card: shapes.Card = {
        "kind": kind,
        "id": record.id,
        "name": record.name,
        "system": game.id,
        "line": line,
        "table": table.id if table else "",
    }
    if game.id == OWN:
        card["game"] = {"name": game.name, "blurb": game.blurb, "hue": game.hue}
    return card


def character_card(sheet: Sheet) -> shapes.Card:
    return {**card_of(sheet.record, sheet, stats_line(sheet)), "written": written(sheet)}


def _subtitle(sheet: Sheet) -> str:
    table, source = sheet.record.table, f"Seed {sheet.record.seed}"
    if sheet.copied_in or sheet.entered:
        source = "Copied in from paper" if sheet.copied_in else "Dice entered by hand"
    if table is None:
        return source
    name = table.name or ("" if sheet.system.id == OWN else "A table's rules")
    seat = table.seat and (f", seat {table.seat}" if name else f"Seat {table.seat}")
    return " · ".join(filter(None, (name + seat, source)))


def _sources(sheet: Sheet) -> list[tuple[shapes.Source, str]]:
    sources: list[tuple[shapes.Source, str]] = []
    if sheet.rolls:
        sources.append(("dice", "Correct my dice" if sheet.entered else "Use my own dice"))
    if COPIED in sheet.form.questions:
        sources.append(("paper", "Correct the stats" if sheet.copied_in else "Copy in a sheet"))
    if sheet.entered or sheet.copied_in:
        sources.append(("seed", "Use the seed's dice"))
    return sources


def character_view(sheet: Sheet) -> shapes.CharacterView:
    record = sheet.record
    link, whole = fullest_link(sheet)
    shares = [id for id in SHARES if id != "log" or (whole and record.log)] if record.played else []
    seat, sections = record.table.seat if record.table else "", sections_view(sheet)
    settled = seat or sheet.in_play
    return {
        "kind": "character",
        "record": to_json(record),
        "card": character_card(sheet),
        "link": link,
        "shares": [
            {"label": SHARES[id], "link": link if id == "log" else shared_link(sheet, id)}
            for id in shares
        ],
        "subtitle": _subtitle(sheet),
        "firstTab": "play" if sheet.in_play else "",
        "odds": odds_key(sheet),
        "seed": record.seed,
        "fixedDice": seat and f"Seat {seat} has its own dice, from the seed {record.seed}.",
        "sources": [] if settled else _sources(sheet),
        "blanks": [] if settled else blanks_view(sheet),
        "canMakeTable": record.table is None,
        "origin": origin(sheet),
        "particulars": list(sheet.particulars.items()),
        "identity": sheet.identity,
        "rulesLine": rules_line(sheet),
        "hasDice": bool(sheet.rolls),
        "entered": pad_view(sheet.rolls, sheet.placed) if sheet.entered else [],
        "unfinished": sheet.unfinished,
        "notices": sheet.notices,
        "sections": sections,
        "arranging": add_taps(sheet, sections),
        "questions": [sheet_question(sheet, q) for q in asked_of(sheet)],
        "play": play_view(sheet, whole),
    }
