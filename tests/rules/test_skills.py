"""Rolling a line."""

import pytest

import rollsheet
from rollsheet import Refusal
from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, door

FUZ = rollsheet.roll(FUZION, dice="5 " * 10).act("lines", {"text": "Handgun 4 (Ref)\nSword 2d6+1"})
LEADEN = rollsheet.roll(LEAD, dice=SIXES).act("lines", {"text": "Pistol 4 (Coordination)"})
IMPERIAL = rollsheet.roll(EMPIRE, dice=ELEVENS).act("lines", {"text": "Ride 3 (Might)\nAxe 1d8"})


def chances(hero, **options):
    found = door("chances", record=door.open(hero.link)["record"], set=options)
    return dict(found["skills"] + found["dice"]), dict(found["stats"])


@pytest.mark.parametrize(
    ("hero", "name", "dice", "chance"),
    [(FUZ, "Handgun", "3 3 4", "62.5%"), (LEADEN, "Pistol", "4 6", "64%")],
)
def test_meeting_the_target_succeeds(hero, name, dice, chance):
    assert chances(hero, target="20")[0] == {name: chance}
    met, missed = (hero.act("use", {"name": name, "target": n}, dice=dice) for n in (20, 21))
    assert (met.last_roll.total, met.last_roll.success, missed.last_roll.success) == (
        20,
        True,
        False,
    )
    assert hero.act("use", {"name": name.lower()}, dice=dice).last_roll.success is None


def test_easier_helps_a_check_and_a_task_alike():
    skills, stats = chances(LEADEN, modifier="2 easier", target="average")
    assert (skills["Pistol"], stats["nerve"]) == ("79%", "80%")
    rolled = LEADEN.act("use", {"name": "Pistol", "modifier": -1, "target": 20}, dice="4 6")
    assert rolled.last_roll.working == (
        "2d10 [4, 6] + Coordination 6 + Pistol 4 − 1 (harder) = 19, against 20 (Average)."
    )


def test_a_skill_follows_its_stat_and_the_table_s_dice():
    later = FUZ.act("adjust", {"stat": "reflexes", "by": 2}).change({"task-dice": "1d10"})
    assert later.act("use", {"name": "Handgun"}, dice=[10]).last_roll.total == 22


def test_a_missing_stat_is_asked_for_once_and_another_can_stand_in():
    hero = FUZ.act("line", {"name": "Drive", "text": 2})
    with pytest.raises(Refusal, match="Based on"):
        hero.act("use", {"name": "Drive"})
    hero = hero.act("use", {"name": "Drive", "stat": "Technique"})
    hero = hero.act("use", {"name": "Drive", "stat": "body"})
    assert "Body 6 + Drive 2" in hero.last_roll.working
    assert "Technique 6" in hero.act("use", {"name": "Drive"}).last_roll.working


@pytest.mark.parametrize("text", ["2d6+1", "2D6 + 1 slashing", "does 2d6+1, twice"])
def test_dice_in_a_line_from_format_1_roll(text):
    summary = {"entries": 1, "digest": 1, "lines": [["Sword", text]]}
    view = door("view", record=door.roll(LEAD)["record"] | {"format": 1, "summary": summary})[
        "view"
    ]
    rolled = door.open(door.act(view, "use", "3 4", name="Sword")["link"])
    assert rolled["play"]["latest"]["total"] == 8


def test_a_line_s_own_dice_follow_a_renaming_and_may_be_a_test():
    hero = FUZ.act("line", {"name": "Aim", "roll": "1d10 + Handgun >= 10"})
    hero = rollsheet.load(hero.act("rename-line", {"name": "Handgun", "to": 'A "gun"'}).link)
    assert chances(hero)[0] == {"Aim": "50%"}
    assert (
        hero.act("line", {"name": "Aim", "list": "Tricks"})
        .act("use", {"name": "Aim"}, dice=[6])
        .last_roll.success
    )
    with pytest.raises(Refusal, match="no name"):
        hero.act("remove-line", {"name": 'A "gun"'}).act("use", {"name": "Aim"})


def test_a_line_with_nothing_to_roll_is_refused():
    with pytest.raises(Refusal, match="Rope has no level or dice"):
        FUZ.act("line", {"name": "Rope", "text": "10 m"}).act("use", {"name": "Rope"})


@pytest.mark.parametrize("share", ["now", "log"])
def test_luck_changes_a_skill_s_roll_off_from_any_link(share):
    lost = IMPERIAL.act("use", {"name": "Ride", "against": 10, "modifier": -1}, dice="5 5 5 4")
    assert (lost.last_roll.total, lost.last_roll.verdict) == (18, "Lose")
    theirs = rollsheet.load(lost.share(share).link)
    won = theirs.act("spend-luck", {"when": "after", "by": 1}, dice="9 9 1 1")
    assert (won.last_roll.total, won.last_roll.verdict) == (27, "Win")
    assert "Might 6 + Ride 3 − 1 (harder) + 1 (luck)" in won.last_roll.working


def test_luck_that_waits_goes_on_a_line_s_own_dice():
    lucky = IMPERIAL.act("spend-luck", {"when": "before", "by": 2})
    assert lucky.act("use", {"name": "Axe"}, dice=[5]).last_roll.total == 7


def test_again_repeats_the_last_roll_that_stands_and_never_a_wound():
    hero = (
        FUZ.act("roll", {"expression": "1d6 + Handgun"}).act("check", {"stat": "body"}).act("undo")
    )
    hero = hero.act("damage", {"name": "Hits", "by": "1d6"}, dice=[2]).act("again", dice=[3])
    assert (hero.last_roll.total, hero.counters["Hits"]) == (7, 28)
    with pytest.raises(Refusal, match="no roll in this log"):
        FUZ.act("again")


def test_lines_move_within_their_list():
    hero = FUZ.act("lines", {"text": "Drive 1\nSwim 1"})
    moves = {"top": "Swim Sword Handgun Drive", "up": "Handgun Sword Swim Drive"}
    for to, order in (moves | {"down": "Handgun Sword Drive Swim"}).items():
        assert list(hero.act("move-line", {"name": "Swim", "to": to}).lines) == order.split()
    moved = hero.act("move-line", {"name": "Handgun", "to": "bottom"})
    assert "The lines are in another order." in rollsheet.compare(hero, moved).differences
