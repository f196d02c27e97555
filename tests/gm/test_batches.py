import csv
from hashlib import sha256

import pytest

from rollsheet.formats import words
from support.door import EMPIRE, FUZION, GAMES, LEAD, Refused, door, values


def column(batch, id):
    at = [each["id"].removeprefix("answer:") for each in batch["columns"]].index(id)
    return [row["values"][at] for row in door.rows(batch)]


def change(batch, **fields):
    return door("change-batch", record=batch["record"], **fields)["view"]


@pytest.mark.parametrize("game", GAMES)
def test_growing_a_batch_or_rerolling_one_row_keeps_the_rest(game):
    batch = door.batch(game)
    before, after = door.rows(batch), door.rows(change(batch, own={"size": "25"}, reroll=3))
    assert (len(before), len(after)) == (20, 25)
    assert [row for row in range(20) if before[row] != after[row]] == [2]
    assert len({row["name"] for row in after}) > 20


def test_a_batch_has_a_short_link_whatever_its_size():
    batch = change(door.batch(EMPIRE, name="Guards", size="1000"), reroll=7)
    assert len(batch["link"]) < 160
    assert door.open(batch["link"]) == batch


def test_an_npc_opens_as_the_character_in_its_row():
    batch = door.batch(FUZION, {"method": "pool"})
    npc = door.open(door("npc", record=batch["record"], row=5)["view"]["link"])
    row = door.rows(batch)[4]
    assert (npc["card"]["name"], list(values(npc).values())) == (row["name"], row["values"])


def test_ages_and_columns_vary_unless_fixed():
    assert set(column(door.batch(LEAD, {"age": "22 to 20"}), "age")) == {"20", "21", "22"}
    assert set(column(door.batch(LEAD, {"age": 70}), "age")) == {"70"}
    assert set(column(door.batch(EMPIRE), "column")) == {"Male", "Female"}
    assert set(column(door.batch(EMPIRE, {"column": "female"}), "column")) == {"Female"}


@pytest.mark.parametrize("method", ["2d4+2", "points"])
def test_a_favoured_stat_gets_the_best(method):
    batch = door.batch(LEAD, {"method": method, "favour": "nerve"})
    assert column(batch, "nerve") == [max(row["values"][1:9]) for row in door.rows(batch)]


@pytest.mark.parametrize(
    ("game", "settings", "own", "cause"),
    [
        (EMPIRE, {"favour": "luck"}, {}, "arranged or points spent"),
        (LEAD, {"age": "20-200"}, {}, "0 to 120"),
        (LEAD, {}, {"size": "1001"}, "1 to 1,000"),
    ],
)
def test_bad_batches(game, settings, own, cause):
    with pytest.raises(Refused, match=cause):
        door.batch(game, settings, **own)


def test_the_word_lists_are_frozen():
    lists = (words.ADJECTIVES, words.NOUNS, words.GIVEN_NAMES, words.FAMILY_NAMES)
    assert sha256(repr(lists).encode()).hexdigest()[:16] == "cef1a472f49ab96e"


PINNED = {"3": {"pinned": True}, "4": {"pinned": False}}


@pytest.mark.parametrize("settings", [{"favour": "nerve"}, {"age": "70"}, {"method": "1d4+6"}])
def test_a_pinned_npc_stays_as_they_are(settings):
    batch = door.batch(LEAD)
    after = door.open(change(batch, set=settings, marks=PINNED)["link"])
    others = door.rows(change(batch, set=settings))
    assert others[2] != door.rows(batch)[2]
    assert door.rows(after) == [*others[:2], door.rows(batch)[2], *others[3:]]
    assert door.rows(change(after, own={"size": "5"}))[2] == door.rows(batch)[2]
    assert door.rows(change(after, reroll=3))[2]["name"] != door.rows(batch)[2]["name"]


def test_a_pinned_npc_is_carried_into_a_new_batch():
    batch = door.batch(EMPIRE)
    reply = door("new-batch", record=batch["record"], marks=PINNED)
    same = [old == new for old, new in zip(door.rows(batch), door.rows(reply["view"]), strict=True)]
    assert [row for row, kept in enumerate(same, 1) if kept] == [3]
    assert reply["marks"] == {"3": {"pinned": True}}


def test_a_pinned_npc_from_other_rules_lines_up_and_takes_new_labels():
    batch, pins = door.batch(FUZION, size="2"), {"1": {"pinned": True}}
    settings = {"remove": "willpower", "add": "Psyche:mental", "label.body": "Build"}
    after = change(batch, set=settings, marks=pins)
    assert column(after, "willpower") == [column(batch, "willpower")[0], None]
    assert column(after, "psyche")[0] is None
    text = door("export", record=after["record"], format="csv")
    rows = list(csv.DictReader(text[1:].splitlines()))
    assert [row["Build"] for row in rows] == [str(level) for level in column(batch, "body")]
    assert [bool(row["psyche"]) for row in rows] == [False, True]


def test_favour_keeps_the_stats_that_are_left():
    batch = door.batch(LEAD, {"favour": "nerve,agility"})
    reply = door("change-batch", record=batch["record"], set={"remove": "agility"})
    assert reply["view"]["record"]["choices"]["favour"] == "nerve"
    assert reply["notices"] == ["Agility can no longer be favoured."]


def test_a_race_with_one_column_is_not_listed_as_male():
    batch = door.batch(EMPIRE, {"races": "Golem", "race": "golem"})
    assert "Male" not in door.rows(batch)[0]["values"]
