import pytest

from support.door import FUZION, Refused, counters, door, question, values
from support.strategies import FUZION_STATS

# Levels 2, 3, 4, 5, 7, 7, 3, 6, 5 and 4.
DICE = "1 2 3 4 6 6 2 5 4 3"


def levels(view):
    return [
        s["value"] for part in view["sections"] if part["style"] == "rolled" for s in part["stats"]
    ]


def test_every_derived_value():
    found = values(door.roll(FUZION, {"derived": "all"}, DICE))
    assert {id: value for id, value in found.items() if id not in FUZION_STATS} == {
        "stun": 25,
        "hits": 25,
        "stun-defense": 6,
        "recovery": 9,
        "resistance": 9,
        "run": 8,
        "sprint": 12,
        "swim": 4,
        "leap": 4,
        "luck": 9,
        "endurance": 30,
        "energy-defense": 6,
        "speed": 4,
        "humanity": 40,
    }


def test_derived_values_go_with_their_set_or_their_characteristic():
    assert list(values(door.roll(FUZION, {"derived": "none"}))) == FUZION_STATS
    found = values(door.roll(FUZION, {"remove": "constitution"}))
    assert "hits" in found
    assert not {"recovery", "stun-defense", "luck"} & set(found)


def test_assign_leaves_out_the_latest_of_the_lowest_and_lets_the_player_take_it_back():
    view = door.roll(FUZION, {"method": "assign", "extra-rolls": 2}, "1 2 1 4 6 6 1 5 4 3  6 5")
    assert question(view, "arrange")["answer"] == "1,2,4,5,6,8,9,10,11,12"
    assert levels(door.change(view, {"arrange": "1,2,3,4,5,6,7,8,9,10"})) == [
        2,
        3,
        2,
        5,
        7,
        7,
        2,
        6,
        5,
        4,
    ]


def test_a_pool_is_the_sum_of_its_rolls():
    assert sum(levels(door.roll(FUZION, {"method": "pool"}, DICE))) == 46


def test_a_tight_pool_rolls_separate_dice():
    assert sum(levels(door.roll(FUZION, {"method": "tight-pool"}, "1 2 3 4 6"))) == 41


def test_group_points_stay_in_their_group_and_empty_groups_take_no_dice():
    view = door.roll(FUZION, {"method": "group-pools", "remove": "movement"}, "4 1 6")
    assert levels(door.change(view, {"spend": "7,7,1,2,2,2,7,7,7"})) == [7, 7, 1, 2, 2, 2, 7, 7, 7]
    with pytest.raises(Refused, match="Combat pool has 6 points"):
        door.change(view, {"spend": "5,5,4,3,2,2,7,7,7"})


def test_the_cap():
    settings = {"method": "points", "spend": "8,1,4,4,4,4,5,5,5,5"}
    assert levels(door.roll(FUZION, settings | {"cap": 8}))[0] == 8
    with pytest.raises(Refused, match="1 to 7"):
        door.roll(FUZION, settings)


def test_the_gm_can_add_rename_and_regroup():
    settings = {
        "add": "Psyche: Mental, Luck:Fate",
        "label.body": "Build",
        "group.movement": "physical",
    }
    view = door.roll(FUZION, settings | {"derived": "all", "method": "points"})
    groups = {part["title"]: [s["label"] for s in part["stats"]] for part in view["sections"]}
    assert groups["Mental"] == ["Intelligence", "Willpower", "Presence", "Psyche"]
    assert groups["Physical"] == ["Constitution", "Strength", "Build", "Movement"]
    assert groups["Fate"] == ["Luck"]
    assert "Luck" not in groups["Derived, as in the standard game"]
    assert sum(levels(view)) == 54


def test_the_whole_list_can_be_replaced():
    view = door.roll(FUZION, {"remove": ",".join(FUZION_STATS), "add": "力:体"})
    assert [stat["label"] for part in view["sections"] for stat in part["stats"]] == ["力"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"add": "Psyche"}, "a name and a group"),
        ({"add": "body:mental"}, "is taken"),
        ({"add": ",".join(f"X{n}:mental" for n in range(11))}, "at most 20"),
        ({"remove": ",".join(FUZION_STATS)}, "one must be left"),
        ({"points": 71}, "10 to 70"),
    ],
)
def test_impossible_lists_and_budgets(settings, cause):
    with pytest.raises(Refused, match=cause):
        door.roll(FUZION, settings)


def test_adjusting_carries_through_but_not_below_one():
    view = door.act(door.roll(FUZION, dice=DICE), "adjust", stat="body", by=1)
    assert (values(view)["hits"], counters(view)) == (30, [["Hits", 30], ["Stun", 30]])
    with pytest.raises(Refused, match="below 1"):
        door.act(view, "adjust", stat="intelligence", by=-2)


def test_a_level_can_be_adjusted_to_exactly_one():
    assert values(door.act(door.roll(FUZION, dice=DICE), "adjust", stat="body", by=-4))["body"] == 1


@pytest.mark.parametrize(
    ("settings", "dice", "starts"),
    [({"remove": "body"}, "4 " * 9, [0, 0]), ({"add": "Hits:physical"}, "4 " * 11, [5, 25])],
)
def test_hits_and_stun_start_from_whatever_the_table_has_of_those_names(settings, dice, starts):
    assert [value for _, value in counters(door.roll(FUZION, settings, dice))] == starts
