"""Odds as charts with their figures."""

from __future__ import annotations

from collections.abc import Container
from fractions import Fraction
from typing import TYPE_CHECKING

from rollsheet.character import odds
from rollsheet.character.sheet import Sheet
from rollsheet.dice.chance import percent
from rollsheet.dice.working import shown
from rollsheet.rules.system import Rolled

if TYPE_CHECKING:
    from rollsheet.door import shapes

_MOST_BARS = 80


def spread_view(label: str, value: Rolled) -> shapes.Spread:
    """Wide spreads put several outcomes in each bar."""
    ways, all_ways = dict(value.die.items()), value.die.denominator()
    low, high = min(ways), max(ways)
    width = (high - low) // _MOST_BARS + 1
    bars: list[shapes.Bar] = []
    for start in range(low, high + 1, width):
        end = min(high, start + width - 1)
        share = Fraction(sum(ways.get(at, 0) for at in range(start, end + 1)), all_ways)
        outcome = shown(start) if start == end else f"{shown(start)} to {shown(end)}"
        bars.append(
            {"at": start, "outcome": outcome, "share": float(share), "chance": percent(share)}
        )
    return {
        "label": label,
        "total": value.id == "total",
        "low": low,
        "high": high,
        "mean": odds.decimal(odds.mean(value)),
        "bars": bars,
    }


def _method_view(label: str, current: bool, sheet: Sheet) -> shapes.Method:
    """Values with the same odds share one chart."""
    alike: dict[object, list[Rolled]] = {}
    for value in odds.rolled_values(sheet):
        alike.setdefault((value.id == "total", *value.die.items()), []).append(value)
    charts = list(alike.values())
    spreads = [spread_view(_heading(values, len(charts)), values[0]) for values in charts]
    every_stat = len(charts) == 2 and charts[0][0].kind == "stat"
    glance = 0 if every_stat else len(charts) - 1
    return {"label": label, "current": current, "spreads": spreads, "glance": glance}


def _heading(values: list[Rolled], charts: int) -> str:
    all_alike = len(values) > 1 and charts == 2
    return f"Each {values[0].kind}" if all_alike else ", ".join(value.label for value in values)


def methods_view(sheet: Sheet, chosen: Container[str]) -> list[shapes.Method]:
    return [_method_view(*each) for each in odds.alternatives(sheet, chosen)]


def luck_view(sheet: Sheet) -> list[shapes.Luck]:
    """The total first."""
    values = sorted(odds.rolled_values(sheet), key=lambda value: value.id != "total")
    return [
        {"label": value.label, "value": value.value, "beats": percent(odds.beaten(value))}
        for value in values
    ]
