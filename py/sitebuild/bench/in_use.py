"""How the running page answers taps, and bears long logs, big batches and many rolls."""

from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from statistics import median

from playwright.sync_api import Page

import rollsheet
from rollsheet import systems
from rollsheet.api.rolling import game_of
from rollsheet.character import editing, playing
from rollsheet.dice.rolls import seeded
from rollsheet.formats import link
from rollsheet.gm import batches

from ..paths import DIST
from ..server import Server
from .harness import HERE, Bench, Figure, percentile

ROLL_AGAIN, DIE = ".bar .primary", ".side.roll"
# For each game: settings that offer an edit, and two taps that undo each other.
EDITS = {
    "lead-and-chrome": (
        {"method": "points"},
        [".spend[aria-label='Lower Nerve']", ".spend[aria-label='Raise Nerve']"],
    ),
    "world-of-empire": ({}, ["input[value=male]:not(:checked), input[value=female]:not(:checked)"]),
    "fuzion": (
        {"method": "points"},
        [".spend[aria-label='Lower Body']", ".spend[aria-label='Raise Body']"],
    ),
}


def _character(game: str) -> rollsheet.Character:
    return rollsheet.roll(game, seed="rusty-otter-42", choices=EDITS[game][0])


def timed_taps(
    page: Page, selectors: list[str], watched: str, count: int, gap: int = 150
) -> list[float]:
    times: list[float] = page.evaluate(
        "(args) => probes.taps(...args)", [selectors, watched, count, gap]
    )
    return times


def tap_figure(name: str, times: list[float], target: float) -> Figure:
    return Figure(name, percentile(times, 0.95), "ms", target, f"median {median(times):.0f} ms")


def taps(bench: Bench) -> Iterator[Figure]:
    url = bench.serve(Server(DIST)).url
    for game, (_, edits) in EDITS.items():
        with bench.app(url + _character(game).link) as page:
            times = timed_taps(page, edits, "[data-stat]", 40) + timed_taps(
                page, [ROLL_AGAIN], ".subtitle", 40
            )
            page.get_by_role("button", name="Play", exact=True).click()
            times += timed_taps(page, [DIE], ".log .count", 40)
        name = systems.load(game).name
        yield tap_figure(f"Tap to updated sheet, 95th percentile, {name}", times, 32)


def long_log(bench: Bench) -> Iterator[Figure]:
    sheet = _character("world-of-empire").sheet
    stats = [id for id, stat in sheet.stats.items() if stat.checkable]
    with sheet.cache.in_use():
        for n in range(2000):
            answers = {"stat": stats[n * 7 % len(stats)], "against": str(n % 13)}
            sheet = playing.act(sheet, "roll-off", answers, seeded(str(n)))
    with bench.app(bench.serve(Server(DIST)).url + link.write(sheet.record)) as page:
        times = timed_taps(page, [DIE], ".log .count", 40)
    yield tap_figure("An action with 2,000 log entries, 95th percentile", times, 100)


def thousand_npcs(bench: Bench) -> Iterator[Figure]:
    url = bench.serve(Server(DIST)).url
    for game in systems.GAMES:
        sheet = editing.blank(game_of(game), "rusty-otter-42")
        with bench.app(url + link.write(batches.like(sheet, 1))) as page:
            finished = "#app:has(.scroller + button):not(:has(.rolling))"
            grow = ["[id='field-own.size']", "1000", "change", finished]
            time, longest = page.evaluate("(args) => probes.typing(...args)", grow)
        remark = f"longest pause {longest:.0f} ms"
        yield Figure(f"1,000 NPCs, {sheet.system.name}", time, "ms", 2000, remark)


def _memory_in_use(page: Page) -> int:
    """Chromium's count of the page and its worker leaves out Python's heap, so that is added."""
    counted = page.evaluate("performance.measureUserAgentSpecificMemory().then((m) => m.bytes)")
    return int(counted + page.workers[0].evaluate("wasmMemory.buffer.byteLength"))


class _Measurable(Server):
    """Isolates the page, as Chromium's count requires, and has the worker keep its wasm memory."""

    def content(self, name: str) -> bytes | None:
        body = super().content(name)
        return (
            (HERE / "keep-memory.js").read_bytes() + body
            if body and name.startswith("python-")
            else body
        )

    def send(self, handler: BaseHTTPRequestHandler, name: str, body: bytes) -> None:
        handler.send_header("Cross-Origin-Opener-Policy", "same-origin")
        handler.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().send(handler, name, body)


def memory(bench: Bench) -> Iterator[Figure]:
    url = bench.serve(_Measurable(DIST)).url + _character("world-of-empire").link
    with bench.browser(None, "--enable-blink-features=ForceEagerMeasureMemory") as context:
        page, sizes = context.pages[0], []
        page.goto(url)
        page.locator("[data-stat]").first.wait_for()
        for rolls in (100, 4900):
            timed_taps(page, [ROLL_AGAIN], ".subtitle", rolls, gap=1)
            page.wait_for_timeout(1000)
            sizes.append(_memory_in_use(page))
    remark = f"{sizes[1] / 1e6:.1f} MB against {sizes[0] / 1e6:.1f} MB"
    yield Figure("Memory after 5,000 rolls against after 100", sizes[1] / sizes[0], "", 1.1, remark)
