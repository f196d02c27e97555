import json

import pytest
from playwright.sync_api import expect

from support import known
from support.device import backup_of, summary
from support.door import EMPIRE, FUZION, LEAD, door

ZOE, BO, ANN = VIEWS = [
    door.roll(game, {"name": name})
    for game, name in ((LEAD, "Zoë"), (FUZION, "Bo"), (EMPIRE, "Ann"))
]
ENTRIES = [
    {"record": view["record"], "notes": f"note {n}", "updated": n + 1}
    for n, view in enumerate(VIEWS)
]


def played(view):
    return door.act(view, "roll", expression="1d6")


def backed_up(phone):
    entries = json.loads(phone.download("Back up"))["entries"]
    return sorted(json.dumps(entry, sort_keys=True) for entry in entries)


def test_a_backup_holds_everything_and_restores_however_an_editor_saved_it(
    new_phone, rollsheet, tmp_path
):
    batch = {"record": door.batch(LEAD, name="Guards")["record"], "marks": {"2": {"wounds": 3}}}
    old = new_phone()
    old.restore([*ENTRIES, batch, {"record": door.table(FUZION, name="Friday")["record"]}])
    old.restore([{"record": summary(played(BO))["record"]}])
    backup = old.download("Back up")
    assert b'"earlier"' in backup
    (tmp_path / "backup.json").write_bytes(backup)
    assert len(json.loads(rollsheet("show", tmp_path / "backup.json", "--format", "json").out)) == 3

    new = new_phone().visit("#/library")
    resaved = json.dumps(json.loads(backup), indent=4, sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    new.give_file("Restore a backup", resaved.encode("utf-16"))
    new.sees("Added 5. Skipped 0")
    new.give_file("Restore a backup", resaved.encode("utf-8-sig"))
    new.sees("Added 0. Skipped 5")
    assert backed_up(new) == backed_up(old)


def test_a_restore_reports_by_name_and_can_be_undone(phone):
    cy = door.roll(LEAD, {"name": "Cy"}, seed="cy")
    phone.restore([{"record": view["record"]} for view in (ZOE, played(BO), ANN, played(cy))])
    before = backed_up(phone)
    incoming = [played(ZOE), BO, door.act(cy, "trauma"), door.roll(LEAD, {"name": "Di"}, seed="di")]
    phone.restore([*({"record": view["record"]} for view in incoming), ENTRIES[2]])
    for text in (
        "Added 2. Updated 2. Skipped 1 already here.",
        "New: Di",
        "Brought up to date: Zoë",
        "and added to: Ann",
        "which is different: Cy",
        "Already here: Bo",
    ):
        phone.sees(text)
    assert phone.library() == ["Ann", "Bo", "Cy", "Cy", "Di", "Zoë"]
    phone.tap("Undo the restore")
    phone.sees("The restore is undone")
    assert backed_up(phone) == before


def test_undoing_a_restore_leaves_what_has_been_changed_since(phone):
    phone.restore(ENTRIES)
    phone.tap("Bo", exact=False, first=True)
    phone.type("Name", "Bob")
    phone.saved()
    phone.page.go_back()
    phone.tap("Undo the restore")
    phone.sees("stays as it is: Bob")
    assert phone.library() == ["Bob"]


def test_restoring_after_editing_a_note_and_an_age_leaves_one_row(phone):
    phone.keep(ZOE).type("Age", 40)
    phone.type("Private notes", "owes Bo 5")
    phone.saved()
    backup = phone.visit("#/library").download("Back up")
    phone.page.locator(".card").click()
    phone.type("Age", 70)
    phone.type("Private notes", "owes Bo 7")
    phone.saved()
    phone.visit("#/library").give_file("Restore a backup", backup)
    phone.sees("Added 0")
    phone.page.locator(".card").click()
    expect(phone.field("Age")).to_have_value("70")
    expect(phone.field("Private notes")).to_have_value("owes Bo 7\n\nFrom another copy:\nowes Bo 5")


def test_two_restores_at_once_add_everything_once(new_phone, server):
    server.held = ".wasm"
    phone = new_phone(service_workers="block").visit("#/library")
    tabs = [phone, phone.another_tab().visit("#/library")]
    for tab in (*tabs, phone):
        tab.give_file("Restore a backup", backup_of(*ENTRIES, {"record": 5}).encode())
        tab.sees("Reading the file")
    server.mend()
    for tab in tabs:
        tab.sees("Set aside 1")
    assert len(backed_up(phone)) == 4


def test_a_big_restore_shows_progress_and_stops_at_the_limit(phone):
    phone.keep(BO).visit("#/library").page.evaluate(
        """() => new MutationObserver(() => {
            window.steps ??= new Set();
            steps.add(document.querySelector("progress[aria-label=Restoring]")?.value);
        }).observe(document, { attributes: true, subtree: true })"""
    )
    records = [
        ZOE["record"] | {"id": f"{n:x}", "choices": {"name": f"Zoë {n}"}} for n in range(2000)
    ]
    phone.give_file("Restore a backup", backup_of(*({"record": r} for r in records)).encode())
    phone.sees("Added 1999. Skipped 0 already here. Did not restore 1. The library is full")
    phone.sees("Not restored: Zoë 1999")
    assert phone.page.evaluate("steps.size") > 10


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"rollsheet": "backup", "format": 1, "entries": [{"rec', "cut short"),
        (b'{"shopping": []}', "not a Rollsheet export or backup"),
        (b'{"rollsheet": "backup", "format": 3, "entries": []}', "newer Rollsheet"),
    ],
)
def test_a_file_that_is_no_backup_changes_nothing(phone, content, message):
    phone.visit("#/library").give_file("Restore a backup", content)
    phone.sees(message)
    assert phone.library() == []


def test_what_cannot_be_read_is_written_back_as_it_was_found(phone):
    unknown = {"record": BO["record"] | {"format": 1, "log": ["fly"], "wings": 2}, "tag": "x"}
    for _ in range(2):
        phone.restore([unknown, {"record": 5}])
        phone.sees("Set aside 2")
    assert backed_up(phone) == sorted(
        json.dumps(e, sort_keys=True) for e in (unknown, {"record": 5})
    )


def test_bringing_back_what_a_restore_has_brought_back_leaves_one_row(phone):
    phone.restore([{"record": played(BO)["record"], "notes": "later"}])
    phone.tap("More for Bo")
    phone.confirm("Delete")
    phone.restore([ENTRIES[1]])
    phone.tap("Recently deleted (1)")
    phone.confirm("Bring back")
    (entry,) = json.loads(phone.download("Back up"))["entries"]
    assert (len(entry["record"]["log"]), entry["notes"][-5:]) == (1, "later")


def test_any_file_given_anywhere_does_the_sensible_thing(new_phone):
    mine, other = new_phone(), new_phone()
    mine.visit("#/open").give_file("Open a JSON export", backup_of(*ENTRIES).encode())
    mine.sees("Added 3")
    mine.tap("More for Bo")
    download = mine.download("Download")
    assert b"note 1" not in download
    mine.confirm("Close")
    mine.tap("Bo", exact=False, first=True)
    expect(mine.field("Private notes")).to_have_value("note 1")

    other.visit("#/open").give_file("Open a JSON export", download)
    other.shows_sheet(BO)
    other.visit("#/library")
    for name, content in (
        ("Bo", download),
        ("Ann", door("export", record=ANN["record"], format="json").encode()),
        ("Zoë", f"here she is {ZOE['link']}".encode()),
        ("Vex", (known.FORMAT_1 / "download.json").read_bytes()),
    ):
        other.give_file("Restore a backup", content)
        other.sees(f"New: {name}")
    assert b"Owes Bo" in other.download("Back up")
