import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from rollsheet.formats import link
from support.door import LEAD, SIXES, door
from support.phone import Phone

LINK = door.roll(LEAD)["link"]


def test_home_is_there_before_python_and_keeps_a_tap(phone, server):
    server.held = ".wasm"
    phone.visit().tap("Roll Fuzion")
    phone.sees("Your roll is next")
    phone.sees("Loading the rules")
    phone.engine("loading")
    server.mend()
    phone.page.locator('[data-stat="hits"]').wait_for()


@pytest.mark.parametrize(
    ("fault", "file", "message"),
    [
        ("missing", ".wasm", "could not be downloaded"),
        ("missing", "library-", "could not be downloaded"),
        ("missing", "python-", "could not be downloaded"),
        ("missing", "asm.mjs", "could not be downloaded"),
        ("garbled", ".wasm", "could not start"),
        ("garbled", "library-", "could not start"),
        ("garbled", "rules-", "could not start"),
    ],
)
def test_a_failed_start_says_so_and_can_be_retried(phone, server, fault, file, message):
    setattr(server, fault, file)
    phone.visit(LINK).engine("failed")
    phone.sees(message)
    server.mend()
    phone.tap("Try again")
    phone.shows_sheet(door.open(LINK))
    phone.errors.clear()


def test_a_stalled_start_says_so_and_still_finishes_if_the_signal_returns(phone, server):
    server.held = ".wasm"
    phone.page.clock.install()
    html = phone.visit(LINK).page.locator("html")
    phone.engine("loading")
    # Each report from the downloads that are not held starts the wait again.
    phone.until(
        lambda: (
            phone.page.clock.fast_forward(21_000) or html.get_attribute("data-engine") == "failed"
        )
    )
    phone.sees("has stalled")
    server.mend()
    phone.shows_sheet(door.open(LINK))


def test_a_browser_without_webassembly_is_told_why(phone):
    phone.page.add_init_script("delete globalThis.WebAssembly")
    phone.visit().engine("failed")
    phone.sees("Lockdown Mode")
    expect(phone.button("Try again")).to_be_visible()


def test_a_bad_link_says_what_is_wrong_and_the_app_stays_usable(phone):
    phone.visit()
    for bad, message in (
        (LINK[:-5], "cut short"),
        (LINK.replace("test", "best"), "has been altered"),
        (link.seal("a" * 70_000), "too long"),
        (link.seal("a/b", version=3), "newer Rollsheet"),
    ):
        phone.page.goto(phone.server.url + bad)
        phone.sees(message)
    phone.go("Roll a character")
    phone.shows_sheet(phone.roll(LEAD))


def test_the_policy_blocks_inline_script_and_eval(phone):
    phone.visit().page.evaluate(
        """() => {
            const script = document.createElement("script");
            document.head.append(Object.assign(script, { text: "window.ran = 1" }));
            setTimeout("window.ran = 2");
        }"""
    )
    phone.engine()
    assert phone.page.evaluate("window.ran") is None
    assert sum("Content Security Policy" in error for error in phone.errors) == 2
    phone.errors.clear()


def test_it_works_under_any_path_of_a_plain_static_server(browser, built, tmp_path):
    shutil.copytree(built, tmp_path / "a b" / "c")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as plain, browser.new_context() as context:
        Thread(target=plain.serve_forever, daemon=True).start()
        phone = Phone(context.new_page(), plain)
        phone.page.goto(f"http://localhost:{plain.server_port}/a%20b/c/{LINK}")
        phone.shows_sheet(door.open(LINK))
        phone.ready_offline()
        plain.shutdown()


def test_a_dead_worker_is_restarted_and_nothing_is_lost(phone):
    phone.visit(door.roll(LEAD, dice=SIXES)["link"]).shows(strength=6)
    with phone.page.expect_worker():
        phone.page.workers[0].evaluate("setTimeout(close)")
        phone.type("Age", 10)
    phone.shows(strength=4)
    phone.saved()
