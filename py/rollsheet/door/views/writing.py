"""A character's counters and lines, and what rolls them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.character.gauges import gauges
from rollsheet.character.sheet import Sheet
from rollsheet.dice.working import shown
from rollsheet.formats.writing import Line
from rollsheet.rules.line_kinds import (
    GEAR,
    SKILLS,
    by_list,
    is_skill,
    level_of,
    list_of,
)

if TYPE_CHECKING:
    from rollsheet.door import shapes


def counters_view(sheet: Sheet) -> list[shapes.Counter]:
    return [
        {
            "name": name,
            "value": value,
            "maximum": maximum,
            "stat": stat,
            "condition": condition,
            "health": maximum is not None and bool(sheet.state.counters[name].base),
        }
        for name, value, maximum, stat, condition in gauges(sheet)
    ]


def lists_view(sheet: Sheet) -> list[shapes.LineList]:
    """Skills and Gear are there even when empty, to be added to."""
    lists: dict[str, dict[str, Line]] = {SKILLS: {}, GEAR: {}}
    lists |= by_list(sheet.state.lines)
    stats = {
        id: f"{stat.label} {shown(stat.result)}"
        for id, stat in sheet.stats.items()
        if stat.checkable
    }
    return [
        {
            "title": title,
            "lines": [_line(sheet, name, line, stats) for name, line in lines.items()],
        }
        for title, lines in lists.items()
    ]


def _line(sheet: Sheet, name: str, line: Line, stats: dict[str, str]) -> shapes.Line:
    level, base = level_of(line.text), stats.get(line.stat, "")
    dice = sheet.book.dice_of(line, sheet.state)
    view: shapes.Line = {"name": name, "text": line.text}
    if level is not None:
        view["level"] = level
    if is_skill(line, bool(base), dice):
        view["base"] = base
    if dice:
        view["dice"] = sheet.book.spelled(dice, sheet.state)
    if line.cost:
        view["bought"] = True
    return view


def examples(sheet: Sheet) -> list[str]:
    """Of how lines may be typed, with one of this game's stats."""
    first = [section for section in sheet.sections if section.first_in_play] or sheet.sections
    stat = next((s.label for section in first for s in section.stats if s.checkable), "")
    cost = " cost 12" if sheet.system.payers else ""
    return [f"Climb 4 ({stat}){cost}" if stat else "Climb 4", f"Sword 2d6+1{cost}", "Rope: 10 m"]


def written(sheet: Sheet) -> list[tuple[str, str]]:
    """Each line's list, and its name and stat as they would be typed."""
    stats = sheet.stats
    return [
        (list_of(line), f"{name} ({stats[line.stat].label})" if line.stat in stats else name)
        for name, line in sheet.state.lines.items()
    ]


def offers_view(sheet: Sheet) -> list[shapes.Suggested]:
    return [
        {
            "why": offer.why,
            "label": offer.label,
            "action": offer.action if sheet.in_play else "",
            "set": dict(offer.answers if sheet.in_play else offer.choices),
        }
        for offer in sheet.system.offers(sheet.hero, sheet.state)
    ]
