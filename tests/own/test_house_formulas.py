"""A table's own values, dice and stats in the built-in games."""

import pytest

import rollsheet
from rollsheet import Refusal
from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, door, stats
from support.games import numbers

HOUSE = {
    "add": "Faith",
    "value.Dread": "Nerve + Faith",
    "counter.Wounds": "Toughness * 2",
    "initiative": "1d10 + Reflexes",
}


def test_values_counters_initiative_and_another_primary():
    made = rollsheet.load(rollsheet.roll(LEAD, choices=HOUSE, dice=f"{SIXES} 4 4").link)
    assert (made.values["faith"].value, made.values["dread"].value) == (9, 15)
    assert (made.values["dread"].label, dict(made.maxima)) == ("Dread", {"Wounds": 12})
    assert made.act("initiative", dice=[3]).last_roll.total == 9
    assert made.act("check", {"stat": "faith"}, dice=[9]).last_roll.success
    assert made.act("trauma", dice=[20, 6]).values["dread"].value == 14


def test_a_house_value_sees_the_sheet_as_it_is_rounded_and_has_odds():
    choices = {"table.grade": "1-5: 0, 6: 10", "value.Twice": "Reasoning * 2 + grade(Reasoning)"}
    made = rollsheet.roll(EMPIRE, choices=choices, dice=ELEVENS)
    assert (made.values["reasoning"].exact, made.values["twice"].value) == (5.5, 22)
    (spread,) = door("spreads", record=door.open(made.link)["record"], stats=["twice"])
    assert (spread["low"], spread["high"]) == (2, 30)
    assert all(bar["at"] % 2 == 0 for bar in spread["bars"])


def test_a_house_counter_takes_the_place_of_the_games_own():
    made = rollsheet.roll(FUZION, choices={"counter.hits": "Body * 6"}, dice="3 " * 10)
    assert dict(made.counters) == dict(made.maxima) == {"Stun": 20, "Hits": 24}


def test_they_can_be_added_changed_and_removed_in_play_and_the_log_stays():
    played = rollsheet.roll(LEAD, seed="a").act("adjust", {"stat": "toughness", "by": 2})
    played = played.act("check", {"stat": "nerve"})
    before, housed = numbers(played), rollsheet.load(played.change(HOUSE).link)
    assert housed.log[:2] == played.log and rollsheet.compare(played, housed).relation == "newer"
    assert numbers(housed).items() >= before.items()
    assert housed.counters["Wounds"] == housed.maxima["Wounds"] == 2 * before["toughness"]
    hurt = housed.act("damage", {"name": "Wounds", "by": 3}).change({"counter.wounds": "30"})
    assert (hurt.counters["Wounds"], hurt.maxima["Wounds"]) == (27, 30)
    bare = rollsheet.load(hurt.change(dict.fromkeys(HOUSE, "") | {"counter.wounds": ""}).link)
    assert (numbers(bare), dict(bare.counters), dict(bare.maxima)) == (before, {"Wounds": 27}, {})


def test_a_primary_added_in_play_leaves_bought_stats_alone_and_holds_nothing_up():
    played = rollsheet.roll(LEAD, seed="a", choices={"method": "points"}).act("trauma", dice=[1])
    grown = played.change({"add": "Faith"})
    assert numbers(grown) == numbers(played) | {"faith": 2}
    assert grown.act("check", {"stat": "faith"}, dice=[2]).last_roll.success


def test_a_table_brings_them_to_a_character_in_mid_campaign():
    table = door.table(LEAD, name="Friday")
    played = door.act(door("roll", table=table["record"])["view"], "check", stat="nerve")
    revised = door.open(rollsheet.load(table["link"]).change(HOUSE).link)
    applied = door("apply-table", record=played["record"], table=revised["record"])
    assert (applied["frozen"], applied["view"]["record"]["log"]) == ([], played["record"]["log"])
    assert "Value Dread: none → Nerve + Faith" in applied["changes"]
    party = door("new-party", table=revised["record"])["view"]["record"]
    for view, marks in ((played, 2), (applied["view"], 0)):
        (member,) = door("change-party", record=party, links=view["link"])["view"]["members"]
        assert len(member["marks"]) == marks


@pytest.mark.parametrize(
    ("game", "choices", "cause"),
    [
        (LEAD, {"value.Dread": "Nerve + Faith"}, r'values\.Dread: .*no name "Faith"'),
        (LEAD, {"value.Size": "1"}, '"Size" is taken'),
        (LEAD, {"value.A": "B", "value.B": "A"}, "A → B → A"),
        (LEAD, {"add": "sanity"}, "is taken"),
        (LEAD, {"method": "1d6/(1d2-1)"}, "must work on every roll"),
        (FUZION, {"cap": 31}, "from 1 to 30"),
        (FUZION, {"method": "pool", "stat-dice": "2d6"}, "cap of 12 would do"),
        (FUZION, {"method": "group-pools", "stat-dice": "1d10", "cap": 9}, "cap of 10 would do"),
        (FUZION, {"method": "pool", "stat-dice": "1d4-1"}, "too small"),
        (FUZION, {"method": "tight-pool", "cap": 5}, "cap of 6 would do"),
    ],
)
def test_what_is_refused(game, choices, cause):
    with pytest.raises(Refusal, match=cause):
        rollsheet.roll(game, choices=choices)


def test_a_stat_that_a_formula_needs_cannot_be_left_out():
    with pytest.raises(Refusal, match=r"values\.Dread"):
        rollsheet.roll(LEAD, choices=HOUSE).change({"remove": "nerve"})


def test_own_dice_in_lead_and_chrome_have_no_bonus_and_widen_the_limits():
    made = rollsheet.roll(LEAD, choices={"method": "1D20", "age": 70}, dice="20 1 20 1 9 9 20 20")
    assert list(numbers(made).values())[:8] == [19, 1, 20, 1, 9, 9, 20, 20]
    with pytest.raises(Refusal, match="cannot be"):
        made.change({"bonus": "nerve"})
    assert rollsheet.roll(LEAD, choices={"method": "1 + 2D4"}).choices["method"] == "2d4+1"


def test_own_dice_and_a_higher_cap_in_fuzion():
    choices = {"method": "pool", "stat-dice": "2d6", "cap": 12}
    assert numbers(rollsheet.roll(FUZION, choices=choices, dice="6 " * 20))["hits"] == 60
    zeros = rollsheet.roll(FUZION, choices={"stat-dice": "1d4-1"}, dice="1 " * 10)
    assert rollsheet.load(zeros.act("recover").share("now").link).values["body"].value == 0


def test_an_added_primary_brings_its_new_name_into_play():
    played = door.act(door.roll(LEAD), "check", stat="nerve")
    table = door.table(LEAD, {"add": "Faith", "label.faith": "Zeal"})
    applied = door("apply-table", record=played["record"], table=table["record"])
    assert (applied["frozen"], stats(applied["view"])["faith"]["label"]) == ([], "Zeal")
