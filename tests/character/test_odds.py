import json
from collections import Counter
from fractions import Fraction
from itertools import product
from math import ceil, floor

import pytest

from support.door import EMPIRE, FUZION, LEAD, SIXES, door, stats, values


@pytest.fixture
def odds(rollsheet):
    def run(game, *settings):
        options = [part for setting in settings for part in ("--set", setting)]
        return json.loads(rollsheet("odds", game, *options, "--format", "json").out)["values"]

    return run


@pytest.mark.parametrize(
    ("method", "low", "high", "mean"),
    [
        ("2d4+1", 3, 9, "6"),
        ("3d4-drop-lowest", 3, 9, "111/16"),
        ("1d6+3", 4, 9, "13/2"),
        ("1d4+5", 6, 9, "15/2"),
        ("2d4+2", 4, 10, "7"),
        ("1d6+4", 5, 10, "15/2"),
        ("1d4+6", 7, 10, "17/2"),
    ],
)
def test_lead_and_chromes_methods(odds, method, low, high, mean):
    found = odds(LEAD, f"method={method}")
    assert list(found["nerve"]["chances"]) == [str(total) for total in range(low, high + 1)]
    assert found["nerve"]["mean"] == mean
    assert Fraction(found["total"]["mean"]) == 8 * Fraction(mean)


@pytest.mark.parametrize(
    ("dice", "extra", "mean"),
    [("1d6+1", 1, 47.3534), ("1d6+1", 2, 49.4414), ("2d4-1", 1, 42.4007), ("2d4-1", 2, 44.2817)],
)
def test_fuzions_best_ten(odds, dice, extra, mean):
    found = odds(FUZION, "method=assign", f"stat-dice={dice}", f"extra-rolls={extra}")
    assert round(float(Fraction(found["total"]["mean"])), 4) == mean


@pytest.mark.parametrize(
    ("method", "dice", "total"),
    [
        ("assign", 5, lambda faces: sum(sorted(faces)[2:]) + 3),
        ("group-pools", 2, lambda faces: 2 * (faces[0] + 1) + faces[1] + 1),
        ("tight-pool", 2, lambda faces: 5 + sum(faces)),
    ],
)
def test_totals_under_house_rules_agree_with_brute_force(odds, method, dice, total):
    removed = "remove=presence,technique,reflexes,dexterity,constitution,strength,body"
    ways = Counter(map(total, product(range(1, 7), repeat=dice)))
    expected = {str(n): str(Fraction(count, 6**dice)) for n, count in ways.items()}
    assert (
        odds(FUZION, f"method={method}", "extra-rolls=2", removed)["total"]["chances"] == expected
    )


def test_the_birthday(odds):
    birthday = odds(EMPIRE)["birthday"]
    assert Fraction(birthday["mean"]) == Fraction("196.125")
    assert sum(Fraction(birthday["chances"][str(day)]) for day in range(301, 366)) == Fraction(1, 4)
    assert odds(EMPIRE, "birthday=even")["birthday"]["mean"] == "183"


def test_columns_and_races(odds):
    assert [odds(EMPIRE, f"column={column}")["size"]["mean"] for column in ("male", "female")] == [
        "11",
        "9",
    ]
    found = odds(EMPIRE, "races=Titan", "race=titan", "races.titan.size=5d1000")
    assert found["size"]["mean"] == "5005/2"
    assert found["total"]["mean"] == "5225/2"


def test_rolled_birthdays_follow_the_odds():
    days = [values(door.roll(EMPIRE, seed=f"{n}"))["birthday"] for n in range(1200)]
    assert sum(day > 300 for day in days) / len(days) == pytest.approx(0.25, abs=0.04)


def test_how_lucky_the_dice_were_ignores_choices():
    view = door.roll(LEAD, {"age": 10, "bonus": "strength"}, SIXES)
    total, strength, *_ = door("luck", record=view["record"])
    assert (strength["value"], strength["beats"]) == (6, "37.5%")
    assert (total["value"], total["beats"]) == (48, "45.6%")


def headings(**request):
    return [method["label"] + " *" * method["current"] for method in door("odds", **request)]


def test_equal_groups_are_called_pools():
    view = door.roll(FUZION, {"method": "group-pools", "remove": "movement"})
    (method,) = (each for each in door("odds", record=view["record"]) if each["current"])
    assert [(each["label"], each["low"], each["high"]) for each in method["spreads"]] == [
        ("Each pool", 6, 21),
        ("Total", 18, 63),
    ]
    assert method["glance"] == 1


def test_odds_say_whose_they_are_and_tag_only_what_was_chosen(rollsheet):
    table = door.table(EMPIRE, {"races": "Golem"})
    assert headings(record=table["record"]) == ["Human, Male", "Human, Female", "Golem"]
    assert headings(record=table["record"], set={"race": "golem"}) == ["Golem"]
    assert (
        headings(system=EMPIRE)
        == headings(record=door.batch(EMPIRE)["record"])
        == ["Male", "Female"]
    )
    view = door.roll(EMPIRE, {"races": "Golem", "column": "female"})
    assert headings(record=view["record"]) == ["Human, Male", "Human, Female *"]
    assert rollsheet("odds", EMPIRE, "--table", table["link"]).out.startswith("For: Human, Male\n")


def chances_of(function, *spreads):
    ways = Counter(function(*rolls) for rolls in product(*spreads))
    return {str(total): str(Fraction(count, ways.total())) for total, count in ways.items()}


@pytest.mark.parametrize(
    ("rounding", "rounded"),
    [("nearest", lambda n: floor(n + Fraction(1, 2))), ("down", floor), ("up", ceil)],
)
def test_a_stat_that_is_used_twice_is_one_roll(odds, rounding, rounded):
    dice = {"strength": "1d20", "frame": "1d4", "size": "1d6", "intelligence": "1d2", "age": "1d8"}
    settings = [f"races.elf.{id}={each}" for id, each in (dice | {"willpower": "1d3"}).items()]
    found = odds(
        EMPIRE, "races=Elf", "race=elf", f"rounding={rounding}", "skill-bonus=-4", *settings
    )

    def might(strength, frame, size):
        weight = 28 + 5 * frame + 4 * size + 3 * strength
        return rounded((strength + Fraction(weight, 10) - 5) / 4)

    def skill_points(age, intelligence, willpower):
        return rounded(Fraction(age * age, 10) + 3 * intelligence + 4 * willpower - 4)

    assert found["might"]["chances"] == chances_of(might, range(1, 21), range(1, 5), range(1, 7))
    assert found["starting-skill-points"]["chances"] == chances_of(
        skill_points, range(1, 9), range(1, 3), range(1, 4)
    )


def test_lead_and_chromes_derived_values(odds):
    found, stat = odds(LEAD, "method=1d6+3", "remove=agility"), range(4, 10)
    assert list(found)[-3:] == ["total", "size", "sanity"]
    assert found["size"]["chances"] == chances_of(lambda a, b: (a + b + 1) // 2, stat, stat)


@pytest.mark.parametrize(
    ("game", "settings"), [(LEAD, {}), (EMPIRE, {}), (FUZION, {"derived": "all"})]
)
def test_every_derived_value_has_odds(odds, game, settings):
    found = odds(game, *(f"{id}={answer}" for id, answer in settings.items()))
    assert set(values(door.roll(game, settings))) - set(found) <= {"luck-points", "endurance"}


@pytest.mark.parametrize(
    ("game", "method"), [(LEAD, "points"), (FUZION, "pool"), (FUZION, "points")]
)
def test_where_points_are_spent_nothing_derived_has_odds(odds, game, method):
    assert list(odds(game, f"method={method}")) == ["total"]
    assert not any(stat["hasOdds"] for stat in stats(door.roll(game, {"method": method})).values())


def test_only_the_value_that_is_too_dear_is_refused(rollsheet):
    race = [
        "races=Titan",
        "race=titan",
        "races.titan.luck=100d100kh50",
        "races.titan.size=2d100kh1",
    ]
    ran = rollsheet("odds", EMPIRE, "--format", "json", *(f"--set={each}" for each in race))
    found = json.loads(ran.out)
    assert list(found["refused"]) == ["luck", "total", "fortune", "starting-money"]
    assert (ran.status, ran.err.count("too long")) == (0, 4)
    assert found["values"]["height"]["mean"] == "24833/200"


def test_how_rare_a_derived_value_is():
    def words(faces):
        return door("rarity", record=door.roll(LEAD, dice=faces)["record"], stat="sanity")["words"]

    assert words("4 4 " * 8) == "0.4% of characters roll 18 or more."
    assert words("1 1 " * 7 + "1 2") == "2% of characters roll 7 or less."
