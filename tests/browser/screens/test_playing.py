import time

from playwright.sync_api import expect

from support.door import ELEVENS, EMPIRE, FUZION, LEAD, SIXES, counters, door, latest, lines, values


def in_play(phone, view):
    phone.visit(view["link"]).tap("Play")
    return phone


def log(phone):
    return expect(phone.page.locator(".log li"))


def test_a_whole_evening_offline_with_a_reload_in_the_middle(phone):
    phone.visit().lose_signal()
    in_play(phone, door.roll(LEAD, {"name": "Vex"}, SIXES))
    phone.tap("Harder")
    phone.sees("1 harder")
    phone.tap("Roll Agility, 50%")
    expect(phone.page.locator("#announcer")).to_contain_text("Agility check")
    phone.sees(latest(phone.view())["verdict"])

    phone.field("Roll my own dice").check()
    phone.tap("Trauma")
    phone.sees("60% to succeed")
    phone.tap("Roll")
    phone.press_dice("13 2")
    phone.shows(geniality=5, sanity=11, looks=6)
    phone.sees("of 12")
    phone.lift_finger()
    phone.tap("Add a counter")
    phone.type("Name", "Ammo")
    phone.type("Value", 6)
    phone.confirm()
    phone.tap("Lower Ammo")
    phone.tap("Add to Gear")
    phone.page.keyboard.type("Pistol")
    phone.confirm("Add")
    phone.tap("Undo")

    phone.page.reload()
    expect(phone.page.locator(".log .struck")).to_contain_text("Wrote 1 line")
    phone.tap("Redo")
    expect(phone.button("Pistol")).to_be_visible()
    phone.tap("More actions")
    phone.tap("Therapy")
    phone.type("Therapist's skill", 9)
    phone.sees("90% to succeed")
    phone.field("A success").check()
    phone.confirm()
    phone.shows(geniality=6, sanity=11, **{"geniality-target": 20})
    phone.tap("More actions")
    phone.tap("Therapy")
    phone.lift_finger()
    phone.tap("Confirm")
    phone.sees("Trauma has taken no Geniality")
    phone.confirm("Close")
    log(phone).to_have_count(8)

    now, whole, first = (
        door.open(phone.shared_link(choice))
        for choice in ("As they are now", "With the whole log", "As first rolled")
    )
    assert (values(now)["sanity"], counters(now), now["play"]["log"]) == (
        11,
        [["Ammo", 5]],
        [],
    )
    assert (len(whole["play"]["log"]), values(first)["sanity"]) == (8, 12)


def test_a_double_tap_acts_once_and_lands_on_nothing_else(phone):
    in_play(phone, door.roll(LEAD))
    phone.button("Roll Size", exact=False).dblclick()
    log(phone).to_have_count(1)
    phone.tap("Trauma")
    box, start = phone.button("Roll").bounding_box(), time.time()
    over_undo = {"x": box["x"] + 30, "y": box["y"] + box["height"] / 2, "button": "left"}

    def tap_at(seconds):
        """With its own time, so that a busy machine cannot stretch the gap."""
        for kind in ("mousePressed", "mouseReleased"):
            event = over_undo | {"type": kind, "clickCount": 1, "timestamp": start + seconds}
            phone.devtools("Input.dispatchMouseEvent", **event)

    tap_at(0)
    tap_at(0.01)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)
    tap_at(0.2)
    phone.saved()
    log(phone).to_have_count(2)
    tap_at(1)
    phone.sees("Undid: Trauma")


def test_creation_locks_and_changes_only_in_a_copy(phone):
    phone.visit(door.act(door.roll(LEAD, {"name": "Ann"}, SIXES), "trauma", "20 6")["link"]).tap(
        "Keep"
    )
    phone.tap("Sheet")
    expect(phone.field("Age")).to_be_disabled()
    phone.tap("Change them in a copy")
    phone.type("Age", 10)
    phone.shows(strength=4, sanity=12)
    phone.page.go_back()
    phone.shows(strength=6, sanity=11)
    assert phone.library() == ["Ann", "Ann"]


def test_luck_shows_its_price_first_and_changes_the_outcome(phone):
    view = door.act(
        door.roll(EMPIRE, dice=ELEVENS), "roll-off", "2 2  2 3", stat="might", against=6
    )
    phone.visit(view["link"]).tap("Spend luck on this roll")
    phone.type("Change the roll by", 6)
    phone.sees("costs 12 Luck Points, and there are only 11")
    phone.type("Change the roll by", 2)
    phone.sees("costs 4 Luck Points, which leaves 7")
    phone.confirm()
    expect(phone.page.locator(".latest")).to_contain_text("Win")
    phone.shows(**{"luck-points": 7})
    phone.type("Opponent's rating", 6)
    phone.tap("Roll Might, 50%")
    log(phone).to_have_count(3)
    phone.tap("New session")
    phone.confirm()
    phone.shows(**{"luck-points": 11})


def test_the_dm_judges_a_guess_and_nothing_is_stored(phone):
    phone.visit("#/gm").tap("Judge a Guess")
    phone.type("The player's total", 40)
    phone.tap("Roll")
    phone.sees("Guesses right")
    phone.confirm("Close")
    expect(phone.page.locator("body")).not_to_contain_text("Guesses")
    assert phone.library() == []


def test_play_says_that_points_are_unspent(phone):
    view = door.roll(LEAD, {"method": "points", "spend": "6,6,6,6,6,6,6,6"})
    in_play(phone, view).sees("2 points left to spend")


def test_the_free_roller_and_fuzions_counters(phone):
    view = door.roll(FUZION)
    in_play(phone, view).tap("Roll dice")
    phone.type("Dice", "2D4 - quux")
    expect(phone.page.locator(".mistake mark")).to_have_text("quux")
    phone.type("Dice", "2D1 - 1")
    phone.field("Add").select_option("Body")
    phone.confirm("Roll")
    expect(phone.page.locator(".latest .total")).to_have_text(str(values(view)["body"] + 1))
    phone.page.locator('[data-counter="Hits"]').click()
    phone.type("Amount", 7)
    phone.confirm("Damage")
    expect(phone.page.locator('[data-counter="Hits"]')).to_have_text(str(values(view)["hits"] - 7))


def test_a_line_is_changed_renamed_and_removed_from_its_own_dialog(phone):
    phone.visit(door.act(door.roll(LEAD), "line", name="Pistl", text="3")["link"])
    phone.tap("Pistl 3")
    phone.type("Level or note", 4)
    phone.sees('This replaces "3"')
    phone.confirm()
    phone.tap("Pistl 4")
    phone.tap("Rename")
    expect(phone.field("New name")).to_have_value("Pistl")
    expect(phone.page.get_by_role("heading", name="Rename Pistl")).to_be_focused()
    phone.field("New name").clear()
    # At a person's pace: Confirm lies where Rename was, so a quicker tap would be its double.
    phone.field("New name").press_sequentially("Pistol", delay=80)
    phone.confirm()
    assert lines(phone.view()) == [["Pistol", "4"]]
    phone.tap("Pistol 4")
    phone.confirm("Remove")
    phone.sees("Removed Pistol")
    phone.tap("Undo")
    expect(phone.button("Pistol 4")).to_be_visible()


def test_a_full_log_goes_on_from_a_summary_and_keeps_the_whole_as_an_earlier_version(phone):
    record = door.roll(LEAD, {"name": "Ann"})["record"] | {"log": ["check|stat=size|3"] * 5000}
    phone.restore([{"record": record}])
    phone.page.locator(".card").click()
    phone.tap("Show earlier actions")
    log(phone).to_have_count(120)
    phone.tap("Go on from a summary")
    phone.tap("Roll Size", exact=False)
    log(phone).to_have_count(1)
    phone.tap("Find the earlier log")
    phone.sees("Holds earlier log")
    assert phone.library() == ["Ann"]
