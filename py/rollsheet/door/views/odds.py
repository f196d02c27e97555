"""Odds as charts with their figures."""

from __future__ import annotations

from collections.abc import Container
from typing import TYPE_CHECKING

from rollsheet.character.odds import alternatives, given, odds_of
from rollsheet.character.sheet import Sheet
from rollsheet.dice.allowance import Allowance
from rollsheet.dice.chance import percent
from rollsheet.dice.odds import Odds, decimal
from rollsheet.dice.working import shown
from rollsheet.errors import Refusal
from rollsheet.rules.system import Rolled
from rollsheet.text import listed, quoted

if TYPE_CHECKING:
    from rollsheet.door import shapes

_MOST_BARS = 80
_WHY_NOT = "they would take too long, or some roll has no value."


def spread_view(label: str, odds: Odds, total: bool = False) -> shapes.Spread:
    """Wide spreads put several outcomes in each bar, and the last has any long tail."""
    low, high, likely = odds.low, odds.high, odds.likely[1]
    last = likely if high - likely > max(likely - low, _MOST_BARS // 2) else high
    width = (last - low) // _MOST_BARS + 1
    bars: list[shapes.Bar] = []
    for start in range(low, last + 1, width):
        end = start + width - 1 if start + width <= last else high
        name = shown(start) if start == end else f"{shown(start)} to {shown(end)}"
        if share := odds.between(start, end):
            bars.append(
                {"at": start, "outcome": name, "share": float(share), "chance": percent(share)}
            )
    mean = decimal(odds.mean)
    return {
        "label": label,
        "total": total,
        "low": low,
        "high": high,
        "mean": mean,
        "width": width,
        "bars": bars,
    }


def _method_view(
    label: str, current: bool, sheet: Sheet, derived: bool, allowance: Allowance
) -> shapes.Method:
    """Values with the same odds share one chart."""
    alike: dict[tuple[bool, bool, Odds], list[Rolled]] = {}
    refused = []
    for value, odds in odds_of(sheet, lambda value: derived or value.kind != "derived", allowance):
        if isinstance(odds, Refusal):
            refused.append(value.label)
        else:
            alike.setdefault((value.kind == "derived", value.is_total, odds), []).append(value)
    charts = [(values, odds, total) for (later, total, odds), values in alike.items() if not later]
    every_stat = len(charts) == 2 and charts[0][0][0].kind == "stat"
    return {
        "label": label,
        "given": ", ".join(given(sheet)),
        "current": current,
        "spreads": [
            spread_view(_heading(v, len(charts)), odds, total) for v, odds, total in charts
        ],
        "glance": 0 if every_stat else len(charts) - 1,
        "derived": [
            spread_view(_heading(v, 0), odds) for (later, _, odds), v in alike.items() if later
        ],
        "refused": f"No exact odds for {listed(refused)}: {_WHY_NOT}" if refused else "",
    }


def _heading(values: list[Rolled], charts: int) -> str:
    all_alike = len(values) > 1 and charts == 2
    return f"Each {values[0].kind}" if all_alike else ", ".join(value.label for value in values)


def methods_view(sheet: Sheet, chosen: Container[str], derived: bool) -> list[shapes.Method]:
    allowance = Allowance()
    return [_method_view(*each, derived, allowance) for each in alternatives(sheet, chosen)]


def luck_view(sheet: Sheet) -> list[shapes.Luck]:
    """The total first."""
    rolled = odds_of(sheet, lambda value: value.kind != "derived")
    return [
        {
            "label": value.label,
            "value": value.value,
            "beats": "" if isinstance(odds, Refusal) else percent(odds.at_most(value.value - 1)),
        }
        for value, odds in sorted(rolled, key=lambda pair: not pair[0].is_total)
    ]


def rarity_view(sheet: Sheet, id: str) -> shapes.Rarity:
    """Of the value as it stands, among the rolls as they fall. It names the rarer side."""
    for value, odds in odds_of(sheet, lambda value: value.id == id and id in sheet.stats):
        if isinstance(odds, Refusal):
            raise Refusal("With these dice, how rare this is would take too long to count.")
        now = int(sheet.stats[id].value)
        share, side = min((odds.at_least(now), "more"), (odds.at_most(now), "less"))
        chance = percent(share)
        words = f"{chance[0].upper()}{chance[1:]} of characters" if share else "No character"
        verb = "roll" if share else "rolls"
        low, high = (now, odds.high) if side == "more" else (odds.low, now)
        return {
            "words": f"{words} {verb} {shown(now)} or {side}.",
            "spread": spread_view(value.label, odds),
            "marked": (low, high),
        }
    raise Refusal(f"{quoted(id)} has no odds.")
