"""A page at phone size, driven by what a user can see."""

import io
import json
import re
from pathlib import Path
from urllib.parse import urljoin

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from .door import Door, door, values

WORKER_DOOR = Path(__file__).with_name("worker-door.js").read_text()
WATCH_REQUESTS = """{
    const post = Worker.prototype.postMessage;
    window.unanswered = new Set();
    Worker.prototype.postMessage = function (message) {
        if (message.text) unanswered.add(message.id);
        this.addEventListener("message", ({ data }) => unanswered.delete(data.id));
        post.call(this, message);
    };
}"""
IDLE = """() => document.documentElement.dataset.engine !== "ready"
    || (!unanswered.size && document.querySelector(".saved")?.textContent !== "Saving")"""
NAMES = {
    "lead-and-chrome": "Lead and Chrome",
    "world-of-empire": "World of Empire",
    "fuzion": "Fuzion",
}


class Phone:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.errors = []
        page.add_init_script(WATCH_REQUESTS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def visit(self, link=""):
        """As from outside the app: a whole page load."""
        self.page.goto("about:blank")
        self.page.goto(urljoin(self.server.url, link))
        return self

    def another_tab(self):
        return Phone(self.page.context.new_page(), self.server)

    def button(self, name, exact=True):
        area = self.page.locator("dialog[open]")
        area = area if area.count() else self.page
        return area.get_by_role("button", name=name, exact=exact)

    def tap(self, name, exact=True, first=False):
        button = self.button(name, exact)
        (button.first if first else button).click()

    def confirm(self, name="Confirm"):
        self.tap(name)
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        self.lift_finger()

    def idle(self):
        """Until the rules, if they are running, have answered every tap, and that is saved."""
        self.page.wait_for_function(IDLE)

    def lift_finger(self):
        """A tap on nothing, far off, so that the next is not taken for the last one's double."""
        self.idle()
        self.page.locator("#announcer").dispatch_event("click", {"clientX": -999})

    def go(self, *links):
        for name in links:
            self.page.get_by_role("link", name=name, exact=True).click()

    def unfold(self, text):
        self.page.locator("summary", has_text=text).first.click()

    def field(self, label):
        area = self.page.locator("dialog[open]")
        return (area if area.count() else self.page).get_by_label(label, exact=True)

    def type(self, label, text):
        self.field(label).fill(str(text))
        self.field(label).blur()

    def sees(self, text):
        shown = self.page.locator("main, footer, dialog").get_by_text(text)
        expect(shown.locator("visible=true").first).to_be_visible()

    def shows(self, **expected):
        for id, value in expected.items():
            expect(self.page.locator(f'[data-stat="{id}"]')).to_have_attribute(
                "data-value", str(value)
            )

    def shows_sheet(self, view):
        self.shows(**values(view))

    def roll(self, game):
        self.tap(f"Roll {NAMES[game]}")
        self.page.locator("[data-stat]").first.wait_for()
        return self.view()

    def keep(self, view):
        self.visit(view["link"]).tap("Keep")
        self.saved()
        return self

    def earlier_versions(self):
        self.tap("More")
        self.tap("Earlier versions")
        expect(self.page.locator("#dialog-title")).to_have_text("Earlier versions")
        self.lift_finger()

    def saved(self):
        expect(self.page.locator(".saved")).to_have_text("Saved")
        self.page.wait_for_function(
            "() => !Object.keys(localStorage).some((key) => key.includes('journal'))"
        )

    def view(self):
        """What the address bar's link holds, worked out by CPython."""
        return door.open(self.page.url)

    def press_dice(self, faces):
        for face in faces.split():
            with_state = self.page.locator(".pad [role=status]")
            before = with_state.inner_text()
            self.page.locator(".keys").get_by_role("button", name=face, exact=True).click()
            self.page.wait_for_function(
                "(before) => document.querySelector('.pad [role=status]')?.innerText !== before",
                arg=before,
            )

    def until(self, condition):
        for _ in range(300):
            if condition():
                return
            self.page.wait_for_timeout(100)
        raise AssertionError("It never happened.")

    def engine(self, status="ready"):
        expect(self.page.locator("html")).to_have_attribute("data-engine", status)

    def ready_offline(self):
        expect(self.page.locator("html")).to_have_attribute("data-offline", "ready")

    def not_ready_offline(self):
        """The page has finished looking, and something is missing."""
        expect(self.page.locator("html")).to_have_attribute("data-offline", "no")

    def devtools(self, method, **parameters):
        return self.page.context.new_cdp_session(self.page).send(method, parameters)

    def lose_signal(self):
        self.ready_offline()
        self.server.stop()
        self.devtools("Network.clearBrowserCache")

    def paste(self, text):
        self.page.goto(self.server.url + "#/open")
        self.page.locator("#links").fill(text)
        self.tap("Open")

    def shared_link(self, choice=None):
        self.tap("Share")
        if choice:
            self.page.get_by_label(choice).check()
        link = self.page.get_by_role("textbox", name="Link", exact=True).input_value()
        self.confirm("Close")
        return link

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_bytes()

    def give_file(self, label, content):
        file = {"name": "file.json", "mimeType": "application/json", "buffer": content}
        self.page.get_by_label(label).set_input_files(file)

    def restore(self, entries):
        self.visit("#/library")
        backup = {"rollsheet": "backup", "format": 1, "entries": entries}
        self.give_file("Restore a backup", json.dumps(backup).encode())
        self.sees("Added")

    def library(self):
        """The names in the library, as a newly opened tab finds them."""
        tab = self.another_tab().visit("#/library")
        tab.page.get_by_text(re.compile(r"\d of \d|Nothing is saved")).wait_for()
        names = tab.page.locator(".card b").all_inner_texts()
        tab.page.close()
        return sorted(names)

    def door(self):
        """Straight to a second worker of the shipped build."""
        worker = next(self.server.root.glob("python-*.js")).name
        self.page.evaluate(f"{WORKER_DOOR}\nopenDoor({worker!r})")
        return Door(lambda text: self.page.evaluate("(text) => door(text)", text))


def read_qr(png):
    """Asked for any format, the reader now and then finds a bar code among the squares."""
    codes = zxingcpp.read_barcodes(Image.open(io.BytesIO(png)), zxingcpp.BarcodeFormat.QRCode)
    return [code.text for code in codes]
