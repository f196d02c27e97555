"""The Python library. docs/python.md's examples run too, in test_docs.py."""

import copy
import io
import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from html.parser import HTMLParser

import pytest

import rollsheet as library
from rollsheet import Refusal, compare, load, npcs, roll
from rollsheet.character import history
from rollsheet.formats import link
from support.door import ELEVENS, EMPIRE, FUZION, GAMES, LEAD, SIXES, door, values
from support.known import FORMAT_1, PINNED

VEX = roll(LEAD, seed="vex", choices={"name": "Vex"}, dice=SIXES)
TABLE = door.table(FUZION, {"method": "pool"}, seats="Ann,Bo", name="Friday")


def numbers(character):
    return {id: each.value for id, each in character.values.items()}


@pytest.mark.parametrize("game", GAMES)
def test_the_library_the_command_line_and_the_page_agree(game, rollsheet):
    character = roll(game, seed="Rusty  Otter")
    assert f"{character}\n" == rollsheet("roll", game, "--seed", "rusty otter").out
    assert character.link == door.roll(game, seed="rusty otter")["link"]
    played = character.act("roll", {"expression": "2d6+1"}, dice=[6, 5])
    action = ("roll", "--set", "expression=2d6+1", "--dice", "6 5", "--format", "json")
    assert json.loads(rollsheet("play", character.link, *action).out)["link"] == played.link
    assert values(door.open(played.link)) == numbers(played)
    assert played.last_roll[1:] == (12, (6, 5), "", None, "2d6 [6, 5] + 1 = 12.")


def test_with_no_seed_and_no_dice_each_is_fresh():
    assert len({roll(LEAD).seed for _ in range(5)}) == 5
    assert len({VEX.act("roll", {"expression": "9d1000"}).last_roll.faces for _ in range(5)}) == 5


def test_a_value_is_exact_and_is_found_by_its_label():
    found = roll(EMPIRE, dice=ELEVENS).values
    reasoning = found["reasoning"]
    assert (reasoning.label, reasoning.value, reasoning.exact) == ("Reasoning", 6, Fraction(11, 2))
    assert pickle.loads(pickle.dumps(reasoning)) == reasoning != found["presence"]
    with pytest.raises(TypeError):
        max(found.values())
    assert type(found["size"].exact) is Fraction
    assert found["Starting money"] == found["starting-money"]
    assert "nerve" not in found


@pytest.mark.parametrize(
    ("choices", "typed"),
    [
        ({"Age": 70.0, "dwarfism": True}, {"age": "70", "dwarfism": "yes"}),
        ({"remove": {"nerve", "agility"}}, {"remove": "agility,nerve"}),
        ({"arrange": (2, 1, 3, 4, 5, 6, 7, 8)}, {"arrange": "2 1 3 4 5 6 7 8"}),
        ({"age": None, "dwarfism": False}, {"dwarfism": "no"}),
    ],
)
def test_pythons_values_mean_what_would_be_typed(choices, typed):
    assert roll(LEAD, seed=0, choices=choices) == roll(LEAD, seed="0", choices=typed)


def test_dice_may_be_any_iterable_or_text():
    assert roll(LEAD, seed="vex", choices={"name": "Vex"}, dice=iter([2, 3] * 8)) == VEX


def test_a_character_cannot_be_changed():
    played = VEX.act("counter", {"name": "Ammo", "value": 6})
    before = played.export("json")
    for name in ("name", "link", "values", "anything"):
        with pytest.raises(AttributeError):
            setattr(played, name, 1)
    for mapping in (played.values, played.counters, played.lines, played.choices):
        with pytest.raises(TypeError):
            mapping["Ammo"] = 1
    played.act("count", {"name": "Ammo", "by": -1}).change({"name": "Other"})
    assert played.export("json") == before


@pytest.mark.parametrize(
    "original",
    [VEX.act("trauma", dice=[20, 1]), load(TABLE["link"]), load(door.batch(LEAD)["link"])],
    ids=repr,
)
def test_a_pickle_opens_in_another_python(original):
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer).link)"
    out = subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(original))
    assert out.decode().strip() == original.link
    assert {copy.deepcopy(original), original} == {original}
    assert original not in (VEX, original.link)


def test_a_refusal_crosses_between_processes():
    with pytest.raises(link.TooLong) as raised:
        load(link.seal("x" * 70_000))
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_each_change_is_newer_and_a_fork_is_different():
    older, named = VEX.change({"age": 70}), VEX.change({"name": "Ann"})
    pairs = [(VEX, load(VEX.link)), (VEX, older), (older.link, VEX), (older, named)]
    assert [compare(*pair).relation for pair in pairs] == ["same", "newer", "older", "different"]
    assert compare(VEX, named).differences == ["Name: Vex → Ann"]


def test_a_choice_of_creation_after_play_gives_a_copy_and_says_so():
    played = VEX.act("check", {"stat": "nerve", "name": "Vexed"})
    aged = played.change({"age": 70})
    assert (played.name, aged.log, compare(played, aged).relation) == ("Vexed", (), "different")
    assert "a copy" in aged.notices[0]


def test_each_action_replays_its_own_row_alone(monkeypatch):
    character, steps, step = load(VEX.link), [], history._replayed
    monkeypatch.setattr(history, "_replayed", lambda *all: steps.append(1) or step(*all))
    for _ in range(40):
        character = character.act("check", {"stat": "nerve"})
    assert len(steps) == len(character.log) == 40


def test_threads_can_play_on_from_one_character():
    def evening(face):
        character = VEX
        for _ in range(30):
            character = character.act("check", {"stat": "nerve"}, dice=[face])
        return character.log

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(evening, range(1, 9))) == [evening(face) for face in range(1, 9)]


def test_a_table_by_link_by_file_or_loaded(tmp_path):
    (path := tmp_path / "table.txt").write_text(f"Join us: https://example.org/{TABLE['link']}")
    table = load(path)
    assert (table.name, table.seats, table.house_rules) == (
        "Friday",
        ("Ann", "Bo"),
        ("Method: Rolled pool",),
    )
    ann = door("roll", table=TABLE["record"], seat="Ann")["view"]["link"]
    assert {roll(table=each, seat="ann").link for each in (TABLE["link"], path, table)} == {ann}
    assert next(npcs(FUZION, 1, table=table)).choices["method"] == "pool"


def test_npcs_are_the_command_lines_and_are_made_as_they_are_reached(rollsheet):
    options = ("--seed", "mob", "--set", "age=20-25", "--format", "json")
    printed = json.loads(rollsheet("roll", LEAD, "--count", 3, *options).out)
    mob = npcs(LEAD, 100_000, seed="mob", choices={"age": "20-25"})
    assert [next(mob).link for _ in range(3)] == [each["link"] for each in printed]


def test_every_pinned_link_loads():
    for pinned in PINNED:
        loaded, sheet = load(pinned["link"]), pinned["sheet"]
        if "npcs" in sheet:
            assert [numbers(npc) for npc in loaded] == [npc[2] for npc in sheet["npcs"]]
        elif "seats" in sheet:
            assert [numbers(roll(table=loaded, seat=s)) for s in loaded.seats] == sheet["seats"]
        else:
            assert numbers(loaded) == sheet["values"]


def test_a_backup_gives_its_characters_and_names_the_rest(rollsheet):
    path = FORMAT_1 / "backup.json"
    ran = rollsheet("show", path, "--format", "json")
    with pytest.warns(UserWarning, match="is left out") as warned:
        characters = load(path)
    assert [each.link for each in characters] == [each["link"] for each in json.loads(ran.out)]
    assert [f"rollsheet: {each.message}" for each in warned] == ran.err.splitlines()


def test_bytes_are_contents_and_never_a_path(tmp_path):
    (path := tmp_path / "vex.json").write_text(VEX.export("json"), "utf-16")
    assert load(str(path)) == load(path.read_bytes()) == load(io.BytesIO(path.read_bytes())) == VEX
    assert library.Character(io.StringIO(f"Mine: {VEX.link}")) == VEX
    with pytest.raises(Refusal, match="no Rollsheet link"):
        load(bytes(path))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: roll("chess"), "Choose from: lead-and-chrome"),
        (lambda: roll(None), "The game cannot be"),
        (lambda: roll(LEAD, choices={"age": 500}), "from 0 to 120"),
        (lambda: roll(LEAD, choices={"age": 7.5}), "whole number"),
        (lambda: roll(LEAD, choices={"age": 10**5000}), "too many digits"),
        (lambda: roll(LEAD, choices={"hair": "red"}), "does not apply"),
        (lambda: roll(LEAD, choices="age=70"), "go in a dict"),
        (lambda: roll(LEAD, choices={"method": "points", "spend": [5] * 8}), "every point"),
        (
            lambda: roll(LEAD, choices={"method": "points"}).change({"spend": [5] * 8}),
            "every point",
        ),
        (lambda: roll(LEAD, dice=[5] * 16), "from 1 to 4"),
        (lambda: roll(LEAD, dice=[]), "needs 2 dice"),
        (lambda: roll(LEAD, seat="Ann"), "needs its table"),
        (lambda: roll(LEAD, table=TABLE["link"]), "plays fuzion"),
        (lambda: roll(table=TABLE["link"]), "a seat from: Ann; Bo"),
        (lambda: roll(table=VEX), "a table is needed"),
        (lambda: npcs(LEAD, 0), "from 1 to 100,000"),
        (lambda: npcs(LEAD, 5, choices={"age": "x"}), "Age must be"),
        (lambda: VEX.act("dance"), "Choose from: check"),
        (lambda: VEX.act("check"), "Fill in"),
        (lambda: VEX.act("check", {"stat": "nerve", "age": 9}), "cannot change in play"),
        (lambda: VEX.act("check", {"stat": "nerve"}, dice=[1, 2]), "Too many dice"),
        (lambda: VEX.share("all"), "Choose from: now"),
        (lambda: VEX.export("pdf"), "Choose from: text"),
        (lambda: load(VEX.link[:-5]), "cut short"),
        (lambda: load(FORMAT_1 / "none"), "no file called"),
        (lambda: load(FORMAT_1), "cannot be read"),
        (lambda: library.Character(TABLE["link"]), "a character is needed"),
        (lambda: library.Character(f"{VEX.link} {roll(LEAD).link}".encode()), "2 entries"),
        (lambda: library.Table("x"), "No Rollsheet link"),
        (lambda: load(None), "No Rollsheet link"),
        (lambda: compare(VEX, FORMAT_1 / "backup.json"), "one is needed"),
    ],
)
def test_bad_input_is_refused_at_once(call, message):
    with pytest.raises(ValueError, match=message) as raised:
        call()
    assert isinstance(raised.value, library.Refusal)


def test_a_notebook_shows_the_sheet_and_users_text_stays_text():
    attack = "<script>x</script>"
    character = roll(LEAD, seed=attack, choices={"name": attack, "label.nerve": attack}, dice=SIXES)
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(character.act("line", {"name": attack, "text": attack})._repr_html_())
    assert tags == {"div", "h4", "p", "br", "table", "tr", "th", "td"}
    assert texts[texts.index("Strength") :][:3] == ["Strength", "6", "2d4 [2, 3] + 1 = 6"]
    assert texts.count(attack) == 3


def test_importing_it_loads_neither_the_odds_nor_what_a_browser_lacks():
    script = (
        "import sys; before = set(sys.modules); import rollsheet; print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "rollsheet.api.rolling" in loaded
    assert {"icepool", "argparse", "html", "secrets", "rollsheet.door"}.isdisjoint(loaded)
