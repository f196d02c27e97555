"""Maxima, damage, healing and purchases."""

import json

import pytest

import rollsheet
from rollsheet import Refusal
from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, counters, door

BODY_4 = rollsheet.roll(FUZION, dice="3 " * 10)
BUYER = rollsheet.roll(EMPIRE, dice=ELEVENS)  # 121 skill points and 791 dollars.
RIDER = BUYER.act("line", {"name": "Ride", "text": 3, "stat": "might", "cost": 21})


def hits(hero):
    return hero.counters["Hits"], hero.maxima["Hits"]


@pytest.mark.parametrize("share", ["now", "log"])
def test_the_damage_taken_stays_when_body_changes(share):
    hero = rollsheet.load(BODY_4.act("damage", {"name": "hits", "by": 6}).share(share).link)
    grown = hero.act("adjust", {"stat": "body", "by": 1})
    healed = grown.act("heal", {"name": "Hits", "by": 50})
    assert [hits(each) for each in (hero, grown, healed)] == [(14, 20), (19, 25), (25, 25)]
    assert hits(grown.act("undo")) == (14, 20)
    assert hits(healed.act("heal", {"name": "Hits", "by": 1})) == (25, 25)


def test_hits_never_end_above_a_maximum_that_fell():
    hero = rollsheet.roll(FUZION, seed="lean-hawk-252729").act("adjust", {"stat": "body", "by": -2})
    assert hero.counters["Hits"] == hero.values["hits"].value


def test_format_1_keeps_its_counts_and_healing_never_lowers_them():
    log = ["count|name=Hits|by=-5", "adjust|stat=body|by=-3"]
    view = door("view", record=door.open(BODY_4.link)["record"] | {"format": 1, "log": log})["view"]
    assert view["card"]["line"].startswith("Stun 20 of 5 · Hits 15 of 5")
    assert counters(door.act(view, "heal", name="Hits", by=3))[0] == ["Hits", 15]
    assert door("restart", record=view["record"])["view"]["card"]["line"].startswith(
        "Stun 20 of 20 · Hits 15 of 20"
    )


def test_current_and_maximum_show_everywhere():
    hero = BODY_4.act("damage", {"name": "Hits", "by": "2d6 + 1"}, dice="3 3")
    party = door("change-party", record=door("new-party")["view"]["record"], links=hero.link)[
        "view"
    ]
    assert {row["label"]: row["values"] for row in party["rows"]}["Hits"] == ["13 of 20"]
    assert "Hits 13 of 20" in party["members"][0]["line"]
    for format in ("text", "markdown", "block"):
        assert hero.export(format).count("13 of 20") >= 1
    data = json.loads(hero.export("json"))
    assert (data["counters"]["Hits"], data["maxima"]) == (13, {"Hits": 20, "Stun": 20})
    assert "Hits: 20 of 20 → 13 of 20" in rollsheet.compare(BODY_4, hero).differences


@pytest.mark.parametrize(
    ("lost", "penalty"), [(9, ""), (10, "−2"), (14, "−2"), (15, "−4"), (30, "−4")]
)
def test_wounds_are_a_reminder_and_subtract_nothing(lost, penalty):
    hero = BODY_4.act("damage", {"name": "Hits", "by": lost})
    assert json.loads(hero.export("json"))["reminders"].get("Hits", "")[:2] == penalty
    assert hero.act("check", {"stat": "body"}, dice="1 1 1").last_roll.total == 7


def test_recover_gives_back_recovery_up_to_the_maximum():
    hero = BODY_4.act("damage", {"name": "Stun", "by": 10}).act("recover")
    assert (hero.counters["Stun"], hero.act("recover").counters["Stun"]) == (18, 20)
    plain = rollsheet.roll(FUZION, choices={"derived": "none"})
    assert ("recover" in plain.actions, dict(plain.maxima)) == (False, {})


def test_a_player_s_own_maximum_is_a_formula_that_follows_the_sheet():
    hero = rollsheet.roll(LEAD, dice=SIXES).act("counter", {"name": "Hits", "max": "Toughness * 2"})
    assert hits(hero) == (12, 12)
    hero = hero.act("counter", {"name": "Hits", "value": 9}).act("age", {"to": 70})
    assert hits(rollsheet.load(hero.share("now").link)) == (7, 10)
    assert hits(hero.act("counter", {"name": "Hits", "max": 5})) == (5, 5)
    free = hero.act("counter", {"name": "Hits", "max": "none"})
    assert (free.counters["Hits"], dict(free.maxima)) == (7, {})


@pytest.mark.parametrize(
    ("action", "answers", "cause"),
    [
        ("counter", {"max": "2d6"}, "a number or a sum of stats"),
        ("counter", {"max": "Body / 0"}, "zero"),
        ("damage", {"by": -3}, "without a minus sign"),
        ("heal", {"by": "2d6 > 7"}, "is a test"),
    ],
)
def test_what_is_no_amount_is_refused(action, answers, cause):
    with pytest.raises(Refusal, match=cause):
        BODY_4.act(action, {"name": "Hits", **answers})


def test_armour_never_turns_damage_into_healing():
    assert hits(BODY_4.act("damage", {"name": "Hits", "by": "1d6 - 4"}, dice=[1])) == (20, 20)


def test_overspending_is_refused_with_the_shortfall():
    assert RIDER.counters["Skill points"] == 100
    assert RIDER.act("line", {"name": "Swim", "text": 1, "cost": 100}).counters["Skill points"] == 0
    with pytest.raises(Refusal, match="Skill points has 100, so you are 1 short"):
        RIDER.act("line", {"name": "Swim", "text": 1, "cost": 101})


@pytest.mark.parametrize(
    ("action", "answers", "points", "money"),
    [
        ("line", {"text": 4}, 100, 791),
        ("line", {"cost": 121}, 0, 791),
        ("line", {"cost": 30, "refund": False}, 70, 791),
        ("line", {"cost": None}, 121, 791),
        ("line", {"from": "money"}, 121, 770),
        ("lines", {"name": None, "text": "Ride 4 cost 25"}, 96, 791),
        ("remove-line", {}, 121, 791),
        ("remove-line", {"refund": "no"}, 100, 791),
    ],
)
@pytest.mark.parametrize("share", ["now", "log"])
def test_changing_or_removing_a_purchase_refunds_it(share, action, answers, points, money):
    hero = rollsheet.load(RIDER.share(share).link).act(action, {"name": "Ride", **answers})
    left = rollsheet.load(hero.link).counters
    assert (left["Skill points"], left["Money"]) == (points, money)


def test_a_refund_finds_its_renamed_counter():
    hero = RIDER.act("rename-counter", {"name": "Skill points", "to": "SP"}).share("now")
    assert hero.act("remove-line", {"name": "Ride"}).counters["SP"] == 121
    assert hero.act("line", {"name": "Swim", "text": 1, "cost": 5}).counters["SP"] == 95


def test_an_endurance_line_offers_to_adjust_the_sheet():
    view = door.act(door.open(BUYER.link), "line", name="endurance", text=3)
    (before_play,) = view["play"]["offers"]
    assert door.change(view, before_play["set"])["play"]["offers"] == []
    view = door.act(view, "guess")
    (offer,) = view["play"]["offers"]
    assert door.act(view, offer["action"], **offer["set"])["play"]["offers"] == []
