from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.door import (
    FUZION,
    GAMES,
    LEAD,
    SIXES,
    Refused,
    counters,
    door,
    latest,
    lines,
    shared,
    stats,
    values,
)
from support.strategies import any_action, played, seeds


def state(view):
    return values(view), counters(view), lines(view)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=12)
@given(seeds, st.integers())
def test_any_evening_keeps_the_invariants(game, seed, evening):
    random, view, past = Random(evening), door.roll(game, seed=seed), []
    for _ in range(40):
        action, answers = any_action(random, view)
        try:
            before, view = view, door.act(view, action, **answers)
        except Refused:
            continue
        now = values(view)
        if action == "undo":
            assert state(view) == past.pop()
        else:
            past.append(state(before))
            assert now.get("sanity", 0) <= values(before).get("sanity", 0)
        assert now.get("luck-points", 0) >= 0
        for id in ("geniality", "nerve"):
            assert now.get(f"{id}-restored", 0) <= now.get(f"{id}-lost", 0)
    assert door.open(view["link"]) == view
    if view["shares"]:
        assert state(door.open(shared(view, "As they are now"))) == state(view)
        assert values(door.open(shared(view, "As first rolled"))) == values(
            door.roll(game, seed=seed)
        )


def test_an_undone_roll_stays_in_the_log_and_redo_reuses_its_faces():
    rolled = door.act(door.roll(LEAD, dice=SIXES), "trauma", modifier=50)
    undone = door.open(door.act(rolled, "undo")["link"])
    assert [entry["struck"] for entry in undone["play"]["log"]] == [False, True]
    redone = door.act(undone, "redo")
    assert values(redone) == values(rolled)
    assert latest(redone)["dice"] == latest(rolled)["dice"]
    with pytest.raises(Refused, match="nothing to redo"):
        door.act(door.act(undone, "check", stat="nerve"), "redo")


def test_the_same_link_gives_different_rolls():
    view = door.roll(FUZION)
    assert (
        len({latest(door.act(view, "roll", expression="10d1000"))["total"] for _ in range(5)}) > 1
    )


def test_the_free_roller_shows_its_working():
    view = door.act(
        door.roll(LEAD, dice=SIXES), "roll", "1 5 3 6", expression="4D6 kh3 - 1", stat="Nerve"
    )
    assert latest(view)["detail"] == "4d6kh3 [1 dropped, 5, 3, 6] − 1 + Nerve 6 = 19."


def test_lines_and_counters_travel_with_the_character():
    view = door.act(door.roll(FUZION), "line", name="Rope | 50% =", text="10 m")
    view = door.act(view, "line", name="ROPE | 50% =", text="%7c")
    view = door.act(view, "counter", name="Ammo", value=6)
    view = door.act(view, "count", name="ammo", by=-2)
    view = door.act(door.act(view, "remove-counter", name="Hits"), "remove-counter", name="Stun")
    for share in view["shares"][:2]:
        theirs = door.open(share["link"])
        assert (lines(theirs), counters(theirs)) == ([["Rope | 50% =", "%7c"]], [["Ammo", 4]])


@pytest.mark.parametrize(
    ("kind", "part", "value"), [("line", "text", "7"), ("counter", "value", 7)]
)
def test_renaming_keeps_the_place_and_the_value_and_overwrites_nothing(kind, part, value):
    view = door.roll(LEAD)
    for name in ("amo", "Rope"):
        view = door.act(view, kind, name=name, **{part: value})
    with pytest.raises(Refused, match=f"already a {kind} called Rope"):
        door.act(view, f"rename-{kind}", name="amo", to=" ROPE ")
    view = door.act(view, f"rename-{kind}", name="amo", to="ammo")
    view = door.act(view, f"rename-{kind}", name="ammo", to="Ammo")
    for share in view["shares"][:2]:
        assert {"line": lines, "counter": counters}[kind](door.open(share["link"])) == [
            ["Ammo", value],
            ["Rope", value],
        ]


def test_a_creation_change_in_play_makes_a_copy_but_a_name_or_label_does_not():
    view = door.act(door.roll(LEAD, dice=SIXES), "trauma", "20 6")
    renamed = door.change(view, {"name": "Ann", "label.nerve": "Cool", "age": 30})
    assert (renamed["card"]["id"], stats(renamed)["nerve"]["value"]) == (view["card"]["id"], 5)
    copy = door("change", record=view["record"], set={"age": "70"})
    assert copy["copied"]
    assert copy["view"]["card"]["id"] != view["card"]["id"]
    assert (copy["view"]["play"]["played"], values(copy["view"])["sanity"]) == (0, 12)


def test_a_setting_for_play_changes_from_then_on():
    view = door.act(door.roll(LEAD, dice=SIXES), "trauma", "20 6")
    view = door.change(view, {"sanity-loss": 2})
    assert (values(view)["sanity"], view["play"]["played"]) == (11, 2)
    for copy in (view, door.open(shared(view, "As they are now"))):
        assert values(door.act(copy, "trauma", "20 6"))["sanity"] == 9


def test_a_full_log_refuses_more_and_goes_on_from_a_summary():
    record = door.roll(LEAD, dice=SIXES)["record"] | {
        "log": ["trauma|k6"] + ["check|stat=size|3"] * 4999
    }
    view = door("view", record=record)["view"]
    assert view["play"]["full"] == "The log is full."
    with pytest.raises(Refused, match="full, at 5,000"):
        door.act(view, "check", stat="nerve")
    after = door.act(door("summarise", record=record)["view"], "check", stat="nerve")
    assert (latest(after)["number"], values(after)["sanity"]) == (5001, 11)


def test_a_log_too_long_for_a_link_falls_back_to_its_summary():
    random = Random(1)
    log = [f"line|name=Diary|text={random.randbytes(50).hex()}" for _ in range(1200)]
    view = door("view", record=door.roll(FUZION)["record"] | {"log": log})["view"]
    assert "too long for a link" in view["play"]["full"]
    assert state(door.open(view["link"])) == state(view)


@pytest.mark.parametrize("game", GAMES)
def test_links_stay_short(game):
    view = played(Random(2), door("roll", system=game)["view"], 200)
    assert len(view["link"]) <= 1900
    assert len(shared(view, "As they are now")) <= 500


def test_two_hundred_roll_offs_fit_a_chat_message():
    random, view = Random(3), door("roll", system="world-of-empire")["view"]
    ids = [id for id, stat in stats(view).items() if stat["checkable"]]
    for _ in range(200):
        view = door.act(view, "roll-off", stat=random.choice(ids), against=random.randint(2, 20))
    assert len(view["link"]) <= 1900


def test_the_largest_legal_numbers_survive_a_summary():
    dice = {f"races.titan.{id}": "100d1000+10000" for id in ("age", "luck", "willpower")}
    view = door.act(
        door.roll("world-of-empire", {"races": "Titan", "race": "titan"} | dice), "guess"
    )
    assert state(door.open(shared(view, "As they are now"))) == state(view)
