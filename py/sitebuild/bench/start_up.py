"""How long the app takes to start, beside stock Pyodide, and how much it downloads."""

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import rollsheet

from ..paths import DIST
from ..server import Server, SlowServer
from .harness import Bench, Figure

RUNS = 7
_MOST_VISITS = 20
_SETTLING = 2500  # The browser's own start-up is no part of either side's time.
LINK = rollsheet.roll("world-of-empire", seed="rusty-otter-42").link
ROLL = "[aria-label='Roll World of Empire']"


def _to_sheet(bench: Bench, url: str, profile: Path | None = None, tap: str = "") -> float:
    with bench.browser(profile) as context:
        page = context.pages[0]
        if tap:
            # The probes are another init script, and those run in no fixed order.
            page.add_init_script(f'setTimeout(() => probes.tapAtOnce("{tap}"))')
        page.wait_for_timeout(_SETTLING)
        page.goto(url, wait_until="commit")
        return float(page.evaluate("probes.firstSheet"))


def _interleaved(*runners: Callable[[], float]) -> list[float]:
    """The median of each. A first round, which fills the server's gzip cache, is not counted."""
    rounds = [[run() for run in runners] for _ in range(RUNS + 1)][1:]
    return [median(times) for times in zip(*rounds, strict=True)]


def _ratio(name: str, ours: float, stock: float, target: float) -> Figure:
    return Figure(name, ours / stock, "", target, f"{ours:,.0f} ms against {stock:,.0f} ms")


def _fresh(bench: Bench, ours: Server, stock: Server, name: str, target: float) -> Figure:
    urls = bench.serve(ours).url + LINK, bench.serve(stock).url
    times = _interleaved(lambda: _to_sheet(bench, urls[0]), lambda: _to_sheet(bench, urls[1]))
    return _ratio(name, times[0], times[1], target)


def fresh(bench: Bench) -> Iterator[Figure]:
    name = "Fresh browser, link to sheet, against stock Pyodide"
    yield _fresh(bench, Server(DIST), Server(bench.stock), name, 0.40)


def on_a_slow_line(bench: Bench) -> Iterator[Figure]:
    ours, stock = (SlowServer(root, 9_000_000, 0.1) for root in (DIST, bench.stock))
    yield _fresh(bench, ours, stock, "The same at 9 Mbit/s and 100 ms", 0.75)


def _visit_until_wasm_is_kept(bench: Bench, url: str, profile: Path) -> None:
    """Chromium stores compiled wasm only on some visits, and only if the page stays open."""
    for _ in range(_MOST_VISITS):
        with bench.browser(profile) as context:
            browser, page = context.browser, context.pages[0]
            assert browser
            browser.start_tracing(categories=["disabled-by-default-devtools.timeline"])
            page.goto(url)
            page.wait_for_timeout(10_000)
            if b"v8.wasm.moduleCacheHit" in browser.stop_tracing():
                return
    raise SystemExit(f"Chromium kept no compiled wasm in {_MOST_VISITS} visits.")


def returning(bench: Bench) -> Iterator[Figure]:
    ours, stock = bench.serve(Server(DIST)), bench.serve(Server(bench.stock))
    our_profile, stock_profile = bench.folder(), bench.folder()
    with bench.browser(our_profile) as context:
        page = context.pages[0]
        page.goto(ours.url + LINK)
        page.get_by_role("button", name="Keep").click()
        page.locator("html[data-offline=ready] .saved").wait_for()
        saved_url = page.url
    after_one_visit = bench.copy(our_profile)
    _visit_until_wasm_is_kept(bench, ours.url + LINK, our_profile)
    _visit_until_wasm_is_kept(bench, stock.url, stock_profile)
    ours.stop()
    second_visit, roll, saved, through_home, baseline = _interleaved(
        lambda: _to_sheet(bench, ours.url, bench.copy(after_one_visit), ROLL),
        lambda: _to_sheet(bench, ours.url, our_profile, ROLL),
        lambda: _to_sheet(bench, saved_url, our_profile),
        lambda: _to_sheet(bench, ours.url, our_profile, ".block .card"),
        lambda: _to_sheet(bench, stock.url, stock_profile),
    )
    yield _ratio("Return visit, offline, to a new roll, against warm stock", roll, baseline, 0.35)
    yield _ratio("The same, before Chromium has kept compiled wasm", second_visit, baseline, 0.35)
    yield _ratio("Return visit to a saved character, against warm stock", saved, baseline, 0.10)
    yield _ratio("The same, by way of Home and a tap", through_home, baseline, 0.10)


_MARKS = """() => performance.getEntriesByType("mark")
    .map(({ name, startTime }) => [name, performance.timeOrigin + startTime])"""


def phases(bench: Bench) -> Iterator[Figure]:
    """When each step of a fresh start ends, from the marks that the worker sets."""
    url, runs = bench.serve(Server(DIST)).url + LINK, []
    for _ in range(RUNS):
        with bench.browser() as context:
            page = context.pages[0]
            page.wait_for_timeout(_SETTLING)
            page.goto(url, wait_until="commit")
            sheet, origin = (
                page.evaluate("probes.firstSheet"),
                page.evaluate("performance.timeOrigin"),
            )
            marks = {name: time - origin for name, time in page.workers[0].evaluate(_MARKS)}
            runs.append(marks | {"sheet on screen": sheet})
    for name in runs[0]:
        yield Figure(f"Fresh start, until: {name}", median(run[name] for run in runs), "ms")


class _WithoutPython(Server):
    def content(self, name: str) -> bytes | None:
        return None if name.startswith("python-") else super().content(name)


def _sent_until(bench: Bench, server: Server, fragment: str, selector: str) -> int:
    with bench.browser() as context:
        # Storing the app for offline use comes after the first roll, and is kept out of the count.
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        context.pages[0].goto(bench.serve(server).url + fragment)
        context.pages[0].locator(selector).first.wait_for()
        return sum(size for _, size in server.sent)


def downloads(bench: Bench) -> Iterator[Figure]:
    home = _sent_until(bench, _WithoutPython(DIST), "", ROLL)
    yield Figure("Download before Home is usable", home / 1e3, "kB", 60)
    first, stock = (
        _sent_until(bench, Server(root), LINK, "[data-stat]") for root in (DIST, bench.stock)
    )
    yield Figure(
        "Download before the first roll", first / 1e6, "MB", 5.3, f"stock {stock / 1e6:.2f} MB"
    )
