"""A game as a TOML file, in and out."""

import tomllib

import pytest

import rollsheet
from rollsheet import Refusal
from rollsheet.editor.games import STARTERS, starter_file
from support.door import LEAD, door
from support.games import CELLAR, CELLAR_TEXT, edit, file_of, game, own_table

ACCENTED = CELLAR_TEXT.replace("Wits", "Élan")


@pytest.mark.parametrize("text", [CELLAR_TEXT, *(starter_file(id).decode() for id in STARTERS)])
def test_nothing_is_lost_on_the_way_through_the_page(text):
    table = door.open(own_table(text)["link"])
    assert tomllib.loads(file_of(table)) == tomllib.loads(text)


@pytest.mark.parametrize(
    "content",
    [
        ACCENTED.replace("\n", "\r\n").encode("utf-8-sig"),
        ACCENTED.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + ACCENTED.encode("utf-16-be"),
        ACCENTED.replace("\n", "\r").replace("É", "E\u0301").encode(),
        ACCENTED.replace("name =", "Name =").replace("[values]", "[Values]").encode(),
        f"```toml\n{ACCENTED.replace(' ', chr(160))}```".encode(),
        b"# Caf\xe9\n" + ACCENTED.encode(),
    ],
)
def test_it_reads_the_same_however_it_was_saved(content, tmp_path):
    (file := tmp_path / "game.toml.txt").write_bytes(content)
    assert rollsheet.roll(file, seed="a") == rollsheet.roll(ACCENTED.encode(), seed="a")


def test_another_code_page_is_refused_and_not_misread():
    with pytest.raises(Refusal, match="Save it again as UTF-8"):
        rollsheet.roll(ACCENTED.encode("cp1252"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("about =", "abuot =", "^abuot: .*Did you mean about"),
        ("assign =", "asign =", r"^methods\.Heroic\.asign: "),
        (
            'bonus(Grace)"\nVigour',
            'bonus(Grase)"\nVigour',
            r"^values\.Armour: .*Did you mean .*Grace",
        ),
        ('"3d6 * 10"', '"Past * 10"', r"^values\.Gold: Past can be text"),
        ('"3d6 * 10"', '"Gold + 1"', r"^values\.Gold: .*Gold → Gold"),
        ('"3d6 * 10"', "[1]", r"^values\.Gold: "),
        ("Gold =", "WITS =", r"^values\.WITS: .*taken"),
        ("Gold =", "Armour =", 'That line is "Armour = '),
        ("6-8 =", "6-7 =", r"^tables\.bonus: .*gap"),
        ("6-8 =", "6-9 =", r"^tables\.bonus: .*overlap"),
        ("6-8 =", "six =", r"^tables\.bonus\.six: "),
        ("Might = 1", "Might = 'x'", r"^picks\.Calling\.Knight\.Might: "),
        ("Might = 1", "Past = 1", r"^picks\.Calling: Past can be text"),
        ("default = 1", "default = 11", r"^numbers\.Level\.default: "),
        ("[15, 12, 8]", "[15, 12]", r"^methods\.Standard\.values: .*needs 3"),
        ('"24 + 3d6"', '"3d6"', r"^methods\.Points\.points: .*only 3 points"),
        ('"@level"', '"-@level"', r"^methods\.Points\.cost: "),
        ('max = "Vigour"', 'max = "Vigor"', r"^counters\.Health\.max: "),
        ("@natural", "@nat", r"^check\.outcomes\.Triumph: "),
        ("@skill", "@total", r"^check\.roll: "),
        ('"down"', '"sideways"', "^rounding: "),
        ("1d6 + bonus", "1d6 + malus", "^initiative: "),
        ("[check]", "[renamed]\nVigor = 'Stamina'\n[check]", r"^renamed\.Vigor: "),
    ],
)
def test_a_mistake_names_its_key(old, new, message):
    assert old in CELLAR_TEXT
    with pytest.raises(Refusal, match=message):
        rollsheet.roll(CELLAR_TEXT.replace(old, new, 1).encode())


def test_a_circle_shows_its_path():
    with pytest.raises(Refusal, match=r"values\.A: .* A → C → B → A"):
        rollsheet.roll(game("[values]\nA = 'C'\nB = 'A'\nC = 'B + D'\nD = 1"))


def test_a_draft_goes_out_and_comes_back_with_its_mistakes():
    draft = edit(own_table(), "set", "tables", "1-3 a\n9 b", field="rows")
    draft = edit(draft, "set", "picks", "Knight: Might", field="options")
    draft = edit(draft, "set", "values", "10 + (", field="formula")
    assert own_table(file_of(draft))["record"]["choices"] == draft["record"]["choices"]


def test_a_game_file_opens_wherever_a_file_or_a_paste_does():
    for found in (door.read_file(CELLAR_TEXT), door("read-links", text=CELLAR_TEXT)):
        assert found["game"] and found["found"][0]["record"]["system"] == "own"


def test_the_command_line_prints_a_starter_and_the_file_in_a_link(rollsheet):
    assert rollsheet("game", "Rust Runners").out == starter_file("rust-runners").decode()
    link = rollsheet("roll", str(CELLAR)).out.split()[-1]
    assert tomllib.loads(rollsheet("game", link).out) == tomllib.loads(CELLAR_TEXT)
    link = rollsheet("table", LEAD, "--set", "value.Dread=Nerve * 2").out.split()[-1]
    assert tomllib.loads(rollsheet("game", link).out) == {"values": {"Dread": "Nerve * 2"}}
    assert "no own game" in rollsheet("game", door.roll(LEAD)["link"]).err


def test_a_message_with_a_link_is_no_game_file():
    message = f"name = Vex\n{door.roll(LEAD)['link']}"
    assert rollsheet.Character(message.encode()).system == LEAD
