"""A fight at its limits, and typing in a party whose members have long logs."""

import json
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Page

import rollsheet
from rollsheet import limits
from rollsheet.character.cache import Cache
from rollsheet.dice.rolls import seeded
from rollsheet.formats.backups import Saved
from rollsheet.formats.records import Batch, Fight, Party, Record, to_json
from rollsheet.gm.fights import mustering, playing, rolling

from ..paths import DIST
from ..server import Server
from .harness import Bench, Figure
from .in_use import tap_figure, timed_taps

GAME = "fuzion"
KIT = {"kit.skills": "Handgun 1d4+2 (Reflexes)\nDodge 3 (Dexterity)", "kit.gear": "Pistol 3d6"}
NEXT, ROLL, UNDO = ".bar .primary", ".turn .rollables button", ".step"
LATEST = ".log li:first-child .count"


def _party(size: int, actions: int) -> Party:
    members = []
    for n in range(size):
        member = rollsheet.roll(GAME, seed=n, choices={"name": f"Player {n}"})
        for at in range(actions):
            member = member.act("check", {"stat": "reflexes", "target": 10 + at % 20})
        members.append(member.record)
    return Party("ab", "Friday", tuple(members))


def _fight(combatants: int, rows: int) -> Fight:
    """Turns, rolls, blows and conditions, in about the shares of a real one."""
    npcs = rollsheet.Batch(Batch(GAME, 1, "mob", combatants - 4, "cd", "Guards")).change(KIT)
    saved, random = {"a": Saved(_party(4, 100)), "b": Saved(npcs.record)}, Random(1)
    with Cache().in_use():
        fight = mustering.join(Fight("ef"), saved, {}, seeded("start"))
        while len(fight.log) < rows:
            state, who = playing.replay(fight).state, random.randrange(4, combatants)
            action, answers = random.choice(
                [
                    *[("next", {})] * 4,
                    *[("roll", rolling.roll_answers(state, who, "skill:Handgun", {}, False))] * 3,
                    ("damage", {"who": str(who), "by": "1d6"}),
                    ("heal", {"who": str(who), "by": "5"}),
                    ("condition", {"who": str(who), "word": "Stunned", "rounds": "2"}),
                ]
            )
            fight = playing.act(fight, action, answers, seeded(str(len(fight.log))))
    return fight


def _open(page: Page, record: Record, shown: str) -> None:
    backup = {"rollsheet": "backup", "format": 2, "entries": [{"record": to_json(record)}]}
    page.get_by_label("Restore a backup").set_input_files(
        {"name": "backup.json", "mimeType": "text/plain", "buffer": json.dumps(backup).encode()}
    )
    page.locator(".card").click()
    page.locator(shown).first.wait_for()
    page.wait_for_timeout(1000)


def _through(page: Page, opener: str, before: str, button: str) -> list[float]:
    """The times of the tap that opens a dialog, and of the one that acts."""
    times = []
    for _ in range(15):
        times += timed_taps(page, [opener], "#dialog-title", 1)
        if before:
            page.locator(before).check()
        times += timed_taps(page, [button], LATEST, 1)
    return times


def _taps(bench: Bench, url: str, combatants: int, rows: int) -> Iterator[Figure]:
    fight, name = _fight(combatants, rows), f"a fight of {combatants} with {rows:,} log rows"
    with bench.app(url) as page:
        _open(page, fight, "[data-combatant]")
        times = timed_taps(page, [NEXT, ROLL, NEXT, ROLL, UNDO], LATEST, 100)
        times += _through(page, ".health", "", "dialog .halves [type=button]")
        yield tap_figure(f"A tap in {name}, 95th percentile", times, 50)
        npc, everyone = "li:not(.player) .combatant", "dialog .tick input >> nth=0"
        times = _through(page, npc, everyone, "dialog .rollables button")[1::2]
        times += timed_taps(page, ["[aria-label='Reroll initiative']"], LATEST, 15)
        yield tap_figure("The same, rolling a skill or initiative for all", times, 50)
    start = perf_counter()
    rollsheet.Fight(fight)
    yield Figure(f"Python library: reading {name}", (perf_counter() - start) * 1e3, "ms")


def _typing(bench: Bench, url: str, actions: int) -> Figure:
    with bench.app(url) as page:
        _open(page, _party(limits.PARTY, actions), "#subject")
        keys, saves = page.evaluate("(args) => probes.keys(...args)", ["[id='field-own.name']", 10])
    remark = f"saved {median(saves):.0f} ms after the field is left"
    return Figure(
        f"A keystroke in a party of 20 with {actions} actions each", median(keys), "ms", 32, remark
    )


def fights(bench: Bench) -> Iterator[Figure]:
    url = bench.serve(Server(DIST)).url + "#/library"
    yield from _taps(bench, url, 15, 100)
    yield from _taps(bench, url, limits.COMBATANTS, 2000)
    yield from (_typing(bench, url, actions) for actions in (0, 500))
