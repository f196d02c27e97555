import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from support.door import EMPIRE, FUZION, LEAD, SIXES, door, values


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
