import pickle
import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollsheet
from rollsheet import Refusal, throw
from rollsheet.dice.formulas import parse
from rollsheet.dice.names import KEYS, Names
from rollsheet.dice.operations import table
from rollsheet.dice.rolls import Wanted, seeded
from rollsheet.dice.values import number
from rollsheet.dice.working import working
from support import formulas


@pytest.mark.parametrize(
    ("formula", "faces", "total", "words"),
    [
        ("2d6!", "6 2 6 1", 15, "2d6! [6!+6!+1, 2] = 15"),
        ("2d6!kh1", "6 6 6 1 2", 14, "2d6!kh1 [6!+6!+2, 6!+1 dropped] = 14"),
        ("1d6x10", "4", 40, "1d6 [4] × 10 = 40"),
        ("(2d6+6)*5", "1 2", 45, "(2d6 [1, 2] + 6) × 5 = 45"),
        ("1d6 + -1", "1", 0, "1d6 [1] + −1 = 0"),
        ("4d6rr1kh3", "1 5 1 3 1 4 2", 12, "4d6rr1kh3 [1→1→2 dropped, 5, 1→4, 3] = 12"),
        ("2d6ro<=2", "2 3 1", 4, "2d6ro<=2 [2→1, 3] = 4"),
        ("2d6ro1!", "6 1 1 6 3", 16, "2d6ro1! [6!+1, 1→6!+3] = 16"),
        ("3d6min2max5", "1 3 6", 10, "3d6min2max5 [1 as 2, 3, 6 as 5] = 10"),
        ("3d10cs>=8", "8 7 10", 2, "3d10cs>=8 [8✓, 7, 10✓] = 2"),
        ("4dF", "−1 0 +1 -1", -1, "4dF [−1, 0, 1, −1] = −1"),
        ("(1d4)d6", "2 5 6", 11, "1d4 [2] = 2; 2d6 [5, 6] = 11"),
        ("(1d2-1)d6", "1", 0, "1d2 [1] − 1 = 0; (0)d6 [] = 0"),
        ("2d6kh(1d2)", "3 4 1", 4, "1d2 [1] = 1; 2d6kh1 [3 dropped, 4] = 4"),
        ("1d4!+1d6", "4 1 6", 11, "1d4! [4!+1] + 1d6 [6] = 11"),
        ("2d6[fire]+1 # Zap", "1 2", 4, "Zap: 2d6 [1, 2] (fire) + 1 = 4"),
        ("1.5 × 1d6 ÷ 2", "5", 3, "1.5 × 1d6 [5] / 2 = 15/4; rounded down: 3"),
        ("-1d6/4", "1", -1, "−1d6 [1] / 4 = −1/4; rounded down: −1"),
        ("round(1d6/2)+1", "5", 4, "1d6 [5] / 2 = 5/2; rounded: 3; 3 + 1 = 4"),
        ("max(1, 1d6-2)", "1", 1, "max(1, 1d6 [1] − 2) = 1"),
        ("3d6+2>=10", "1 2 5", 1, "3d6 [1, 2, 5] + 2 = 10; 10 ≥ 10: Pass"),
        ("if(1d2=1, 1d4, 1d100)", "1 3", 3, "1d2 [1] = 1; 1 = 1: Pass; 1d4 [3] = 3"),
        ("not 1d6>3", "4", 0, "1d6 [4] = 4; 4 > 3: Pass; not Pass: Fail"),
    ],
)
def test_real_dice_give_the_total_and_its_working(formula, faces, total, words):
    thrown = throw(formula, dice=faces)
    assert (thrown.total, str(thrown)) == (total, words)
    assert thrown.faces == [int(face) for face in faces.replace("−", "-").split()]


@pytest.mark.parametrize(
    ("formula", "total"),
    [
        ("2+3*4", 14),
        ("10-2-3", 5),
        ("12/2/3", 2),
        ("-2*-3", 6),
        ("1/3+1/3+1/3", 1),
        ("0.1*30", 3),
        ("round(-5/2)", -2),
        ("ceil(-5/2)+abs(-3)", 1),
        ("1 or 0 and 0", 1),
        ("not 1 = 2", 1),
        ("(1 < 2) + (2 <= 2) + (3 ≠ 3)", 2),
        ("min(3,100,2)", 2),
        ("1,000 + 1", 1001),
        ("999999999999", 10**12 - 1),
        ("(" * 20 + "1" + ")" * 20, 1),
        ("+".join("1" * 250), 250),
        ("-" * 499 + "1", -1),
    ],
)
def test_arithmetic(formula, total):
    assert throw(formula).total == total


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("D%", "1d100"),
        ("d1,000", "1d1000"),
        ("4d6k3", "4d6kh3"),
        ("4d6d1", "4d6kh3"),
        ("4 d 6 DL 1", "4d6kh3"),
        ("3d6dh1", "3d6kl2"),
        ("2d20kh", "2d20kh1"),
        ("3d6kh3", "3d6"),
        ("\ufeff 2D4 − 1\r\n", "2d4-1"),
        ("２ｄ６＋１", "2d6+1"),
        ("11 + 3d6", "3d6+11"),
        ("1d6 + -1", "1d6-1"),
        ("5-1d4", "-1d4+5"),
        ("1d6!!", "1d6!"),
        ("1d6!=6", "1d6!=6"),
        ("1d6! == 6", "1d6! = 6"),
        ("5d6 cs 6", "5d6cs=6"),
        ("1d6 X 10", "1d6*10"),
        ("4df", "4dF"),
        ("/r d20+5", "1d20+5"),
    ],
)
def test_formulas_as_people_type_them(typed, stored):
    assert str(parse(typed).tidied) == stored


@pytest.mark.parametrize(
    ("formula", "marked", "cause"),
    [
        ("3d", "", "needs its sides"),
        ("2d6 3", "3", "A sign such as"),
        ("2*(1d6+1", "(", "never closed"),
        ("1d6)", ")", "never opened"),
        ("2d6[fire", "[", "ends with ]"),
        ("1d6 + Might", "Might", 'no name "Might"'),
        ("flor(1d6)", "flor", "Did you mean floor(1d6)?"),
        ("2 + 1d6/0", "1d6/0", "divides by zero"),
        ("1d6rr<7", "1d6rr<7", "for ever"),
        ("1d20rr<20", "1d20rr<20", "a tenth"),
        ("2d6²", "²", "plain digits"),
        ("1d6+½", "½", "plain digits"),
        ("0d6", "0d6", "at least one"),
        ("2d6kh3", "2d6kh3", "no more than it rolls"),
        ("2d6dl2", "2d6dl2", "at least one"),
        ("1.5d6", "1.5d6", "whole numbers"),
        ("(1/2)d6", "(1/2)d6", "not 1/2"),
        ("60d6+41d4", "41d4", "at most 100 dice"),
        ("60d6+(40+1)d4", "(40+1)d4", "at most 100 dice"),
        ("1d1001", "1d1001", "1,000 sides"),
        ("1d0", "1d0", "1,000 sides"),
        ("1000000*1000000", "1000000*1000000", "1,000,000,000,000"),
        ("1/1000000/1000000", "1/1000000/1000000", "1,000,000,000,000"),
        ("(" * 21 + "1" + ")" * 21, "(", "20 deep"),
        ("1<2<3", "<", "“and” or “or”"),
        ("if(1, 2)", "if(1, 2)", "three things"),
        ("max(1d6*1,000, 5)", ",000", "no commas"),
        ("4d6ro1ro2", "ro2", "re-roll already"),
    ],
)
def test_a_refusal_marks_its_place_and_names_its_cause(formula, marked, cause):
    with pytest.raises(Refusal, match=re.escape(cause)) as refusal:
        throw(formula)
    text, start, end, *_ = pickle.loads(pickle.dumps(refusal.value)).mistake
    assert text[start:end] == marked


def test_only_the_chosen_side_counts_toward_the_dice():
    assert len(throw("if(1, 60d6, 70d6) + 30d6").faces) == 90


@pytest.mark.parametrize(("formula", "cause"), [(" ", "Type a formula"), ("1" * 501, "500 char")])
def test_nothing_and_too_much(formula, cause):
    with pytest.raises(Refusal, match=cause):
        throw(formula)


@pytest.mark.parametrize(
    ("typed", "meanings"),
    [
        ("6d10>=8", [("6d10cs>=8", 1), ("(6d10)>=8", 1)]),
        ("if(6d10! > 7, 1, 2)", [("if(6d10!cs>7, 1, 2)", 1), ("if((6d10!) > 7, 1, 2)", 1)]),
        ("2d6r1+3", [("2d6ro1+3", 1), ("2d6rr1+3", 1)]),
        ("6x4d6kh3", [("4d6kh3", 6), ("6*4d6kh3", 1)]),
        ("6#4d6kh3", [("4d6kh3", 6)]),
        ("4d6kh3ro1", [("4d6ro1kh3", 1)]),
    ],
)
def test_where_tools_disagree_each_meaning_is_offered(typed, meanings):
    with pytest.raises(Refusal) as refusal:
        throw(typed)
    assert [(each.formula, each.times) for each in refusal.value.mistake.meanings] == meanings
    for formula, _ in meanings:
        assert formula in str(refusal.value)
        assert throw(formula).faces


@pytest.mark.parametrize("formula", ["2d6>=8", "3d6+2>=10", "1d20>=8", "(6d10)>=8", "4d6kh3>=5"])
def test_these_are_plainly_totals(formula):
    assert throw(formula).success in (True, False)


@pytest.mark.parametrize(
    ("faces", "cause"),
    [("6 2", "at least 3 dice, and got 2"), ("1 2 3", "Too many dice"), ("7 1", "from 1 to 6")],
)
def test_real_dice_that_do_not_fit(faces, cause):
    with pytest.raises(Refusal, match=cause):
        throw("2d6!", dice=faces)


LEVELS = {
    "Know-how": 8,
    "Know": 3,
    "How": 2,
    "Sixth sense": 4,
    "Straße": 5,
    "Σοφός": 6,
    "力量": 7,
    "शक्ति": 9,
    "d6": 50,
    "2nd wind": 10,
    "Max Hits": 11,
    "Round": 12,
    '6" blade': 13,
    "Hit die": 1,
    "Gun 2": 40,
    "Gun": 14,
    "@skill": 15,
}
KNOWN = Names(
    [(name, name) for name in LEVELS], [table("bonus", "bonus", {3: -2, 6: -1, 9: 0, 13: 1})]
)


@pytest.mark.parametrize(
    ("formula", "total"),
    [
        ("Know-how / 2", 4),
        ("know how", 8),
        ("Know - How", 1),
        ('"Know"-How', 1),
        ("“sixth  SENSE” + 1", 5),
        ("Sixth sense x 2", 8),
        ("STRASSE + ΣΟΦΌΣ+力量+शक्ति", 27),
        ('d6 * 0 + "d6"', 50),
        ("2nd wind + 2", 12),
        ("max(Max Hits, Round) + round(1/2)", 13),
        ('6" blade + "6"" blade"', 26),
        ("(Know)d(Hit die)", 3),
        ("Gun-2 + Gun 2", 52),
        ("@skill and not Gun", 0),
        ("bonus(Gun) + Bonus(1) + bonus(8.9)", -2),
    ],
)
def test_names(formula, total):
    values = {name: number(level).named(name) for name, level in LEVELS.items()}
    roll = seeded("")(Wanted("", "", parse(formula, KNOWN), values))
    assert roll.total == total
    assert working(roll.value)


def test_an_unknown_name_offers_the_nearest():
    with pytest.raises(Refusal, match=r'no name "sixht sense" here.*mean 1d6\+Sixth sense - 1\?'):
        parse("1d6+sixht sense - 1", KNOWN)


def structure(node):
    own = {name: part for name, part in vars(node).items() if name not in ("parts", "ops", "place")}
    return type(node), own, list(node.ops), [structure(part) for part in node.parts]


def check_round_trip(formula):
    again = parse(str(formula), KEYS)
    assert (structure(again.root), again.comment) == (structure(formula.root), formula.comment)


def test_printing_and_parsing_again_gives_the_same_tree():
    random, names = Random(0), ["Know-how", '"6"" blade"', "力量"]
    for _ in range(300):
        check_round_trip(parse(formulas.formula(random, names, depth=2)[0], KNOWN))


PIECES = [
    *"d d d6 2d6 3d4 d% dF kh kl k dl dh ro rr r ! ! min max cs x".split(),
    *"+ - * / ( ( ) ) , . = != < >=".split(),
    *'0 1 1 2 3 6 20 100 1000 999999 1.5 [a] [ # " ² × floor( if( abs( max( Gun Know-how'.split(),
    *(" and ", " or ", "not ", " ", "(1d4)", "(0)", "(-1)"),
]


@st.composite
def nearly_formulas(draw):
    """A sound one, with a few pieces put in or put in place of others."""
    random = draw(st.randoms(use_true_random=True))
    text = formulas.formula(random, ["Gun"], depth=random.choice([0, 0, 1]))[0]
    for _ in range(random.randint(0, 4)):
        at = random.randint(0, len(text))
        text = text[:at] + random.choice(PIECES) + text[at + random.choice([0, 0, 1, 2]) :]
    return text


ANYTHING = nearly_formulas() | st.lists(st.sampled_from(PIECES)).map("".join) | st.text()


@given(st.lists(ANYTHING, min_size=5, max_size=5))
def test_fuzz_any_text_gives_a_result_or_a_refusal(texts):
    values = {name: number(level).named(name) for name, level in LEVELS.items()}
    for text in texts:
        try:
            formula = parse(text, KNOWN)
        except Refusal as refusal:
            assert "\n" not in str(refusal)
            continue
        check_round_trip(formula)
        try:
            roll = seeded(text.encode(errors="replace").hex())(Wanted("", "", formula, values))
        except Refusal:
            assert formula.needs or formula.span.risk, "A roll was refused with no warning."
            continue
        assert working(roll.value)
        if not formula.needs:
            assert formula.low <= roll.total <= formula.high
            check_odds(text, roll.total)


def check_odds(text, total):
    try:
        odds = rollsheet.odds(text)
    except Refusal as refusal:
        assert "too long" in str(refusal) or parse(text).span.risk
    else:
        assert total in odds.ways
