from fractions import Fraction

import pytest

from support.door import ELEVENS, EMPIRE, Refused, counters, door, latest, question, stats, values


def elevens(settings=None, more_dice=""):
    return door.roll(EMPIRE, settings, f"{ELEVENS} {more_dice}")


def test_each_secondary_uses_its_own_two_terms():
    # Strength 2, Constitution 3, Agility 5, Dexterity 7, Size 4, Frame 6, Intelligence 11,
    # Willpower 13, Charisma 17, Intuition 19 and Luck 20, so Weight is 80.
    dice = "1 1  1 2  2 3  3 4  2 2  3 3  5 6  6 7  8 9  9 10  10 10  1 1  1 1  1 1 1  1 1"
    sums = {
        "reasoning": 24,
        "presence": 30,
        "initiative": 24,
        "acumen": 32,
        "insight": 30,
        "fortune": 39,
        "charm": 36,
        "might": 5,
        "coordination": 7,
        "manipulation": 9,
        "speed": 12,
        "fortitude": 16,
        "precision": 18,
        "eloquence": 28,
    }
    found = stats(door.roll(EMPIRE, {"endurance": 2, "skill-bonus": -5}, dice))
    assert {id: Fraction(found[id]["exact"]) * 4 for id in sums} == sums
    assert found["exhaustion-level"]["exact"] == "27/4"
    assert found["starting-skill-points"]["exact"] == "498/5"
    assert found["starting-money"]["value"] == 1204


@pytest.mark.parametrize(
    ("rounding", "might", "movement", "weak_might"),
    [("nearest", 6, 11, -1), ("down", 5, 11, -1), ("up", 6, 12, 0)],
)
def test_rounding_happens_once_at_the_end(rounding, might, movement, weak_might):
    found = values(elevens({"rounding": rounding}))
    assert (found["might"], found["tactical-movement"]) == (might, movement)
    weak = door.roll(EMPIRE, {"rounding": rounding, "column": "female"}, "1 " * 31)
    assert values(weak)["might"] == weak_might


def test_switching_column_keeps_the_dice():
    found = values(door.change(elevens(), {"column": "female"}))
    assert [found[id] for id in ("strength", "constitution", "agility")] == [9, 14, 11]


def test_an_even_birthday_is_one_die():
    dice = ELEVENS.removesuffix("1 1") + "60"
    assert stats(door.roll(EMPIRE, {"birthday": "even"}, dice))["birthday"]["aside"] == "1 March"


def test_rerolls_come_last_and_stand_and_better_statistic_survives_them():
    settings = {"rerolls": 3, "reroll": "luck,attribute-points,luck", "better.luck": 2}
    view = elevens(settings, "10 10   1 1  8 8   1 2")
    ids = ("luck", "luck-points", "positive-attribute-points", "negative-attribute-points")
    assert [values(view)[id] for id in ids] == [5, 5, 12, 24]
    earlier = [old["working"] for old in stats(view)["luck"]["replaced"]]
    assert earlier == ["2d10 [5, 6] = 11", "2d10 [10, 10] = 20"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"reroll": ""}, "cannot be withdrawn"),
        ({"reroll": "size"}, "cannot be withdrawn"),
        ({"reroll": "luck,size"}, "allows 1 re-roll"),
        ({"rerolls": 0}, "allows 0 re-rolls"),
        ({"reroll": "age"}, "cannot be"),
    ],
)
def test_forbidden_rerolls(change, cause):
    with pytest.raises(Refused, match=cause):
        door.change(door.roll(EMPIRE, {"rerolls": 1, "reroll": "luck"}), change)


def test_a_race_has_its_own_dice_in_one_column_or_two():
    race = {
        "races": "Hill Giant",
        "races.Hill Giant.strength": "1d1+29",
        "races.hill-giant.age": "1d1+99",
    }
    view = door.roll(EMPIRE, race | {"race": "hill giant"})
    assert (values(view)["strength"], values(view)["age"]) == (30, 100)
    assert question(view, "column")["options"] == [["male", "The only one"]]
    second = {
        "races.hill-giant.columns": 2,
        "races.hill-giant.female.size": "1d1",
        "column": "female",
    }
    found = values(door.change(view, second))
    assert (found["strength"], found["height"]) == (30, 58)


def test_a_tie_is_rolled_again_keeping_the_luck():
    view = door.act(elevens(), "spend-luck", when="before", by=1)
    assert stats(view)["luck-points"]["condition"] == "+1 waits for the next roll"
    view = door.act(view, "roll-off", "2 2  2 3   4 4  4 4", stat="might", against=6)
    assert (latest(view)["total"], latest(view)["verdict"]) == (15, "Win")
    assert not stats(view)["luck-points"]["condition"]


def test_a_tie_that_luck_makes_is_rolled_again_too():
    view = door.act(elevens(), "roll-off", "2 2  2 3", stat="might", against=6)
    view = door.act(view, "spend-luck", "1 1  9 9", when="after", by=1)
    assert (latest(view)["total"], latest(view)["verdict"]) == (9, "Lose")


def test_luck_can_be_spent_on_a_free_roll():
    view = door.act(elevens(), "roll", "3 4", expression="2d6", stat="might")
    assert latest(door.act(view, "spend-luck", when="after", by=-2))["total"] == 11


def test_a_new_session_clears_luck_and_counts_an_adjusted_luck():
    view = door.act(elevens(), "guess")
    view = door.act(view, "spend-luck", when="before", by=3)
    view = door.act(view, "adjust", stat="luck", by=2)
    assert [values(view)[id] for id in ("luck", "luck-points", "fortune")] == [13, 8, 6]
    view = door.act(view, "new-session")
    assert (values(view)["luck-points"], stats(view)["luck-points"]["condition"]) == (13, "")
    with pytest.raises(Refused, match="no roll in this session"):
        door.act(view, "spend-luck", when="after", by=1)


def test_a_guess_logs_the_players_total_alone():
    view = door.act(elevens(), "guess", "4 5")
    assert (latest(view)["total"], latest(view)["success"]) == (15, None)
    assert view["record"]["log"] == ["guess|!45"]


@pytest.mark.parametrize(
    ("answers", "dice", "verdict"),
    [
        ({"total": "15"}, "2 3", "Guesses right"),
        ({"total": "15"}, "3 3  3 4", "Guesses wrong"),
        ({"fortune": "6"}, "4 5  3 3  1 1", "Guesses right"),
    ],
)
def test_the_dm_judges_a_guess_and_rerolls_only_their_own_tie(answers, dice, verdict):
    result = door.with_dice("use-tool", dice, system=EMPIRE, action="judge-guess", set=answers)
    assert result["verdict"] == verdict


def test_roll_off_dice_must_vary():
    with pytest.raises(Refused, match="different totals"):
        elevens({"roll-off-dice": "3d1"})
    with pytest.raises(Refused, match="tied 100 times"):
        door.act(elevens({"roll-off-dice": "60d2kh1"}), "roll-off", stat="might", against=6)


def test_adjustments_carry_through_but_leave_the_counters():
    view = door.act(elevens(), "adjust", stat="willpower", by=1)
    view = door.act(view, "adjust", stat="endurance", by=2)
    assert (values(view)["starting-money"], stats(view)["exhaustion-level"]["exact"]) == (
        821,
        "21/2",
    )
    assert [value for _, value in counters(view)] == [791, 121, 24, 11]
    with pytest.raises(Refused, match="below 0"):
        door.act(view, "adjust", stat="size", by=-12)


def test_the_lowest_copied_sheet_has_no_luck_and_a_height_in_feet():
    start = door.roll(EMPIRE, {"skill-bonus": 5})
    zeros = {blank["id"]: "0" for blank in start["blanks"]} | {"size": "15", "birthday": "1 Jan"}
    found = stats(door("copy-in", record=start["record"], set=zeros)["view"])
    assert [found[id]["value"] for id in ("luck-points", "birthday", "starting-skill-points")] == [
        0,
        1,
        5,
    ]
    assert found["height"]["aside"] == "6′0″, 183 cm"
    assert [ruling["title"] for ruling in found["luck"]["rulings"]][-1] == "No floor and no cap"
    assert stats(elevens())["luck"]["rulings"] == []
