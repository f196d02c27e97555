"""A definition comes in a stranger's link or file. Fuzz longer: --hypothesis-profile long"""

import csv
import io
import json
import re
from base64 import b64encode
from random import Random

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

import rollsheet
from rollsheet import Refusal
from rollsheet.editor.games import STARTERS, starter_file
from rollsheet.formats import link
from rollsheet.formats.definitions import FIELDS
from rollsheet.formats.records import Character
from sitebuild.bench.own_games import at_the_limits
from support.door import FUZION, Refused, door, values
from support.games import CELLAR_TEXT, edit, file_of, game, hero, numbers, own_table

FILES = [CELLAR_TEXT, *(starter_file(id).decode() for id in STARTERS)]
WORDS = """Might Grace Level Vigour Past Health bonus pasts( bonus( if( ) ( , + - * / d 1d6 0 1 -1
99 999999999999 (Level)d6! 100d1000 @stat @total @natural @target @level else = > " ' : . [ ] { } #
| dice values points yes total none name method 1-3 2.5 \\ é 李 \0 \ud800""".split()
WORDS += ["\n", "\t"]
texts = st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join) | st.sampled_from(WORDS)


def unless_refused(call, *arguments, **fields):
    try:
        return call(*arguments, **fields)
    except (Refusal, Refused):
        return None


def exercise(view):
    """Whatever opens must go on working."""
    record = view["record"]
    assert values(door.open(view["link"])) == values(view)
    door("chances", record=record)
    for format in ("text", "markdown", "json", "csv", "block"):
        door("export", record=record, format=format)
    for stat in list(values(view))[::3]:
        for action, answers in (("check", {}), ("adjust", {"by": "-1"})):
            view = unless_refused(door.act, view, action, stat=stat, **answers) or view
    summed = door("summarise", record=view["record"])["view"]
    assert values(door.open(summed["link"])) == values(view)


@given(
    st.sampled_from(FILES), st.lists(st.tuples(st.integers(0, 999), texts), min_size=1, max_size=2)
)
def test_fuzz_a_file(file, changes):
    pieces = re.findall(r"\w+|\s+|.", file)
    for at, text in changes:
        pieces[at % len(pieces)] = text
    content = "".join(pieces).encode(errors="replace")
    if made := unless_refused(rollsheet.roll, content, seed="fuzz"):
        exercise(door.open(made.link))
    if table := unless_refused(own_table, content):
        assert file_of(own_table(file_of(table))) == file_of(table)


STORED = [json.loads(own_table(file)["record"]["choices"]["definition"]) for file in FILES]
cells = st.tuples(st.sampled_from(list(FIELDS)), st.integers(0, 5), st.integers(0, 9), texts)


@given(
    st.sampled_from(STORED), st.lists(cells, max_size=3), st.sampled_from(["own", "own", FUZION])
)
def test_fuzz_a_link(stored, changes, system):
    draft = json.loads(json.dumps(stored))
    for part, at, field, text in changes:
        rows = draft.setdefault(part, [[]])
        row, place = rows[at % len(rows)], field % len(FIELDS[part])
        row += [""] * (place + 1 - len(row))
        row[place] = text
    if system == FUZION:
        draft = {
            part: rows for part, rows in draft.items() if part in ("values", "tables", "counters")
        }
    record = Character(system, 1, "fuzz", choices={"definition": json.dumps(draft)})
    if view := unless_refused(door.open, link.write(record)):
        exercise(view)
        unless_refused(door, "odds", record=view["record"])


VERBS = st.sampled_from(["set", "set", "set", "add", "remove", "up", "down"])
TABLE = own_table()
PLAYED = door.act(door("roll", table=TABLE["record"])["view"], "adjust", stat="level", by=1)
PLAYED = door.act(
    door.act(PLAYED, "lines", text="Axe 1d8 + bonus(Might)"), "damage", name="Health", by=2
)


@given(st.lists(st.tuples(VERBS, cells), max_size=4))
def test_fuzz_the_editor_and_apply_what_comes_of_it(changes):
    table = TABLE
    for verb, (part, row, field, text) in changes:
        shown = door("editor", record=table["record"], part=part, row=row)
        rows = next((each["rows"] for each in shown["parts"] if each["id"] == part), [])
        typed = rows[row]["name"] if rows[row:] and verb not in ("set", "add") else text
        own = FIELDS[part][field % len(FIELDS[part])]
        table = unless_refused(edit, table, verb, part, typed, row, own) or table
    assert file_of(own_table(file_of(table))) == file_of(table)
    if not door("editor", record=table["record"])["mistakes"]:
        exercise(door("apply-table", record=PLAYED["record"], table=table["record"])["view"])


def many(count, each):
    return "\n".join(each.format(n) for n in range(count))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (game("", many(41, "S{}")), "40 stats"),
        (game("[values]\n" + many(151, "V{} = 1")), "150 values"),
        (game(many(31, "[tables.t{}]\n1 = 1")), "30 tables"),
        (game("[tables.t]\n" + many(101, "{} = 1")), "100 rows"),
        (game(many(13, "[[methods]]\nname = 'M{}'\ndice = 'd6'")), "12 methods"),
        (game(many(13, "[picks.P{}]\nA = {{}}")), "12 picks"),
        (game("[picks.P]\n" + many(101, "O{} = {{}}")), "100 options"),
        (game("[picks.P.O]\n" + many(151, "N{} = 1")), "150 numbers"),
        (game("[counters]\n" + many(25, "C{} = 1")), "24 counters"),
        (game(f"[values]\nV = '{'1+' * 250}1'"), "500 characters"),
        (game("#" * 100_000), "100 kB"),
        (game("a." * 40_000 + "a = 1"), "too many dots"),
        (game("about = " + "[" * 40_000), "too deep"),
        (game("about = " + "9" * 40_000), "too long"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_past_a_limit_it_is_refused_even_as_a_draft(content, limit):
    for read in (rollsheet.roll, own_table):
        with pytest.raises((Refusal, Refused), match=limit):
            read(content)


def test_a_link_is_held_to_the_same_limits():
    for draft, cause in (({"stats": [["a"]] * 41}, "40 stats"), ({"spells": []}, "update the app")):
        with pytest.raises(Refused, match=cause):
            door.open(
                link.write(Character("own", 1, "x", choices={"definition": json.dumps(draft)}))
            )


def test_a_game_at_the_limits_works_and_has_room_in_its_link_for_play():
    file = at_the_limits()
    made = rollsheet.roll(file).act("adjust", {"stat": "level", "by": 1})
    assert 90_000 < len(file) <= 100_000 and len(made.link) < 32_000
    assert numbers(rollsheet.load(made.link)) == numbers(made)
    assert len(numbers(made)) == 191 and None not in numbers(made).values()


def test_the_longest_chain_has_values_and_refuses_only_the_odds_that_are_too_deep():
    chain = "\n".join(f"V{n + 1} = '{'abs(' * 19}V{n} + 1{')' * 19}'" for n in reversed(range(149)))
    made = hero(f"[values]\n{chain}\nV0 = '1d2'", dice="2")
    assert made.values["v149"].value == 151
    found = door("spreads", record=door.open(made.link)["record"], stats=["v3", "v149"])
    assert [(each["low"], each["high"]) for each in found] == [(4, 5)]


def test_a_characters_dice_have_a_limit_of_their_own():
    made = hero("[values]\n" + many(150, "V{} = '100d10rr<10'"))
    assert (made.values["v0"].value, made.values["v149"].value) == (1000, None)
    assert "20,000 dice" in made.values["v149"].working


HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "=HYPERLINK(1)",
    "@everyone",
    "\x1b[2Jwipe",
    "[a](http://b)",
]


@pytest.mark.parametrize("text", HOSTILE)
def test_its_text_stays_text(text):
    file = {
        "name": text,
        "stats": [text],
        "methods": [{"name": text, "dice": "1d6"}],
        "picks": {f"{text}p": {text: {}}},
        "values": {f"{text}s": {f"{text}v": "t(1)"}},
        "tables": {"t": {"1": text}},
        "counters": {text: {"max": 3}},
        "check": {"roll": "1d6", "outcomes": {text: "else"}},
    }
    made = rollsheet.roll(tomli_w.dumps(file).encode())
    made = made.act("check", {"stat": next(iter(made.values))})
    assert "\x1b" not in "".join(map(made.export, ("text", "markdown", "json", "csv", "block")))
    cells = [cell for row in csv.reader(io.StringIO(made.export("csv"))) for cell in row]
    assert [cell for cell in cells if cell[:1] in tuple("=@+-")] == []
    assert not re.search(r"(?<!\\)(<img|\[a|@everyone)", made.export("markdown"))
    assert "@everyone" not in made.export("block") + made.export(brief=True)
    assert "<img" not in made._repr_html_()


def test_a_game_that_fits_a_file_but_no_link_says_so():
    noise = (b64encode(Random(n).randbytes(600)).decode() for n in range(100))
    with pytest.raises(Refused, match=r"64,000 characters.*game in it has to be shorter"):
        own_table(game("[tables.t]\n" + "\n".join(f"{n} = '{x}'" for n, x in enumerate(noise))))
