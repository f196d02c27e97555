"""A big library: restoring it, opening it, and finding a link's saved copy in it."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

from rollsheet import systems
from rollsheet.api.rolling import game_of
from rollsheet.character import editing, playing
from rollsheet.character.sheet import Sheet
from rollsheet.dice.draws import new_id
from rollsheet.dice.rolls import seeded
from rollsheet.formats import link
from rollsheet.formats.ancestry import descended
from rollsheet.formats.records import FORMAT, Character, to_json
from rollsheet.gm import batches

from ..paths import DIST
from ..server import Server
from .harness import Bench, Figure


def _played(record: Character, actions: int) -> Character:
    sheet = Sheet(record)
    with sheet.cache.in_use():
        for n in range(actions):
            sheet = playing.act(sheet, "roll", {"expression": "3d6"}, seeded(f"{record.seed} {n}"))
    return descended(record, sheet.record)


def _characters(count: int) -> list[Character]:
    """Of every game in turn, each with ten actions."""
    blanks = (editing.blank(game_of(game), "rusty-otter-42") for game in systems.GAMES)
    rosters = [batches.Roster(batches.like(sheet, count)) for sheet in blanks]
    npcs = (rosters[n % len(rosters)].npc(n + 1).record for n in range(count))
    return [_played(npc._replace(id=new_id(npc.seed)), 10) for npc in npcs]


def _backup(bench: Bench, records: list[Character]) -> Path:
    entries = [{"record": to_json(record)} for record in records]
    path = bench.folder() / "backup.json"
    path.write_text(json.dumps({"rollsheet": "backup", "format": FORMAT, "entries": entries}))
    return path


def _restore(page: Page, backup: Path, report: str) -> float:
    page.evaluate("(text) => void (window.reported = probes.says(text))", report)
    start = perf_counter()
    page.get_by_label("Restore a backup").set_input_files(backup)
    page.evaluate("reported")
    return perf_counter() - start


def restoring(bench: Bench) -> Iterator[Figure]:
    url, everyone = bench.serve(Server(DIST)).url + "#/library", _characters(2000)
    for count in (20, 500, 2000):
        first = _backup(bench, everyone[:count])
        later = _backup(bench, [_played(record, 1) for record in everyone[:count]])
        with bench.app(url) as page:
            added = _restore(page, first, f"Added {count}.")
            again = _restore(page, first, f"Skipped {count} ")
            updated = _restore(page, later, f"Updated {count}.")
        remark = f"again {again:.2f} s; with every one newer {updated:.2f} s"
        yield Figure(f"Restoring {count:,} entries", added, "s", remark=remark)


def opening(bench: Bench) -> Iterator[Figure]:
    records = _characters(1000)
    with bench.app(bench.serve(Server(DIST)).url + "#/library") as page:
        _restore(page, _backup(bench, records), "Added 1000.")
        opens, searches, finds = [], [], []
        for _ in range(5):
            page.reload()
            opens.append(page.evaluate("probes.firstCard"))
            search = ["[type=search]", "fuzion ar", "input", ".card"]
            searches.append(page.evaluate("(args) => probes.typing(...args)", search)[0])
        page.locator("html[data-offline=ready]").wait_for()
        for record in records[:9]:
            arrival = [link.write(_played(record, 1)), f"newer copy of your saved {record.name}"]
            finds.append(page.evaluate("(args) => probes.opening(...args)", arrival))
    yield Figure("Page load to a library of 1,000 characters", median(opens), "ms")
    yield Figure("Searching it, while Python starts", median(searches), "ms")
    yield Figure("A link to its sheet, compared with its copy in that library", median(finds), "ms")
