import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from support.door import EMPIRE, FUZION, GAMES, LEAD, door
from support.phone import read_qr

CACHE = """async (part) => {
    const cache = await caches.open("rollsheet:/some/folder/:files");
    const found = (await cache.keys()).filter(({ url }) => url.includes(part));
    return %s;
}"""
STORED = CACHE % "found.length"
EVICT = CACHE % "cache.delete(found[0])"
SPOIL = CACHE % "cache.put(found[0], new Response('x'))"
SILENCE = "void (caches.match = caches.open = () => new Promise(() => {}));"
SLOW = """(part) => {
    const match = caches.match.bind(caches);
    caches.match = async (key, options) => {
        if (key.endsWith(part)) await new Promise((wake) => setTimeout(wake, 4000));
        return match(key, options);
    };
}"""
REGISTERED = "async (as) => Boolean((await navigator.serviceWorker.getRegistration())[as])"
# The look-up of one file answers only when it is told to, and each fetch of that file is counted.
HELD = """(part) => {
    const [match, realFetch] = [caches.match.bind(caches), fetch];
    const gate = new Promise((open) => { self.answer = open; });
    self.fetches = 0;
    caches.match = (key, options) => key.endsWith(part) ? gate : match(key, options);
    self.fetch = (request) => {
        self.fetches += request.url.endsWith(part);
        return realFetch(request);
    };
}"""


def version(phone):
    return phone.page.locator("meta[name=version]").get_attribute("content")


def test_after_one_visit_everything_works_with_the_server_stopped(phone):
    phone.visit().lose_signal()
    never_opened = door.roll(EMPIRE, {"name": "Stranger"})
    phone.visit(never_opened["link"]).shows_sheet(never_opened)
    phone.tap("How lucky was this?")
    phone.sees("of rolls by this method")
    phone.confirm("Close")
    phone.tap("Share")
    assert read_qr(phone.page.locator(".qr").screenshot()) == [phone.page.url]
    phone.confirm("Close")
    phone.tap("More")
    assert json.loads(phone.download("Download JSON"))["name"] == "Stranger"
    for game in GAMES:
        phone.visit("index.html").roll(game)
    phone.visit(f"?from=chat#/rules/{FUZION}").sees("Separate dice")
    phone.ready_offline()
    for script in phone.server.root.glob("scanner-*"):
        assert phone.page.evaluate(
            "async (url) => Object.keys(await import(url))", f"./{script.name}"
        )


def test_the_first_visit_downloads_each_file_once(phone, server):
    phone.visit().ready_offline()
    assert Counter(name for name, _ in server.sent) == dict.fromkeys(
        (
            path.relative_to(server.root).as_posix()
            for path in server.root.rglob("*")
            if path.is_file()
        ),
        1,
    )


def test_it_can_be_installed(phone):
    phone.visit().ready_offline()
    manifest = phone.devtools("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == phone.server.url
    problems = phone.devtools("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_an_interrupted_first_visit_is_not_ready_and_finishes_next_time(phone, server):
    server.missing = "late-"
    phone.visit().not_ready_offline()
    server.mend()
    phone.visit().lose_signal()
    phone.visit().roll(LEAD)


@pytest.mark.parametrize("harm", [EVICT, SPOIL], ids=["evicted", "spoiled"])
def test_a_lost_file_is_noticed_and_fetched_again(phone, server, harm):
    phone.visit().ready_offline()
    phone.page.evaluate(harm, "late-")
    phone.devtools("Network.clearBrowserCache")
    server.missing = "late-"
    phone.visit().not_ready_offline()
    server.mend()
    phone.visit().lose_signal()
    phone.visit("#/gm").tap("Odds for Fuzion")
    phone.sees("mean 42.5")


def test_an_update_waits_for_a_tap_and_leaves_pyodide_and_the_library_alone(
    phone, server, next_release
):
    phone.visit().roll(LEAD)
    phone.type("Name", "Ann")
    phone.saved()
    phone.ready_offline()
    old, playing = version(phone), phone.another_tab().visit(phone.view()["link"])
    playing.engine()
    playing.page.evaluate("window.neverReloaded = true")
    server.root, server.sent = next_release, []
    phone.devtools("Network.clearBrowserCache")

    phone.visit().sees("A new version is ready")
    assert version(phone) == old
    expect(phone.button("Roll Moon Goats")).to_have_count(0)
    phone.tap("Update")
    phone.button("Roll Moon Goats").wait_for()
    assert version(phone) != old
    assert [server.count(part) for part in ("pyodide", "library-", "late-", "rules-")] == [
        0,
        0,
        0,
        1,
    ]

    phone.lose_signal()
    assert phone.library() == ["Ann"]
    with playing.page.expect_worker():
        playing.page.workers[0].evaluate("setTimeout(close)")
    playing.type("Age", 70)
    playing.saved()
    assert playing.page.evaluate("window.neverReloaded")


def test_an_update_arrives_at_the_next_launch_and_the_old_files_go(phone, server, next_release):
    phone.visit().ready_offline()
    phone.page.evaluate("caches.open('someone-elses')")
    server.root = next_release
    phone.visit().sees("A new version is ready")
    phone.page.goto(server.url + "../elsewhere")
    taken_over = """async () => {
        const { waiting, active } = await navigator.serviceWorker.getRegistration("folder/");
        return !waiting && active.state === "activated";
    }"""
    phone.until(lambda: phone.page.evaluate(taken_over))
    server.stop()
    phone.visit().tap("Roll Moon Goats")
    phone.sees("Bounce")
    phone.ready_offline()
    assert phone.page.evaluate(STORED, "rules-") == 1
    assert phone.page.evaluate("caches.has('someone-elses')")


@pytest.mark.parametrize("fault", ["missing", "garbled"])
def test_a_broken_update_leaves_the_old_release_working(phone, server, next_release, fault):
    phone.visit().ready_offline()
    old, server.root, server.sent = version(phone), next_release, []
    setattr(server, fault, "rules-")
    phone.visit().ready_offline()
    phone.until(lambda: server.count("main-"))
    phone.until(lambda: not phone.page.evaluate(REGISTERED, "installing"))
    assert not phone.page.evaluate(REGISTERED, "waiting")
    phone.lose_signal()
    phone.visit().roll(LEAD)
    assert version(phone) == old


def test_a_first_visit_starts_though_the_stored_files_never_answer(new_phone, server):
    phone = new_phone(service_workers="block")
    [script] = server.root.glob("python-*.js")
    phone.page.route(
        f"**/{script.name}",
        lambda route: route.fulfill(
            body=SILENCE + script.read_text(), content_type="text/javascript"
        ),
    )
    phone.visit().roll(LEAD)
    assert "new Promise" in phone.page.workers[0].evaluate("String(caches.match)")


def test_a_return_visit_uses_the_network_if_the_stored_files_never_answer(phone, server):
    phone.visit().ready_offline()
    phone.page.context.service_workers[0].evaluate(SILENCE)
    phone.devtools("Network.clearBrowserCache")
    phone.visit().roll(LEAD)
    assert server.count("asm.wasm") == 2


@pytest.mark.parametrize("network", ["down", "missing", "held"])
def test_slow_stored_files_are_waited_for_if_the_network_is_no_help(phone, server, network):
    phone.visit().ready_offline()
    phone.page.context.service_workers[0].evaluate(SLOW, ".wasm")
    phone.devtools("Network.clearBrowserCache")
    if network == "down":
        server.stop()
    else:
        setattr(server, network, ".wasm")
    phone.visit().roll(LEAD)


def test_a_slow_look_up_that_finds_nothing_fetches_once(phone, server):
    phone.visit().ready_offline()
    [file] = server.root.glob("licences-*")
    worker = phone.page.context.service_workers[0]
    worker.evaluate(HELD, file.name)
    server.held = file.name
    phone.page.evaluate("(name) => { window.got = fetch(name, { cache: 'no-store' }); }", file.name)
    phone.until(lambda: worker.evaluate("fetches"))
    worker.evaluate("answer(undefined)")
    server.mend()
    assert phone.page.evaluate("async () => (await window.got).status") == 200
    assert worker.evaluate("fetches") == 1


def test_repair_does_not_wait_for_a_first_install_that_is_stuck(phone, server):
    server.held = "late-"
    phone.visit("#/about").until(lambda: phone.page.evaluate(STORED, "scanner-"))
    phone.tap("Repair")
    expect(phone.page.locator(".toast")).to_contain_text("restart the browser")
    expect(phone.button("Repair")).to_be_enabled()
    server.mend()
    phone.sees("Ready offline")


def test_a_second_tap_on_repair_does_not_start_another(phone):
    phone.visit("#/about").ready_offline()
    started = phone.button("Repair").evaluate(
        """async (button) => {
            let calls = 0;
            navigator.serviceWorker.getRegistration = () => new Promise(() => calls++);
            for (const _ of [1, 2]) await button.click();
            return calls;
        }"""
    )
    assert started == 1


def test_repair_fetches_afresh_and_keeps_the_data_and_without_a_signal_harms_nothing(phone, server):
    phone.visit().roll(LEAD)
    phone.type("Name", "Ann")
    phone.go("Home", "About")
    phone.ready_offline()
    phone.sees(version(phone))
    with phone.page.expect_event("load"):
        phone.tap("Repair")
    assert server.count("asm.wasm") == 2
    phone.lose_signal()
    phone.tap("Repair")
    phone.sees("Nothing was lost")
    assert phone.library() == ["Ann"]
