"""Changing a game in the editor, and taking characters over to the new version."""

import json
import tomllib

import pytest

from support.door import FUZION, Refused, counters, door, latest, values
from support.games import (
    CELLAR,
    CELLAR_TEXT,
    KNIGHT,
    WORKED_DICE,
    edit,
    encoded,
    file_of,
    game,
    own_table,
    rename,
)

TABLE = own_table()


def rolled(table, settings=None, dice=None, seed="test"):
    view = door("roll", table=table["record"], seed=seed)["view"]
    return door.change(view, settings or {}, dice)


def applied(view, table):
    answer = door("apply-table", record=view["record"], table=table["record"])
    return answer | {"view": door.open(answer["view"]["link"])}


def all_renamed():
    table = TABLE
    for part, row, name in (
        ("stats", 0, "Brawn (raw)"),
        ("stats", 1, "Might"),
        ("numbers", 0, "Rank"),
        ("picks", 0, "Trade"),
        ("values", 1, "Stamina"),
        ("tables", 0, "mod"),
        ("counters", 0, "Life"),
        ("granted", 0, "d6"),
        ("methods", 1, "Bold"),
    ):
        table = rename(table, part, row, name)
    return table


def test_renaming_rewrites_every_use_and_nothing_else():
    file = tomllib.loads(file_of(all_renamed()))
    assert file["values"]["Stamina"] == 'max(1, 1d("d6") + mod(Brawn (raw))) + 3 * (Rank - 1)'
    assert (file["initiative"], file["counters"]["Life"]) == (
        "1d6 + mod(Might)",
        {"max": "Stamina"},
    )
    assert file["picks"]["Trade"]["Knight"] == {"Brawn (raw)": 1, "d6": 8}
    assert (file["renamed"]["Stamina"], file["renamed"]["Might"]) == ("Vigour", "Grace")


def test_renaming_reaches_past_a_mistake_and_spares_longer_names_and_labels():
    table = own_table(
        game("[values]\nHit = 1\n'Hit die' = 2\nA = 'Oops + hit + Hit die + 1[Hit] + (\"HIT\"'")
    )
    assert (
        tomllib.loads(file_of(rename(table, "values", 0, "Blow")))["values"]["A"]
        == "Oops + Blow + Hit die + 1[Hit] + (Blow"
    )


@pytest.mark.parametrize("method", ["in-order", "heroic", "points"])
def test_renaming_moves_no_die_and_renaming_back_leaves_no_trace(method):
    renamed = own_table(file_of(all_renamed()))
    for seed in "abc":
        before = rolled(TABLE, {"method": method}, seed=seed)
        after = rolled(renamed, {"method": method.replace("heroic", "bold")}, seed=seed)
        assert list(values(after).values()) == list(values(before).values())
    assert file_of(rename(rename(TABLE, "stats", 0, "X"), "stats", 0, "Might")) == file_of(TABLE)


def test_a_new_stat_with_an_old_name_has_dice_of_its_own():
    table = edit(
        rename(own_table(game("", "A B Wits")), "stats", 2, "Brains"), "add", "stats", "Wits"
    )
    sheets = [values(rolled(table, seed=seed)) for seed in "abcdef"]
    assert [each["brains"] for each in sheets] != [each["wits"] for each in sheets]
    without = edit(table, "remove", "stats", "Brains", 2)
    assert values(rolled(without, seed="a"))["wits"] == sheets[0]["wits"]


@pytest.mark.parametrize(
    ("name", "cause"), [("grace", "taken"), (" ", "needs a name"), ("x" * 101, "100")]
)
def test_a_bad_name_is_refused_and_not_saved(name, cause):
    for change in (
        lambda: rename(TABLE, "values", 0, name),
        lambda: edit(TABLE, "add", "values", name),
    ):
        with pytest.raises(Refused, match=cause):
            change()


def test_a_draft_is_saved_and_sampled_but_cannot_be_played():
    draft = door.open(edit(TABLE, "set", "values", "10 + Grase", field="formula")["link"])
    view = door("editor", record=draft["record"], part="values", row=0)
    (part,) = (each for each in view["parts"] if each["wrong"])
    assert part["rows"][0]["fields"][1]["mistake"]["pieces"] == ["10 + ", "Grase", ""]
    assert [row["result"] == "—" for row in part["rows"]] == [True, False, False, False]
    assert not draft["card"]["game"]["ready"]
    for use in (lambda: rolled(draft), lambda: applied(rolled(TABLE), draft)):
        with pytest.raises(Refused, match=r"mistake for their GM to mend\. values\.Armour"):
            use()


def test_a_formula_is_offered_the_names_that_it_can_use():
    def names(part, row, at):
        view = door("editor", record=TABLE["record"], part=part, row=row)
        (own,) = (each for each in view["parts"] if each["id"] == part)
        return own["rows"][row]["fields"][at]["names"]

    others = ["Might", "Grace", "Wits", "Level", "Vigour", "Gold", "Past", "Hit die"]
    assert names("values", 0, 1) == [*others, "bonus(", "pasts("]
    assert names("methods", 3, -1) == ["@level", "bonus(", "pasts("]
    assert {"@natural", "Health"} <= set(names("check", 0, 1))


def test_a_late_tap_cannot_remove_another_row():
    with pytest.raises(Refused, match="has moved"):
        edit(edit(TABLE, "remove", "values", "Armour"), "remove", "values", "Armour")


def test_the_editor_stops_where_a_file_would():
    table, rows = TABLE, "\n".join(f"{n} {'word ' * 60}" for n in range(100))
    for at in range(2):
        table = edit(table, "set", "tables", rows, at, "rows")
    table = edit(edit(table, "add", "tables", "c"), "set", "tables", rows, 2, "rows")
    with pytest.raises(Refused, match="100 kB"):
        edit(edit(table, "add", "tables", "d"), "set", "tables", rows, 3, "rows")


def veteran():
    view = rolled(TABLE, KNIGHT | {"name": "Bran"}, WORKED_DICE)
    view = door.act(view, "lines", text="Climb 3 (Grace)\nAxe 1d8 + bonus(Might)")
    view = door.act(door.act(view, "adjust", stat="level", by=1), "damage", name="Health", by=4)
    return door.act(view, "check", "11", stat="might")


@pytest.mark.parametrize("summed", [False, True])
def test_a_character_in_play_follows_every_renaming(summed):
    before = door("summarise", record=veteran()["record"])["view"] if summed else veteran()
    answer = applied(before, all_renamed())
    after = answer["view"]
    assert list(values(after).values()) == list(values(before).values())
    assert (counters(after), after["identity"]) == ([["Life", 8], ["Purse", 60]], ["Knight"])
    assert latest(door.act(after, "use", "10", name="Climb"))["total"] == 10 - 1 + 3
    assert latest(door.act(after, "use", "5", name="Axe"))["total"] == 6
    assert (answer["cause"], answer["frozen"]) == ("table", [])
    assert len(after["play"]["log"]) == len(before["play"]["log"])
    assert {"Might is now called Brawn (raw).", "Health is now called Life."} <= {
        *answer["changes"]
    }
    assert [line for line in answer["changes"] if "none" in line and "Method" not in line] == []


def test_a_revision_keeps_the_log_where_it_still_reads_the_same():
    table = edit(edit(TABLE, "add", "counters", "Luck"), "set", "counters", "Wits", 2, "max")
    table = edit(table, "set", "counters", "Vigour + 10", 0, "max")
    before = veteran()
    after = applied(before, table)["view"]
    assert after["record"]["log"] == before["record"]["log"]
    assert counters(after) == [["Health", 18], ["Purse", 60], ["Luck", 18]]


def test_a_revision_never_changes_how_a_past_roll_came_out():
    after = applied(veteran(), edit(TABLE, "set", "check", "19", field="target"))["view"]
    assert (after["play"]["log"], after["play"]["played"], after["play"]["begun"]) == ([], 4, True)


def test_a_character_in_play_keeps_its_method_and_picks_when_the_defaults_move():
    before = door.act(rolled(TABLE), "check", stat="wits")
    table = edit(edit(TABLE, "up", "methods", "Heroic", 1), "set", "numbers", "5", field="default")
    options = "Thief: Grace +1, Hit die 4\nKnight: Might +1, Hit die 8"
    table = edit(table, "set", "picks", options, field="options")
    assert values(applied(before, table)["view"]) == values(before)


def test_what_a_revision_removes_takes_no_line_with_it():
    table = edit(TABLE, "remove", "tables", "pasts", 1)
    before = door.act(veteran(), "adjust", stat="gold", by=5)
    table = door("load-game", record=table["record"], base64=encoded(game("", "Wits")))["view"]
    after = applied(before, table)["view"]
    assert (values(after), counters(after)) == ({"wits": 18}, [["Health", 8], ["Purse", 60]])
    with pytest.raises(Refused, match=r"no name|no longer in this game"):
        door.act(after, "use", name="Axe")


def test_new_dice_are_asked_of_a_character_with_real_dice():
    table = edit(edit(TABLE, "add", "values", "Age"), "set", "values", "15 + 1d10", 4, "formula")
    answer = door.with_dice("apply-table", "7", record=veteran()["record"], table=table["record"])
    assert (values(answer["view"])["age"], values(answer["view"])["gold"]) == (22, 60)


def test_another_own_game_is_another_game():
    other = own_table(CELLAR_TEXT.replace("Cellar", "Attic"))
    with pytest.raises(Refused, match="another game"):
        applied(rolled(TABLE), other)
    assert applied(rolled(TABLE), edit(TABLE, "set", "game", "Attic", field="name"))["changes"]


def test_a_file_revises_a_table_on_the_command_line(rollsheet, tmp_path):
    first = rollsheet("table", str(CELLAR), "--name", "Friday").out.split()[-1]
    (file := tmp_path / "next.toml").write_text(CELLAR_TEXT.replace("3d6 * 10", "100"))
    second = rollsheet("table", str(file), "--table", first).out.split()[-1]
    found = json.loads(rollsheet("compare", first, second, "--format", "json").out)
    assert found == {"relation": "newer", "differences": ["Value Gold: 3d6 * 10 → 100"]}


def test_house_formulas_use_the_same_editor():
    table = edit(
        edit(door.table(FUZION), "add", "values", "Grit"),
        "set",
        "values",
        "Body + 1",
        field="formula",
    )
    view = door("editor", record=table["record"])
    assert [part["title"] for part in view["parts"]] == [
        "Values",
        "Tables",
        "Counters",
        "Initiative",
    ]
    assert table["houseRules"] == ["Value Grit: Body + 1"]
    assert "choices" not in edit(table, "remove", "values", "Grit")["record"]
    with pytest.raises(Refused, match="takes only values"):
        door("load-game", record=table["record"], base64=encoded(CELLAR_TEXT))


@pytest.mark.parametrize(
    ("options", "calling"),
    [
        ("Priest: Hit die 6\nWarrior: Might +1, Hit die 8\nThief: Grace +1, Hit die 4", "Warrior"),
        ("Warrior: Might +2, Hit die 8\nThief: Grace +1, Hit die 4", "Warrior"),
        ("Thief: Grace +1, Hit die 8", "Thief"),
    ],
)
def test_a_renamed_option_is_followed_and_any_change_of_it_is_named(options, calling):
    answer = applied(veteran(), edit(TABLE, "set", "picks", options, field="options"))
    assert answer["view"]["identity"] == [calling]
    assert f"Calling: Knight → {calling}" in answer["changes"]


def test_an_option_that_is_only_in_the_same_place_is_not_taken_for_the_old_one():
    options = "Priest: Hit die 6\nWarrior: Might +2, Hit die 8\nThief: Grace +1, Hit die 4"
    table = edit(TABLE, "set", "picks", options, field="options")
    answer = applied(rolled(TABLE, KNIGHT), table)
    assert any("Knight is no longer a choice" in line for line in answer["changes"])


def test_a_new_start_leaves_what_a_character_in_play_has():
    table = edit(TABLE, "set", "values", "3d6 * 20", 2, "formula")
    assert counters(applied(veteran(), table)["view"])[1] == ["Purse", 60]
    written = door.act(rolled(TABLE, KNIGHT, WORKED_DICE), "count", name="Purse", by=-5)
    assert "Purse: 55 → 115" in applied(written, table)["changes"]


def test_a_removed_stat_does_not_live_on_in_a_pick():
    table = edit(TABLE, "remove", "stats", "Grace", 1)
    found = [each["text"] for each in door("editor", record=table["record"])["mistakes"]]
    assert 'Values, Armour: There is no name "Grace" here.' in found


def test_adjusting_shows_what_will_follow():
    found = door(
        "preview", record=veteran()["record"], action="adjust", set={"stat": "level", "by": "1"}
    )
    assert found["listing"] == [["Vigour", "12 → 15"]]


def test_a_stat_can_be_renamed_while_the_game_has_no_method():
    table = edit(own_table(game("[values]\nB = 'A * 2'", "A")), "remove", "methods", "M")
    assert tomllib.loads(file_of(rename(table, "stats", 0, "C")))["values"] == {"B": "C * 2"}
