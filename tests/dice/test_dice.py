from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import product
from math import log2

import pytest

from rollsheet.dice.chance import chance_to_beat, chance_to_outlast, percent, ways
from rollsheet.dice.distributions import die_of
from rollsheet.dice.expressions import parse
from rollsheet.dice.rolls import Wanted, seeded
from rollsheet.errors import Refusal
from rollsheet.formats import words


@pytest.mark.parametrize(
    ("typed", "canonical", "low", "high"),
    [
        ("3d6+2", "3d6+2", 5, 20),
        ("d100", "1d100", 1, 100),
        ("D%", "1d100", 1, 100),
        ("4d6kh3", "4d6kh3", 3, 18),
        ("4d6dl1", "4d6kh3", 3, 18),
        ("2d20kl", "2d20kl1", 1, 20),
        (" 2D4 - 1 ", "2d4-1", 1, 7),
        ("2d4−1", "2d4-1", 1, 7),
        ("11 + 3d6", "3d6+11", 14, 29),
        ("1d6-1d4", "1d6-1d4", -3, 5),
    ],
)
def test_expressions_as_people_type_them(typed, canonical, low, high):
    dice = parse(typed)
    assert (str(dice), dice.low, dice.high) == (canonical, low, high)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "not a dice expression"),
        ("3d", "not a dice expression"),
        ("2d6 3", "not a dice expression"),
        ("2d6*2", "not a dice expression"),
        ("7", "no dice"),
        ("0d6", "at least one"),
        ("2d6kh3", "no more than it rolls"),
        ("101d6", "at most 100 dice"),
        ("60d6+41d4", "at most 100 dice"),
        ("1d1001", "1,000 sides"),
        ("1d0", "1,000 sides"),
        ("9" * 90 + "d6", "at most 100 dice"),
    ],
)
def test_bad_expressions_name_their_fault(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse(typed)


def every_roll(*sides):
    return product(*(range(1, most + 1) for most in sides))


BRUTE_FORCE = {
    "2d4+1": Counter(a + b + 1 for a, b in every_roll(4, 4)),
    "3d4kh2+1": Counter(sum(faces) - min(faces) + 1 for faces in every_roll(4, 4, 4)),
    "2d10-2": Counter(a + b - 2 for a, b in every_roll(10, 10)),
    "1d65": Counter(range(1, 66)),
    "1d6-2d4kl1": Counter(a - min(b, c) for a, b, c in every_roll(6, 4, 4)),
    "1d8-1d3": Counter(a - b for a, b in every_roll(8, 3)),
}


@pytest.mark.parametrize("text", BRUTE_FORCE)
def test_exact_odds_agree_with_brute_force(text):
    assert ways(parse(text)) == BRUTE_FORCE[text]
    assert dict(die_of(parse(text)).items()) == BRUTE_FORCE[text]


@pytest.mark.parametrize("text", BRUTE_FORCE)
def test_seeded_dice_are_fair(text):
    expected, rolls, wanted = BRUTE_FORCE[text], 20_000, Wanted("stat", "", parse(text))
    seen = Counter(seeded(f"seed-{n}")(wanted).total for n in range(rolls))
    due = {total: rolls * count / expected.total() for total, count in expected.items()}
    chi_squared, freedom = sum((seen[t] - due[t]) ** 2 / due[t] for t in due), len(due) - 1
    assert set(seen) == set(expected)
    assert chi_squared < freedom + 4 * (2 * freedom) ** 0.5


def test_a_die_is_the_documented_hash_of_its_seed_and_name():
    faces = seeded("rusty-otter-42")(Wanted("nerve", "", parse("2d4"))).faces
    digests = (sha256(f"rusty-otter-42\nnerve/{n}".encode()).hexdigest() for n in (0, 1))
    assert faces == tuple(int(digest, 16) % 4 + 1 for digest in digests)


def test_the_widest_allowed_dice_have_exact_odds():
    counts = ways(parse("20d1000"))
    assert (sum(counts.values()), counts[20], counts[21], counts[20_000]) == (1000**20, 1, 20, 1)


@pytest.mark.parametrize("text", ["21d6", "2d21kh1"])
def test_odds_past_the_limit_are_refused(text):
    with pytest.raises(Refusal, match="at most 20"):
        die_of(parse(text))


@pytest.mark.parametrize("lead", [-7, -2, 0, 1, 6, 7])
def test_chances_in_a_contest_agree_with_brute_force(lead):
    totals = [a + b for a, b in every_roll(4, 4)]
    wins = [sum(own + lead > other for other in totals) for own in totals]
    losses = [sum(own + lead < other for other in totals) for own in totals]
    assert chance_to_beat(parse("2d4"), lead) == Fraction(sum(wins), sum(wins) + sum(losses))
    each = [Fraction(won, won + lost) for won, lost in zip(wins, losses, strict=True)]
    assert chance_to_outlast(parse("2d4"), lead) == sum(each) / len(totals)


def test_only_what_is_certain_is_called_so():
    shares = [0, Fraction(1, 9999), Fraction(1, 3), Fraction(1, 2), Fraction(9998, 9999), 1]
    expected = ["0%", "under 0.1%", "33.3%", "50%", "over 99.9%", "100%"]
    assert [percent(Fraction(share)) for share in shares] == expected


def test_a_new_seed_has_32_bits():
    numbers = [int(words.readable_seed(f"{n}").split("-")[2]) for n in range(2000)]
    spread = max(numbers) - min(numbers)
    assert log2(len(set(words.ADJECTIVES)) * len(set(words.NOUNS)) * spread) >= 32
