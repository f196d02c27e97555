"""Links and backups coming into a library."""

import json
from itertools import permutations

import pytest

from support.device import Device, as_format_1, backup_of, lines, outcomes, summary
from support.door import LEAD, SIXES, Refused, door

START = door.roll(LEAD, {"name": "Ann"}, SIXES)
ONE = door.act(START, "trauma", "20 6")
SWORD = door.act(ONE, "line", name="Sword", text="+3")
FORK = door.act(door.act(ONE, "line", name="Rope"), "check", stat="size")


def entry(view, **more):
    return {"record": view["record"], **more}


def logs(device):
    saved = device.entries[device.key]
    return [len(each["record"].get("log", [])) for each in (saved, *saved["earlier"])]


@pytest.mark.parametrize("stored", [as_format_1, dict], ids=["format 1", "format 2"])
@pytest.mark.parametrize(
    "views",
    [
        *permutations([summary(SWORD), SWORD]),
        *permutations([ONE, SWORD]),
        (ONE, ONE),
        (SWORD, FORK),
    ],
)
def test_an_empty_library_gets_exactly_what_was_backed_up_once(views, stored):
    records = [stored(view)["record"] | {"format": 2} for view in views]
    device, backup = Device(), backup_of(*({"record": record} for record in records))
    assert outcomes(device.restore(backup)) == ["added", "added"]
    assert outcomes(device.restore(backup)) == ["unchanged", "unchanged"]
    assert [saved["record"] for saved in device.entries.values()] == records


@pytest.mark.parametrize("stored", [as_format_1, dict], ids=["format 1", "format 2"])
@pytest.mark.parametrize(
    ("mine", "theirs", "difference"),
    [
        (summary(SWORD), summary(FORK), "Sword: +3 → none"),
        (summary(SWORD), FORK, "Sword: +3 → none"),
        (door.change(ONE, {"name": "Anna"}), FORK, "Name: Anna → Ann"),
    ],
)
def test_a_longer_fork_is_kept_beside_the_saved_copy_once(mine, theirs, difference, stored):
    device, backup = Device(stored(mine)), backup_of(entry(stored(theirs)))
    (placed,) = device.restore(backup)
    assert placed["outcome"] == "both"
    assert difference in placed["remarks"]
    assert outcomes(device.restore(backup)) == ["unchanged"]
    kept, twin = (saved["record"] for saved in device.entries.values())
    assert kept == stored(mine)["record"]
    assert twin["id"] != kept["id"]
    next_link = summary(door.act(stored(theirs), "trauma"))["link"]
    assert device.open(next_link) == placed["key"]
    assert device.view(placed["key"])["card"]["id"] == twin["id"]


def test_many_look_alikes_each_find_their_own_row():
    device, ids = Device(), [f"{n:x}" for n in range(50)]
    for view, outcome in ((ONE, "added"), (SWORD, "updated"), (ONE, "unchanged")):
        backup = backup_of(*({"record": view["record"] | {"id": id}} for id in ids))
        assert set(outcomes(device.restore(backup))) == {outcome}
    assert [saved["record"]["id"] for saved in device.entries.values()] == ids


def test_restoring_after_an_edit_leaves_one_row():
    device = Device(START)
    device.set(name="Anna")
    backup = device.back_up()
    device.set(age=70)
    assert outcomes(device.restore(backup)) == ["unchanged"]
    assert device.view()["particulars"][0] == ["Age", "70"]


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [
        ("owes Bo", "", "owes Bo"),
        ("", "owes Bo", "owes Bo"),
        ("owes Bo\nand Cy", "owes Bo", "owes Bo\nand Cy"),
        ("owes Bo", "owes Bo\r\nand Cy", "owes Bo\r\nand Cy"),
        ("15 gold", "5 gold", "15 gold\n\nFrom another copy:\n5 gold"),
    ],
)
@pytest.mark.parametrize("view", [START, ONE, SWORD], ids=["older", "same", "newer"])
def test_notes_that_differ_are_both_kept_once(mine, theirs, both, view):
    device = Device(ONE)
    device.entries[device.key]["notes"] = mine
    for _ in range(2):
        device.restore(backup_of(entry(view, notes=theirs)))
        assert device.entries[device.key]["notes"] == both


def test_notes_too_long_to_share_a_row_get_one_each():
    device = Device()
    for letter in "abab":
        device.restore(backup_of(entry(ONE, notes=letter * 15_000)))
    assert [saved["notes"][0] for saved in device.entries.values()] == ["a", "b"]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_the_later_pins_stand_and_the_others_are_an_earlier_version(order):
    device, batch = Device(), door.batch(LEAD, size="2")
    for time in (*order, *order):
        device.restore(backup_of(entry(batch, marks={"1": {"pinned": time == 2}}, updated=time)))
    saved = device.entries[device.key]
    assert [each["marks"]["1"]["pinned"] for each in (saved, *saved["earlier"])] == [True, False]
    assert door("earlier", entry=saved)[0]["differences"] == ["NPC 1: pinned → none"]


def test_pins_on_different_npcs_add_up():
    device, batch = Device(), door.batch(LEAD, size="2")
    for row in "12":
        device.restore(backup_of(entry(batch, marks={row: {"pinned": True}})))
    assert device.entries[device.key]["marks"] == {row: {"pinned": True} for row in "12"}


def test_format_1s_wounds_update_an_unhurt_copy_and_other_wounds_are_kept_beside():
    device, batch = Device(), door.batch(LEAD, size="2")
    for wounds in (0, 1, 0, 2, 1, 2):
        device.restore(backup_of(entry(batch, marks={"1": {"wounds": wounds}})))
    healths = [door.rows(device.view(key))[0]["health"] for key in device.entries]
    assert healths == ["1 wound", "2 wounds"]


def test_only_a_link_that_simply_follows_on_updates_with_no_question():
    device = Device(ONE)
    assert device.find(SWORD["link"])["updates"]
    found = device.find(door.change(SWORD, {"name": "Alf"})["link"])
    assert (found["what"], found["updates"]) == ("a newer copy of", False)


@pytest.mark.parametrize(
    ("there", "back", "held"),
    [
        ("log", "log", [3, 2]),
        ("now", "log", [3, 2]),
        ("log", "now", [0, 2]),
        ("now", "now", [0, 2]),
    ],
)
def test_there_and_back_is_one_row_with_its_log_joined_as_far_as_it_is_known(there, back, held):
    phone, laptop = Device(SWORD), Device()
    laptop.open(phone.share(there))
    laptop.write("Rope")
    laptop.set(name="Anna")
    phone.open(laptop.share(back))
    assert (phone.names(), lines(phone.view()), logs(phone)) == (["Anna"], ["Sword", "Rope"], held)
    phone.open(laptop.share("log"))
    assert logs(phone)[0] == 3


def test_a_restore_of_an_older_copy_keeps_the_log_that_the_saved_one_lacks():
    device = Device(summary(SWORD))
    assert outcomes(device.restore(backup_of(entry(ONE)))) == ["filled"]
    assert logs(device) == [0, 1]
    device.restore(backup_of(entry(SWORD)))
    assert logs(device)[0] == 2


def test_ten_earlier_versions_are_kept_and_any_that_hold_log():
    phone, laptop = Device(SWORD), Device()
    laptop.open(phone.share())
    for n in range(15):
        laptop.write(f"Line {n}")
        phone.open(laptop.share())
    assert logs(phone) == [0] * 11 + [2]
    other = Device()
    other.restore(phone.back_up())
    assert logs(other) == logs(phone)
    saved = other.entries[other.key]
    listed = door("earlier", entry=saved)
    assert [each["holdsLog"] for each in listed] == [False] * 10 + [True]
    assert "Line 14: listed → none" in listed[0]["differences"]


def test_a_summary_keeps_its_row_and_a_restore_does_not_undo_it():
    device = Device(SWORD)
    backup = device.back_up()
    device.edit("summarise")
    assert outcomes(device.restore(backup)) == ["unchanged"]
    assert logs(device) == [0, 2]


@pytest.mark.parametrize(
    ("op", "fields", "cause"),
    [
        ("other-dice", {}, "dice"),
        ("apply-table", {"table": door.table(LEAD, {"elderly-after": 40})["record"]}, "table"),
    ],
)
def test_what_is_replaced_is_an_earlier_version(op, fields, cause):
    device = Device(START)
    device.edit(op, **fields)
    (version,) = device.entries[device.key]["earlier"]
    assert (version["record"], version["cause"]) == (START["record"], cause)


def test_a_table_keeps_the_versions_that_were_handed_out():
    device = Device(door.table(LEAD, name="Friday"))
    for age in ("40", "41", "42"):
        device.edit("change-table", set={"elderly-after": age})
        if age == "41":
            device.share()
    earlier = device.entries[device.key]["earlier"]
    assert [each["record"].get("choices") for each in earlier] == [{"elderly-after": "41"}, None]


def test_going_back_is_a_new_change_that_no_restore_undoes():
    phone, laptop = Device(SWORD), Device(SWORD)
    backup = phone.back_up()
    phone.edit("go-back", to=ONE["record"])
    assert outcomes(phone.restore(backup)) == ["unchanged"]
    assert (lines(phone.view()), logs(phone)) == ([], [1, 2])
    found = laptop.find(phone.share())
    assert (found["what"], found["updates"]) == ("a newer copy of", False)
    assert "less play" in found["remark"]
    laptop.write("Rope")
    assert phone.find(laptop.share("log"))["what"] == "a different version of"


def test_a_fork_replaces_the_saved_copy_only_when_told_to_and_is_then_followed():
    phone, laptop = Device(SWORD), Device(FORK)
    with pytest.raises(Refused, match="nothing was updated"):
        door("update", entries=[entry(FORK)], saved=phone.saved(), now=1)
    phone.open(laptop.share(), "replace")
    laptop.write("Torch")
    phone.open(laptop.share())
    assert (lines(phone.view()), logs(phone)) == (["Rope", "Torch"], [0, 0, 2])


def test_a_seed_is_nobodys_copy_but_a_seat_is():
    device, table = Device(START), door.table(LEAD, seats="Ann,Bo")
    assert device.find(door.roll(LEAD)["link"]) is None
    ann = door("roll", table=table["record"], seat="Ann")["view"]
    device = Device(door.change(ann, {"name": "Vex"}))
    revised = door("change-table", record=table["record"], set={"elderly-after": "40"})["view"]
    assert device.find(door("roll", table=revised["record"], seat="Ann")["view"]["link"])["opens"]
    assert device.find(door("roll", table=revised["record"], seat="Bo")["view"]["link"]) is None


def test_a_damaged_earlier_version_does_not_take_its_entry_with_it():
    earlier = [{"record": 5}, entry(ONE, cause="update", until=1)]
    found = door.read_file(backup_of(entry(SWORD, earlier=earlier)))["found"]
    assert (json.loads(found[0]["raw"]), len(found[1]["earlier"])) == ({"record": 5}, 1)


@pytest.mark.parametrize(
    ("text", "backup"),
    [
        (backup_of(entry(ONE)), True),
        (json.dumps(entry(ONE, notes="owes Bo", key="a", rev=3)), True),
        (door("export", record=ONE["record"], format="json"), False),
        (door("export", record=ONE["record"], format="csv"), False),
        (door("export", record=ONE["record"], format="markdown"), False),
        (f"[10:32] Ann: {ONE['link']}", False),
    ],
    ids=["backup", "format 1 download", "json", "csv", "markdown", "chat"],
)
@pytest.mark.parametrize("op", ["read-file", "read-links"])
def test_any_file_reads_the_same_picked_or_pasted(op, text, backup):
    contents = door.read_file(text) if op == "read-file" else door(op, text=text)
    assert [each["record"]["choices"]["name"] for each in contents["found"]] == ["Ann"]
    assert contents["backup"] == backup


def test_the_limit_on_links_is_for_pasting_alone():
    text = "\n".join(door.roll(LEAD, seed=f"s{n}")["link"] for n in range(51))
    assert len(door.read_file(text)["found"]) == 51
    with pytest.raises(Refused, match="at most 50"):
        door("read-links", text=text)
