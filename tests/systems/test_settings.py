"""What each game asks, within which limits, and what it shows. The figures are its rules page's."""

from random import Random

import pytest

from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, Refused, door, question, stats
from support.strategies import played


def shown(view):
    return {each["id"] for each in view["questions"] if not each["hidden"]}


@pytest.mark.parametrize(
    ("game", "id", "low", "default", "high"),
    [
        (LEAD, "age", 0, 30, 120),
        (LEAD, "elderly-after", 16, 65, 120),
        (EMPIRE, "rerolls", 0, 0, 12),
        (EMPIRE, "endurance", 0, 0, 99),
        (EMPIRE, "better.size", 0, 0, 99),
        (FUZION, "extra-rolls", 0, 0, 2),
        (FUZION, "points", 10, 45, 70),
    ],
)
def test_numbers(game, id, low, default, high):
    asked = question(door.roll(game), id)
    assert (asked["low"], int(asked["answer"]), asked["high"]) == (low, default, high)


@pytest.mark.parametrize(
    ("game", "method", "settings"),
    [
        (FUZION, "in-order", {"stat-dice"}),
        (FUZION, "assign", {"stat-dice", "extra-rolls"}),
        (FUZION, "pool", {"stat-dice", "cap"}),
        (FUZION, "group-pools", {"stat-dice", "cap"}),
        (FUZION, "tight-pool", {"cap"}),
        (FUZION, "points", {"cap", "points"}),
        (LEAD, "2d4+1", {"bonus"}),
        (LEAD, "1d6+4", set()),
        (LEAD, "points", {"points"}),
    ],
)
def test_a_method_shows_only_the_settings_that_it_uses(game, method, settings):
    view = door.roll(game, {"method": method})
    assert shown(view) & {"stat-dice", "extra-rolls", "cap", "points", "bonus"} == settings


@pytest.mark.parametrize(("game", "high"), [(LEAD, 10), (FUZION, 20)])
def test_the_limits_of_a_copied_stat(game, high):
    rest = [5] * (len(door.roll(game)["blanks"]) - 2)
    door.roll(game, {"copied": str([1, high, *rest])[1:-1]})
    for numbers in ([0, high, *rest], [1, high + 1, *rest]):
        with pytest.raises(Refused, match=f"from 1 to {high},"):
            door.roll(game, {"copied": str(numbers)[1:-1]})


@pytest.mark.parametrize(
    ("game", "id", "most", "item"), [(EMPIRE, "races", 12, "R{}"), (FUZION, "add", 10, "X{}:y")]
)
def test_a_list_takes_its_limit_and_no_two_of_a_name(game, id, most, item):
    def listing(*numbers):
        return door.roll(game, {id: ",".join(item.format(n) for n in numbers)})

    assert len(question(listing(*range(most)), id)["items"]) == most
    with pytest.raises(Refused, match="at most"):
        listing(*range(most + 1))
    with pytest.raises(Refused, match=r"name of its own|is taken"):
        listing(1, 1)


@pytest.mark.parametrize("name", ["Human", "?"])
def test_a_race_needs_a_name_of_its_own(name):
    with pytest.raises(Refused, match="name of its own"):
        door.roll(EMPIRE, {"races": name})


@pytest.mark.parametrize(
    ("game", "settings", "dice", "expected"),
    [
        (LEAD, {}, SIXES, {"Total": 48, "Nerve": 6}),
        (LEAD, {"method": "points"}, None, {"Total": 50}),
        (
            EMPIRE,
            {},
            ELEVENS,
            {"Total of the primaries": 121, "Size": 11, "Age": 21, "Birthday": 1},
        ),
        (
            FUZION,
            {"method": "assign", "extra-rolls": 2},
            "1 1" + " 4" * 10,
            {"Total": 50, "Intelligence": 2},
        ),
        (FUZION, {"method": "group-pools"}, "4 1 6 3", {"Total": 46, "Combat pool": 6}),
        (FUZION, {"method": "tight-pool"}, "1 2 3 4 5", {"Pool": 40}),
        (FUZION, {"method": "points"}, None, {"Pool": 45}),
    ],
)
def test_how_lucky_names_each_roll_with_the_total_first(game, settings, dice, expected):
    rows = door("luck", record=door.roll(game, settings, dice)["record"])
    assert (rows[0]["label"], rows[0]["value"]) == next(iter(expected.items()))
    assert expected.items() <= {row["label"]: row["value"] for row in rows}.items()
    assert dice or rows[0]["beats"] == "0%"


@pytest.mark.parametrize(
    ("game", "line", "no_check"),
    [
        (LEAD, "Size Reflexes Looks Sanity", {"sanity"}),
        (EMPIRE, "Luck Points Reasoning Might Speed", {"age", "height", "luck-points"}),
        (FUZION, "Stun Hits Run", {"hits"}),
    ],
)
def test_what_a_card_shows_and_what_has_a_die_button(game, line, no_check):
    view = door.roll(game)
    assert [word for word in view["card"]["line"].split() if word.istitle()] == line.split()
    checkable = {id for id, stat in stats(view).items() if stat["checkable"]}
    assert "strength" in checkable
    assert no_check <= stats(view).keys() - checkable


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        *((LEAD, {"method": m, "age": 70, "dwarfism": "yes"}) for m in ("2d4+1", "points")),
        (EMPIRE, {"races": "Elf", "races.elf.columns": 2, "skill-bonus": 1, "better.size": 1}),
        *((FUZION, {"method": m, "extra-rolls": 1}) for m in ("assign", "group-pools", "points")),
    ],
)
def test_everything_that_is_asked_rolled_or_done_has_words(game, settings):
    start = door.roll(game, settings)
    view = played(Random(3), start, 20)
    actions = [*view["play"]["actions"], {"id": view["play"]["check"]["action"], "label": "check"}]
    forms = [door("preview", record=view["record"], action=each["id"]) for each in actions]
    try:
        rolls = door("other-dice", record=start["record"], dice={})["view"]["entered"]
    except Refused as needs:
        rolls = needs.dice
    asked = [each for form in (view, *forms) for each in form["questions"]]
    words = [each["label"] for each in (*asked, *actions, *rolls, *view["blanks"])]
    words += [each["title"] for each in (*view["sections"], *view["play"]["log"])]
    words += [text for stat in stats(view).values() for text in (stat["label"], *stat["steps"])]
    assert [text for text in words if not text or "None" in text] == []
    assert [row for row in view["play"]["log"] if "None" in f"{row['detail']}"] == []
