import json
import zlib
from hashlib import sha256

import pytest

from rollsheet.copies.compare import relation
from rollsheet.formats.ancestry import fingerprint
from rollsheet.formats.records import from_json
from rollsheet.gm.differences import differences
from support.device import Device, as_format_1, backup_of, summary
from support.door import EMPIRE, FUZION, LEAD, SIXES, Refused, door, latest, shared, values

START = door.roll(LEAD, {"name": "Ann"}, SIXES)
ONE = door.act(START, "trauma", "20 6")
TWO = door.act(ONE, "check", "3", stat="size")
OTHER_TWO = door.act(ONE, "check", "4", stat="size")
OTHER_THREE = door.act(OTHER_TWO, "check", "5", stat="size")
RENAMED = door.change(TWO, {"name": "Anna"})
AGED = door.change(START, {"age": 31})
TABLE, BATCH = door.table(LEAD, name="Friday"), door.batch(LEAD, size="2")
REVISED = door("change-table", record=TABLE["record"], set={"elderly-after": "40"})["view"]
MIRRORED = {"same": "same", "newer": "older", "older": "newer", "different": "different"}


def first(view):
    return door.open(shared(view, "As first rolled"))


def after(op, view, **fields):
    return door(op, record=view["record"], **fields)["view"]


def related(saved, other):
    return relation(from_json(saved["record"]), from_json(other["record"]))


def differing(saved, other):
    return differences(from_json(saved["record"]), from_json(other["record"]))


CASES = {
    "itself": (ONE, ONE, "same"),
    "played on": (ONE, TWO, "newer"),
    "a fork": (TWO, OTHER_TWO, "different"),
    "a longer fork": (TWO, OTHER_THREE, "different"),
    "a longer fork, both summed up": (summary(TWO), summary(OTHER_THREE), "different"),
    "a longer fork, summed up": (TWO, summary(OTHER_THREE), "different"),
    "renamed": (TWO, RENAMED, "newer"),
    "renamed here, played there": (RENAMED, door.act(TWO, "undo"), "different"),
    "a change before play": (START, AGED, "newer"),
    "30, 31 and 30 again": (AGED, door.change(AGED, {"age": 30}), "newer"),
    "30 and 30 again": (START, door.change(AGED, {"age": ""}), "newer"),
    "two changes before play": (AGED, door.change(START, {"age": 32}), "different"),
    "its summary": (TWO, summary(TWO), "same"),
    "played on, summed up": (ONE, summary(TWO), "newer"),
    "both summed up": (summary(ONE), summary(TWO), "newer"),
    "played on from its summary": (ONE, door.act(summary(ONE), "trauma"), "newer"),
    "as first rolled": (TWO, first(TWO), "older"),
    "as first rolled, and as it was": (START, first(TWO), "same"),
    "as first rolled, later on": (ONE, first(TWO), "older"),
    "as first rolled, with a later name": (ONE, first(RENAMED), "different"),
    "as first rolled, before a rename": (RENAMED, first(TWO), "older"),
    "as first rolled, twice": (first(TWO), first(RENAMED), "newer"),
    "format 1 logs": (as_format_1(ONE), as_format_1(TWO), "newer"),
    "format 1 summaries": (as_format_1(summary(ONE)), as_format_1(summary(TWO)), "different"),
    "a format 1 summary and its log": (as_format_1(summary(TWO)), as_format_1(TWO), "same"),
    "a format 1 summary, played on": (
        as_format_1(summary(ONE)),
        summary(door.act(as_format_1(ONE), "undo")),
        "newer",
    ),
    "kept beside it": (after("keep-both", ONE), summary(TWO), "newer"),
    "made mine": (ONE, after("make-mine", ONE), "different"),
    "made mine, and played": (ONE, door.act(after("make-mine", ONE), "undo"), "different"),
    "started again": (TWO, after("restart", TWO), "different"),
    "a table's revision": (TABLE, REVISED, "newer"),
    "two GMs' like tables": (TABLE, door.table(LEAD, name="Friday"), "different"),
    "an NPC's re-roll": (BATCH, after("change-batch", BATCH, reroll=1), "newer"),
    "another game": (START, door.roll(FUZION), "different"),
    "another kind": (START, TABLE, "different"),
}


@pytest.mark.parametrize(("saved", "other", "expected"), CASES.values(), ids=CASES)
def test_how_two_copies_relate(saved, other, expected):
    assert (related(saved, other), related(other, saved)) == (expected, MIRRORED[expected])
    assert bool(differing(saved, other)) == (expected != "same")


def test_a_fingerprint_is_as_the_format_describes_it():
    record = {"kind": "character", "system": LEAD, "revision": 1, "seed": "s"}
    digest = zlib.crc32(b"trauma|1\n")
    text = f"{json.dumps(record, sort_keys=True)}\n1\n{digest}\n0000000a"
    expected = int(sha256(text.encode()).hexdigest()[:8], 16) | 1
    record |= {"format": 2, "id": "ab", "log": ["trauma|1"], "past": ["00000002", "0000000a"]}
    assert fingerprint(from_json(record)) == f"{expected:08x}"


def test_a_summary_that_was_edited_is_not_its_log():
    edited = summary(TWO)
    edited["record"]["summary"]["lines"] = [["Sword", "+3"]]
    assert related(TWO, edited) == related(summary(TWO), edited) == "different"


def test_only_what_was_handed_over_takes_a_place_in_the_ancestry():
    phone = Device(START)
    sent = door.open(phone.share())
    for n in range(30):
        phone.set(name=f"Ann {n}")
    assert related(sent, phone.view()) == "newer"
    assert len(phone.view()["record"]["past"]) == len(sent["record"]["past"]) + 1


def test_the_ancestry_runs_out_after_a_dozen_but_a_log_is_still_proof():
    views = [ONE]
    for _ in range(40):
        views.append(door.act(views[-1], "check", stat="size"))
    assert related(summary(views[27]), summary(views[39])) == "newer"
    assert related(summary(views[27]), summary(views[40])) == "different"
    assert related(views[1], views[40]) == "newer"
    assert related(START, first(views[40])) == "same"
    assert len(views[40]["record"]["past"]) == 14


def test_a_difference_is_shown_whole():
    base = door.act(door.roll(FUZION, {"name": "Ann"}), "counter", name="Ammo", value=6)
    mine = door.act(base, "line", name="Sword", text="+3")
    theirs = door.act(door.change(base, {"name": "Anna"}), "count", name="Ammo", by=-2)
    theirs = door.act(door.act(theirs, "line", name="Rope"), "adjust", stat="presence", by=-1)
    presence = values(base)["presence"]
    assert {
        "Name: Ann → Anna",
        f"Presence: {presence} → {presence - 1}",
        "Ammo: 6 → 4",
        "Sword: +3 → none",
        "Rope: none → listed",
        "Log: 2 actions → 4",
    } <= set(differing(summary(mine), summary(theirs)))
    assert differing(mine, theirs)[-2:] == [
        "Actions no longer in it: Added Sword",
        "Actions now in it: Ammo −2; Added Rope; Presence −1",
    ]
    assert "Other actions may differ too" in differing(mine, summary(door.act(base, "undo")))[-1]
    assert differing(TABLE, REVISED) == ["Elderly after age: 65 → 40"]


@pytest.mark.parametrize(
    ("action", "dice", "answers"),
    [
        ("roll-off", "3 4 9 9", {"stat": "might", "against": -3}),
        ("roll-off", "3 4", {"stat": "luck"}),
        ("guess", "1 2", {}),
        ("roll", "1 5 3 6", {"expression": "4d6kh3-1"}),
    ],
)
def test_luck_can_be_spent_on_the_last_roll_of_a_summary(action, dice, answers):
    view = door.act(door.roll(EMPIRE), "spend-luck", when="before", by=1)
    view = door.act(view, action, dice, **answers)
    assert summary(view)["play"]["latest"]["detail"] == latest(view)["detail"]
    view = door.act(view, "line", name="Rope")
    here, there = (
        door.act(copy, "spend-luck", when="after", by=-1) for copy in (view, summary(view))
    )
    assert (latest(there), values(there)) == (latest(here), values(here))
    with pytest.raises(Refused, match="no roll in this session"):
        door.act(summary(door.act(view, "new-session")), "spend-luck", when="after", by=1)


def test_a_last_roll_that_no_dice_could_give_is_refused():
    record = summary(door.act(door.roll(EMPIRE), "guess"))["record"]
    record["summary"]["memo"]["roll"] = "11 1"
    with pytest.raises(Refused, match="from 1 to 10"):
        door("view", record=record)


@pytest.fixture
def cli(rollsheet):
    def run(*arguments):
        ran = rollsheet(*arguments, "--format", "json")
        assert ran.status == 0, ran.err
        return json.loads(ran.out)

    return run


def test_each_change_on_the_command_line_is_a_hand_over(cli):
    rolled = cli("roll", LEAD, "--seed", "vex")["link"]
    aged = cli("show", rolled, "--set", "age=31")["link"]
    played = cli("play", aged, "line", "--set", "name=Sword", "--share", "now")["link"]
    further = cli("play", played, "trauma", "--set", "name=Vex", "--share", "now")["link"]
    fork = cli("play", played, "remove-line", "--set", "name=Sword", "--share", "now")["link"]
    copy = cli("show", further, "--set", "age=70")["link"]
    for saved, other, expected in (
        (rolled, aged, "newer"),
        (further, rolled, "older"),
        (played, further, "newer"),
        (played, cli("show", played)["link"], "same"),
        (played, cli("show", further, "--share", "first")["link"], "different"),
        (aged, copy, "different"),
    ):
        assert cli("compare", saved, other)["relation"] == expected
    found = cli("compare", further, fork)
    assert found["relation"] == "different"
    assert {"Name: Vex → none", "Sword: listed → none"} <= set(found["differences"])
    table = cli("table", LEAD)["link"]
    for revised in (("table", LEAD, "--table", table), ("show", table)):
        other = cli(*revised, "--set", "method=points")["link"]
        assert cli("compare", table, other)["relation"] == "newer"


def test_compare_reads_files_and_prints_every_format(rollsheet, tmp_path):
    for name, view in (("a", TWO), ("b", door.change(TWO, {"name": "=*Bo*"}))):
        (tmp_path / name).write_text(backup_of({"record": view["record"], "notes": name}))
    expected = {
        "text": "Relation: newer\n  - Name: Ann → =*Bo*\n  - Private notes: a → b\n",
        "markdown": "Ann → =\\*Bo\\*",
        "csv": "newer,Name: Ann → =*Bo*\r\n",
    }
    for format, text in expected.items():
        assert text in rollsheet("compare", tmp_path / "a", tmp_path / "b", "--format", format).out
    assert rollsheet("compare", TWO["link"], "nonsense").status == 2
