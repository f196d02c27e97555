"""What an action's form says before it is sent."""

import pytest

from support.door import ELEVENS, EMPIRE, GAMES, LEAD, Refused, door, latest, shared


def preview(view, action, **typed):
    return door("preview", record=view["record"], action=action, set=typed)


@pytest.mark.parametrize("game", GAMES)
def test_no_form_opens_with_an_error(game):
    view = door.roll(game)
    actions = ["line", "counter", *(action["id"] for action in view["play"]["actions"])]
    assert [preview(view, action)["problems"] for action in actions] == [{}] * len(actions)


def test_an_objection_is_guidance_until_its_field_is_typed():
    assert "no Geniality" in preview(door.roll(LEAD), "therapy")["forecast"]
    assert "no Nerve" in preview(door.roll(LEAD), "therapy", stat="nerve")["problems"]["stat"]
    blank = door("preview-tool", system=EMPIRE, action="judge-guess")
    assert (blank["problems"], blank["forecast"][:11]) == ({}, "Give either")


def test_a_blank_forecasts_nothing_and_is_asked_for_in_plain_words():
    view = door.roll(LEAD)
    assert preview(view, "adjust")["forecast"]
    assert preview(view, "adjust", by=" ")["forecast"] == ""
    with pytest.raises(Refused, match=r"^Fill in “Name”\.$"):
        door.act(view, "line")


def test_luck_that_makes_a_tie_says_so_first():
    view = door.act(door.roll(EMPIRE, dice=ELEVENS), "roll-off", "1 1 2 2", stat="luck", against=11)
    assert "both sides will roll again" in preview(view, "spend-luck", by="2")["forecast"]
    assert "again" not in preview(view, "spend-luck", by="3")["forecast"]


def test_a_guess_is_still_for_the_dm_after_luck_or_a_summary():
    view = door.act(door.roll(EMPIRE, dice=ELEVENS), "guess")
    assert latest(door.act(view, "spend-luck", when="after", by=1))["verdict"] == "Tell the DM"
    assert door.open(shared(view, "As they are now"))["play"]["latest"]["verdict"] == "Tell the DM"
