"""Formulas on a sheet: its names, real dice in stages, luck, and a table's own dice."""

import pytest

import rollsheet
from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, Refused, door, latest, shared, values


def with_lines(view, **lines):
    for name, text in lines.items():
        view = door.act(view, "line", name=name, text=text)
    return view


def test_stats_counters_and_lines_are_names_in_that_order():
    view = with_lines(door.roll(LEAD, dice=SIXES), Handgun="+4", Nerve="1", Ammo="2", Hat="grey")
    view = door.act(view, "counter", name="ammo", value=30)
    rolled = door.act(view, "roll", "1 2 3", expression="3d6 + reflexes+HANDGUN + Nerve + Ammo")
    assert latest(rolled)["title"] == "Roll 3d6 + Reflexes + Handgun + Nerve + ammo"
    assert latest(rolled)["total"] == 6 + 6 + 4 + 6 + 30
    with pytest.raises(Refused, match="Hat has no level"):
        door.act(view, "roll", expression="1d6 + Hat")


def test_no_later_name_changes_an_earlier_roll():
    view = with_lines(door.roll(LEAD, dice=SIXES), **{"Cool": "1", '“Big” 6" gun': "2"})
    view = door.act(view, "roll", "3", expression='1d6 + Cool + 10 * Sanity + “Big” 6" gun')
    view = door.change(
        view, {"label.nerve": "Cool", "label.sanity": "Grip", "label.size": "Sanity"}
    )
    view = door.act(view, "rename-line", name="Cool", to="Calm")
    assert door.open(view["link"])["play"]["log"][1]["total"] == 3 + 1 + 120 + 2
    assert latest(door.act(view, "roll", "3", expression="1d6 + Sanity"))["total"] == 3 + 6


@pytest.mark.parametrize(
    ("formula", "faces", "total"),
    [
        ("2d6!", "6 2 6 1", 15),
        ("4dF", "-1 -1 0 1", -1),
        ("(1d4)d(1d8) + 2d6rr1", "2 3 3 1 1 1 1 5 2", 11),
        ("6 / (1d2 - 1)", "2", 6),
        ("6 / (2 - 1d2)", "1", 6),
        ("if(1d2 = 1, 1d100, 0)", "1 100", 100),
    ],
)
def test_real_dice_are_asked_for_as_they_come_and_kept_in_the_link(formula, faces, total):
    view = door.act(door.roll(FUZION), "roll", faces, expression=formula)
    row = latest(door.open(view["link"]))
    assert (row["total"], row["entered"]) == (total, True)


def test_a_formula_with_names_needs_no_dice():
    view = door.act(door.roll(LEAD, dice=SIXES), "roll", "", expression="Sanity / 5")
    assert latest(door.open(view["link"]))["detail"] == "Sanity 12 / 5 = 12/5; rounded down: 2."


@pytest.mark.parametrize(("rounding", "total"), [("nearest", 3), ("down", 2), ("up", 3)])
def test_world_of_empire_rounds_as_its_table_says(rounding, total):
    view = door.act(door.roll(EMPIRE, {"rounding": rounding}), "roll", "5", expression="1d6/2")
    assert latest(view)["total"] == total
    assert door.open(shared(view, "As they are now"))["play"]["latest"]["total"] == total


def test_a_test_shows_its_total_and_its_chance_and_takes_the_added_stat():
    view, test = door.roll(LEAD, dice=SIXES), {"expression": "2d6 >= 14", "stat": "nerve"}
    assert door("preview", record=view["record"], action="roll", set=test)["chance"] == "41.7%"
    row = latest(door.act(view, "roll", "4 4", **test))
    assert (row["total"], row["verdict"], row["success"]) == (14, "Pass", True)


@pytest.mark.parametrize("test", ["2d10 + Might >= 15", "15 <= 2d10 + Might"])
def test_luck_changes_a_tested_total_even_after_a_summary(test):
    view = door.act(door.roll(EMPIRE, dice=ELEVENS), "roll", "4 4", expression=test)
    assert (latest(view)["total"], latest(view)["verdict"]) == (14, "Fail")
    view = door.act(door.open(shared(view, "As they are now")), "adjust", stat="strength", by=9)
    row = latest(door.act(view, "spend-luck", when="after", by=1))
    assert (row["total"], row["verdict"]) == (15, "Pass")


def test_luck_waits_past_tests_that_have_no_one_total():
    view = door.act(door.roll(EMPIRE, dice=ELEVENS), "spend-luck", when="before", by=2)
    view = door.act(view, "roll", "4 4", expression="1d6>3 and 1d6>4")
    assert (latest(view)["total"], latest(view)["verdict"]) == (None, "Fail")
    assert latest(door.act(view, "roll", "4", expression="1d6"))["total"] == 6


def test_a_roll_of_many_faces_fits_in_a_summary():
    hero = rollsheet.roll(EMPIRE).act(
        "roll", {"expression": "1d1000rr<=900"}, dice=[900] * 2000 + [901]
    )
    assert rollsheet.load(hero.share("now").link).last_roll.total == 901


def test_a_half_typed_formula_is_not_wrong_yet():
    def mistakes(text):
        request = {"record": door.roll(LEAD)["record"], "set": {"expression": text}}
        return door("preview", action="roll", **request)["mistakes"]

    assert mistakes("2d6 + (1") == mistakes("2d") == {}
    found = mistakes("2d6 + Nerv + 1")["expression"]
    assert found["pieces"] == ["2d6 + ", "Nerv", " + 1"]
    assert [meaning["formula"] for meaning in found["meanings"]] == ["2d6 + Nerve + 1"]


GIANT = {"races": "Giant", "race": "giant", "races.giant.strength": "2d10!kh1 * 3 / 2"}


def test_a_race_rolls_any_formula_with_real_dice_too():
    faces = "10 4 10 1 " + ELEVENS.removeprefix("5 6 ")
    view = door.open(door.roll(EMPIRE, GIANT, faces)["link"])
    assert values(view)["strength"] == 32
    assert [(each["given"], each["totals"]) for each in view["entered"][:4]] == [
        ("10 4", None),
        ("10", None),
        ("1", None),
        ("5 6", [2, 20]),
    ]
    assert rollsheet.roll(EMPIRE, choices=GIANT, dice=faces).values["strength"].value == 32
    given = {each["key"]: each["given"] for each in view["entered"]}
    corrected = given | {view["entered"][0]["key"]: "1 4"}
    assert (
        values(door("other-dice", record=view["record"], dice=corrected)["view"])["strength"] == 6
    )


def test_a_total_will_not_do_where_some_cannot_come_up():
    view = door.roll(EMPIRE, GIANT | {"races.giant.strength": "2d6*5"})
    with pytest.raises(Refused, match="give each die"):
        door("other-dice", record=view["record"], dice={"strength:2d6*5": "total 11"})


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("10/(1d4-1)", "divides by zero"),
        ("(1d200)d6", "at most 100 dice"),
        ("1d6rr<(1d8)", "for ever"),
        ("1d1000*1d1000", "within 200,000"),
        ("7", "no dice"),
        ("2d6+Luck", "no name"),
        ("min(1d6, 1)", "different totals"),
    ],
)
def test_a_tables_dice_must_work_on_every_roll(dice, cause):
    with pytest.raises(Refused, match=cause):
        door.table(EMPIRE, {"roll-off-dice": dice})


def test_a_setting_in_play_keeps_a_long_formula_as_it_is():
    formula = f"2d10![{'Fate ' * 30}Ⅱ]"
    view = door.change(door.act(door.roll(EMPIRE), "guess"), {"roll-off-dice": formula})
    assert formula in door.open(view["link"])["rulesLine"]
