"""A sheet that is kept for a campaign, and the taps that each job takes."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, counters, door, latest, lines

VEX = door.roll(FUZION, {"name": "Vex"}, "5 " * 10)  # Every characteristic is 6.
ARMED = door.act(VEX, "lines", text="Handgun 4 (Reflexes)\nDrive 2\nSword 2d6+1")
TEN = [f"Skill{letter} {level} (Dex)" for level, letter in enumerate("ABCDEFGHIJ")]
COUNT_TAPS = (
    """addEventListener("pointerdown", () => { window.taps = (window.taps ?? 0) + 1 }, true)"""
)


def playing(phone, view):
    phone.page.add_init_script(COUNT_TAPS)
    phone.visit(view["link"]).tap("Play")
    phone.engine()
    phone.page.evaluate("window.taps = 0")
    return phone


def taps(phone):
    phone.saved()
    return phone.page.evaluate("window.taps")


def type_rows(phone, rows):
    phone.page.keyboard.type("\n".join(rows))


def test_one_tap_rolls_a_skill_with_its_chance_on_show(phone):
    playing(phone, ARMED).field("Target").fill("20")
    phone.tap("Roll Handgun, 62.5%")
    phone.sees("Reflexes 6 + Handgun 4")
    assert taps(phone) == 1
    phone.tap("Roll Sword")
    phone.tap("Again")
    expect(phone.page.locator(".log li", has_text="Sword roll")).to_have_count(2)
    assert "against" not in latest(phone.view())["detail"]


def test_a_skill_s_stat_is_asked_for_once(phone):
    playing(phone, ARMED).tap("Roll Drive")
    phone.confirm("Technique 6")
    phone.tap("Roll Drive")
    expect(phone.page.locator(".log li", has_text="Technique 6 + Drive 2")).to_have_count(2)


def test_two_taps_write_ten_skills_and_show_how_they_are_read(phone):
    playing(phone, VEX).tap("Add to Skills")
    type_rows(phone, TEN)
    expect(phone.page.locator(".listing li").last).to_have_text(
        "SkillJ 9 · on Dexterity · in Skills"
    )
    phone.confirm("Add")
    assert (taps(phone), len(lines(phone.view()))) == (2, 10)


def test_two_taps_buy_seven_skills_and_a_removal_offers_its_refund(phone):
    playing(phone, door.roll(EMPIRE, dice=ELEVENS)).tap("Add to Skills")
    phone.sees("Skill points: 121 left")
    type_rows(phone, [f"Skill{letter} 2 (Might) cost 17" for letter in "ABCDEFG"])
    phone.sees("which leaves 2")
    phone.page.keyboard.type("0")
    phone.sees("you are 151 short")
    phone.page.keyboard.press("Backspace")
    phone.confirm("Add")
    assert taps(phone) == 2
    phone.tap("SkillA 2 Might 6")
    phone.lift_finger()
    phone.tap("Remove")
    phone.sees("Refund the 17 paid from Skill points")
    phone.lift_finger()
    phone.confirm()
    expect(phone.page.locator('[data-counter="Skill points"]')).to_have_text("19")


def test_two_taps_take_damage_and_health_stays_in_view(phone):
    playing(phone, door.act(VEX, "lines", text="\n".join(TEN))).page.mouse.wheel(0, 900)
    phone.page.wait_for_function("scrollY > 300")
    expect(phone.page.locator('[data-counter="Hits"]')).to_be_in_viewport()
    phone.tap("Hits 30 of 30")
    phone.page.keyboard.type("16")
    phone.confirm("Damage")
    assert taps(phone) == 2
    expect(phone.page.locator('[data-stat="hits"]')).to_have_count(1)
    phone.field("Roll my own dice").check()
    phone.tap("Hits 14 of 30 −2 to characteristics")
    phone.page.keyboard.type("2d6")
    phone.tap("Heal")
    phone.press_dice("1 2")
    phone.saved()
    phone.go("Home")
    phone.sees("Hits 17 of 30")


def test_three_taps_have_a_birthday(phone):
    playing(phone, door.roll(LEAD, {"age": 65}, SIXES)).tap("More actions")
    phone.tap("Birthday")
    expect(phone.page.locator(".listing li").first).to_have_text("Strength 6 → 5")
    phone.lift_finger()
    phone.confirm()
    assert taps(phone) == 3
    phone.shows(strength=5, nerve=7, sanity=12)
    phone.tap("Sheet")
    phone.sees("Lead and Chrome · Age 66")


def test_writing_leaves_creation_open(phone):
    phone.visit(door.roll(LEAD, dice="4 4 " + "1 1 " * 7)["link"]).tap("Add to Gear")
    type_rows(phone, ["Rope", "Lamp"])
    phone.confirm("Add")
    phone.page.get_by_role("group", name="Favour").get_by_label("Nerve").check()
    phone.shows(nerve=9, strength=3)
    phone.tap("Reorder Gear")
    phone.tap("Move Lamp up")
    phone.saved()
    assert (lines(phone.view()), len(phone.library())) == ([["Lamp", ""], ["Rope", ""]], 1)


def test_names_from_the_library_are_suggested(phone):
    phone.keep(ARMED)
    playing(phone, door.roll(FUZION, seed="other")).tap("Add to Skills")
    phone.page.keyboard.type("ha")
    expect(phone.button("Drive")).to_have_count(0)
    phone.tap("Handgun (Reflexes)")
    phone.page.keyboard.type("2")
    phone.confirm("Add")
    phone.tap("Roll Handgun")
    phone.sees("+ Handgun 2")


def test_two_hundred_lines_are_cut_short_and_searched(phone):
    many = "\n".join(f"Épée {n}x 1 (Ref)" for n in range(200))
    playing(phone, door.act(VEX, "lines", text=many))
    expect(phone.button("Roll Épée", exact=False)).to_have_count(12)
    phone.field("Find a line").fill("EPEE 199")
    phone.tap("Roll Épée", exact=False)
    phone.sees("Épée 199x roll")


def test_the_log_folds_by_evening_with_the_local_date(new_phone):
    view = door.act(door.act(VEX, "new-session", note="The heist"), "damage", name="Hits", by=5)
    for _ in range(25):
        view = door.act(view, "check", stat="body")
    phone = new_phone(timezone_id="America/Los_Angeles")
    phone.page.clock.set_fixed_time("2027-01-05T03:00:00Z")
    playing(phone, view).tap("New evening")
    phone.confirm()
    expect(phone.page.locator(".evening time")).to_have_attribute("datetime", "2027-01-04")
    expect(phone.page.locator(".log li:visible")).to_have_count(1)
    phone.sees("Hits: 30 of 30 → 25 of 30")
    phone.unfold("The heist")
    phone.tap("Show earlier actions")
    expect(phone.page.locator(".log li:visible")).to_have_count(28)


def test_the_tab_and_the_target_are_as_they_were_left(phone):
    phone.keep(ARMED).tap("Play")
    phone.tap("Raise Target")
    phone.go("Home")
    phone.page.reload()
    phone.tap("Vex", exact=False)
    expect(phone.field("Target")).to_have_value("10")


def test_print_has_lists_and_health_boxes(phone):
    view = door.act(ARMED, "damage", name="Hits", by=4)
    phone.visit(view["link"]).shows_sheet(view)
    text = PdfReader(io.BytesIO(phone.page.pdf())).pages[0].extract_text()
    assert all(part in text for part in ("Hits 26 of 30", "Handgun", "2d6+1"))
    assert [phone.page.locator(f"#paper {box}").count() for box in ("i", ".lost")] == [60, 4]
    assert counters(view)[0] == ["Hits", 26]


@pytest.mark.parametrize("game", [LEAD, EMPIRE, FUZION])
def test_at_1280_px_every_number_is_in_view(new_phone, game):
    view = door.act(door.roll(game), "lines", text="Ride 2\nSwim 1\nAxe 1d6")
    phone = new_phone(viewport={"width": 1280, "height": 800}).keep(view)
    for tab in ("Sheet", "Play"):
        phone.tap(tab)
        for number in phone.page.locator("[data-stat], [data-counter]").all():
            expect(number).to_be_in_viewport(ratio=1)
