"""A GM's own game in the page: an ordinary one, one at every limit, and the editor."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

import tomli_w

import rollsheet
from rollsheet import limits
from rollsheet.formats.words import ADJECTIVES, NOUNS

from ..paths import DIST, ROOT
from ..server import Server
from .harness import Bench, Figure
from .in_use import DIE, ROLL_AGAIN, tap_figure, timed_taps

CELLAR_CRAWL = ROOT / "tests/data/cellar-crawl.toml"
ADDRESS = "https://example.github.io/rollsheet/"
LEVELS = ["[aria-label='Raise Level']", "[aria-label='Lower Level']"]


def at_the_limits() -> bytes:
    """As many of each part as a game can have, in nearly as big a file."""
    random, most = Random(1), limits.GAME_PARTS

    def names(kind: str) -> list[str]:
        return [f"{random.choice(ADJECTIVES)} {kind} {n}".title() for n in range(most[f"{kind}s"])]

    stats, values, tables = names("stat"), names("value"), names("table")
    formulas = {}
    for at, name in enumerate(values):
        earlier, table = random.choice(values[:at] or stats), random.choice(tables[:20])
        formula = f"{table}({random.choice(stats)}) + {earlier} / 2 + Level + {at % 3 + 1}d6"
        formulas[name] = f"{random.choice(tables[20:])}(1d100)" if at >= 140 else formula
    game = {
        "name": "At the limits",
        "stats": stats,
        "methods": [
            {"name": name, "dice": f"{n + 3}d6kh3"} for n, name in enumerate(names("method"))
        ],
        "numbers": {"Level": {"lowest": 1, "highest": 20, "default": 1}},
        "picks": {
            name: {
                f"{random.choice(NOUNS)} {n}": {random.choice(stats): 1} for n in range(limits.ROWS)
            }
            for name in NOUNS[: most["picks"]]
        },
        "values": formulas,
        "tables": {
            name: {
                str(n): n // 3 if at < 20 else random.choice(NOUNS)
                for n in range(1, limits.ROWS + 1)
            }
            for at, name in enumerate(tables)
        },
        "counters": {"Health": {"max": values[0]}},
        "check": {"roll": "1d20 + @stat + @skill + @modifier", "target": 20},
    }
    return tomli_w.dumps(game).encode()


def _link_lengths() -> Iterator[Figure]:
    hero = rollsheet.roll(CELLAR_CRAWL, seed="rusty-otter-42", choices={"name": "Brannock"})
    yield Figure("A Cellar Crawl character's link", len(ADDRESS + hero.link), "characters", 2000)
    for n in range(200):
        hero = hero.act("check", {"stat": ("might", "grace", "wits")[n % 3], "modifier": n % 4})
    yield Figure(
        "The same, with 200 checks in its log", len(ADDRESS + hero.link), "characters", 2000
    )


def _taps(bench: Bench, url: str, name: str, game: rollsheet.Character, count: int) -> Figure:
    with bench.app(url + game.link) as page:
        times = timed_taps(page, LEVELS, "[data-stat]", count)
        times += timed_taps(page, [ROLL_AGAIN], ".subtitle", count)
        page.get_by_role("button", name="Play", exact=True).click()
        times += timed_taps(page, [DIE], ".log .count", count)
    return tap_figure(f"Tap to updated sheet, 95th percentile, {name}", times, 32)


def _typing(bench: Bench, url: str, name: str, file: bytes) -> Figure:
    with bench.app(f"{url}#/write") as page:
        page.get_by_label("From a file").set_input_files(
            {"name": "game.toml", "mimeType": "text/plain", "buffer": file}
        )
        page.locator(".values-part .entry").click()
        page.locator(".entries .entry").first.click()
        page.locator(".charts .odds").wait_for()
        typed = ["#field-game\\.values\\.0\\.formula", ".open > .entry .comes-to"]
        times = page.evaluate("(args) => probes.retyping(...args)", [*typed, 20])
    return Figure(
        f"A keystroke in the editor, until the sample follows: {name}", median(times), "ms"
    )


def _editor_download(bench: Bench) -> Figure:
    with bench.browser() as context:
        context.add_init_script("delete Navigator.prototype.serviceWorker")
        page, server = context.pages[0], bench.serve(Server(DIST))
        page.goto(server.url + rollsheet.roll(CELLAR_CRAWL).link)
        page.locator("[data-stat]").first.wait_for()
        before = sum(size for name, size in server.sent if "editor" in name)
        page.goto(f"{server.url}#/write")
        page.locator(".card").first.wait_for()
        later = sum(size for name, size in server.sent if "editor" in name) - before
    remark = f"{later / 1e3:.0f} kB on opening it"
    return Figure("Download of the editor before a first sheet", before / 1e3, "kB", 0, remark)


def own_games(bench: Bench) -> Iterator[Figure]:
    url, biggest = bench.serve(Server(DIST)).url, at_the_limits()
    yield from _link_lengths()
    yield _editor_download(bench)
    start = perf_counter()
    big = rollsheet.roll(biggest, seed="rusty-otter-42")
    remark = f"{len(biggest) / 1e3:.0f} kB, with a link of {len(big.link):,} characters"
    yield Figure(
        "Python library: a first roll of a game at the limits",
        (perf_counter() - start) * 1e3,
        "ms",
        None,
        remark,
    )
    yield _taps(bench, url, "Cellar Crawl", rollsheet.roll(CELLAR_CRAWL, seed="rusty-otter-42"), 40)
    yield _taps(bench, url, "a game at the limits", big, 10)._replace(target=None)
    yield _typing(bench, url, "Cellar Crawl", CELLAR_CRAWL.read_bytes())
    yield _typing(bench, url, "a game at the limits", biggest)
