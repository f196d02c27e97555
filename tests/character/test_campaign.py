"""Writing before play, favoured stats, birthdays and evenings."""

import json

import pytest

import rollsheet
from rollsheet import Refusal
from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, Refused, counters, door, lines

SIXER = rollsheet.roll(LEAD, dice=SIXES)
BUYER = rollsheet.roll(EMPIRE, dice=ELEVENS, choices={"better.willpower": 5})  # 141 skill points.
RIDER = BUYER.act("line", {"name": "Ride", "text": 3, "stat": "might", "cost": 130})


def numbers(hero, *ids):
    return [hero.values[id].value for id in ids]


@pytest.mark.parametrize("share", ["now", "log"])
def test_purchases_survive_a_change_of_creation_and_may_leave_a_debt(share):
    theirs = rollsheet.load(RIDER.share(share).link)
    poorer = theirs.change({"better.willpower": 0})
    assert (poorer.notices, rollsheet.compare(theirs, poorer).relation) == ((), "newer")
    poorer = rollsheet.load(poorer.link)
    assert (poorer.line_details, poorer.counters["Skill points"]) == (RIDER.line_details, -9)
    assert "overspent by 9" in poorer.export()
    assert poorer.act("line", {"name": "Ride", "cost": 125}).counters["Skill points"] == -4


@pytest.mark.parametrize("share", ["now", "log"])
def test_damage_survives_a_change_of_creation_and_a_set_number_stays(share):
    hero = rollsheet.roll(FUZION, dice="3 " * 8 + "3 5", choices={"method": "assign"})
    hero = hero.act("counter", {"name": "Hits", "value": 15}).act(
        "counter", {"name": "Ammo", "value": 6}
    )
    after = hero.share(share).change({"favour": "body"})
    assert dict(after.counters) == {"Hits": 25, "Stun": 30, "Ammo": 6}


def test_rolls_lock_creation_and_the_copy_keeps_what_was_written():
    played = (
        RIDER.act("use", {"name": "Ride"}).act("undo").act("damage", {"name": "Money", "by": 91})
    )
    copy = rollsheet.load(played.change({"better.willpower": 6}).link)
    assert (copy.log, copy.line_details) == ((), RIDER.line_details)
    assert (copy.counters["Skill points"], copy.counters["Money"]) == (15, 880)
    assert copy.change({"column": "female"}).notices == ()
    restarted = door("restart", record=door.open(played.link)["record"])["view"]
    assert (lines(restarted), counters(restarted)[0]) == ([["Ride", "3"]], ["Money", 850])
    assert not restarted["play"]["begun"]


def test_other_dice_keep_what_was_written():
    edited = door("other-dice", record=door.open(RIDER.link)["record"])
    assert (edited["copied"], lines(edited["view"])) == (False, [["Ride", "3"]])


def test_a_line_outlives_its_stat_and_asks_for_another():
    hero = SIXER.act("lines", {"text": "Fix 2 (Know-how)"}).change({"remove": "know-how"})
    assert hero.act("use", {"name": "Fix", "stat": "nerve"}, dice="1 1").last_roll.total == 10


def test_lines_can_be_written_while_points_are_unspent_but_not_rolled():
    view = door.roll(LEAD, {"method": "points", "spend": "6,6,6,6,6,6,6,6"})
    view = door.act(door.act(view, "counter", name="Hits", max=9), "lines", text="Axe 1d6")
    for action, answers in (("use", {"name": "Axe"}), ("damage", {"name": "Hits", "by": "1d6"})):
        with pytest.raises(Refused, match="2 points left"):
            door.act(view, action, **answers)


@pytest.mark.parametrize(
    "summary",
    [
        {"writing": True, "tally": {"lost.nerve": 1}},
        {"lines": [["Axe", "", "", "2d"]]},
        {"lines": [["Axe", "", "", "", "", -1]]},
        {"counters": [["Hits", 1, "1d6", ""]]},
        {"counters": [["Hits", 1, "5"]]},
        {"evening": [0, "", ""]},
        {"tally": {"aged": 91}},
        {"tally": {"floor.size": 1}},
    ],
)
def test_a_summary_that_no_log_could_lead_to_is_refused(summary):
    record = door.open(SIXER.link)["record"] | {"summary": {"entries": 1, "digest": 1} | summary}
    with pytest.raises(Refused, match="cannot be read"):
        door("view", record=record)


def test_favoured_stats_take_the_best_rolls_in_place_of_swaps():
    hero = rollsheet.roll(LEAD, dice="4 4 3 4" + " 1 1" * 6, choices={"arrange": "2,1,3,4,5,6,7,8"})
    favoured = hero.change({"favour": "Nerve, agility"})
    assert numbers(favoured, "agility", "nerve", "strength") == [9, 8, 3]
    assert "placed afresh" in favoured.notices[0]
    assert favoured.change({"remove": "agility"}).choices["favour"] == "nerve"


@pytest.mark.parametrize("seed", "abcde")
def test_favoured_stats_get_the_most_points_and_roll_again_keeps_them(seed):
    view = door.roll(FUZION, {"method": "points", "favour": "body"})
    again = rollsheet.load(door("roll", like=view["record"], again=True, seed=seed)["view"]["link"])
    assert again.values["body"].value == max(map(int, again.choices["spend"].split(",")))


def test_favour_is_refused_where_nothing_can_move():
    with pytest.raises(Refusal, match="only where rolls are arranged"):
        rollsheet.roll(FUZION, choices={"favour": "body"})


@pytest.mark.parametrize("made", [{"dice": SIXES}, {"choices": {"copied": "5,5,6,5,6,6,6,6"}}])
def test_turning_sixteen(made):
    hero = rollsheet.roll(LEAD, **made).change({"age": 15})
    older = rollsheet.load(hero.act("age", {"to": 16}).share("now").link)
    assert numbers(older, "strength", "toughness", "agility", "size") == [6] * 4
    assert older.particulars["Age"] == "16"


def test_old_age_leaves_trauma_and_sanity_as_they_were():
    hero = SIXER.change({"age": 65}).act("trauma", {"loses": "nerve"}, dice=[20])
    preview = door("preview", record=door.open(hero.link)["record"], action="age")
    assert (["Nerve", "5 → 6"] in preview["listing"], len(preview["listing"])) == (True, 8)
    older = hero.act("age", {"to": 66})
    assert numbers(older, "strength", "looks", "geniality", "nerve", "sanity") == [5, 5, 7, 6, 11]
    with pytest.raises(Refusal, match="only goes up"):
        older.act("age", {"to": 66})


def test_age_takes_no_stat_below_one():
    hero = SIXER.act("adjust", {"stat": "looks", "by": -5}).act("age", {"to": 80}).share("now")
    assert numbers(hero, "looks") + numbers(
        hero.act("adjust", {"stat": "looks", "by": 1}), "looks"
    ) == [1, 2]


def test_a_birthday_leaves_what_world_of_empire_started_with():
    ids = "starting-money", "starting-skill-points"
    older = RIDER.act("age", {"to": 40}).share("now")
    assert numbers(older, "age", *ids) == [40, *numbers(RIDER, *ids)]
    assert older.counters == RIDER.counters


def two_evenings():
    hero = SIXER.act("line", {"name": "Pistol", "text": 3})
    hero = hero.act("new-session", {"date": "2027/1/4", "note": "The heist"})
    hero = hero.act("trauma", {"loses": "nerve"}, dice=[20]).act(
        "line", {"name": "Pistol", "text": 4}
    )
    hero = hero.act("new-session").act("undo").act("new-session", {"date": "2027-01-11"})
    return hero.act("age", {"to": 31})


def test_each_evening_says_what_changed():
    first, second = rollsheet.load(two_evenings().link).evenings
    assert first[:3] == (1, "2027-01-04", "The heist")
    assert {"Nerve: 6 → 5", "Sanity: 12 → 11", "Pistol: 3 → 4"} <= set(first.changes)
    assert second == (2, "2027-01-11", "", ("Age: 30 → 31",))
    spans = [
        (each["first"], each["last"]) for each in door.open(two_evenings().link)["play"]["evenings"]
    ]
    assert spans == [(7, 8), (2, 6), (1, 1)]


def test_an_evening_tells_of_a_stat_that_a_counter_of_one_s_own_follows():
    hero = SIXER.act("counter", {"name": "Grit", "max": "Looks"}).act("new-session")
    hero = hero.act("adjust", {"stat": "looks", "by": -1})
    assert "Looks: 6 → 5" in hero.evenings[0].changes


def test_an_evening_tells_of_lines_that_came_went_or_were_renamed():
    hero = (
        RIDER.act("lines", {"text": "Rope"}).act("new-session").act("lines", {"text": "Axe, Bow"})
    )
    hero = hero.act("rename-line", {"name": "Ride", "to": "Riding"}).act(
        "remove-line", {"name": "Rope"}
    )
    assert hero.evenings[0].changes == ("Ride is now Riding", "Added Axe and Bow", "Removed Rope")


def test_evenings_count_on_from_a_summary_that_is_the_same_as_its_log():
    hero = two_evenings()
    theirs = rollsheet.load(hero.share("now").link)
    assert rollsheet.compare(hero, theirs) == ("same", [])
    assert [
        each["number"] for each in json.loads(theirs.act("new-session").export("json"))["evenings"]
    ] == [2, 3]


@pytest.mark.parametrize("date", ["4/1/2027", "2027-02-30", "soon"])
def test_a_date_that_is_unclear_is_refused(date):
    with pytest.raises(Refusal, match="year first"):
        SIXER.act("new-session", {"date": date})


def test_the_stat_block():
    hero = SIXER.change({"name": "@everyone"}).act("trauma", {"loses": "nerve"}, dice=[20])
    hero = hero.act("lines", {"text": "Pistol 4 (Coo)\nKnife 1d6"})
    assert hero.export("block").splitlines() == [
        "@\u200beveryone (Lead and Chrome, Age 30)",
        "Sanity 11 of 12",
        "Strength 6, Toughness 6, Coordination 6, Agility 6, Intelligence 6, Know-how 6, "
        "Geniality 6, Nerve 5",
        "Size 6, Reflexes 6, Looks 6",
        "Skills: Pistol 4 (Coordination)",
        "Gear: Knife 1d6",
    ]
