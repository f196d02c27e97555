"""A finished paper sheet, typed in with no dice."""

import pytest

from support.door import EMPIRE, FUZION, GAMES, LEAD, SIXES, Refused, door, stats, values


def copy_in(view, numbers):
    ids = [blank["id"] for blank in view["blanks"]]
    typed = dict(zip(ids, numbers.split(), strict=False))
    return door.open(door("copy-in", record=view["record"], set=typed)["view"]["link"])


def test_a_ten_and_its_derivatives():
    view = copy_in(door.roll(LEAD, {"bonus": "nerve"}), "10 3 6 7 4 8 5 6")
    assert list(values(view).values()) == [10, 3, 6, 7, 4, 8, 5, 6, 7, 7, 6, 11]
    assert stats(view)["strength"]["steps"] == ["10 (copied in)"]
    assert "Stats: copied in from paper" in view["origin"]


@pytest.mark.parametrize("age_first", [True, False])
def test_an_age_modifier_counts_once(age_first):
    """The rules' all-sixes character at 66."""
    view = copy_in(door.roll(LEAD, {"age": 66} if age_first else {}), "5 5 6 5 6 6 7 7")
    view = door.change(view, {"age": 66})
    assert list(values(view).values()) == [5, 5, 6, 5, 6, 6, 7, 7, 5, 5, 5, 12]


def test_world_of_empires_worked_answer():
    start = door.roll(EMPIRE, {"column": "female", "better.strength": 3})
    found = values(copy_in(start, "11 " * 11 + "24 11 21 300"))
    expected = {"strength": 11, "weight": 160, "might": 6, "starting-money": 791, "birthday": 300}
    assert {id: found[id] for id in expected} == expected


@pytest.mark.parametrize(
    ("typed", "day"),
    [("3 May", 123), ("may 3rd", 123), ("31st of Dec.", 365), ("45", 45), (" ", None)],
)
def test_a_birthday_may_be_a_date_or_left_as_it_is(typed, day):
    view = door.roll(EMPIRE)
    numbers = {blank["id"]: "9" for blank in view["blanks"]}
    copied = door("copy-in", record=view["record"], set=numbers | {"birthday": typed})["view"]
    assert values(copied)["birthday"] == (day or values(view)["birthday"])
    with pytest.raises(Refused, match="30 Feb"):
        door("copy-in", record=view["record"], set=numbers | {"birthday": "30 Feb"})


def test_fuzion_follows_a_changing_list():
    view = copy_in(door.roll(FUZION, {"method": "pool"}), "10 1 2 3 4 5 6 7 8 9")
    assert (values(view)["hits"], view["unfinished"]) == (40, "")
    assert values(door.change(view, {"remove": "willpower"}))["body"] == 8


@pytest.mark.parametrize(
    ("numbers", "field", "cause"),
    [
        ("5 5 11 5 5 5 5 5", "coordination", "1 to 10"),
        ("5 5", "coordination", "Fill in “Coordination”"),
    ],
)
def test_a_slip_is_refused_at_its_field(numbers, field, cause):
    with pytest.raises(Refused, match=cause) as refusal:
        copy_in(door.roll(LEAD), numbers)
    assert refusal.value.field == field


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_has_odds_and_goes_back_to_the_seed(game):
    rolled = door.roll(game)
    view = copy_in(rolled, "5 " * 15)
    assert values(door.act(view, "adjust", stat="strength", by=1))["strength"] == 6
    assert door("odds", record=view["record"]) == door("odds", record=rolled["record"])
    assert values(door("other-dice", record=view["record"])["view"]) == values(rolled)
    assert door("roll", like=view["record"], again=True)["view"]["subtitle"].startswith("Seed")


def test_the_party_marks_it_and_a_seat_refuses_it():
    table = door.table(LEAD, seats="Ann")
    with pytest.raises(Refused, match="its own dice"):
        door.change(door("roll", table=table["record"], seat="Ann")["view"], {"copied": "5 " * 8})
    link = copy_in(door.roll(LEAD, dice=SIXES), "5 " * 8)["link"]
    party = door("change-party", record=door("new-party")["view"]["record"], links=link)["view"]
    assert party["members"][0]["marks"] == ["Copied in from paper"]


def test_the_command_line(rollsheet):
    out = rollsheet("roll", LEAD, "--set", "copied=10,3,6,7,4,8,5,6", "--brief").out
    assert {"Stats: copied in from paper", "Strength: 10", "Size: 7"} <= set(out.splitlines())


def test_a_blank_choice_in_an_edited_file_is_no_choice():
    record = door.roll(LEAD)["record"] | {"choices": {"copied": ""}}
    changed = door("change", record=record, set={"remove": "nerve"})["view"]
    assert changed["record"]["choices"].keys() <= {"remove", "bonus"}
