"""A browser that release 1.0 has used, as it dumped itself into data/format-1."""

import json
import re

from playwright.sync_api import expect

from support import known

STORED = json.loads((known.FORMAT_1 / "browser.json").read_bytes())
AS_IT_WAS = """({name, version, stores, localStorage: small}) => new Promise((resolve) => {
    Object.assign(localStorage, small);
    const open = indexedDB.open(name, version);
    open.onupgradeneeded = () => {
        const entries = open.result.createObjectStore("entries", {keyPath: "key"});
        for (const [, entry] of stores.entries) entries.put(entry);
        for (const name of ["views", "totals"]) {
            const store = open.result.createObjectStore(name);
            if (name === "views") store.createIndex("link", "view.link");
            for (const [key, value] of stores[name]) store.put(value, key);
        }
    };
    open.onsuccess = () => resolve(open.result.close());
})"""
NAMES = ["Friday", "Friday", "Guards", "Imani", "Imani", "Vex", "Zoë 李", "Zoë 李"]


def test_the_library_opens_whole_and_its_own_backup_adds_nothing(phone):
    phone.visit("no-such-page").page.evaluate(AS_IT_WAS, STORED | {"localStorage": {}})
    assert phone.library() == NAMES
    for at in range(len(NAMES)):
        phone.page.goto(phone.server.url + "#/library")
        phone.page.locator(".card").nth(at).click()
        phone.saved()
    phone.visit("#/library").sees("Damaged entry 1")
    *entries, damaged = json.loads(phone.download("Back up"))["entries"]
    known.check_format_1(entries)
    assert damaged == {"record": 5}
    phone.give_file("Restore a backup", (known.FORMAT_1 / "backup.json").read_bytes())
    phone.sees("Added 0. Skipped 8 already here.")
    expect(phone.page.get_by_text("Damaged entry")).to_have_count(1)


def test_a_library_in_full_storage_still_moves_over_and_can_be_backed_up(new_phone, server):
    phone = new_phone(service_workers="block").visit("no-such-page")
    phone.page.evaluate(AS_IT_WAS, STORED | {"localStorage": {}})
    origin = f"http://localhost:{server.server_port}"
    phone.devtools("Storage.overrideQuotaForOrigin", origin=origin, quotaSize=1)
    phone.visit("#/library").sees("Guards")
    known.check_format_1(json.loads(phone.download("Back up"))["entries"][:-1])


def test_a_change_that_was_waiting_is_finished_and_follows_on_from_the_old_link(phone):
    phone.visit("no-such-page").page.evaluate(AS_IT_WAS, STORED)
    phone.visit("#/library").sees("Vex Harrow")
    old = next(each["link"] for each in known.FORMAT_1_SHEETS if each["sheet"]["name"] == "Vex")
    phone.visit(old).sees("an older copy of your saved Vex Harrow")
    phone.tap("Open my copy")
    expect(phone.field("Private notes")).to_have_value("Owes Bo 5 gold\nLies about it")
    assert len(phone.library()) == len(NAMES)


def test_an_old_card_comes_to_show_current_health(phone):
    phone.visit("no-such-page").page.evaluate(AS_IT_WAS, STORED | {"localStorage": {}})
    phone.visit("#/library")
    expect(phone.page.locator(".card", has_text="Zoë").first).to_contain_text(
        re.compile(r"Hits\s\d+\sof")
    )


def test_a_batchs_old_wounds_are_on_its_rows_and_go_into_a_fight(phone):
    phone.visit("no-such-page").page.evaluate(AS_IT_WAS, STORED | {"localStorage": {}})
    phone.visit("#/gm").tap("Guards", exact=False)
    expect(phone.page.locator("tbody tr").nth(1)).to_contain_text("2 wounds")
    phone.tap("Start a fight")
    phone.sees("Choose by name")
    phone.lift_finger()
    phone.tap("Start a fight")
    expect(phone.page.locator("[data-combatant]", has_text="2 wounds")).to_have_count(1)
    assert b'"wounds"' not in phone.visit("#/library").download("Back up")
