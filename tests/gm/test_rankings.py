from random import Random

import pytest

from rollsheet.character import history
from support.door import EMPIRE, LEAD, door, values
from support.fights import party_of, player
from support.games import hero
from support.strategies import played


def skilled(name, copied, text):
    view = player(name, LEAD, {"copied": copied})
    return door.act(view, "lines", text=text) if text else view


PARTY = party_of(
    skilled("Ann", "5,5,3,5,5,5,5,5", "Handgun 4 (Coordination)\nDrive 1"),
    skilled("Bo", "9,5,9,5,5,5,5,5", ""),
    skilled("Cy", "2,5,6,5,5,5,5,5", "hand-gun 2\nDrive 3"),
)


def ranks(subject, party=PARTY, **fields):
    return door("best-at", record=party["record"], subject=subject, **fields)


def order(subject, **fields):
    return [(each["name"], each["rating"]) for each in ranks(subject, **fields)["ranks"]]


def test_who_is_best_at_a_stat_or_at_a_skill_however_they_spell_it():
    assert PARTY["subjects"][0] == [
        "Skills",
        [["skill:drive", "Drive"], ["skill:handgun", "Handgun"]],
    ]
    assert order("stat:strength") == [("Bo", 9), ("Ann", 5), ("Cy", 2)]
    assert order("skill:handgun") == [("Bo", 9), ("Cy", 8), ("Ann", 7)]
    assert ranks("skill:handgun")["ranks"][0]["working"] == "untrained 0 + Coordination 9"


def test_a_skill_with_no_stat_waits_for_one():
    assert ranks("skill:drive", roll=True)["unbased"]
    assert order("skill:drive") == [("Cy", 3), ("Ann", 1), ("Bo", 0)]
    assert order("skill:drive", set={"stat": "strength"}) == [("Bo", 9), ("Ann", 6), ("Cy", 5)]


def test_everyone_rolls_their_own_dice_by_their_own_game():
    rolled = ranks("skill:handgun", roll=True, set={"target": "18"})["ranks"]
    for each in rolled:
        result = each["result"]
        assert result["total"] == each["rating"] + sum(die["face"] for die in result["dice"])
        assert result["success"] == (result["total"] >= 18)
    assert len({str(each["result"]["dice"]) for each in rolled}) > 1
    mixed = party_of(player("Di", EMPIRE), player("Ed", LEAD))
    results = ranks("stat:strength", mixed, roll=True, set={"against": "9"})["ranks"]
    assert sorted(each["result"]["title"] for each in results) == [
        "Strength check",
        "Strength roll",
    ]


def test_in_an_own_game_the_best_has_the_best_chance():
    rules = "[check]\nroll = '1d20 + @stat / 10 + @skill'\ntarget = 12"
    heroes = (
        hero(rules, "Might", dice=dice, choices={"name": name}, seed=name).act(
            "lines", {"text": text}
        )
        for name, dice, text in (
            ("Ox", "6 6 6", "Axe 1 (Might)"),
            ("Fox", "1 1 1", "Axe 5 (Might)"),
        )
    )
    party = party_of(*(door.open(each.link) for each in heroes))
    assert [name for name, _ in order("skill:axe", party=party)] == ["Fox", "Ox"]


def test_a_member_shows_every_counter_as_it_stands():
    di = player("Di", EMPIRE)
    (member,) = party_of(door.act(di, "count", name="Money", by=-3))["members"]
    assert f"Money {values(di)['starting-money'] - 3:,}" in member["counters"]


@pytest.mark.parametrize("size", [5, 20])
def test_a_new_name_or_a_ranking_replays_no_log(size, monkeypatch):
    party = party_of(*(played(Random(n), player(f"P{n}", LEAD), 3) for n in range(size)))
    monkeypatch.delattr(history, "_replayed")
    renamed = door("change-party", record=party["record"], own={"name": "F"})["view"]
    assert (renamed["card"]["name"], renamed["members"]) == ("F", party["members"])
    assert len(order("stat:nerve", party=renamed)) == size
