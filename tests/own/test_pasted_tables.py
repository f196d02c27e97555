import pytest

from rollsheet import Refusal
from rollsheet.dice.working import shown
from rollsheet.formats.definitions import row_of
from rollsheet.own.lookups import rows_of
from rollsheet.own.options import options_of


def read(text):
    return {
        low: shown(result)
        for low, result in rows_of(row_of("tables", {"rows": text})["rows"]).items()
    }


@pytest.mark.parametrize(
    "text",
    [
        "3 -2\n6-8 -1\n9 0\n13 +1",
        (
            "\ufeffTable 4: Modifiers\r\n\r\nScore\tMod\r\n3–5\t−2\r\n6–8\t−1\r\n\r\n"
            "9–12\t0\r\n13+\t+1\r\n"
        ),
        "score,mod\r3,-2\r6,-1\r9,0\r13,1,,",
        '"3";"-2"\n"6";"-1"\n"9";"0"\n"13";"1"',
        (
            "| 3d6 | Mod |\n|---|--:|\n| 3 to 5 | -2 |\n| 6 - 8 | -1 |\n| 9-12 | 0 |\n"
            "| 13 or more | 1 |"
        ),
        "13 = 1\n9 = 0\n6 = -1\n3 = -2",
        "Modifiers\nScore\t3-5\t6-8\t9-12\t13+\nMod\t-2\t-1\t0\t+1",
        "  3.  -2\n  6)  -1\n  9:  0\n 13   1  ",
    ],
)
def test_a_table_reads_the_same_however_it_was_copied(text):
    assert read(text) == {3: "−2", 6: "−1", 9: "0", 13: "1"}


def test_percentile_rows_thousands_negative_keys_and_text():
    assert read("01-50 Rat, grey\n51-99 - Half-elf\n00 1d4") == {
        1: "Rat, grey",
        51: "Half-elf",
        100: "1d4",
    }
    assert read("0 1\n2,700 4\n6,500\t1,000") == {0: "1", 2700: "4", 6500: "1000"}
    assert read("-3--1 Low\n0 Even\n1-00 High") == {-3: "Low", 0: "Even", 1: "High"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-3 a\n5-6 b", "gap between the rows 1-3 and 5-6"),
        ("1-3 a\n3-6 b", "1-3 and 3-6 overlap"),
        ("1 a\n1 b", "overlap"),
        ("6-3 a", "backwards"),
        ("1 a\nand more of it\n2 b", '"and more of it" needs a number'),
        ("1\t2\t3\n4\tx\t6\n7\t8\t9", "two columns"),
        ("7", "needs a number or a range, and then a result"),
        ("\n".join(f"{n} x" for n in range(101)), "at most 100 rows"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "Knight: Might +1, Hit die 8",
        "Knight\t+1 Might\tHit die = 8",
        " Knight = Might+1; Hit  die: 8,",
    ],
)
def test_an_option_reads_the_same_however_it_was_typed(text):
    (option,) = options_of(row_of("picks", {"options": text})["options"]).values()
    assert option == ("Knight", (("Might", 1), ("Hit die", 8)))
