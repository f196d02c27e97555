"""The odds of several formulas, as one chart and one table for each way of asking."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rollsheet.api.dice import odds
from rollsheet.dice.chance import percent
from rollsheet.dice.formulas import parse
from rollsheet.dice.odds import Odds, decimal
from rollsheet.dice.tree import is_test
from rollsheet.dice.working import shown
from rollsheet.errors import Refusal
from rollsheet.text import one_line

from .dice import mistake_view

if TYPE_CHECKING:
    from rollsheet.door import shapes

_MOST_ROWS = 120
# With more totals than this, the rarest at each end share a row.
_FEW_ROWS = 40


def _ranges(each: Sequence[Odds]) -> list[tuple[int, int]]:
    """What the rows cover. A row has one total, if there is room."""
    totals = sorted({total for one in each for total in one.ways})
    if len(totals) <= _FEW_ROWS:
        return [(total, total) for total in totals]
    lows, highs = zip(*(one.likely for one in each), strict=True)
    start, stop = bisect_left(totals, min(lows)), bisect_right(totals, max(highs))
    before, usual, after = totals[:start], totals[start:stop], totals[stop:]
    rows = [(total, total) for total in usual]
    if len(rows) > _MOST_ROWS:
        width = (usual[-1] - usual[0]) // _MOST_ROWS + 1
        starts = range(usual[0], usual[-1] + 1, width)
        rows = [(at, min(at + width - 1, usual[-1])) for at in starts]
    ends = [[(tail[0], tail[-1])] if tail else [] for tail in (before, after)]
    return [*ends[0], *rows, *ends[1]]


def _row(each: Sequence[Odds], at: int, outcome: str, low: int, high: int) -> shapes.OddsRow:
    shares = [one.between(low, high) for one in each]
    chances = [percent(share) for share in shares]
    return {"at": at, "outcome": outcome, "shares": list(map(float, shares)), "chances": chances}


def _charts(each: Sequence[Odds]) -> dict[shapes.Asking, list[shapes.OddsRow]]:
    charts: dict[shapes.Asking, list[shapes.OddsRow]] = {
        "exactly": [],
        "at-least": [],
        "at-most": [],
    }
    ranges = _ranges(each)
    for low, high in ranges:
        # A tail is drawn at its near end, so that it does not stretch the chart.
        at = high if low == ranges[0][0] else low
        outcome = shown(low) if low == high else f"{shown(low)} to {shown(high)}"
        charts["exactly"].append(_row(each, at, outcome, low, high))
        charts["at-least"].append(_row(each, at, shown(low), low, ranges[-1][1]))
        charts["at-most"].append(_row(each, at, shown(high), ranges[0][0], high))
    return charts


def _figures(odds: Odds, test: bool) -> str:
    if test:
        return f"{percent(odds.mean)} to pass. A pass is 1, and a fail 0."
    return f"{shown(odds.low)} to {shown(odds.high)}, mean {decimal(odds.mean)}"


def compared_view(formulas: Sequence[str]) -> shapes.Compared:
    """A blank is passed over, and one that is refused leaves the others charted."""
    about: list[shapes.Charted] = []
    charted = []
    for formula in formulas:
        one: shapes.Charted = {"figures": "", "problem": "", "mistake": None, "unfinished": False}
        about.append(one)
        try:
            if one_line(formula):
                charted.append(found := odds(formula))
                one["figures"] = _figures(found, is_test(parse(formula).root))
        except Refusal as refusal:
            one["problem"], one["mistake"] = str(refusal), mistake_view(refusal)
            one["unfinished"] = bool(refusal.mistake and refusal.mistake.unfinished)
    return {"formulas": about, "charts": _charts(charted)}
