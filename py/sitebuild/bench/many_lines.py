"""A sheet with all the lines that it can hold."""

from collections.abc import Iterator

import rollsheet

from ..paths import DIST
from ..server import Server
from .harness import Bench, Figure
from .in_use import DIE, tap_figure, timed_taps

GAME = "world-of-empire"
STATS = ("Might", "Speed", "Reasoning", "Charm", "Precision")
PASTE = "\n".join(
    f"Skill {n}a {n % 9} ({STATS[n % 5]})" if n < 150 else f"Weapon {n}a {n % 4 + 1}d6+{n % 7}"
    for n in range(200)
)


def full_sheet(bench: Bench) -> Iterator[Figure]:
    url, blank = bench.serve(Server(DIST)).url, rollsheet.roll(GAME, seed="rusty-otter-42")
    with bench.app(url + blank.link) as page:
        page.get_by_role("button", name="Add to Skills").click()
        read = ["#action-text", PASTE, "input", ".listing li:nth-child(200)"]
        time, _ = page.evaluate("(args) => probes.typing(...args)", read)
    yield Figure("A paste of 200 lines, until its reading shows", time, "ms", None, "")
    for share in ("log", "now"):
        with bench.app(url + blank.act("lines", {"text": PASTE}).share(share).link) as page:
            page.get_by_role("button", name="Play", exact=True).click()
            page.get_by_label("Opponent's rating", exact=True).fill("9")
            times = timed_taps(page, [DIE], ".log .count", 40)
            search = ["#line-search", "149", "input", "[aria-label^='Roll Skill 149a']"]
            time, _ = page.evaluate("(args) => probes.typing(...args)", search)
        held = "its log" if share == "log" else "a summary"
        yield tap_figure(f"A skill among 200 lines in {held}, 95th percentile", times, 32)
    yield Figure("A search of 200 lines", time, "ms", 32, "")
