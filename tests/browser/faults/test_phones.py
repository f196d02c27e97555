"""Stand-ins for what phones' browsers do, as their makers and MDN describe it."""

import json

import pytest
from playwright.sync_api import expect

from support.door import LEAD, door

IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
SAFARI = f"{IOS} Version/17.5 Mobile/15E148 Safari/604.1"
WEB_VIEW = f"{IOS} Mobile/15E148"
ANDROID_CHAT = (
    "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Version/4.0 Chrome/130.0 Safari/537.36"
)
FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0"
VEX = door.roll(LEAD, {"name": "Vex"})

DEAF = "HTMLAnchorElement.prototype.click = window.print = () => {};"
INSTALLED = "navigator.standalone = true;"
NO_WORKER = "delete Navigator.prototype.serviceWorker;"
SHARE_SHEET = """
    window.refusals = [];
    navigator.canShare = ({ files }) => !(window.noJson && files[0].name.endsWith(".json"));
    navigator.share = async ({ files: [file] }) => {
        if (refusals.length) throw new DOMException("", refusals.shift());
        window.shared = [file.name, await file.text()];
    };
"""


@pytest.fixture
def stand_in(new_phone):
    def make(agent, script="", **options):
        phone = new_phone(user_agent=agent, **options)
        phone.page.add_init_script(script)
        return phone

    return make


def handed_over(phone):
    found = phone.page.wait_for_function("() => window.shared").json_value()
    phone.page.evaluate("delete window.shared")
    return found


@pytest.mark.parametrize("app", [INSTALLED, NO_WORKER], ids=["installed", "chat"])
def test_files_and_print_go_by_the_share_sheet_where_downloads_do_nothing(stand_in, app):
    phone = stand_in(WEB_VIEW, DEAF + SHARE_SHEET + app).keep(VEX)
    phone.tap("More")
    phone.tap("Download CSV")
    assert handed_over(phone)[0] == "Vex.csv"
    phone.tap("Print")
    name, page = handed_over(phone)
    tab = phone.another_tab().page
    tab.set_content(page)
    expect(tab.get_by_role("heading", name="Vex")).to_be_visible()
    assert name == "Vex.html"
    phone.visit("#/library").tap("Back up")
    (entry,) = json.loads(handed_over(phone)[1])["entries"]
    assert entry["record"]["choices"] == {"name": "Vex"}


def test_a_share_sheet_that_is_cancelled_late_or_fussy(stand_in):
    phone = stand_in(WEB_VIEW, DEAF + SHARE_SHEET + "window.noJson = true").keep(VEX)
    phone.visit("#/library").page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    phone.tap("Back up")
    phone.sees("No file was saved")
    phone.tap("Back up")
    phone.tap("Save it")
    assert handed_over(phone)[0].endswith(".json.txt")


def test_with_no_share_sheet_a_backup_goes_as_text(stand_in, new_phone):
    phone = stand_in(ANDROID_CHAT, DEAF, permissions=["clipboard-read", "clipboard-write"]).keep(
        VEX
    )
    phone.tap("More")
    phone.tap("Print")
    phone.sees("This browser cannot print")
    phone.confirm("Close")
    phone.tap("Keep it safe")
    phone.sees("Choose Open in browser")
    expect(phone.page.get_by_text("Add to Home Screen")).to_have_count(0)
    phone.tap("Back up")
    phone.sees("cannot save a file, so none was made")
    phone.tap("Copy it")
    phone.sees("Copied")
    usual = new_phone()
    usual.paste(phone.page.evaluate("navigator.clipboard.readText()"))
    usual.sees("Added")
    assert usual.library() == ["Vex"]


def test_an_installed_ios_app_is_recognised(stand_in):
    phone = stand_in(WEB_VIEW, INSTALLED).visit()
    phone.sees("An installed app has its own library")
    expect(phone.keep(VEX).button("Keep it safe")).to_have_count(0)


def test_a_browser_with_no_service_worker_is_not_told_to_restart(stand_in):
    stand_in(WEB_VIEW, NO_WORKER).visit("#/about").sees("cannot store Rollsheet for use offline")


@pytest.mark.parametrize(("touch_points", "guarded"), [(5, True), (0, False)], ids=["iPad", "Mac"])
def test_pyodides_guard_tells_an_ipad_from_a_mac(new_phone, touch_points, guarded):
    phone = new_phone(service_workers="block")
    phone.page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    # What the guard avoids is compiling a small module of Pyodide's own, as its script loads.
    spy = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
        const stock = WebAssembly.compile;
        WebAssembly.compile = (bytes) => (self.compiled = stock(bytes));"""
    phone.page.context.route(
        "**/python-*.js",
        lambda route: route.fulfill(response=(real := route.fetch()), body=spy + real.text()),
    )
    phone.visit(VEX["link"]).shows_sheet(VEX)
    assert phone.page.workers[0].evaluate("!self.compiled") == guarded


@pytest.mark.parametrize(("agent", "asked"), [(SAFARI, 2), (FIREFOX, 1)], ids=["silent", "prompts"])
def test_persistence_is_asked_for_until_it_is_granted_unless_that_prompts(stand_in, agent, asked):
    phone = stand_in(
        agent, "window.asked = 0; (navigator.storage ?? {}).persist = () => ++asked > 1"
    )
    phone.keep(VEX)
    for age in (31, 32):
        phone.type("Age", age)
        phone.until(lambda age=age: phone.view()["particulars"][0] == ["Age", str(age)])
        phone.saved()
    assert phone.page.evaluate("asked") == asked


def test_a_keyboard_leaves_a_seed_alone(phone):
    phone.visit(VEX["link"])
    for attribute in ("autocorrect", "autocapitalize"):
        expect(phone.field("Seed")).to_have_attribute(attribute, "off")


NEEDS = "too old for Rollsheet, which needs Safari 16.4"


@pytest.mark.parametrize("script", ["main-", "python-", "pyodide.asm.mjs"])
def test_a_browser_that_cannot_parse_a_script_is_told_what_it_needs(phone, server, script):
    server.garbled = script
    expect(phone.visit().page.get_by_text(NEEDS).locator("visible=true")).to_have_count(1)
    phone.errors.clear()


def test_a_browser_that_lacks_features_is_told_before_any_download(stand_in, server):
    stand_in(SAFARI, "delete Array.prototype.toSorted", service_workers="block").visit().sees(NEEDS)
    assert server.count(".wasm") == 0


def test_an_old_browser_that_rejects_the_wasm_is_not_told_that_it_is_damaged(stand_in, server):
    server.garbled = ".wasm"
    phone = stand_in(SAFARI.replace("Version/17.5", "Version/16.3")).visit()
    phone.sees(NEEDS)
    phone.errors.clear()
