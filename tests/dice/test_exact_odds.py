from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import rollsheet
from rollsheet.dice import counting
from rollsheet.dice.distributions import planned, spread
from rollsheet.dice.formulas import parse
from rollsheet.dice.names import Names
from rollsheet.dice.odds import Odds
from rollsheet.dice.operations import table
from rollsheet.dice.rolls import Wanted, thrown
from support import formulas


@pytest.mark.parametrize(
    ("formula", "low", "high", "mean"),
    [
        ("(3d6+3)*5", 30, 105, "135/2"),
        ("floor(2d6/2)", 1, 6, "13/4"),
        ("max(1, 1d6-2)", 1, 4, "2"),
        ("1d6ro1", 1, 6, "47/12"),
        ("3d6rr1", 6, 18, "12"),
        ("2d6min3", 6, 12, "8"),
        ("4d10cs>=7", 0, 4, "8/5"),
        ("2dF+1", -1, 3, "1"),
        ("2d6>=8", 0, 1, "5/12"),
        ("(1d4)d6", 1, 24, "35/4"),
        ("4d6kh3", 3, 18, "15869/1296"),
        ("3d6dh1dl1", 1, 6, "7/2"),
        ("1d(1d3*2)", 1, 6, "5/2"),
        ("2d100kh1", 1, 100, "13433/200"),
        ("1d1!", 21, 21, "21"),
        ("if(1d2=3, 1/0, 4)", 4, 4, "4"),
    ],
)
def test_worked_answers(formula, low, high, mean):
    odds = rollsheet.odds(formula)
    assert (min(odds.chances), max(odds.chances), odds.mean) == (low, high, Fraction(mean))
    assert sum(odds.chances.values()) == 1


def test_a_dies_last_face_stands_after_20_explosions():
    chances = rollsheet.odds("1d6!").chances
    assert (max(chances), chances[126], chances[7], 6 in chances) == (
        126,
        Fraction(1, 6**21),
        Fraction(1, 36),
        False,
    )


@pytest.mark.parametrize("seed", range(10))
def test_odds_agree_with_brute_force_and_stay_within_their_plan(seed):
    random = Random(seed)
    for _ in range(30):
        text, expected = formulas.formula(random, depth=2)
        totals, formula = formulas.totals(expected({})), parse(text)
        assert rollsheet.odds(text).chances == totals, text
        assert formula.low <= min(totals) <= max(totals) <= formula.high, text
        assert len(totals) <= planned(formula.total, {})[0].size.outcomes, text


@pytest.mark.parametrize("seed", range(5))
def test_a_name_is_one_roll_however_it_is_reached(seed):
    """B and C stand on A, and have dice of their own."""
    random, known = Random(seed), Names((name, name) for name in "ABC")
    defined = {"A": "1d3", "B": "A + 1d2", "C": "A * B - 1d2"}
    trees = {name: parse(text, known).root for name, text in defined.items()}
    one, two = formulas.evenly([1, 2, 3]), formulas.evenly([1, 2])
    for _ in range(30):
        text, expected = formulas.formula(random, "ABC", depth=2)

        def given(a, x, y, expected=expected):
            return expected({"A": a, "B": a + x, "C": a * (a + x) - y})

        totals = formulas.totals(formulas.mixed(given, one, two, two))
        assert Odds(spread(parse(text, known).total, trees)).chances == totals, text


class More(Exception):
    pass


def every_throw(formula, faces=(), chance=Fraction(1)):
    """Throws it with every run of faces that it could ask for."""
    left = list(faces)

    def take(count, die):
        if len(left) < count:
            raise More(die)
        return [left.pop(0) for _ in range(count)]

    try:
        return Counter({thrown(Wanted("", "", formula), take).total: chance})
    except More as more:
        (die,) = more.args
    further = (every_throw(formula, (*faces, face), chance / len(die)) for face in die)
    return sum(further, Counter())


def test_throws_agree_with_brute_force():
    random, tried = Random(1), 0
    while tried < 60:
        text, expected = formulas.formula(random, depth=1)
        if "rr" not in text and (formula := parse(text)).span.dice <= 3 - 2 * ("!" in text):
            assert every_throw(formula) == formulas.totals(expected({})), text
            tried += 1


def test_a_table_has_odds():
    known = Names(tables=[table("bonus", "bonus", {3: -2, 6: -1, 9: 0, 13: 1})])
    ways = spread(parse("bonus(2d6 + 1)", known).total)
    assert ways == {-2: 6, -1: 15, 0: 14, 1: 1}


@pytest.mark.parametrize(
    "formula",
    [
        "100d1000",
        "100d100kh50",
        "100d6!",
        "1d1000*1d1000*1d1000",
        "(1d100)d(1d1000)",
        "50d1000!kh1",
    ],
)
def test_odds_that_are_too_dear_are_refused_before_any_counting(formula, monkeypatch):
    for step in ("plain", "handful", "pair", "each", "together"):
        monkeypatch.delattr(counting, step)
    with pytest.raises(rollsheet.Refusal, match="would take too long"):
        rollsheet.odds(formula)


@pytest.mark.parametrize(
    "formula",
    [
        "20d1000",
        "20d20kh19",
        "9d1000+9d999+2d20kh1",
        "10d20kh9-10d20kl9",
        "100d6",
        "8d6!",
        "10d10!kh5",
    ],
)
def test_wide_dice_have_odds(formula):
    assert sum(rollsheet.odds(formula).chances.values()) == 1


@pytest.mark.parametrize(
    ("formula", "cause"),
    [("6/(1d4-1)", "divides by zero"), ("(1d4-2)d6", "fewer than no"), ("1d6rr<(1d8)", "for ever")],
)
def test_what_some_rolls_refuse_has_no_odds(formula, cause):
    with pytest.raises(rollsheet.Refusal, match=cause):
        rollsheet.odds(formula)
