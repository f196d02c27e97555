import pytest

from support.door import LEAD, SIXES, door, shared

START = door.roll(LEAD, {"name": "Ann"}, SIXES)
ONE = door.act(START, "trauma", "20 6")
TWO = door.act(ONE, "check", "3", stat="size")
OTHER_TWO = door.act(ONE, "check", "4", stat="size")


def summary(view):
    return door.open(shared(view, "As they are now"))


@pytest.mark.parametrize(
    ("saved", "incoming", "relation", "may_replace"),
    [
        (ONE, ONE, "same", False),
        (ONE, TWO, "newer", True),
        (TWO, ONE, "older", False),
        (TWO, START, "older", False),
        (TWO, OTHER_TWO, "diverged", False),
        (TWO, door.change(TWO, {"name": "Anna"}), "diverged", False),
        (START, door.change(START, {"age": 70}), "diverged", True),
        (TWO, summary(TWO), "same", False),
        (TWO, summary(OTHER_TWO), "diverged", False),
        (TWO, summary(ONE), "older", False),
        (ONE, summary(TWO), "newer", False),
        (ONE, door.act(summary(ONE), "check", stat="size"), "newer", False),
        (summary(ONE), summary(TWO), "newer", True),
        (summary(TWO), TWO, "newer", True),
    ],
    ids=lambda value: None if isinstance(value, dict) else str(value),
)
def test_how_two_copies_relate(saved, incoming, relation, may_replace):
    found = door("compare", saved=saved["record"], record=incoming["record"])
    assert (found["relation"], found["mayReplace"]) == (relation, may_replace)


def test_it_says_how_they_differ():
    found = door(
        "compare", saved=START["record"], record=door.change(ONE, {"name": "Anna"})["record"]
    )
    assert {"Log: 0 actions → 1", "Name: Ann → Anna", "Sanity: 12 → 11"} <= set(found["details"])
