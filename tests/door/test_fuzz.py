"""Whatever comes in, the answer is a sheet or a refusal. Run longer: --hypothesis-profile long"""

import json
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollsheet.door import Door, operations
from rollsheet.errors import Refusal
from rollsheet.formats import link
from support.door import ELEVENS, EMPIRE, FUZION, GAMES, LEAD, Refused, door, shared, values
from support.fights import KIT, Fight, extras
from support.games import knight, own_table
from support.strategies import played

ODD = [
    "",
    "0",
    "-1",
    "1",
    "99999999999",
    "none",
    "1d1",
    "100d1000",
    "2d6!/(1d2-1)",
    "(1d4)dF>=0",
    "-1d6",
    "a:b",
    ",",
    "|",
    "\ud800",
    "\0",
    "x" * 200,
    "points",
    "assign",
    "nerve",
    "luck",
]
texts = st.sampled_from(ODD) | st.text(max_size=12)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 12) | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)


def examples():
    views = [played(Random(1), door.roll(game, {"name": "Ann"}), 12) for game in GAMES]
    views += [door.open(shared(view, "As they are now")) for view in views]
    table = door.table(EMPIRE, {"races": "Elf", "races.elf.size": "3d4"}, seats="Ann,Bo", name="T")
    views += [table, door("roll", table=table["record"], seat="Bo")["view"]]
    views += [door.roll(EMPIRE, dice=ELEVENS), door.roll(FUZION, {"method": "pool", "add": "X:y"})]
    views += [door.batch(LEAD, {"favour": "nerve", "age": "3-9"}, size="2")]
    pinned = {"record": views[-1]["record"], "marks": {"1": {"pinned": True}}}
    views += [door("change-batch", **pinned, set={"remove": "nerve"})["view"]]
    views += [door.tap(table, "seats", "rename", "Ann", "Anne", part="own")]
    views += [door.roll(LEAD, {"copied": "10,3,6,7,4,8,5,6", "age": 70})]
    party = door("new-party", table=table["record"])["view"]["record"]
    views += [door("change-party", record=party, links=views[0]["link"])["view"]]
    written = door.act(door.roll(GAMES[1]), "lines", text="Ride 3 (Might) cost 4\nAxe 1d6 + Might")
    written = door.act(door.act(written, "counter", name="Hits", max="Ride * 2"), "new-session")
    views += [own_table(), door.act(door.open(knight().link), "check", stat="might")]
    guards = door.batch(FUZION, KIT | {"kit.counters": "Ammo Body"}, size="2")
    fight = Fight(guards, views[0], typed=extras(Rat=3)).do("damage", "Ann", "Rat", by="1d6")
    fight.edit("fight-roll", who=0, check="dice:Pistol")
    fight.edit("fight-act", action="down", set={"who": "1"})
    views += [
        fight.view,
        door("keep-wounds", record=guards["record"], fight=fight.view["record"])["view"],
    ]
    return [*views, written, door("summarise", record=written["record"])["view"]]


VIEWS, WARM = examples(), Door()
NAMES = sorted({question["id"] for view in VIEWS for question in view.get("questions", [])})
ANSWERS = [
    "stat",
    "by",
    "when",
    "name",
    "value",
    "text",
    "expression",
    "against",
    "total",
    "size",
    "seats",
    "max",
    "roll",
    "cost",
    "from",
    "list",
    "target",
    "modifier",
    "date",
    "to",
    "unlocked",
    "seed",
    "who",
    "name-0",
    *KIT,
    "kit.counters",
]
answers = st.dictionaries(st.sampled_from(NAMES) | st.sampled_from(ANSWERS), texts, max_size=3)
ACTIONS = """check trauma therapy adjust roll roll-off spend-luck
guess line counter count setting undo judge-guess
use lines move-line damage heal age new-session again recover next leave""".split()


@st.composite
def records(draw):
    """A real record, perhaps with one part of it replaced, added or cut."""
    record = deepcopy(draw(st.sampled_from(VIEWS))["record"])
    how = draw(st.sampled_from(["whole", "choices", "part", "part"]))
    if how == "choices":
        record["choices"] = record.get("choices", {}) | draw(answers)
    holder = record
    while how == "part" and holder:
        key = draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        old = holder[key]
        if not isinstance(old, dict | list) or draw(st.integers(0, 5)) == 0:
            cut = (
                st.integers(0, len(old)).map(lambda n, old=old: old[:n])
                if isinstance(old, str)
                else junk
            )
            holder[key] = draw(junk | cut)
            break
        holder = old
    return record


def unless_refused(call, given):
    """Only this one call may refuse. Whatever is done with its answer must not."""
    try:
        return call(given)
    except (Refusal, Refused):
        return None


@given(records())
def test_well_sealed_links_with_any_contents(record):
    system = record.get("system") if record.get("system") in (*GAMES, "own") else LEAD
    text = link.seal(f"{system}/{link.pack(json.dumps(record).encode())}")
    if view := unless_refused(door.open, text):
        assert door.open(view["link"])["record"] == view["record"]
        if view["kind"] == "character":
            assert all(
                values(view).get(id, 0) >= 0 for id in ("sanity", "luck-points", "nerve", "body")
            )


@given(st.binary(max_size=60) | texts.map(lambda text: text.encode(errors="replace")))
def test_well_sealed_links_with_any_payload(payload):
    for body in (link.pack(payload), payload.hex()):
        with pytest.raises(Refused):
            door.open(link.seal(f"{LEAD}/seed/{body}"))


@given(
    st.lists(junk | st.fixed_dictionaries({"record": records()}), max_size=3), st.integers(0, 400)
)
def test_backups(entries, cut):
    text = json.dumps({"rollsheet": "backup", "format": 1, "entries": entries})
    for content in (text, text[:cut]):
        if read := unless_refused(door.read_file, content):
            assert len(read["found"]) == len(entries)
            cards = door("cards", records=[each.get("record") for each in read["found"]])
            assert all("card" in each or each["problem"] for each in cards)
        assert bool(read) == (content == text)


FIELDS = {
    "set": answers,
    "own": answers,
    "table": records(),
    "like": records(),
    "dice": st.dictionaries(st.sampled_from(["roll-0:1d10", "roll-0:2d10", "luck:2d10"]), texts),
    "seed": texts,
    "seat": texts,
    "links": st.sampled_from([view["link"] for view in VIEWS]) | texts,
    "reroll": st.integers(-1, 3),
    "move": st.fixed_dictionaries(
        {
            "part": st.sampled_from(["set", "own"]),
            "id": st.sampled_from("spend arrange reroll races add seats unlocked age".split()),
            "verb": st.sampled_from("raise lower swap again pick add remove rename".split()),
        }
        | dict.fromkeys(("item", "other"), texts | st.sampled_from(["Ann", "#2", "body"]))
    ),
    "marks": st.dictionaries(st.sampled_from(["0", "1", "9999"]), st.just({"pinned": True})),
    "base64": texts,
}
FIELDS |= dict.fromkeys(("draft", "drop", "apart", "link", "text"), texts)
FIELDS |= dict.fromkeys(("replace", "again", "received", "all", "roll"), st.booleans())
kept = {"notes": texts, "marks": junk, "updated": junk, "until": junk, "cause": junk}
versions = st.lists(st.fixed_dictionaries({"record": records()}, optional=kept), max_size=2)
entry = st.fixed_dictionaries(
    {"record": records(), "key": texts}, optional=kept | {"earlier": versions}
)
ALWAYS = {
    "record": records(),
    "to": records(),
    "fight": st.just(next(view["record"] for view in VIEWS if view["kind"] == "fight")),
    "check": st.sampled_from(["skill:Handgun", "stat:body"]),
    "subject": st.just("stat:nerve") | texts,
    "name": texts,
    "formula": texts,
    "formulas": st.lists(texts, max_size=5),
    "stat": st.sampled_from(["might", "size", "hits"]) | texts,
    "stats": st.just(["might", "vigour"]),
    "verb": st.sampled_from(["set", "add", "remove", "up"]),
    "part": st.sampled_from(["game", "values", "methods", "granted", "renamed"]),
    "field": st.sampled_from(["name", "formula", "kind"]),
    "times": st.just("2") | texts,
    "entry": entry,
    "saved": st.lists(entry, max_size=2),
    "entries": st.lists(entry, max_size=2),
    "records": st.lists(records(), max_size=1),
    "system": st.sampled_from(GAMES),
    "action": st.sampled_from(ACTIONS),
    "format": st.sampled_from(["text", "markdown", "json", "csv"]),
} | dict.fromkeys(("first", "last", "row", "count", "now", "who"), st.integers(1, 2))


@pytest.mark.parametrize("op", dict(operations()))
@given(
    st.fixed_dictionaries(ALWAYS, optional=FIELDS),
    st.dictionaries(st.sampled_from([*FIELDS, *ALWAYS, "-"]), junk, max_size=1),
)
def test_the_door(op, request_fields, spoiled):
    reply = json.loads(
        WARM.handle(json.dumps({"op": op, "entropy": "x"} | request_fields | spoiled))
    )
    assert "ok" in reply or reply["refused"]
    if isinstance(reply.get("ok"), dict) and "view" in reply["ok"]:
        # Whatever the app writes, it can read back.
        record = reply["ok"]["view"]["record"]
        assert door("view", record=record)["view"]["record"] == record


@pytest.mark.parametrize("op", ["roll", "editor", "new-batch"])
def test_half_a_surrogate_pair_is_no_part_of_a_seed(op):
    fields = {"record": own_table()["record"]} if op == "editor" else {"system": LEAD}
    request = {"op": op, "entropy": "x"} | fields
    odd, clean = (WARM.handle(json.dumps(request | {"seed": seed})) for seed in ("a\ud800", "a"))
    assert odd == clean
    assert "ok" in json.loads(clean)


@pytest.mark.parametrize(
    "text", ["", "null", "[]", "{", '{"op": 1}', "[" * 100_000, '"\\' * 100_000], ids=len
)
def test_the_door_refuses_what_is_no_request(text):
    assert "cannot be read" in json.loads(Door().handle(text))["refused"]
