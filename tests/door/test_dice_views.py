import pytest

from support.door import Refused, door


def test_each_die_is_drawn_in_its_place_with_its_fate():
    (thrown,) = door.with_dice("throw", "1 6 2 4 3 9 1", formula="3d6ro1!min3kh2 * 2 + 2d10cs>7")
    (line,) = thrown["lines"]
    assert (thrown["total"], line[::2]) == (27, ["", " × 2 + ", " = 27"])
    assert [(die["face"], die["fate"], die["dropped"]) for die in line[1]] == [
        (1, "replaced", True),
        (4, "", False),
        (6, "exploded", False),
        (3, "", False),
        (2, "replaced", True),
        (3, "limited", True),
    ]
    assert [die["passes"] for die in line[3]] == [True, False]


def test_repeats_have_dice_of_their_own_up_to_a_limit():
    assert len({each["total"] for each in door("throw", formula="1d1000", times="100")}) > 50
    totals = [each["total"] for each in door.with_dice("throw", "1 6 2", formula="d6!", times="2")]
    assert totals == [1, 8]
    with pytest.raises(Refused, match="from 1 to 100"):
        door("throw", formula="1d6", times="101")


def rows(formulas, asking):
    chart = door("compare-odds", formulas=formulas)["charts"][asking]
    return {row["outcome"]: row["chances"] for row in chart}


@pytest.mark.parametrize(
    ("asking", "chances"),
    [("exactly", ["5.6%", "25%"]), ("at-least", ["97.2%", "50%"]), ("at-most", ["8.3%", "75%"])],
)
def test_a_refused_formula_leaves_the_others_charted(asking, chances):
    assert rows(["2d6", "100d1000", "", "1d4"], asking)["3"] == chances


def test_long_tails_and_wide_dice_share_rows_that_add_up():
    assert list(rows(["1d6!"], "exactly"))[-1].endswith(" to 126")
    chart = door("compare-odds", formulas=["5d1000", "1d6*1000"])["charts"]["exactly"]
    assert len(chart) <= 122
    columns = zip(*(row["shares"] for row in chart), strict=True)
    assert list(map(sum, columns)) == pytest.approx([1, 1])
