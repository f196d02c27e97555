import pytest

from support.door import LEAD, SIXES, Refused, door, latest, question, stats, values
from support.strategies import LEAD_STATS


def sixes(**settings):
    return door.roll(LEAD, {name.replace("_", "-"): v for name, v in settings.items()}, SIXES)


def rulings(view, id):
    return [ruling["title"] for ruling in stats(view)[id]["rulings"]]


@pytest.mark.parametrize(
    ("ages", "penalty"),
    [
        ((0, 1), 7),
        ((2, 3), 6),
        ((4, 5), 5),
        ((6, 7), 4),
        ((8, 9), 3),
        ((10, 11), 2),
        ((12, 13, 14, 15), 1),
        ((16, 65), 0),
    ],
)
def test_every_age_band(ages, penalty):
    for age in ages:
        found = values(door.roll(LEAD, {"age": age}, "4 4 " * 8))
        assert {found[id] for id in ("strength", "toughness", "agility", "size")} == {9 - penalty}
        assert {found[id] for id in ("coordination", "nerve", "reflexes", "looks")} == {9}


def test_the_table_sets_when_old_age_begins():
    assert [values(sixes(age=age, elderly_after=40))["nerve"] for age in (40, 41)] == [6, 7]


def test_dwarfism_adds_to_age_and_says_so():
    view = sixes(age=12, dwarfism="yes")
    assert stats(view)["size"]["steps"] == [
        "(Strength 6 + Toughness 6) / 2 − 1 (age 12) − 1 (dwarfism) = 4"
    ]
    assert "Dwarfism adds to age" in rulings(view, "size")


def test_old_age_may_make_a_second_ten_but_never_an_eleven():
    view = door.roll(LEAD, {"age": 70, "bonus": "nerve"}, "4 4 " * 8)
    assert [values(view)[id] for id in ("geniality", "nerve", "sanity")] == [10, 10, 19]
    assert "A second 10 from age" in rulings(view, "geniality")
    assert "justify" in stats(view)["nerve"]["notes"][0]


def test_the_bonus_comes_after_arranging():
    settings = {"arrange": "2,1,3,4,5,6,7,8", "bonus": "strength"}
    found = values(door.roll(LEAD, settings, "1 1  4 4" + " 2 2" * 6))
    assert (found["strength"], found["toughness"]) == (10, 3)


@pytest.mark.parametrize("method", ["2d4+2", "1d6+4", "1d4+6", "points"])
def test_heroic_methods_and_point_buy_have_no_bonus(method):
    assert question(door.roll(LEAD, {"method": method, "bonus": "none"}), "bonus")["hidden"]
    with pytest.raises(Refused, match=r"the \+1"):
        door.roll(LEAD, {"method": method, "bonus": "nerve"})


@pytest.mark.parametrize(
    ("budget", "removed", "points"),
    [("rookie", "", 40), ("elite", "", 55), ("average", "nerve,agility", 38), (30, "nerve", 30)],
)
def test_named_budgets_scale_and_numbers_do_not(budget, removed, points):
    view = door.roll(LEAD, {"method": "points", "points": budget, "remove": removed})
    assert sum(stat["value"] for stat in view["sections"][0]["stats"]) == points


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"points": 74}, "16 to 73"),
        ({"points": 15}, "16 to 73"),
        ({"spend": "10,10,5,5,5,5,5,5"}, "Only one"),
        ({"spend": "1,7,7,7,7,7,7,7"}, "2 to 10"),
        ({"spend": "7,7,7,7,7,7,7,7"}, "has 50 points, and that needs 56"),
        ({"spend": "7,7"}, "needs 8 levels"),
        (
            {"remove": " ".join(LEAD_STATS)},
            "one must be left",
        ),
    ],
)
def test_illegal_point_buys(settings, cause):
    with pytest.raises(Refused, match=cause):
        door.roll(LEAD, {"method": "points"} | settings)


def test_a_removed_stat_takes_no_dice_and_takes_its_derivatives():
    view = door.roll(LEAD, {"remove": "geniality", "age": 10}, "2 3 " * 7)
    assert not {"geniality", "looks", "sanity"} & set(values(view))
    assert values(view)["size"] == 4
    assert (
        question(view, "remove")["hint"]
        == "This also takes away Looks, Sanity, Trauma and Therapy."
    )
    with pytest.raises(Refused, match="Without Sanity"):
        door.act(view, "trauma")


def test_a_positive_modifier_makes_a_check_harder():
    checks = [door.act(sixes(), "check", "6", stat="size", modifier=by) for by in (0, 1)]
    assert [latest(view)["verdict"] for view in checks] == ["Pass", "Fail"]
    with pytest.raises(Refused, match="cannot be"):
        door.act(sixes(), "check", stat="sanity")


@pytest.mark.parametrize(("d6", "lost"), [(3, "geniality"), (4, "nerve")])
def test_the_d6_chooses_what_a_trauma_costs(d6, lost):
    assert values(door.act(sixes(), "trauma", f"13 {d6}"))[lost] == 5


def test_natural_rolls_in_a_trauma():
    assert latest(door.act(sixes(), "trauma", "1", modifier=50))["verdict"] == "Pass"
    assert latest(door.act(sixes(), "trauma", "20 1", modifier=-50))["verdict"] == "Fail"


def test_stats_stop_at_one_and_sanity_at_zero():
    view = sixes(sanity_loss=2)
    for _ in range(7):
        view = door.act(view, "trauma", "20", loses="nerve")
    assert [values(view)[id] for id in ("nerve", "nerve-lost", "sanity")] == [1, 5, 0]
    assert stats(view)["nerve"]["condition"].startswith("Breakdown")


@pytest.mark.parametrize(("ladder", "target"), [("separate", 15), ("shared", 20)])
def test_therapy_ladders(ladder, target):
    view = sixes(therapy_ladder=ladder)
    for stat in ("nerve", "geniality"):
        view = door.act(view, "trauma", "20", loses=stat)
    view = door.act(view, "therapy", stat="nerve", result="failure")
    view = door.act(view, "therapy", stat="nerve", result="success")
    assert [values(view)[id] for id in ("geniality-target", "nerve-target", "nerve-months")] == [
        target,
        20,
        2,
    ]


def test_the_ladder_stays_at_impossible():
    view, targets = sixes(), []
    for _ in range(8):
        view = door.act(view, "trauma", "20", loses="nerve")
        targets.append(values(view)["nerve-target"])
        view = door.act(view, "therapy", stat="nerve", result="success")
    assert targets == [15, 20, 25, 30, 35, 40, 40, 40]


def test_adjusting_derives_nothing_again_and_conditions_follow():
    view = door.act(sixes(), "adjust", stat="strength", by=6, reason="implant")
    view = door.act(view, "adjust", stat="geniality", by=-4)
    assert [values(view)[id] for id in ("strength", "size", "looks", "sanity")] == [12, 6, 6, 12]
    assert stats(view)["geniality"]["condition"] == "Remote and indifferent"


@pytest.mark.parametrize(
    ("stat", "by", "cause"),
    [("sanity", 1, "never rise"), ("sanity", -13, "below 0"), ("looks", -6, "below 1")],
)
def test_forbidden_adjustments(stat, by, cause):
    with pytest.raises(Refused, match=cause):
        door.act(sixes(), "adjust", stat=stat, by=by)


@pytest.mark.parametrize(
    ("dice", "total", "success", "change"),
    [("2 3", 15, True, "rises from 5 to 6"), ("2 2", 14, False, "stays at 5")],
)
def test_the_log_says_what_therapy_did(dice, total, success, change):
    shaken = door.act(sixes(), "trauma", "20", loses="nerve")
    row = latest(door.act(shaken, "therapy", dice, stat="nerve", skill=10))
    assert (row["title"], row["total"], row["success"]) == ("Therapy for Nerve", total, success)
    assert row["detail"].endswith(f"against 15 (Easy). A month passes, and Nerve {change}.")
    form = door("preview", record=shaken["record"], action="therapy")
    assert (question(form, "stat")["answer"], form["chance"]) == ("nerve", "94%")


@pytest.mark.parametrize(
    ("face", "modifier", "detail"),
    [
        ("4", 2, "1d10 [4] + 2 (harder) = 6, against 6."),
        ("1", 9, "1d10 [1] + 9 (harder) = 10, against 6. A natural 1 always passes."),
        ("10", -5, "1d10 [10] − 5 (easier) = 5, against 6. A natural 10 always fails."),
    ],
)
def test_the_log_shows_a_checks_sum(face, modifier, detail):
    row = latest(door.act(sixes(), "check", face, stat="nerve", modifier=modifier))
    assert (row["detail"], row["rulings"][0]["title"]) == (detail, "Modifiers go on the die")


def test_the_log_and_the_sheet_say_what_a_trauma_cost():
    view = door.act(door.act(sixes(), "adjust", stat="geniality", by=-4), "trauma", "20 3")
    assert latest(view)["detail"] == (
        "1d20 [20] = 20, against 12. The D6 shows 3. "
        "Geniality falls from 2 to 1. Sanity falls from 12 to 11."
    )
    cited = [ruling["title"] for ruling in latest(view)["rulings"]]
    assert cited == ["Natural rolls in a trauma", "What a trauma costs"]
    assert {id: rulings(view, id) for id in values(sixes()) if rulings(view, id)} == {
        "geniality": ["Later changes", "The lowest values"],
        "looks": ["Looks outlast trauma"],
        "sanity": ["What a trauma costs"],
    }
    assert "Geniality stays at 1." in latest(door.act(view, "trauma", "20 1"))["detail"]


def test_a_copied_sheet_has_age_and_dwarfism_taken_back_out():
    view = door.roll(LEAD, {"age": 70, "dwarfism": "yes", "copied": "4,4,6,4,6,6,7,7"})
    assert [values(view)[id] for id in ("size", "reflexes", "looks", "sanity")] == [4, 5, 5, 12]
    assert "Coordination 6 + Unmodified Agility 6" in stats(view)["reflexes"]["steps"][0]
