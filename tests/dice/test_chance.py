from collections import Counter
from fractions import Fraction
from hashlib import sha256
from itertools import product
from math import log2, prod

import icepool
import pytest

from rollsheet.dice import plain_dice
from rollsheet.dice.chance import chance_to_beat, chance_to_outlast, percent, ways
from rollsheet.dice.formulas import parse
from rollsheet.dice.rolls import Wanted, seeded
from rollsheet.formats import words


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


@pytest.mark.parametrize(
    ("text", "die"),
    [
        ("2d10+3", 2 @ icepool.d(10) + 3),
        ("12d20-3d100", 12 @ icepool.d(20) - 3 @ icepool.d(100)),
        ("5-(4dF-1d1)", 6 - 4 @ icepool.Die([-1, 0, 1])),
    ],
)
def test_counting_by_hand_agrees_with_icepool(text, die):
    dice, others = plain_dice.split(parse(text).root)
    assert (dice.ways(), others) == (dict(die.items()), [])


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
    assert faces == [int(digest, 16) % 4 + 1 for digest in digests]


def test_the_widest_allowed_dice_have_exact_odds():
    counts = ways(parse("20d1000"))
    assert (sum(counts.values()), counts[20], counts[21], counts[20_000]) == (1000**20, 1, 20, 1)


@pytest.mark.parametrize("lead", [-7, -2, 0, 1, 6, 7])
@pytest.mark.parametrize(("text", "total"), [("2d4", sum), ("1d4*1d4", prod)])
def test_chances_in_a_contest_agree_with_brute_force(text, total, lead):
    totals = list(map(total, every_roll(4, 4)))
    wins = [sum(own + lead > other for other in totals) for own in totals]
    losses = [sum(own + lead < other for other in totals) for own in totals]
    assert chance_to_beat(parse(text), lead) == Fraction(sum(wins), sum(wins) + sum(losses))
    each = [Fraction(won, won + lost) for won, lost in zip(wins, losses, strict=True)]
    assert chance_to_outlast(parse(text), lead) == sum(each) / len(totals)


def test_only_what_is_certain_is_called_so():
    shares = [0, Fraction(1, 9999), Fraction(1, 3), Fraction(1, 2), Fraction(9998, 9999), 1]
    expected = ["0%", "under 0.1%", "33.3%", "50%", "over 99.9%", "100%"]
    assert [percent(Fraction(share)) for share in shares] == expected


def test_a_new_seed_has_32_bits():
    numbers = [int(words.readable_seed(f"{n}").split("-")[2]) for n in range(2000)]
    spread = max(numbers) - min(numbers)
    assert log2(len(set(words.ADJECTIVES)) * len(set(words.NOUNS)) * spread) >= 32
