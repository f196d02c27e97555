"""Input as people type and save it gives the clean result, or a refusal that names the cause."""

import json

import pytest

from support.door import EMPIRE, FUZION, LEAD, SIXES, Refused, door, latest, question, values

LINKS = [door.roll(LEAD, seed=f"s{n}")["link"] for n in range(60)]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-8-sig"])
@pytest.mark.parametrize("start", ["[12:03] Zoë: ", "{Zoë} “", "é\xa0"])
def test_a_text_file_of_many_links(encoding, start, rollsheet, tmp_path):
    content = "".join(f"{start}{link}”\r\n" for link in LINKS).encode(encoding)
    seeds = [f"s{n}" for n in range(60)]
    assert [each["record"]["seed"] for each in door.read_file(content)["found"]] == seeds
    (tmp_path / "chat.txt").write_bytes(content)
    shown = json.loads(rollsheet("show", tmp_path / "chat.txt", "--format", "json").out)
    assert [each["seed"] for each in shown] == seeds


def test_json_in_a_code_page_is_refused_since_a_misread_seed_is_another_character():
    text = json.dumps({"record": door.roll(LEAD, seed="zoë")["record"]}, ensure_ascii=False)
    with pytest.raises(Refused, match="UTF-8"):
        door.read_file(text.encode("cp1252"))


@pytest.mark.parametrize("typed", ["1,000", "1 000", "1\u202f000", "+1,000", "1’000"])
def test_thousands(typed):
    assert question(door.roll(EMPIRE, {"skill-bonus": typed}), "skill-bonus")["answer"] == "1000"


@pytest.mark.parametrize("typed", ["1,5", "1,00", "1.000", "0,100", "1,0000", "10 00"])
def test_what_may_be_a_fraction_or_two_numbers_is_refused(typed):
    with pytest.raises(Refused, match="whole number"):
        door.roll(EMPIRE, {"skill-bonus": typed})


def test_thousands_in_dice():
    assert (
        latest(door.act(door.roll(LEAD), "roll", "7", expression="d1,000+2,000"))["total"] == 2007
    )


@pytest.mark.parametrize(
    ("typed", "meant"), [("true", "yes"), (" Y", "yes"), ("1", "yes"), ("FALSE", "no")]
)
def test_yes_and_no(typed, meant):
    assert question(door.roll(LEAD, {"dwarfism": typed}), "dwarfism")["answer"] == meant


@pytest.mark.parametrize("typed", ["Lead & Chrome", "lead&chrome", "LEAD_AND_CHROME"])
def test_a_games_name(typed):
    assert door.roll(typed)["card"]["system"] == LEAD


@pytest.mark.parametrize(
    ("game", "id", "typed", "cause"),
    [
        (EMPIRE, "roll-off-dice", "2d6²", "the sign ²"),
        (EMPIRE, "rerolls", "1²", "the sign ²"),
        (LEAD, "age", "3①", "the sign ①"),
        (LEAD, "sanity-loss", "-2", 'cannot be "-2"'),
        (LEAD, "sanity-loss", "− 2", "Choose from: 1, 2"),
        (FUZION, "cap", "-8", 'not "-8"'),
        (FUZION, "stat-dice", "2d4¹", "the sign ¹"),
    ],
)
def test_no_sign_is_dropped_or_read_as_a_digit(game, id, typed, cause):
    with pytest.raises(Refused, match=cause):
        door.roll(game, {id: typed})


def test_a_setting_that_format_1_logged_as_typed_replays_as_it_did():
    view = door.roll(LEAD, dice=SIXES)
    with pytest.raises(Refused, match='cannot be "-2"'):
        door.act(view, "setting", name="sanity-loss", value="-2")
    log = ["setting|name=sanity-loss|value=-2", "trauma|k1"]
    assert values(door("view", record=view["record"] | {"log": log})["view"])["sanity"] == 10
    record = door.roll(EMPIRE)["record"] | {"log": ["setting|name=roll-off-dice|value=2d6²"]}
    assert question(door("view", record=record)["view"], "roll-off-dice")["answer"] == "2d62"
