import json
import re
from hashlib import sha256
from textwrap import fill
from urllib.parse import quote

import pytest

from rollsheet.formats import link
from rollsheet.formats.dictionary import DICTIONARY, FORMAT_1
from support.door import EMPIRE, FUZION, GAMES, LEAD, Refused, door
from support.strategies import EMPIRE_STATS

LONGEST_SEED = "stormy-walrus-999999"
VIEW = door.roll(LEAD, {"name": "Zoë 李", "age": 70})
LINK = VIEW["link"]


@pytest.mark.parametrize("game", GAMES)
def test_an_untouched_link_is_short_readable_and_safe_in_chat(game):
    text = door.roll(game, seed=LONGEST_SEED)["link"]
    assert len(text) <= 100
    assert f"/{game}/{LONGEST_SEED}/" in text
    assert re.fullmatch("#[A-Za-z0-9./-]+[A-Za-z0-9]", text)


@pytest.mark.parametrize(
    ("game", "choices"),
    [
        (
            LEAD,
            {"age": 117, "dwarfism": "yes", "arrange": "3,8,1,6,2,7,5,4", "bonus": "coordination"},
        ),
        (
            EMPIRE,
            {"column": "female", "endurance": 13, "race": "human"}
            | {f"better.{id}": n * 7 % 19 + 1 for n, id in enumerate(EMPIRE_STATS)},
        ),
        (FUZION, {"method": "assign", "extra-rolls": 2, "arrange": "12,3,7,1,9,11,5,2,8,4"}),
    ],
)
def test_every_choice_a_long_name_and_a_full_ancestry_fit_in_400(game, choices):
    name = "QwZxJvKpBgYfHmUdLcRtNsEoAiXyVk"
    view = door.roll(game, choices | {"name": name}, seed=LONGEST_SEED)
    assert len(view["link"]) <= 250
    view = door("make-mine", record=view["record"])["view"]
    for n in range(20):
        view = door.change(view, {"name": f"{name[:-2]}{n:02}"})
    assert len(view["record"]["past"]) == 12
    assert len(view["link"]) <= 400


@pytest.mark.parametrize(
    "pasted",
    [
        "{}",
        "https://a.example/x/{}",
        "see <https://a.example/{}>.",
        "Here: {}. Next",
        "({})\r\n",
        "\ufeff {} ",
    ],
)
def test_a_link_opens_among_other_text(pasted):
    assert door.open(pasted.format(LINK)) == VIEW


def test_a_link_opens_without_its_hash_sign():
    assert door.open(LINK[1:]) == VIEW


def test_every_cut_is_called_a_cut():
    for end in range(2, len(LINK)):
        with pytest.raises(Refused, match="cut short"):
            door.open(LINK[:end])


def test_every_altered_character_is_noticed():
    for at in range(1, len(LINK)):
        for other in {"0", "7", "q", "-", ".", "/", LINK[at].swapcase()} - {LINK[at]}:
            with pytest.raises(Refused, match="has been altered"):
                door.open(LINK[:at] + other + LINK[at + 1 :])
    with pytest.raises(Refused, match="has been altered"):
        door.open(LINK + "x")


def sealed(content, system=LEAD):
    return link.seal(f"{system}/seed/{link.pack(json.dumps(content).encode())}")


@pytest.mark.parametrize(
    "text",
    [
        link.seal("anything/at/all", version=3),
        sealed({"kind": "character", "revision": 2}),
    ],
)
def test_a_link_from_a_newer_release_asks_for_an_update(text):
    with pytest.raises(Refused, match="made by a newer Rollsheet"):
        door.open(text)


@pytest.mark.parametrize(
    ("content", "system", "named"),
    [
        ({}, "next-game", 'game "next-game"'),
        ({"choices": {"gravity": "low"}}, LEAD, 'choice "gravity"'),
        ({"kind": "table", "choices": {"gravity": "low"}}, LEAD, 'choice "gravity"'),
        ({"kind": "starship"}, LEAD, 'kind "starship"'),
        ({"log": ["fly"]}, LEAD, 'action "fly"'),
    ],
)
def test_what_this_release_does_not_know_is_named_with_both_causes(content, system, named):
    with pytest.raises(Refused, match=f"{named} is not known.*newer Rollsheet.*edited by hand"):
        door.open(sealed({"kind": "character", "revision": 1} | content, system))


@pytest.mark.parametrize(
    "text",
    [
        link.seal("a" * 64_001),
        LINK + "a" * 64_000,
        link.seal(f"{LEAD}/{link.pack(b' ' * 20_000_000)}"),
    ],
    ids=["long", "padded", "bomb"],
)
def test_an_oversized_link_names_the_limit(text):
    with pytest.raises(Refused, match="64,000 characters, and 1 MB"):
        door.open(text)


@pytest.mark.parametrize(
    "content",
    [
        {"log": ["check|stat=nerve|b"]},
        {"log": ["check|stat=nerve"]},
        {"log": ["undo"]},
        {"log": ["line|name=a\ud800"]},
        {"log": ["therapy|stat=nerve|result=success"]},
        {"log": ["guess|11"]},
        {"dice": {"strength:2d4": "4 4"}},
        {"summary": {"entries": 1, "digest": 0, "tally": {"adjusted.sanity": 5}}},
        {"summary": {"entries": 1, "digest": 0, "tally": {"restored.nerve": 1}}},
        {"summary": {"entries": 1, "digest": 0, "tally": {"lost.nerve": 50}}},
        {"choices": {"age": 30}},
    ],
    ids=str,
)
def test_a_right_checksum_does_not_excuse_impossible_contents(content):
    with pytest.raises(Refused):
        door.open(sealed({"kind": "character", "revision": 1} | content))


def test_an_illegal_answer_in_a_link_falls_back_with_a_notice():
    view = door.open(sealed({"kind": "character", "revision": 1, "choices": {"age": "500"}}))
    assert view["particulars"][0] == ["Age", "30"]
    assert "Age went back to its default" in view["notices"][0]


def test_pasted_text_gives_each_link_or_its_problem():
    other = door.roll(FUZION)["link"]
    found = door(
        "read-links", text=f"Ann: https://a.example/{LINK}\nBo: {other[:-3]}\n{other}, {LINK}"
    )
    systems = [each.get("record", {}).get("system") for each in found["found"]]
    assert systems == [LEAD, None, FUZION]


def test_the_dictionary_is_frozen():
    assert sha256(FORMAT_1).hexdigest()[:16] == "cd8c72346ff70e4e"
    assert DICTIONARY.endswith(FORMAT_1)
    assert sha256(DICTIONARY).hexdigest()[:16] == "bd049867880049fd"


@pytest.mark.parametrize("gap", ["\n", "\r\n> > ", " ", "=\r\n", "\u200b", "\xad", "%0D%0A", "%20"])
def test_a_link_broken_anywhere_opens(gap):
    for at in range(1, len(LINK)):
        assert door.open(f"See https://a.example/{LINK[:at]}{gap}{LINK[at:]}.\nBye") == VIEW
    assert door.open(gap.join(LINK)) == VIEW


def test_wrapped_links_keep_their_order_and_a_cut_one_takes_no_words_for_its_own():
    other = door.roll(FUZION)["link"]
    text = fill(f"{LINK}\n{other[:-9]} and then some more words {other}", 30)
    found = door("read-links", text=text)["found"]
    assert [each.get("record", {}).get("system") for each in found] == [LEAD, None, FUZION]
    with pytest.raises(Refused, match="cut short"):
        door.open(f"{LINK[:-9]}\nand then some more words")


def test_a_percent_encoded_link_opens():
    once = quote(f"https://a.example/{LINK}", safe="")
    for text in (LINK.replace("/", "%2f"), once, f"https://b.example/?u={quote(once)}&x=1"):
        assert door.open(text) == VIEW
