"""Any mix of writing, play and changes of creation, held to what must always be true."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import rollsheet
from support.door import EMPIRE, FUZION, GAMES, LEAD, door

CHANGES = {
    LEAD: [{"age": 70}, {"remove": "strength"}, {"favour": "agility"}, {"method": "points"}],
    EMPIRE: [{"better.willpower": 9}, {"better.willpower": 0}, {"column": "male"}],
    FUZION: [{"remove": "strength"}, {"derived": "none"}, {"stat-dice": "2d4-1"}],
}


def any_step(random, hero, rolls):
    pick = random.choice
    line, counter = pick(["Axe", "axe", 'A "b"', "Ride"]), pick([*hero.counters, "Ammo", "Hits"])
    parts = {
        "text": pick(["", 3, "2d6", "old"]),
        "stat": pick(["", "strength"]),
        "roll": pick(["", "1d6 + Strength", "1d6 + Ride > 4"]),
        "list": pick(["", "gear", "Spells"]),
        "cost": pick(["", 0, 7, 60]),
        "from": counter,
        "refund": pick(["yes", "no"]),
    }
    amount = pick([3, "Strength", "1d6" if rolls else 50])
    steps = [
        *[("line", {"name": line} | dict(random.sample(list(parts.items()), 3)))] * 3,
        ("lines", {"text": f"{line} 2 (Str) cost 5\nRope", "from": counter}),
        ("rename-line", {"name": line, "to": pick(["Ride", "Bow"])}),
        ("remove-line", {"name": line}),
        ("move-line", {"name": line, "to": "top"}),
        ("counter", {"name": counter, "max": pick(["", 9, "Strength * 2", "Ride + 5"])}),
        ("counter", {"name": counter, "value": pick([4, 40])}),
        ("rename-counter", {"name": counter, "to": "Cash"}),
        (pick(["damage", "heal"]), {"name": counter, "by": amount}),
        (pick(["undo", "redo"]), {}),
    ]
    playing = [
        ("use", {"name": line, "stat": "strength", "modifier": -1}),
        ("adjust", {"stat": "strength", "by": 1}),
        ("age", {"to": random.randint(30, 90)}),
        (pick(["again", "new-session"]), {}),
    ]
    return pick(steps + playing * rolls)


def standing(hero):
    values = {id: number.value for id, number in hero.values.items()}
    return values, list(hero.counters.items()), dict(hero.maxima), dict(hero.line_details)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(st.integers())
def test_every_link_shows_the_same_and_no_change_loses_a_line(game, number):
    random, hero = Random(number), rollsheet.roll(game, seed=number)
    for step in range(50):
        with suppress(rollsheet.Refusal):
            hero = hero.act(*any_step(random, hero, rolls=step > 25))
        if step % 7:
            continue
        copies = [rollsheet.load(hero.share(share).link) for share in ("now", "log")]
        assert [standing(copy) for copy in copies] == [standing(hero)] * 2
        assert rollsheet.compare(*copies) == ("same", [])
        door("chances", record=door.open(hero.link)["record"], set={"target": "15", "against": "5"})
        changed = random.choice(copies).change(random.choice(CHANGES[game]))
        assert (dict(changed.lines), list(changed.counters)) == (
            dict(hero.lines),
            list(hero.counters),
        )
        hero = random.choice([hero, changed])
