import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from support.door import EMPIRE, FUZION, LEAD, door

VIEWS = [
    door.roll(game, {"name": name})
    for game, name in ((LEAD, "Zoë"), (FUZION, "Bo"), (EMPIRE, "Ann"))
]
ENTRIES = [
    {"record": view["record"], "notes": f"note {n}", "updated": n + 1}
    for n, view in enumerate(VIEWS)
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


def test_a_deleted_entry_waits_thirty_days_with_its_notes_and_earlier_versions(phone):
    phone.restore(ENTRIES)
    phone.restore([{"record": door.act(VIEWS[1], "roll", expression="1d6")["record"]}])
    for name in ("Zoë", "Ann", "Bo"):
        phone.tap(f"More for {name}")
        phone.confirm("Delete")
    phone.sees("Nothing is saved yet")
    assert json.loads(phone.download("Back up"))["entries"] == []
    phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=29))
    phone.visit("#/library").tap("Recently deleted (3)")
    phone.tap("Bring back", first=True)
    phone.sees("Bo is back")
    phone.tap("Delete for good", first=True)
    listed(phone).to_have_text(["Bo", "Zoë"])
    phone.page.clock.set_fixed_time(datetime.now() + timedelta(days=31))
    phone.visit("#/library").engine()
    expect(phone.button("Recently deleted", exact=False)).to_have_count(0)
    (entry,) = json.loads(phone.download("Back up"))["entries"]
    assert (entry["notes"], len(entry["earlier"])) == ("note 1", 1)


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
    expect(phone.page.locator(".saved")).to_have_text("Not saved")
    phone.page.reload()
    expect(phone.field("Private notes")).to_have_value("secret")
