import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from support.door import FUZION, LEAD, SIXES, door

ANN = door.roll(LEAD, {"name": "Ann"}, SIXES)
SHAKEN = door.act(ANN, "trauma", "20 6")
DEAF = "BroadcastChannel = class { postMessage() {} addEventListener() {} }"


def hold_up_storage(phone):
    """Keeps the library from opening, or busy if it exists, until the returned page closes."""
    holder = phone.another_tab().visit("no-such-page")
    holder.page.evaluate(
        """() => new Promise((resolve) => {
            const spin = (store) => {
                store.get(0).onsuccess = () => resolve(spin(store));
            };
            const open = indexedDB.open("rollsheet:/some/folder/:library", 2);
            open.onupgradeneeded = () => spin(open.result.createObjectStore("x"));
            open.onsuccess = () =>
                spin(open.result.transaction("views", "readwrite").objectStore("views"));
        })"""
    )
    return holder.page


def test_untouched_rolls_are_only_recent_and_a_touch_saves(phone):
    first = phone.visit().roll(FUZION)
    phone.go("Home")
    assert phone.library() == []
    phone.unfold("Recent rolls")
    phone.tap("Unnamed character", exact=False)
    phone.shows_sheet(first)
    phone.shared_link()
    assert phone.library() == ["Unnamed character"]


def test_two_people_who_start_from_one_seed_have_two_characters(phone):
    for name in ("Ann", "Bo"):
        phone.visit(door.roll(LEAD)["link"]).type("Name", name)
        phone.saved()
    assert phone.library() == ["Ann", "Bo"]


def test_a_saved_character_shows_before_python_and_a_change_survives_closing_the_tab(
    new_phone, server
):
    phone = new_phone(service_workers="block").keep(ANN)
    phone.devtools("Network.clearBrowserCache")
    server.held = ".wasm"
    phone.visit(ANN["link"]).shows_sheet(ANN)
    phone.visit().tap("Ann", exact=False)
    phone.shows_sheet(ANN)
    phone.engine("loading")
    phone.type("Age", 10)
    phone.sees("Your change is next")
    phone.go("Home")
    phone.tap("Ann", exact=False)
    phone.type("Name", "Anna")
    later = phone.another_tab()
    phone.page.close()
    later.visit().tap("Ann", exact=False)
    later.sees("Opening")
    server.mend()
    later.shows(strength=4)
    assert later.library() == ["Anna"]


def test_a_saved_character_shows_before_python_when_storage_is_slow(new_phone, server):
    phone = new_phone(service_workers="block").keep(ANN)
    phone.devtools("Network.clearBrowserCache")
    server.held = ".wasm"
    holder = hold_up_storage(phone)
    phone.visit(ANN["link"]).sees("Opening")
    holder.close()
    phone.shows_sheet(ANN)
    phone.engine("loading")


def test_a_change_survives_the_page_being_killed(phone):
    phone.keep(ANN).tap("Play")
    phone.tap("Roll Size", exact=False)
    with phone.page.expect_event("crash"), suppress(Error):
        phone.page.goto("chrome://crash", timeout=3000)
    later = phone.another_tab().visit()
    later.tap("Ann", exact=False)
    later.sees("Size check")
    expect(later.page.locator(".log li")).to_have_count(1)


@pytest.mark.parametrize(
    ("label", "last"), [("Private notes", "owes Bo"), ("Age", "12")], ids=["notes", "choice"]
)
def test_a_reload_between_a_save_and_word_of_it_makes_no_second_copy(phone, label, last):
    phone.keep(ANN).page.evaluate(
        """() => {
            const listen = IDBTransaction.prototype.addEventListener;
            IDBTransaction.prototype.addEventListener = function (type) {
                if (type === "complete") listen.call(this, type, () => (window.onDisk = true));
            };
        }"""
    )
    phone.type(label, 10)
    phone.page.wait_for_function("() => window.onDisk")
    phone.type(label, last)
    phone.page.reload()
    phone.saved()
    expect(phone.field(label)).to_have_value(last)
    assert phone.library() == ["Ann"]


def test_an_unsaved_change_survives_another_tab_saving_the_same_character(phone):
    phone.keep(ANN).type("Private notes", "owes Bo")
    phone.saved()
    other = phone.another_tab().visit(ANN["link"])
    other.saved()
    phone.page.evaluate("() => { IDBDatabase.prototype.transaction = null; }")
    phone.type("Name", "Annie")
    phone.sees("Not saved")
    phone.page.close()
    other.type("Private notes", "paid")
    other.page.wait_for_function("() => !Object.values(localStorage).join().includes('paid')")
    other.visit("#/library").sees("Annie")
    assert other.library() == ["Annie"]
    other.page.locator(".card").click()
    expect(other.field("Private notes")).to_have_value("paid\n\nFrom another copy:\nowes Bo")


def test_a_reload_opens_the_current_copy_and_not_a_stale_link(phone):
    phone.keep(ANN)
    other = phone.another_tab().visit()
    other.tap("Ann", exact=False)
    phone.page.goto(phone.server.url + "#/about")
    other.type("Age", 10)
    other.saved()
    phone.page.go_back()
    phone.shows(strength=4)
    phone.page.reload()
    phone.shows(strength=4)


def test_two_tabs_follow_each_other(phone):
    phone.keep(ANN)
    other = phone.another_tab().visit(ANN["link"])
    other.type("Age", 10)
    phone.shows(strength=4)
    phone.type("Name", "Anna")
    expect(other.field("Name")).to_have_value("Anna")
    assert phone.library() == ["Anna"]


def test_a_conflict_between_two_tabs_keeps_both(phone):
    phone.keep(ANN)
    asleep = phone.another_tab()
    asleep.page.add_init_script(DEAF)
    asleep.visit(ANN["link"]).saved()
    phone.type("Name", "Anna")
    phone.saved()
    asleep.type("Name", "Annie")
    asleep.sees("Both versions are in the library")
    assert phone.library() == ["Anna", "Annie"]


def test_full_storage_says_so_keeps_the_sheet_and_offers_the_link(new_phone, server):
    phone = new_phone(service_workers="block", permissions=["clipboard-read", "clipboard-write"])
    devtools = phone.page.context.new_cdp_session(phone.page)
    origin = {"origin": f"http://localhost:{server.server_port}"}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    phone.visit(ANN["link"]).type("Age", 10)
    phone.sees("Not saved")
    phone.shows(strength=4)
    phone.tap("Copy its link")
    phone.sees("Copied")
    assert phone.page.evaluate("navigator.clipboard.readText()") == phone.page.url
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    phone.tap("Try again")
    phone.saved()
    assert phone.library() == ["Ann"]


def test_blocked_storage_says_so_and_the_app_still_works(phone):
    phone.page.add_init_script(
        """for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, {
            get() { throw new DOMException("denied", "SecurityError"); } });"""
    )
    phone.visit(ANN["link"]).type("Age", 10)
    phone.sees("storage is blocked")
    phone.shows(strength=4)


def test_silent_storage_does_not_hold_up_play_and_is_used_once_it_answers(phone):
    holder = hold_up_storage(phone)
    phone.visit(ANN["link"]).type("Age", 10)
    phone.sees("not answering")
    phone.type("Age", 12)
    phone.shows(strength=5)
    phone.tap("Try again")
    phone.sees("not answering")
    holder.close()
    phone.saved()
    assert phone.library() == ["Ann"]


def test_the_library_gains_what_was_left_unsaved_once_storage_answers(phone):
    holder = hold_up_storage(phone)
    closed = phone.another_tab()
    for tab, name in ((closed, "Bo"), (phone, "Cy")):
        tab.visit(door.roll(LEAD)["link"]).type("Name", name)
        tab.sees("not answering")
    closed.page.close()
    phone.page.goto(phone.server.url + "#/library")
    phone.sees("not answering")
    holder.close()
    phone.sees("Bo")
    phone.sees("Cy")
    expect(phone.page.get_by_text("not answering")).to_have_count(0)
    assert phone.library() == ["Bo", "Cy"]


def test_a_dropped_connection_is_reopened(phone):
    phone.keep(ANN)
    phone.devtools(
        "Storage.clearDataForOrigin", origin=phone.page.evaluate("origin"), storageTypes="indexeddb"
    )
    phone.type("Name", "Anna")
    phone.saved()
    assert phone.library() == ["Anna"]


def test_a_tab_opened_while_taps_wait_leaves_them_to_their_own_tab(new_phone):
    phone = new_phone(service_workers="block").keep(SHAKEN)
    phone.page.evaluate(
        """() => {
            const [post, held] = [Worker.prototype.postMessage, []];
            Worker.prototype.postMessage = function (message) { held.push([this, message]); };
            window.release = () => {
                Worker.prototype.postMessage = post;
                for (const [worker, message] of held) worker.postMessage(message);
            };
        }"""
    )
    for stat in ("Size", "Nerve"):
        phone.tap(f"Roll {stat}", exact=False)
    other = phone.another_tab().visit(SHAKEN["link"])
    other.engine()
    other.shows_sheet(SHAKEN)
    expect(other.page.locator(".log li")).to_have_count(1)
    phone.tap("Roll Looks", exact=False)
    phone.page.evaluate("release()")
    expect(other.page.locator(".log li")).to_have_count(4)
    assert phone.library() == ["Ann"]


def test_two_tabs_that_changed_different_things_end_as_one_row(phone):
    phone.keep(SHAKEN)
    asleep = phone.another_tab()
    asleep.page.add_init_script(DEAF)
    asleep.visit(SHAKEN["link"]).saved()
    phone.tap("Roll Size", exact=False)
    phone.saved()
    asleep.type("Private notes", "owes Bo")
    asleep.sees("Size check")
    phone.page.reload()
    expect(phone.field("Private notes")).to_have_value("owes Bo")
    assert phone.library() == ["Ann"]


def test_saved_does_not_show_over_typing_which_survives_a_reload_and_back(phone):
    mark = expect(phone.keep(ANN).page.locator(".saved"))
    phone.field("Age").fill("31")
    mark.to_have_text("Editing")
    phone.field("Age").fill("30")
    phone.field("Age").blur()
    phone.saved()
    phone.type("Age", 500)
    mark.to_have_text("Not saved")
    phone.field("Age").fill("10")
    phone.page.reload()
    phone.shows(strength=4)
    phone.visit().tap("Ann", exact=False)
    phone.field("Age").fill("12")
    phone.page.go_back()
    phone.tap("Ann", exact=False)
    phone.shows(strength=5)


def test_a_character_deleted_in_another_tab_says_so_and_can_be_brought_back(phone):
    other = phone.keep(ANN).another_tab().visit(ANN["link"])
    other.tap("More")
    other.confirm("Delete")
    phone.sees("deleted in another tab")
    expect(phone.page.locator(".saved")).to_have_count(0)
    phone.tap("Bring it back")
    phone.saved()
    expect(other.page.locator(".card b")).to_have_text(["Ann"])
    expect(other.button("Recently deleted", exact=False)).to_have_count(0)


def test_a_backup_holds_the_work_that_could_not_be_saved(new_phone):
    phone = new_phone(service_workers="block").keep(ANN)
    phone.page.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
            throw new DOMException("full", "QuotaExceededError"); }; }"""
    )
    phone.type("Name", "Anna")
    phone.type("Private notes", "owes Bo")
    phone.sees("storage is full")
    phone.go("Home")
    phone.roll(FUZION)
    phone.type("Name", "Bo")
    phone.sees("storage is full")
    phone.go("Home", "Library")
    phone.sees("A backup holds this work too")
    for tab in (phone, phone.another_tab().visit("#/library")):
        entries = json.loads(tab.download("Back up"))["entries"]
        found = sorted((each["record"]["choices"]["name"], each["notes"]) for each in entries)
        assert found == [("Anna", "owes Bo"), ("Bo", "")]
    phone.tap("More for Ann")
    phone.confirm("Delete")
    phone.sees("could not be moved to Recently deleted")


def test_safari_is_warned_once_there_is_something_to_lose_and_then_left_alone(new_phone):
    phone = new_phone(
        user_agent="Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
    )
    phone.page.add_init_script(
        "if (navigator.storage) navigator.storage.persist = async () => (window.asked = true)"
    )
    phone.visit(ANN["link"]).shows(sanity=12)
    expect(phone.button("No thanks")).to_have_count(0)
    phone.tap("Keep")
    phone.tap("Keep it safe")
    phone.sees("Safari erases")
    assert phone.page.evaluate("window.asked")
    assert b"Ann" in phone.download("Back up")
    phone.page.reload()
    phone.saved()
    expect(phone.button("No thanks")).to_have_count(0)


def test_an_installed_app_that_starts_empty_explains_itself(phone):
    phone.page.add_init_script(
        "const real = matchMedia; matchMedia = (q) => real(q.includes('standalone') ? 'all' : q)"
    )
    phone.visit().sees("To bring characters over")
