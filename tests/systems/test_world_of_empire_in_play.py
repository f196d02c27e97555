"""Every primary is 11 here, so Fortune is 6 and there are 11 Luck Points."""

from fractions import Fraction
from itertools import product

import pytest

from rollsheet.dice.chance import percent
from support.door import ELEVENS, EMPIRE, Refused, door, latest, stats, values

HERO = door.roll(EMPIRE, dice=ELEVENS)
TOTALS = [sum(faces) for faces in product(range(1, 11), repeat=2)]


def said(view):
    return tuple(latest(view)[part] for part in ("title", "detail", "verdict", "success"))


def chance(view, action, **answers):
    return door("preview", record=view["record"], action=action, set=answers)["chance"]


def with_luck(by):
    return door.act(HERO, "spend-luck", when="before", by=by)


def test_the_chance_of_a_roll_off_counts_the_stat_the_luck_and_the_rating():
    margins = [own + 11 + 2 - (theirs + 9) for own, theirs in product(TOTALS, TOTALS)]
    wins = Fraction(sum(m > 0 for m in margins), sum(m != 0 for m in margins))
    assert chance(with_luck(2), "roll-off", stat="size", against="9") == percent(wins)


def test_the_chance_of_a_guess_counts_fortune_and_luck_against_9():
    def wins(own):
        margins = [own + 6 + 2 - (theirs + 9) for theirs in TOTALS]
        return Fraction(sum(m > 0 for m in margins), sum(m != 0 for m in margins))

    assert chance(with_luck(2), "guess") == percent(sum(map(wins, TOTALS)) / 100)


@pytest.mark.parametrize(
    ("action", "answers", "total"), [("guess", {}, 15), ("roll", {"expression": "2d10"}, 9)]
)
def test_waiting_luck_goes_on_any_next_roll_and_only_on_that(action, answers, total):
    view = door.act(with_luck(2), action, "3 4", **answers)
    assert latest(view)["total"] == total
    assert latest(door.act(view, action, "3 4", **answers))["total"] == total - 2


def test_after_a_tie_the_opponents_new_roll_counts():
    view = door.act(HERO, "roll-off", "1 1  2 2  3 3  9 9", stat="size", against=9)
    assert said(view) == (
        "Size roll",
        "Tied at 13, so both roll again. 2d10 [3, 3] + Size 11 = 17, "
        "against 2d10 [9, 9] + 9 (rating) = 27.",
        "Lose",
        False,
    )


def test_the_log_says_what_luck_cost_and_did():
    assert said(with_luck(-3))[:2] == (
        "Luck: −3 on the next roll",
        "−3 before the roll costs 3 Luck Points, which leaves 8.",
    )
    lost = door.act(HERO, "roll-off", "1 1  3 2", stat="luck", against=9)
    assert said(view := door.act(lost, "spend-luck", when="after", by=2)) == (
        "Luck Roll, with luck",
        "+2 after the roll costs 4 Luck Points, which leaves 7. "
        "2d10 [1, 1] + Luck 11 + 2 (luck) = 15, against 2d10 [3, 2] + 9 (rating) = 14.",
        "Win",
        True,
    )
    assert said(door.act(view, "new-session"))[:2] == ("New session", "Luck Points go back to 11.")


def test_the_last_luck_point_can_be_spent_and_no_more():
    spent = with_luck(11)
    assert values(door.open(spent["shares"][0]["link"]))["luck-points"] == 0
    for view, by, message in ((with_luck(10), 2, "there is only 1 left"), (HERO, 0, "nothing")):
        with pytest.raises(Refused, match=message) as refusal:
            door.act(view, "spend-luck", when="before", by=by)
        assert refusal.value.field == "by"


def test_an_adjustment_stops_at_0():
    zero = stats(door.act(HERO, "adjust", stat="size", by=-11))
    assert (zero["size"]["value"], zero["size"]["notes"]) == (
        0,
        ["A 0 stands: there is no minimum."],
    )
    assert zero["frame"]["notes"] == zero["endurance"]["notes"] == []
    with pytest.raises(Refused, match="below 0"):
        door.act(HERO, "adjust", stat="size", by=-12)


def test_the_dm_judges_a_guess_with_the_tables_dice():
    answers = {"total": "13", "roll-off-dice": "1d6"}
    judged = door.with_dice("use-tool", "3", system=EMPIRE, action="judge-guess", set=answers)
    assert (judged["success"], judged["detail"]) == (
        True,
        "13 (the player's total), against 1d6 [3] + 9 = 12. Keep this from the player.",
    )
