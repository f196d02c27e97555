import json

import pytest


def test_a_throw_as_json(rollsheet):
    ran = rollsheet("throw", "2d6!", "--dice", "6 2 6 1", "--format", "json")
    expected = {"total": 15, "faces": [6, 2, 6, 1], "working": "2d6! [6!+6!+1, 2] = 15"}
    assert json.loads(ran.out) == expected


def test_a_count_gives_a_list_and_takes_its_dice_in_turn(rollsheet):
    ran = rollsheet("throw", "1d6>3", "--count", 2, "--dice", "4 3", "--format", "json")
    assert [(each["total"], each["success"]) for each in json.loads(ran.out)] == [
        (1, True),
        (0, False),
    ]
    assert len(set(rollsheet("throw", "1d1000", "--count", 50).out.splitlines())) > 30


def test_a_formula_may_start_with_a_minus_or_go_unquoted(rollsheet):
    assert rollsheet("throw", "-2dF", "--dice", "-1,-1").out == "−2dF [−1, −1] = 2\n"
    assert rollsheet("throw", "3dF", "--dice", "+ - 0").out == "3dF [1, −1, 0] = 0\n"
    assert rollsheet("throw", "1d6", "-", "2", "--dice", "5").out == "1d6 [5] − 2 = 3\n"


@pytest.mark.parametrize(
    ("format", "text"),
    [("csv", "'=cmd @all"), ("markdown", "=cmd \\@\u200ball"), ("text", "=cmd @all")],
)
def test_a_label_stays_text(rollsheet, format, text):
    out = rollsheet("throw", "1d6 # =cmd\x1b@all", "--format", format).out
    assert text in out


def test_the_odds_of_a_formula(rollsheet):
    assert json.loads(rollsheet("odds", "dF", "--format", "json").out)["values"] == {
        "total": {"label": "dF", "mean": "0", "chances": {"-1": "1/3", "0": "1/3", "1": "1/3"}}
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("throw", "6x4d6kh3"), "--count 6"),
        (("throw", "1/(1d2-1)", "--count", 200), "divides by zero"),
        (("throw", "2+2", "--dice", "1"), "Nothing here rolls"),
        (("odds", "fuzoin"), "Choose from: lead-and-chrome"),
        (("odds", "2d6", "--set", "age=3"), "go with a game"),
    ],
)
def test_a_refusal_is_one_line_and_nothing_else(rollsheet, arguments, words):
    status, out, err = rollsheet(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
