"""WCAG 2.2 AA, small screens, large text and the keyboard."""

import re

import pytest
from playwright.sync_api import expect

from sitebuild.paths import MODULES
from support.door import LEAD
from support.tour import every_screen

AXE = (MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8")
VIOLATIONS = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await axe.run({ runOnly: tags, preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}"""
# Whatever is past the screen's edge or clipped by its own box, outside a table's own scroller.
CUT_OFF = """() => [...document.querySelectorAll("#app *")].filter((element) => {
    if (element.closest(".scroller > *, .unseen, svg") || !element.checkVisibility()) return false;
    const { left, right } = element.getBoundingClientRect();
    const spills = element.matches("button, label, li, dialog")
        && !element.closest(".stat:has(.spend)") && element.scrollWidth > element.clientWidth + 1;
    return left < -1 || right > innerWidth + 1 || spills;
}).map((element) => element.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 120))"""
SMALL_TARGETS = """() => [
        ...document.querySelectorAll("button, .button, summary, select, label:has(input)")]
    .filter((element) => element.checkVisibility())
    .filter((element) => Math.min(element.offsetWidth, element.offsetHeight) < 44)
    .map((element) => element.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 120))"""


def findings(phone, check):
    return {screen: found[:3] for screen in every_screen(phone) if (found := check())}


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(new_phone, theme):
    # Tall, since axe takes a button that is scrolled half under the bar for a small one.
    phone = new_phone(color_scheme=theme, viewport={"width": 390, "height": 4000})
    phone.page.add_init_script(AXE)
    assert findings(phone, lambda: phone.page.evaluate(VIOLATIONS)) == {}


def test_nothing_is_cut_off_or_too_small_at_320_px_or_with_text_at_200_percent(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 640})
    text_size = '(size) => { document.documentElement.style.fontSize = size + "%" }'

    def check():
        found = phone.page.evaluate(CUT_OFF) + phone.page.evaluate(SMALL_TARGETS)
        phone.page.evaluate(text_size, 200)
        found += [f"at 200%: {each}" for each in phone.page.evaluate(CUT_OFF)]
        phone.page.evaluate(text_size, 100)
        return found

    assert findings(phone, check) == {}


def press(phone, name, key="Enter", role="button"):
    """Tabs to a control and uses it, and checks that the focus is not lost afterwards."""
    area = phone.page.locator("dialog[open]")
    target = (
        (area if area.count() else phone.page).get_by_role(role, name=re.compile(f"^{name}")).first
    )
    target.wait_for()
    for _ in range(200):
        if target.evaluate("(element) => element === document.activeElement"):
            break
        phone.page.keyboard.press("Tab")
    expect(target).to_be_focused()
    expect(target).to_be_in_viewport()
    phone.page.keyboard.press(key)
    phone.idle()
    assert phone.page.evaluate("document.activeElement !== document.body"), name
    return target


def test_a_players_journey_by_keyboard_alone(phone):
    phone.visit().engine()
    press(phone, "Roll Lead and Chrome")
    expect(press(phone, "Roll again")).to_be_focused()
    expect(phone.page.locator("#announcer")).to_contain_text("Rolled")
    press(phone, "Name", "A", role="textbox")
    press(phone, "Arrange")
    for stat in ("Strength", "Nerve"):
        expect(press(phone, stat)).to_be_focused()
    expect(press(phone, "Raise Age")).to_be_focused()
    press(phone, "Play")
    expect(press(phone, "Roll Agility")).to_be_focused()
    trauma = press(phone, "Trauma")
    press(phone, "Roll")
    expect(trauma).to_be_focused()
    for _ in range(3):
        expect(press(phone, "Undo")).to_be_focused()
    press(phone, "Share")
    press(phone, "Copy link", "Escape")
    view = phone.view()
    assert view["record"]["choices"] == {"name": "A", "age": "31", "arrange": "8,2,3,4,5,6,7,1"}
    assert view["play"]["played"] == 4


def test_a_gms_journey_by_keyboard_alone(phone):
    phone.visit().engine()
    press(phone, "GM", role="link")
    press(phone, "Table rules for Fuzion")
    press(phone, "Roll in order", "ArrowDown", role="radio")
    press(phone, "Player", "A", role="textbox")
    phone.page.keyboard.press("Enter")
    press(phone, "Remove A")
    press(phone, "NPCs")
    for name in ("Body", "Pin"):
        press(phone, name)
    assert phone.view()["rulesLine"].startswith("Roll and assign")
    press(phone, "Start a fight")
    phone.sees("Choose by name")
    for name in ("Start a fight", "Next turn", "Roll Intelligence"):
        press(phone, name)
    phone.sees("Intelligence roll")
    press(phone, "Hits")
    phone.page.keyboard.type("99\n")
    phone.sees("99 damage")


@pytest.mark.parametrize(("motion", "animated"), [("reduce", False), ("no-preference", True)])
def test_the_dice_tumble_unless_motion_is_reduced(new_phone, motion, animated):
    phone = new_phone(reduced_motion=motion).visit()
    phone.devtools("Animation.setPlaybackRate", playbackRate=0)
    phone.roll(LEAD)
    phone.tap("Roll again")
    assert phone.page.evaluate("document.getAnimations().length") == (16 if animated else 0)
