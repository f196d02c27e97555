"""The main journey and the known answers in Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from support import known
from support.door import EMPIRE, Door, door, values
from support.phone import WORKER_DOOR


def needed(*names):
    """CI must have every engine. A contributor's machine need not."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return found


@pytest.fixture
def firefox(request):
    options = webdriver.FirefoxOptions()
    options.set_preference("network.cookie.cookieBehavior", getattr(request, "param", 0))
    options.add_argument("-headless")
    needed("firefox-esr", "firefox")
    options.set_preference("browser.cache.disk.enable", False)
    options.set_preference("browser.cache.memory.enable", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit(tmp_path):
    path, screen = needed("WebKitWebDriver"), [needed("Xvfb"), "-displayfd", "1"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(
        screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as xvfb:
        try:
            display = {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "HOME": str(tmp_path)}
            service = webdriver.WebKitGTKService(path, env=os.environ | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            xvfb.terminate()


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.set_window_size(500, 900)
    driver.set_script_timeout(90)
    return driver


def until(driver, condition):
    return WebDriverWait(driver, 90, 0.1, [WebDriverException]).until(lambda _: condition())


def click(driver, name):
    path = f"//button[normalize-space()='{name}' or starts-with(@aria-label, '{name}')]"

    def clicked():
        button = driver.find_element(By.XPATH, path)
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
        button.click()
        return True

    until(driver, clicked)


def has(driver, selector):
    return until(driver, lambda: driver.find_element(By.CSS_SELECTOR, selector))


def shows(driver, view):
    script = """return [...document.querySelectorAll("[data-stat]")]
        .map(({ dataset }) => [dataset.stat, Number(dataset.value)])"""
    until(driver, lambda: dict(driver.execute_script(script)) == values(view))


def test_the_main_journey(driver, server):
    server.max_age = 0  # So that nothing but the service worker can answer once it has stopped.
    driver.get(server.url)
    click(driver, "Roll Lead and Chrome")
    has(driver, "[data-stat]")
    rolled = door.open(driver.current_url)
    shows(driver, rolled)
    has(driver, "#field-name").send_keys("Zoe")
    click(driver, "Raise Age")
    click(driver, "Play")
    click(driver, "Roll Nerve")
    has(driver, ".log li")
    # A reload during the first install can stall it in WebKit: see docs/architecture.md.
    has(driver, "html[data-offline=ready]")
    driver.refresh()
    has(driver, ".log li")
    assert door.open(driver.current_url)["record"]["choices"] == {"age": "31", "name": "Zoe"}

    has(driver, "html[data-offline=ready]")
    server.stop()
    friend = door.roll(EMPIRE, {"name": "李"})
    driver.get("about:blank")
    driver.get(server.url + friend["link"])
    shows(driver, friend)
    click(driver, "How lucky was this?")
    has(driver, "dialog .forecast")
    driver.get(server.url + "#/")
    assert has(driver, ".card b").text == "Zoe"


def test_webkit_starts_offline_after_a_reload_cut_its_first_storing_short(webkit, server):
    server.max_age = 0
    rules, plain_page = (next(server.root.glob(name)).name for name in ("rules-*", "licences-*"))
    webkit.get(server.url + plain_page)
    webkit.execute_async_script(
        """const [file, done] = arguments;
        caches.open("rollsheet:/some/folder/:files").then((cache) => cache.add(file)).then(done)""",
        rules,
    )
    webkit.refresh()
    webkit.get(server.url)
    has(webkit, "html[data-offline=ready]")
    server.stop()
    webkit.refresh()
    assert has(webkit, "html:not([data-engine=loading])").get_attribute("data-engine") == "ready"


def test_the_worked_answers_and_the_pinned_links(driver, server):
    driver.get(server.url)
    has(driver, "html[data-offline=ready]")
    worker = next(server.root.glob("python-*.js")).name
    driver.execute_async_script(f"{WORKER_DOOR}; window.openDoor({worker!r}).then(arguments[0])")
    shipped = Door(
        lambda text: driver.execute_async_script(
            "window.door(arguments[0]).then(arguments[1])", text
        )
    )
    for pinned in known.PINNED:
        known.check_pinned(shipped, pinned)
    for case in known.WORKED["character"]:
        known.check_character(shipped, case)


@pytest.mark.parametrize("firefox", [pytest.param(2, id="cookies blocked")], indirect=True)
def test_firefox_with_no_storage_at_all_still_rolls(firefox, server):
    firefox.get(server.url)
    click(firefox, "Roll Fuzion")
    click(firefox, "Keep")
    assert "Not saved" in has(firefox, "[role=alert]").text
