import json
import os
import subprocess
import sys

import pytest

from support.door import ELEVENS, EMPIRE, FUZION, GAMES, LEAD, SIXES, door, values


@pytest.fixture
def data(rollsheet):
    def run(*arguments):
        ran = rollsheet(*arguments, "--format", "JSON")
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    return run


def numbers(sheet):
    return {id: value["value"] for id, value in sheet["values"].items()}


@pytest.mark.parametrize("game", GAMES)
def test_it_rolls_what_the_page_rolls(data, game):
    sheet = data("roll", f" {game.upper()} ", "--seed", " Rusty-Otter-42 ")
    view = door.roll(game, seed="rusty-otter-42")
    assert (sheet["system"], sheet["seed"], sheet["link"]) == (game, "rusty-otter-42", view["link"])
    assert numbers(sheet) == values(view)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("format", ["text", "markdown", "json", "csv"])
def test_show_prints_what_roll_printed(rollsheet, data, game, format):
    options = ("--seed", "x", "--set", "name=Zoë 李")
    url = "https://a.example/app/" + data("roll", game, *options)["link"]
    rolled = rollsheet("roll", game, *options, "--format", format)
    assert "Zoë 李" in rolled.out
    assert rollsheet("show", url, "--format", format) == rolled


def test_real_dice_with_spaces_or_commas(data):
    sheet = data("roll", EMPIRE, "--dice", ELEVENS.replace(" ", ", "))
    assert (sheet["values"]["might"]["exact"], sheet["values"]["might"]["value"]) == ("11/2", 6)


def test_a_list_setting_may_be_repeated(data):
    sheet = data("roll", FUZION, "--set", "add=Psyche:mental", "--set", "add=Grit:physical")
    assert {"psyche", "grit"} <= set(sheet["values"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roll", "chess"], "lead-and-chrome, world-of-empire, fuzion"),
        (["roll"], "system"),
        (["dance"], "roll"),
        (["roll", LEAD, "--format", "pdf"], "text, markdown, json, csv"),
        (["roll", LEAD, "--set", "age"], "NAME=VALUE"),
        (["roll", LEAD, "--set", "age=old"], "0 to 120"),
        (["roll", FUZION, "--set", "add=Psyche"], "Psyche:mental"),
        (["roll", LEAD, "--set", "height=3"], "elderly-after"),
        (["roll", LEAD, "--set", "method=best"], "3d4-drop-lowest"),
        (
            ["roll", LEAD, "--set", "method=points", "--set", "spend=6,6,6,6,6,6,6,6"],
            "2 points left",
        ),
        (["roll", LEAD, "--set", "method=points", "--dice", "1"], "Nothing here rolls dice"),
        (["roll", LEAD, "--dice", "1 2 3"], "Toughness (2d4+1) needs 2 dice"),
        (["roll", LEAD, "--dice", "1 2 5 1"], "d4 for Toughness"),
        (["roll", LEAD, "--dice", SIXES + "1"], "last roll is Nerve"),
        (["roll", LEAD, "--seed", "x" * 101], "100 characters"),
        (["roll", LEAD, "--count", "100001"], "100,000"),
        (["roll", LEAD, "--count", "2", "--dice", SIXES], "--count"),
        (["roll", LEAD, "--table", door.roll(LEAD)["link"]], "a table is needed"),
        (["roll", LEAD, "--table", door.table(FUZION)["link"]], "plays fuzion"),
        (["show", "hello"], "No Rollsheet link"),
        (["show", "missing.json"], "no file"),
        (["show", "."], "cannot be read"),
        (["play", door.roll(LEAD)["link"], "guess"], "check, trauma, therapy"),
        (["play", door.roll(LEAD)["link"], "check"], "set stat"),
        (["play", door.roll(LEAD)["link"], "undo"], "nothing to undo"),
        (["play", door.roll(LEAD)["link"], "trauma", "--dice", "20"], "Which stat is lost"),
        (["play", door.roll(LEAD)["link"], "trauma", "--dice", "1 1"], "Too many dice"),
        (["play", door.roll(LEAD)["link"], "trauma", "--set", "age=9"], "cannot change in play"),
        (["gm", FUZION, "judge-guess"], "no tools"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_is_one_line_that_names_its_cause(rollsheet, arguments, cause):
    status, out, err = rollsheet(*arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_play_carries_on_from_link_to_link(data):
    sheet = data("roll", LEAD, "--dice", SIXES)
    sheet = data("play", sheet["link"], "Trauma", "--dice", "13 2", "--set", "sanity-loss=2")
    assert (sheet["last_roll"], numbers(sheet)["sanity"]) == (
        {"faces": [13], "total": 13, "success": False},
        10,
    )
    sheet = data("play", sheet["link"], "line", "--set", "name=Rope")
    assert (sheet["name"], sheet["lines"], "last_roll" in sheet) == ("", {"Rope": ""}, False)
    sheet = data("play", data("play", sheet["link"], "undo")["link"], "undo")
    assert numbers(sheet)["sanity"] == 12
    assert "[undone] Trauma: Fail" in sheet["log"][0]
    assert data("show", sheet["link"], "--share", "now")["log"] == []


def test_a_table_link_from_the_command_line_to_a_seat(data, rollsheet):
    options = ("--name", "Friday", "--set", "method=1d4+6", "--seat", "Ann", "--seat", "Bo")
    table = data("table", LEAD, *options)
    sheet = data("roll", LEAD, "--table", table["link"], "--seat", "bo")
    in_page = door("roll", table=door.open(table["link"])["record"], seat="Bo")["view"]
    assert sheet["link"] == in_page["link"]
    assert "Seats: Ann; Bo" in rollsheet("show", table["link"]).out
    locked = rollsheet(
        "roll", LEAD, "--table", table["link"], "--seat", "Bo", "--set", "method=points"
    )
    assert "set by the table" in locked.err


def test_count_gives_the_pages_npcs(data, rollsheet):
    npcs = data("roll", LEAD, "--seed", "test", "--count", 20, "--set", "age=20-30")
    batch = door.batch(LEAD, {"age": "20-30"})
    assert [npc["name"] for npc in npcs] == [row["name"] for row in door.rows(batch)]
    assert data("show", batch["link"]) == npcs
    assert len(data("roll", LEAD, "--count", 1)) == 1
    assert rollsheet("roll", FUZION, "--count", 5, "--format", "csv").out.count("\r\n") == 6


def test_the_dms_tool(data):
    assert (
        data("gm", EMPIRE, "judge-guess", "--set", "total=15", "--dice", "1 1")["verdict"]
        == "Guesses right"
    )


@pytest.mark.parametrize("format", ["text", "markdown", "csv"])
def test_odds_for_people(rollsheet, format):
    assert ("strength,6,1,4" if format == "csv" else "25%") in rollsheet(
        "odds", LEAD, "--format", format
    ).out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_or_a_backup_that_an_editor_saved_again(data, tmp_path, encoding):
    sheet = data("roll", EMPIRE, "--set", "name=Zoë 李")
    backup = {"rollsheet": "backup", "format": 1, "entries": [{"record": sheet["record"]}]}
    for content, expected in ((sheet, sheet), (backup, [sheet]), ([sheet, sheet], [sheet, sheet])):
        text = json.dumps(content, indent="\t", sort_keys=True, ensure_ascii=False)
        (tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding))
        assert data("show", tmp_path / "file") == expected


def test_an_export_with_stray_spaces_and_numbers_with_points(data, tmp_path):
    sheet = data("roll", LEAD, "--set", "name=Ann")
    record = sheet["record"] | {
        "format": 1.0,
        "kind": " character ",
        "choices": {"name": "Ann\r\n"},
    }
    (tmp_path / "file").write_text(json.dumps({"record": record}))
    assert data("show", tmp_path / "file") == sheet


def test_a_damaged_entry_is_named_and_hides_no_other(rollsheet, tmp_path):
    records = [{"kind": 7}, door.table(LEAD)["record"], door.roll(FUZION)["record"]]
    backup = {"rollsheet": "backup", "format": 1, "entries": [{"record": r} for r in records]}
    (tmp_path / "backup.json").write_text(json.dumps(backup))
    status, out, err = rollsheet("show", tmp_path / "backup.json")
    assert (status, out.splitlines()[0]) == (0, "Fuzion character")
    assert "Entry 1 is left out" in err
    assert "Entry 2 is left out. It is a table: #r2." in err


COMMAND = [sys.executable, "-m", "rollsheet", "roll", FUZION, "--format", "csv", "--count"]


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress_and_a_pipe_does_not():
    reader, terminal = os.openpty()
    subprocess.run([*COMMAND, "400"], stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    assert b"200 of 400 NPCs" in os.read(reader, 1000)
    assert subprocess.run([*COMMAND, "400"], capture_output=True, check=True).stderr == b""


def test_a_reader_that_stops_early_is_no_error():
    with subprocess.Popen(
        [*COMMAND, "100000"], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


def test_a_list_may_be_repeated_for_a_table_and_for_npcs(data):
    twice = ("--set", "add=Psyche:mental", "--set", "add=Grit:physical")
    table = data("show", door.table(FUZION)["link"], *twice)
    assert table["house_rules"] == ["Add: Psyche (mental), Grit (physical)"]
    assert {"psyche", "grit"} <= set(data("show", door.batch(FUZION)["link"], *twice)[0]["values"])
    batch = ("roll", LEAD, "--seed", "x", "--count", 5, "--set")
    assert data(*batch, "favour=nerve", "--set", "favour=agility") == data(
        *batch, "favour=agility,nerve"
    )


def test_seats_are_whole_names_and_keep_their_dice(data):
    table = data("table", LEAD, "--seat", "Smith, John", "--seat", "bo")
    assert table["seats"] == ["Smith, John", "bo"]
    revise = ("table", LEAD, "--table")
    renamed = data(*revise, table["link"], "--rename-seat", "smith, john=Jon")
    renamed = data(*revise, renamed["link"], "--seat", "Cy", "--seat", "Jon", "--seat", "Bo")
    for old, new in (("Smith, John", "Jon"), ("bo", "Bo")):
        before = data("roll", LEAD, "--table", table["link"], "--seat", old)
        assert (
            data("roll", LEAD, "--table", renamed["link"], "--seat", new)["seed"] == before["seed"]
        )


def test_it_says_what_seats_keep_locked(rollsheet):
    status, out, err = rollsheet("table", LEAD, "--seat", "Ann", "--unlock", "method,label")
    assert (status, "Unlocked: label" in out) == (0, True)
    assert "stays locked: Method." in err


@pytest.mark.parametrize(
    "options",
    ["--brief", "--share now", "--format markdown", "--format csv", "--share now --format json"],
)
def test_play_always_shows_the_roll_just_made(rollsheet, options):
    link = door.roll(LEAD, dice=SIXES)["link"]
    out = rollsheet(
        "play", link, "check", "--set", "stat=nerve", "--dice", "7", *options.split()
    ).out
    assert ('"verdict": "Fail"' if "json" in options else "Nerve check: Fail") in out


def test_a_larger_budget_shows_the_build_with_its_points_to_spend(data):
    sheet = data("roll", LEAD, "--set", "method=points", "--set", "spend=10,9,9,9,2,2,2,7")
    after = data("show", sheet["link"], "--set", "points=55")
    assert (numbers(after), after["notices"]) == (numbers(sheet), ["5 points left to spend."])
