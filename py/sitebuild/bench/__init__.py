"""The speed figures. docs/speed.md gives the method. Name parts to run only those."""

import os
import platform
from collections.abc import Sequence

from playwright.sync_api import sync_playwright

from . import (
    command_line,
    fights,
    formulas,
    in_python,
    in_use,
    library,
    many_lines,
    own_games,
    start_up,
)
from .harness import Bench

PARTS = {
    "start": start_up.fresh,
    "phases": start_up.phases,
    "slow": start_up.on_a_slow_line,
    "return": start_up.returning,
    "size": start_up.downloads,
    "taps": in_use.taps,
    "log": in_use.long_log,
    "lines": many_lines.full_sheet,
    "own": own_games.own_games,
    "fight": fights.fights,
    "library": library.opening,
    "restore": library.restoring,
    "npcs": in_use.thousand_npcs,
    "memory": in_use.memory,
    "python": in_python.calls,
    "throws": formulas.throws,
    "odds": formulas.odds,
    "roller": formulas.in_the_page,
    "cli": command_line.batches,
}


def main(names: Sequence[str]) -> int:
    if unknown := set(names) - set(PARTS):
        raise SystemExit(f"No such part: {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
    with sync_playwright() as playwright, Bench(playwright) as bench:
        with bench.browser() as context:
            version = context.browser.version if context.browser else ""
        print(f"Chromium {version}, {os.cpu_count()} cores, {platform.machine()}\n")
        print("| Measure | Figure | Target | Met |\n|---|---|---|---|", flush=True)
        for name in names or PARTS:
            for figure in PARTS[name](bench):
                print(figure, flush=True)
    return 0
