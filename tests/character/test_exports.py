import csv
import io
import json

import pytest
from markdown_it import MarkdownIt

from support.door import FUZION, LEAD, SIXES, door

NAMES = [
    "=1+1",
    "<b>",
    "Zoë 李",
    '*a* _b_ `c` [d](e) | ~~f~~ &amp; "g", \\',
    "@ home",
    "-2",
    "# x #",
]


def export(view, format):
    return door("export", record=view["record"], format=format, base="https://a.example/")


def table(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


def rendered(markdown):
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse(markdown)
    parts = (child for token in tokens for child in token.children or [])
    return [part.content for part in parts if part.type == "text"]


@pytest.mark.parametrize("name", NAMES)
def test_users_text_stays_text(name):
    view = door.act(
        door.roll(LEAD, {"name": name, "label.nerve": name}), "line", name=name, text=name
    )
    assert export(view, "text").startswith(f"{name} (Lead and Chrome)\n")
    assert json.loads(export(view, "json"))["name"] == name
    assert f"{name} (Lead and Chrome)" in rendered(export(view, "markdown"))
    assert rendered(export(view, "markdown")).count(name) == 2
    (row,) = table(export(view, "csv"))
    assert row["name"] == (f"'{name}" if name[0] in "=@-" else name)
    batch = door.batch(LEAD, {"label.nerve": name}, size="2")
    assert name in rendered(export(batch, "markdown"))


def test_control_characters_never_reach_a_terminal():
    view = door.roll(LEAD, {"name": "a\x1b[2J\r\nb\u202ec\ud800"})
    assert export(view, "text").startswith("a [2J bc (")


def test_every_format_has_the_state_of_play_and_no_secret():
    view = door.act(door.roll(LEAD, dice=SIXES), "trauma", "20 6")
    view = door.act(view, "counter", name="Ammo", value=7)
    assert {"Sanity: 11 (was 12)", "Ammo: 7"} <= set(export(view, "text").splitlines())
    assert "- **Sanity** 11 (was 12)" in export(view, "markdown")
    (row,) = table(export(view, "csv"))
    assert (row["sanity"], row["nerve-lost"], row["counters"]) == ("11", "1", "Ammo: 7")
    assert door.open(row["link"])["play"]["played"] == 2
    assert json.loads(export(view, "json"))["values"]["sanity"] == {
        "label": "Sanity",
        "value": 11,
        "exact": "11",
        "working": "Geniality 6 + Nerve 6 − 1 (trauma) = 11",
    }


def test_a_gms_stat_cannot_take_a_fixed_column():
    (row,) = table(export(door.roll(FUZION, {"add": "Link:mental", "name": "Ann"}), "csv"))
    assert row["stat.link"].isdigit()
    assert row["link"].startswith("https://a.example/#r2.")


@pytest.mark.parametrize("format", ["text", "markdown"])
def test_text_for_chat_mentions_nobody(format):
    view = door.roll(LEAD, {"name": "@everyone", "label.nerve": "a@here"})
    text = export(door.act(view, "line", name="<@&123>", text="@Bo"), format)
    assert text.count("@") == text.count("@\u200b") >= 4


def test_csv_heads_have_the_tables_names():
    view = door.roll(LEAD, {"label.nerve": "Cool", "label.size": "Link"}, SIXES)
    (row,) = table(export(door.act(view, "trauma", "20 6"), "csv"))
    heads = ("Cool", "Cool lost", "Link (size)", "strength", "age")
    assert [row[head] for head in heads] == ["5", "1", "6", "6", "30"]
    assert "nerve" not in row
    assert "Ци" in table(export(door.roll(FUZION, {"add": "Ци:mental"}), "csv"))[0]


@pytest.mark.parametrize(
    "name",
    [
        "007",
        "1-2",
        "1/2",
        "1e5",
        "12:30 pm",
        "March 1",
        "2-Jan",
        "(5)",
        "$5",
        "50%",
        "TRUE",
        "#N/A",
    ],
)
def test_a_spreadsheet_takes_no_name_for_a_value(name):
    (row,) = table(export(door.roll(LEAD, {"name": name}, seed=name), "csv"))
    assert (row["name"], row["seed"]) == (f"'{name}", f"'{name.lower()}")


@pytest.mark.parametrize("name", ["May", "Agent 007", "R2-D2", "Eve 2", "a; b"])
def test_other_names_are_left_alone(name):
    assert table(export(door.roll(LEAD, {"name": name}), "csv"))[0]["name"] == name


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("name", ["x;=1+1;", 'x;"=1+1";', "x; +1;@a;-1"])
def test_no_cell_is_a_formula_with_either_separator(name, separator):
    view = door.roll(LEAD, {"name": name, "label.nerve": name}, seed=name)
    text = export(door.act(view, "line", name=name, text=name), "csv")
    cells = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
    assert [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))] == []
