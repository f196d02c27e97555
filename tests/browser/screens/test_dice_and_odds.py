from playwright.sync_api import expect

from support.door import ELEVENS, EMPIRE, LEAD, SIXES, door


def totals(phone):
    return expect(phone.page.locator(".throws .total"))


def test_the_roller_on_home_with_no_signal(phone):
    phone.visit().lose_signal()
    phone.go("Dice")
    phone.field("Dice").fill("41")
    phone.page.keyboard.press("ArrowLeft")
    phone.tap("Type d")
    phone.page.keyboard.press("End")
    phone.tap("Type minus")
    phone.page.keyboard.type("5")
    phone.page.keyboard.press("Enter")
    totals(phone).to_have_text(["−1"])

    phone.field("Dice").fill("6x3d1kh2")
    phone.tap("Roll")
    expect(phone.page.locator("mark")).to_have_text("x")
    phone.tap("6 throws", exact=False)
    totals(phone).to_have_text(["2"] * 6)
    expect(phone.page.locator(".throws .dropped")).to_have_count(6)

    phone.page.reload()
    expect(phone.field("Times")).to_have_value("6")
    phone.tap("4d1−5")
    totals(phone).to_have_text(["−1"])
    phone.tap("See the odds")
    phone.sees("mean −1")


def test_the_pad_asks_for_each_round_of_real_dice(phone):
    phone.visit("#/dice").field("Dice").fill("2d6! + 2dF")
    phone.field("Roll my own dice").check()
    phone.page.reload()
    phone.tap("Roll")
    for asked, face in enumerate(["6", "2", "6", "1", "−1", "0"]):
        expect(phone.page.locator(".rolls li")).to_have_count([0, 0, 2, 3, 4, 4][asked])
        phone.page.locator(".keys").get_by_role("button", name=face, exact=True).click()
    totals(phone).to_have_text(["14"])
    expect(phone.page.locator(".throws .exploded")).to_have_count(2)


def test_a_races_further_dice_are_asked_for_at_once_and_when_correcting(phone):
    race = {"races": "Orc", "race": "orc", "races.orc.strength": "2d10!"}
    asked = expect(phone.page.locator(".asked b"))
    phone.visit(door.roll(EMPIRE, race)["link"]).tap("Use my own dice")
    phone.press_dice("10 3")
    asked.to_have_text("Strength, after the 10")
    phone.press_dice("4")
    asked.to_have_text("Constitution")

    phone.visit(door.roll(EMPIRE, race, ELEVENS, seed="other")["link"]).tap("Correct my dice")
    phone.press_dice("10 3")
    asked.to_have_text("Strength, after the 10")
    phone.page.locator(".keys").get_by_role("button", name="7", exact=True).click()
    phone.confirm("Done")
    phone.shows(strength=20)


def test_a_sheets_roller_knows_its_names_and_repeats(phone):
    phone.visit(door.roll(LEAD, dice=SIXES)["link"]).tap("Play")
    phone.tap("Roll dice")
    phone.field("Dice").fill("2d1 + Reflexs >= 8")
    phone.tap("2d1 + Reflexes >= 8")
    phone.sees("100% to succeed")
    phone.field("Times").fill("3")
    phone.tap("Roll")
    totals(phone).to_have_text(["8"] * 3)
    phone.confirm("Close")
    assert [row["verdict"] for row in phone.view()["play"]["log"]] == ["Pass"] * 3
    phone.tap("Roll dice")
    expect(phone.button("3 times", exact=False)).to_be_visible()


def test_a_tables_dice_offer_their_meanings(phone):
    phone.visit(door.table(EMPIRE)["link"]).tap("Edit the rules")
    phone.page.get_by_role("textbox", name="Roll-off dice").fill("2d10r1")
    phone.page.keyboard.press("Enter")
    phone.tap("re-roll until it stops", exact=False)
    phone.until(lambda: phone.view()["record"].get("choices") == {"roll-off-dice": "2d10rr1"})
    expect(phone.page.locator("mark")).to_have_count(0)


def test_a_chart_of_odds_is_shared_by_its_address(phone, new_phone):
    phone.visit().go("Odds calculator")
    phone.field("Formula 1").fill("2*1d4 # <b>x</b>")
    phone.tap("Add a formula")
    phone.page.keyboard.type("100d1000")
    phone.field("At least").check()
    phone.sees("would take too long")
    assert "*" not in phone.page.url

    other = new_phone()
    other.visit().paste(f"Look: {phone.page.url}")
    expect(other.page.get_by_role("row", name="8 25% 94.3%")).to_be_visible()
    expect(other.field("Formula 1")).to_have_value("2*1d4 # <b>x</b>")
    expect(other.page.locator(".plot polyline")).to_have_count(2)


def test_a_derived_value_says_how_rare_it_is(phone):
    phone.visit(door.roll(LEAD, dice="4 4 " * 8)["link"]).tap("Sanity", exact=False)
    phone.sees("0.4% of characters roll 18 or more.")


# The worker for odds takes each request and never answers it.
STUCK = """{
    const { terminate } = Worker.prototype;
    const Plain = Worker;
    window.odds = { asked: 0, ended: 0 };
    window.Worker = function (script, options) {
        const worker = new Plain(script, options);
        if (JSON.parse(options.name).odds) {
            worker.postMessage = () => odds.asked++;
            worker.terminate = () => (odds.ended++, terminate.call(worker));
        }
        return worker;
    };
}"""


def test_play_goes_on_while_odds_are_counted_and_closing_ends_the_count(phone):
    phone.page.add_init_script(STUCK)
    view = door.roll(EMPIRE, {"roll-off-dice": "3d10kh2"}, ELEVENS)
    phone.visit(view["link"]).tap("How lucky was this?")
    phone.page.wait_for_function("() => odds.asked === 1")
    phone.confirm("Close")
    phone.page.wait_for_function("() => odds.ended === 1")
    phone.tap("Play")
    phone.tap("Guess")
    phone.page.wait_for_function("() => odds.asked === 2")
    phone.confirm("Roll")
    expect(phone.page.locator(".log li")).to_have_count(1)


def test_a_chance_that_needs_icepool_comes_later(phone):
    phone.visit(door.roll(EMPIRE, {"roll-off-dice": "3d10kh2"}, ELEVENS)["link"]).tap("Play")
    phone.field("Opponent's rating").fill("6")
    expect(phone.button("Roll Might, 50%")).to_be_visible()
