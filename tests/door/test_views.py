"""What may be tapped is Python's to say."""

from support.door import EMPIRE, FUZION, LEAD, SIXES, door, question, stats, values


def tapped(view, stat, tap):
    return door("change", record=view["record"], move=stats(view)[stat][tap]["move"])["view"]


def having(view, tap):
    return [id for id, stat in stats(view).items() if tap in stat]


def test_points_can_be_raised_only_while_their_pool_has_some():
    view = door.roll(FUZION, {"method": "group-pools", "spend": "5,5,5,5,5,5,5,5,5,5"}, "4 4 4 4")
    assert not any(stats(view)[id]["more"]["allowed"] for id in having(view, "more"))
    view = tapped(view, "body", "less")
    raisable = [id for id in having(view, "more") if stats(view)[id]["more"]["allowed"]]
    assert raisable == ["constitution", "strength", "body"]
    assert [section.get("left") for section in view["sections"][1:5]] == [
        {"text": "0 of 15 left", "some": False},
        {"text": "1 of 15 left", "some": True},
        {"text": "0 of 5 left", "some": False},
        None,
    ]


def test_re_rolls_are_counted_down_and_a_repeated_tap_spends_none():
    assert having(door.roll(EMPIRE), "reroll") == []
    first = door.roll(EMPIRE, {"rerolls": 2})
    assert (
        stats(first)["negative-attribute-points"]["reroll"]["label"] == "Re-roll Attribute points"
    )
    second = tapped(first, "luck", "reroll")
    assert second["sections"][0]["left"] == {"text": "1 of 2 re-rolls left", "some": True}
    repeated = door("change", record=second["record"], move=stats(first)["luck"]["reroll"]["move"])
    assert repeated["view"]["record"] == second["record"]
    assert not stats(tapped(second, "luck", "reroll"))["size"]["reroll"]["allowed"]


def test_a_tap_gives_the_bonus_and_another_takes_it_away():
    view = door.roll(LEAD, dice=SIXES)
    assert having(view, "badge") == having(view, "swaps") == list(values(view))[:8]
    given = tapped(view, "nerve", "badge")
    assert (values(given)["nerve"], stats(given)["nerve"]["badge"]["given"]) == (7, True)
    assert values(tapped(given, "nerve", "badge")) == values(view)
    assert having(door.roll(LEAD, {"method": "2d4+2"}), "badge") == []


def test_play_ends_the_taps_that_made_the_character():
    view = door.act(door.roll(LEAD), "check", stat="nerve")
    assert (view["arranging"], view["sources"], having(view, "badge")) == (None, [], [])
    frozen = {id: question(view, id)["frozen"] for id in ("age", "method", "name", "sanity-loss")}
    assert frozen == {"age": True, "method": True, "name": False, "sanity-loss": False}


def test_where_the_numbers_may_come_from():
    def sources(view):
        return [label for _, label in view["sources"]]

    assert sources(door.roll(LEAD)) == ["Use my own dice", "Copy in a sheet"]
    assert sources(door.roll(LEAD, {"method": "points"})) == ["Copy in a sheet"]
    assert sources(door.roll(LEAD, dice=SIXES))[::2] == ["Correct my dice", "Use the seed's dice"]
    seated = door("roll", table=door.table(LEAD, seats="Ann")["record"], seat="Ann")["view"]
    assert (sources(seated), seated["canMakeTable"]) == ([], False)
    assert seated["fixedDice"].startswith("Seat Ann has its own dice")


def test_luck_is_offered_only_beside_a_roll():
    rolled = door.act(door.roll(EMPIRE), "guess")
    assert [each["id"] for each in rolled["play"]["afterRoll"]] == ["spend-luck"]
    assert door.act(rolled, "new-session")["play"]["afterRoll"] == []


def test_the_odds_are_asked_for_again_only_when_they_would_differ():
    key = door.roll(LEAD)["odds"]
    assert door.roll(LEAD, {"method": "1d6+3", "age": 9})["odds"] == key
    assert door.roll(LEAD, {"remove": "nerve"})["odds"] not in (key, "")
    assert door.roll(EMPIRE)["odds"] == ""
