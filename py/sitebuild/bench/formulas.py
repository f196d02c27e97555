"""Throws against the d20 package, exact odds, and the roller in the page."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from random import Random
from statistics import median
from time import perf_counter

import rollsheet

from ..paths import DIST
from ..server import Server
from .harness import Bench, Figure
from .in_use import DIE, tap_figure, timed_taps

_ROUNDS = 7
_USUAL = ["1d20", "1d20+5", "2d6+3", "4d6kh3", "(2d6+6)*5", "2d20kl1-1", "8d6[fire]", "4d6rr1kh3"]
_MANY = ["100d6", "50d10+50d8", "100d20kh10"]
_SHAPES = ["{}d{}+{}", "({}d{}+{})*2", "{}d{}kh1-{}", "{}d{}ro1+1d4+{}"]


def _seconds(throw: Callable[[str], object], formulas: Sequence[str]) -> float:
    start = perf_counter()
    for formula in formulas:
        str(throw(formula))
    return (perf_counter() - start) / len(formulas)


def _new(round: int) -> list[str]:
    """No two are alike, in this round or another."""
    random = Random(round)
    return [
        random.choice(_SHAPES).format(random.randint(2, 8), random.randint(2, 100), constant)
        for constant in range(round * 1000, round * 1000 + 1000)
    ]


def throws(_: Bench) -> Iterator[Figure]:
    peer = import_module("d20").roll  # Only the benchmark installs it.
    cases: dict[str, Callable[[int], list[str]]] = {
        "formulas repeated": lambda _: _USUAL * 250,
        "formulas never seen before": _new,
        "100 dice": lambda _: _MANY * 50,
    }
    for name, formulas in cases.items():
        rounds = map(formulas, range(_ROUNDS))
        pairs = [(_seconds(rollsheet.throw, each), _seconds(peer, each)) for each in rounds]
        ours, theirs = (median(times) * 1e6 for times in zip(*pairs, strict=True))
        remark = f"{ours:,.0f} µs against {theirs:,.0f} µs"
        yield Figure(f"A throw and its text, against d20: {name}", ours / theirs, "", 0.5, remark)


def odds(_: Bench) -> Iterator[Figure]:
    rollsheet.odds("1d2")  # Loads icepool.
    for formula in ("4d6kh3", "5d10!kh3", "20d1000", "20d6!", "100d100kh50"):
        start, remark = perf_counter(), ""
        try:
            rollsheet.odds(formula).chances  # noqa: B018 (they are worked out on first use)
        except rollsheet.Refusal:
            remark = "refused"
        yield Figure(f"Exact odds of {formula}", (perf_counter() - start) * 1e3, "ms", None, remark)


def in_the_page(bench: Bench) -> Iterator[Figure]:
    url = bench.serve(Server(DIST)).url
    with bench.app(f"{url}#/dice") as page:
        for formula, times in (("4d1000kh3+2", 1), ("4d6kh3", 6), ("100d20", 1)):
            page.locator("#roller-formula").fill(formula)
            page.locator("#roller-times").fill(str(times))
            taps = timed_taps(page, ["#roll-button"], ".throws", 40)
            yield tap_figure(f"The roller, {formula} × {times}, 95th percentile", taps, 32)
        start = perf_counter()
        page.get_by_role("button", name="See the odds").click()
        page.locator(".plot").wait_for()
        yield Figure("The first odds of a visit", (perf_counter() - start) * 1e3, "ms")
    # Its chances need the worker for odds, and take longer than these taps do.
    wide = rollsheet.roll("world-of-empire", choices={"roll-off-dice": "20d6!"})
    with bench.app(url + wide.link) as page:
        page.get_by_role("button", name="Play", exact=True).click()
        page.get_by_label("Opponent's rating", exact=True).fill("5")
        taps = timed_taps(page, [DIE], ".log .count", 40)
    yield tap_figure("A roll-off while its odds are counted, 95th percentile", taps, 32)
