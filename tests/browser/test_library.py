import json

import pytest
from playwright.sync_api import expect

from support.door import EMPIRE, FUZION, LEAD, door

VIEWS = [
    door.roll(game, {"name": name})
    for game, name in ((LEAD, "Zoë"), (FUZION, "Bo"), (EMPIRE, "Ann"))
]
ENTRIES = [
    {"record": view["record"], "notes": f"note {n}", "updated": n} for n, view in enumerate(VIEWS)
]
PUT = """(entries) => new Promise(async (resolve) => {
    const open = indexedDB.open((await indexedDB.databases())[0].name);
    open.onsuccess = () => {
        const transaction = open.result.transaction("entries", "readwrite");
        for (const entry of entries) transaction.objectStore("entries").put(entry);
        transaction.oncomplete = () => resolve(open.result.close());
    };
})"""


def listed(phone):
    return expect(phone.page.locator(".card b"))


def test_search_sort_duplicate_and_delete_with_undo(phone):
    phone.restore(ENTRIES)
    listed(phone).to_have_text(["Ann", "Bo", "Zoë"])
    phone.page.get_by_label("Sort by").select_option("Game")
    listed(phone).to_have_text(["Bo", "Zoë", "Ann"])
    for search, name in (("ZOE", "Zoë"), ("empire", "Ann"), ("fuzion note", "Bo")):
        phone.field("Search").fill(search)
        listed(phone).to_have_text([name])
    phone.tap("More for Bo")
    phone.confirm("Duplicate")
    expect(phone.field("Private notes")).to_have_value("note 1")
    assert phone.view()["card"]["id"] != VIEWS[1]["card"]["id"]
    phone.tap("More")
    phone.confirm("Delete")
    listed(phone).to_have_text(["Bo"])
    phone.tap("Undo")
    listed(phone).to_have_text(["Bo (copy)", "Bo"])


def test_a_backup_holds_everything_and_restores_however_an_editor_saved_it(
    new_phone, rollsheet, tmp_path
):
    batch = {"record": door.batch(LEAD, name="Guards")["record"], "marks": {"2": {"wounds": 3}}}
    old = new_phone()
    old.restore([*ENTRIES, batch, {"record": door.table(FUZION, name="Friday")["record"]}])
    backup = old.download("Back up")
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

    def content(file):
        return sorted(json.dumps(entry, sort_keys=True) for entry in json.loads(file)["entries"])

    assert content(new.download("Back up")) == content(backup)


def test_restoring_merges_without_losing_either_side(phone):
    played = [door.act(view, "roll", expression="1d6") for view in VIEWS]
    phone.restore([{"record": VIEWS[0]["record"]}, {"record": played[1]["record"]}, ENTRIES[2]])
    phone.page.reload()
    other_notes = {"record": VIEWS[2]["record"], "notes": "different"}
    phone.restore(
        [
            {"record": played[0]["record"]},
            {"record": VIEWS[1]["record"]},
            other_notes,
            {"record": 5},
        ]
    )
    phone.sees("Added 1. Updated 1. Skipped 1 already here. Set aside 1")
    assert phone.library() == ["Ann", "Ann", "Bo", "Zoë"]
    assert {"record": 5} in json.loads(phone.download("Back up"))["entries"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"rollsheet": "backup", "format": 1, "entries": [{"rec', "cut short"),
        (b'{"shopping": []}', "not a Rollsheet backup"),
        (b'{"rollsheet": "backup", "format": 3, "entries": []}', "newer Rollsheet"),
    ],
)
def test_a_file_that_is_no_backup_changes_nothing(phone, content, message):
    phone.visit("#/library").give_file("Restore a backup", content)
    phone.sees(message)
    assert phone.library() == []


def test_a_damaged_entry_hides_no_other_and_is_kept(phone):
    phone.restore(ENTRIES)
    unreadable = {
        "key": "b",
        "rev": 1,
        "updated": 9,
        "notes": "",
        "marks": {},
        "record": {"kind": "x"},
    }
    phone.page.evaluate(
        PUT, [{"key": "a", "card": 7}, unreadable | {"card": {"name": "Cy", "line": ""}}]
    )
    phone.page.reload()
    listed(phone).to_have_text(["Cy", "Ann", "Bo", "Zoë"])
    assert json.loads(phone.download("Download it")) == {"key": "a", "card": 7}
    phone.page.locator(".card").first.click()
    phone.sees("This is damaged")
    phone.go("Library")
    assert len(json.loads(phone.download("Back up"))["entries"]) == 5


def test_a_full_library_refuses_one_more_and_says_why(phone):
    phone.visit("#/library").sees("Nothing is saved yet")
    phone.page.evaluate(PUT, [{"key": f"{n}"} for n in range(2000)])
    phone.visit(VIEWS[0]["link"]).tap("Keep")
    phone.sees("2,000 entries")


def test_notes_stay_out_of_the_link_and_are_never_cut(phone):
    phone.visit(VIEWS[0]["link"]).type("Private notes", "secret")
    phone.saved()
    assert phone.view()["record"] == VIEWS[0]["record"]
    phone.type("Private notes", "x" * 20_001)
    phone.sees("at most 20,000")
    phone.page.reload()
    expect(phone.field("Private notes")).to_have_value("secret")
