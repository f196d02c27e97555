"""A default never replaces what a person chose or was looking at, and a tap sends its intent."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollsheet.rules.pools import Budget, Pool
from support.door import (
    ELEVENS,
    EMPIRE,
    FUZION,
    GAMES,
    LEAD,
    SIXES,
    Refused,
    door,
    question,
    values,
)
from support.strategies import SETTINGS

BUILD = "10,9,9,9,2,2,2,7"


def change(view, settings):
    return door("change", record=view["record"], set=settings)


def own_dice(view, faces):
    return door.with_dice("other-dice", faces, record=view["record"])


def answer(view, id):
    return question(view, id)["answer"]


def test_real_dice_keep_the_column_on_show():
    view = door.roll(EMPIRE, seed="foggy-cedar-392481")
    assert answer(view, "column") == "female"
    real = own_dice(view, ELEVENS)["view"]
    assert (answer(real, "column"), values(real)["strength"]) == ("female", 9)
    assert answer(door.roll(EMPIRE, dice=ELEVENS, seed="foggy-cedar-392481"), "column") == "male"


def test_totals_are_asked_for_and_kept_in_the_column_on_show():
    record = door.roll(EMPIRE, seed="foggy-cedar-392481")["record"]
    with pytest.raises(Refused) as asked:
        door("other-dice", record=record, dice={})
    assert [roll["dice"] for roll in asked.value.dice[:2]] == ["2d10-2", "2d10+3"]
    dice = {roll["key"]: "total 16" for roll in asked.value.dice}
    dice |= {"birthday-hundreds:1d4": "1", "birthday:1d100": "1"}
    found = values(door("other-dice", record=record, dice=dice)["view"])
    assert (found["strength"], found["constitution"]) == (16, 16)


def test_real_dice_keep_swaps_and_the_pad_says_where_each_roll_goes():
    view = door.tap(door.roll(LEAD, {"bonus": "none"}), "arrange", "swap", "strength", "nerve")
    real = own_dice(view, "4 4 " + "1 1 " * 7)["view"]
    assert (values(real)["strength"], values(real)["nerve"]) == (3, 9)
    assert [roll["goesTo"] for roll in real["entered"]] == ["Nerve", *[""] * 6, "Strength"]


def test_real_dice_say_what_they_could_not_keep():
    assert "The +1 is yours to place" in own_dice(door.roll(LEAD), SIXES)["notices"][0]
    rerolled = door.roll(EMPIRE, {"rerolls": 1, "reroll": "luck"})
    assert "you have them back" in own_dice(rerolled, ELEVENS)["notices"][0]


def test_correcting_one_roll_keeps_the_others_and_the_re_rolls():
    view = door.change(door.roll(EMPIRE, {"rerolls": 1}, ELEVENS), {"reroll": "luck"}, "1 2")
    dice = {roll["key"]: roll["given"] for roll in view["entered"]} | {"agility:2d10": "10 10"}
    after = values(door("other-dice", record=view["record"], dice=dice)["view"])
    assert (after["agility"], after["strength"], after["luck"]) == (20, 11, 3)


def test_a_build_outlasts_other_dice():
    view = door.roll(FUZION, {"method": "tight-pool"}, "1 1 1 1 1")
    view = door.change(view, {"spend": "7,7,7,1,1,1,1,1,1,3"})
    more = own_dice(view, "2 2 2 2 2")["view"]
    assert (answer(more, "spend"), more["unfinished"]) == (
        "7,7,7,1,1,1,1,1,1,3",
        "5 points left to spend.",
    )


def test_rolling_again_keeps_the_players_picks_and_a_stranger_gets_only_the_rules():
    rules, picks = {"races": "Elf", "rerolls": "1"}, {"race": "elf", "better.luck": "2"}
    view = door.roll(EMPIRE, rules | picks | {"name": "Ann", "reroll": "luck"})
    again = door("roll", like=view["record"], again=True)["view"]
    assert again["record"]["choices"] == rules | picks
    assert again["seed"] != view["seed"]
    assert door("roll", like=view["record"])["view"]["record"]["choices"] == rules


@pytest.mark.parametrize("seed", "abcdef")
def test_the_seeds_bonus_stays_where_it_was_when_another_stat_is_left_out(seed):
    view = door.roll(LEAD, seed=seed)
    other = "nerve" if answer(view, "bonus") == "agility" else "agility"
    assert answer(door.change(view, {"remove": other}), "bonus") == answer(view, "bonus")


@pytest.mark.parametrize(
    ("settings", "levels", "left", "told"),
    [
        ({"points": "55"}, BUILD, "5 points left to spend.", ""),
        ({"points": "48"}, "9,8,9,9,2,2,2,7", "", "Strength and Toughness had to change"),
        ({"points": "40"}, "8,7,7,7,2,2,2,5", "", "had to change"),
        ({"remove": "agility"}, "10,9,9,2,2,2,7", "3 points left to spend.", ""),
    ],
)
def test_as_much_of_a_build_is_kept_as_is_legal(settings, levels, left, told):
    reply = change(door.roll(LEAD, {"method": "points", "spend": BUILD}), settings)
    assert (answer(reply["view"], "spend"), reply["view"]["unfinished"]) == (levels, left)
    assert [told in notice for notice in reply["notices"]] == [True] * bool(told)


def test_levels_follow_their_stats_when_the_list_changes():
    view = door.roll(FUZION, {"method": "points", "spend": "7,7,7,4,4,4,3,3,2,4"})
    after = values(door.change(view, {"group.body": "mental", "add": "Psyche:mental"}))
    assert after == values(view) | {"psyche": 1, "pool": 49}


@given(st.lists(st.integers(0, 12), min_size=4, max_size=4), st.integers(8, 37))
def test_a_fitted_build_is_legal_and_a_legal_one_is_left_alone(levels, points):
    budget = Budget((Pool("", points, tuple("abcd")),), low=2, cap=10, one_at_cap=True)
    wanted = dict(zip("abcd", levels, strict=True))
    fitted = budget.fitted(wanted)
    assert budget.objection(fitted) == ""
    assert (fitted == wanted) == (budget.objection(wanted) == "")


def test_swaps_outlast_a_stat_that_is_left_out():
    view = door.roll(LEAD, {"bonus": "none", "arrange": "8,2,4,3,5,6,7,1"}, "4 4 " + "1 2 " * 7)
    reply = change(view, {"remove": "agility"})
    assert answer(reply["view"], "arrange") == "7,2,3,4,5,6,1"
    assert values(reply["view"])["nerve"] == 9
    assert reply["notices"] == ["Your swaps are kept, but the roll for Coordination is gone."]


def test_a_number_that_no_longer_fits_becomes_the_closest_that_does():
    reply = change(door.roll(FUZION, {"method": "points", "cap": 8, "points": 75}), {"cap": "7"})
    assert reply["notices"] == ["Budget is now 70, the closest allowed to 75."]


def test_an_added_stat_outlasts_any_other_change():
    view = door.change(door.roll(FUZION, {"add": "Psyche:mental"}), {"remove": "body"})
    assert "psyche" in values(door.change(view, {"name": "Ann"}))
    assert "psyche" not in dict(question(view, "remove")["options"])


@pytest.mark.parametrize("game", GAMES)
@given(st.data())
def test_any_revision_leaves_a_legal_character_that_follows_it(game, data):
    def any_table():
        settings = data.draw(SETTINGS[game])
        players = ("age", "dwarfism", "column", "better.luck")
        return door.table(game, {id: v for id, v in settings.items() if id not in players})

    view, table = door("roll", table=any_table()["record"])["view"], any_table()["record"]
    applied = door("apply-table", table=table, record=view["record"])
    after = door.open(applied["view"]["link"])
    assert (applied["frozen"], after["notices"]) == ([], [])
    party = door("new-party", table=table)["view"]["record"]
    (member,) = door("change-party", record=party, links=after["link"])["view"]["members"]
    assert set(member["marks"]) <= {"Points left to spend"}
    renamed = change(after, {"name": "Ann"})
    assert (values(renamed["view"]), renamed["notices"]) == (values(after), [])


def test_a_list_is_never_emptied_to_make_room():
    view = door.roll(FUZION, {"remove": "body", "add": "Body:mental,Psyche:mental"})
    with pytest.raises(Refused, match='"Body" is taken'):
        change(view, {"remove": ""})


def test_removing_a_race_takes_one_sentence():
    dice = {f"races.elf.{id}": "3d6" for id in ("size", "frame", "luck", "age", "agility")}
    table = door.table(EMPIRE, {"races": "Elf"} | dice)
    reply = door("change-table", record=table["record"], set={"races": ""})
    assert reply["notices"] == ["That change also clears the settings under “Elf”."]


def test_each_tap_counts_on_the_result_of_the_last():
    view = door.roll(LEAD, {"method": "points", "spend": BUILD})
    for verb, stat in (("lower", "nerve"), ("lower", "nerve"), ("raise", "know-how")):
        view = door.tap(view, "spend", verb, stat)
    assert answer(view, "spend") == "10,9,9,9,2,3,2,5"
    with pytest.raises(Refused, match="Only one stat may be at 10"):
        door.tap(view, "spend", "raise", "toughness")
    with pytest.raises(Refused, match="rules have changed"):
        door.tap(door.change(view, {"method": "1d6+3"}), "spend", "raise", "nerve")


def test_a_re_roll_of_a_roll_that_was_not_seen_is_not_made():
    view = door.roll(EMPIRE, {"rerolls": 3})
    for stat, seen in (("luck", "0"), ("luck", "0"), ("size", "0"), ("luck", "1")):
        view = door.tap(view, "reroll", "again", stat, seen)
    assert answer(view, "reroll") == "luck,size,luck"
    with pytest.raises(Refused, match="No re-rolls are left"):
        door.tap(view, "reroll", "again", "size", "1")


def test_a_tap_adds_one_item_to_a_list():
    table = door.tap(door.table(FUZION), "add", "add", "Psyche", "Mental")
    assert table["houseRules"] == ["Add: Psyche (mental)"]
    with pytest.raises(Refused, match="cannot hold a comma"):
        door.tap(table, "add", "add", "Wits, quick", "mental")
    assert door.tap(table, "add", "remove", "Psyche:mental")["houseRules"] == []


@pytest.mark.parametrize(
    ("game", "first", "then"),
    [
        (LEAD, {}, {"label.nerve": " STRENGTH"}),
        (LEAD, {}, {"label.nerve": "Sanity"}),
        (LEAD, {"remove": "strength", "label.nerve": "Strength"}, {"remove": ""}),
        (FUZION, {}, {"label.body": "Hits"}),
        (FUZION, {"label.body": "Grit"}, {"add": "Grit:mental"}),
    ],
)
def test_no_change_gives_two_stats_one_name(game, first, then):
    with pytest.raises(Refused, match="Two stats would be called") as refusal:
        change(door.roll(game, first), then)
    assert refusal.value.field in then


def test_stored_namesakes_still_open_change_and_apply():
    choices = {"choices": {"label.nerve": "Strength"}}
    view = door("view", record=door.roll(LEAD)["record"] | choices)["view"]
    assert answer(door.change(view, {"method": "1d6+3"}), "label.nerve") == "Strength"
    table = door.table(LEAD)["record"] | choices
    applied = door("apply-table", table=table, record=door.roll(LEAD)["record"])
    assert answer(applied["view"], "label.nerve") == "Strength"
