import pytest

from support.door import EMPIRE, LEAD, SIXES, Refused, door, question, stats, values


def change(view, **fields):
    return door("change", record=view["record"], **fields)


def test_answers_as_people_type_them():
    clean = door.roll(
        LEAD, {"method": "3d4-drop-lowest", "remove": "agility,know-how", "age": "70"}
    )
    messy = {" Method ": "3D4 Drop Lowest", "REMOVE": " Know How; agility, ", "age": " +７０ "}
    assert door.roll(LEAD, messy)["record"]["choices"] == clean["record"]["choices"]


def test_a_seed_is_normalised_once_when_typed():
    assert (
        door.roll(LEAD, seed="  ZOE\u0308  李 ")["record"]
        == door.roll(LEAD, seed="zoë 李")["record"]
    )


@pytest.mark.parametrize("field", ["name", "label.nerve"])
def test_text_past_the_limit_is_refused_and_not_cut(field):
    assert question(door.roll(LEAD, {field: "x" * 100}), field)["answer"] == "x" * 100
    with pytest.raises(Refused, match="at most 100") as refusal:
        door.roll(LEAD, {field: "x" * 101})
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("game", "first", "then", "reset"),
    [
        (LEAD, {"bonus": "nerve"}, {"remove": "nerve"}, "bonus"),
        (LEAD, {"bonus": "nerve"}, {"method": "2d4+2"}, "bonus"),
        (EMPIRE, {"races": "Elf", "race": "elf"}, {"races": ""}, "race"),
    ],
)
def test_an_answer_that_becomes_illegal_goes_back_and_the_sheet_says_so(game, first, then, reset):
    reply = change(door.roll(game, first), set=then)
    assert reset not in reply["view"]["record"].get("choices", {})
    assert ["went back to its default" in notice for notice in reply["notices"]] == [True]
    assert not reply["view"]["unfinished"]


def test_points_left_over_travel_in_the_link_but_hold_play_up():
    view = door.roll(LEAD, {"method": "points", "spend": "6,6,6,6,6,6,6,6"})
    view = door.open(door.change(view, {"name": "Ann"})["link"])
    assert view["unfinished"] == "2 points left to spend."
    with pytest.raises(Refused, match="before play begins"):
        door.act(view, "check", stat="nerve")


def test_a_change_that_needs_other_dice_asks_and_keeps_the_old_faces():
    view = door.roll(LEAD, dice=SIXES)
    with pytest.raises(Refused) as refusal:
        door.change(view, {"method": "1d6+3"})
    assert [wanted["sides"] for wanted in refusal.value.dice] == [[6]] * 8
    other = door.change(view, {"method": "1d6+3"}, "6 " * 8)
    assert values(other)["nerve"] == 9
    assert values(door.change(other, {"method": "2d4+2"}))["nerve"] == 7


def test_totals_alone_will_do_for_a_character_on_paper():
    view = door.roll(
        LEAD, {"remove": "toughness,coordination,agility,intelligence,know-how,geniality"}
    )
    dice = {"strength:2d4": "total 9", "nerve:2d4": "total 3"}
    view = door.open(door("other-dice", record=view["record"], dice=dice)["view"]["link"])
    assert stats(view)["strength"]["steps"] == ["2d4+1 [entered as 9] = 9"]
    assert view["entered"]
    with pytest.raises(Refused, match=r"total for Nerve \(2d4\+1\) must be .* 3 to 9"):
        change(view, dice={"nerve:2d4": "total 10"})


def test_the_seeds_dice_come_back():
    back = door("other-dice", record=door.roll(LEAD, dice=SIXES)["record"])["view"]
    assert values(back) == values(door.roll(LEAD))


def test_only_a_touched_character_has_an_id_and_it_moves_no_die():
    view = door.roll(EMPIRE)
    first, second = (door("keep", record=view["record"])["view"] for _ in range(2))
    assert not view["card"]["id"]
    assert "" != first["card"]["id"] != second["card"]["id"]
    assert values(first) == values(view)
