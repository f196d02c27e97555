"""What people chose and typed outlasts slow starts, double taps, stray taps, Back and a reload."""

from playwright.sync_api import expect

from support.door import ELEVENS, EMPIRE, LEAD, SIXES, door, question, values


def with_python_held(phone, view):
    """A saved copy, drawn from its stored view."""
    phone.keep(view)
    phone.server.held = ".wasm"
    phone.devtools("Network.clearBrowserCache")
    phone.page.reload()
    phone.sees("Loading the rules")


def stray_tap(phone):
    phone.page.mouse.click(200, 5)
    expect(phone.page.locator("dialog[open]")).to_have_count(0)


def test_points_that_are_spent_while_python_starts_all_count(new_phone):
    phone = new_phone(service_workers="block")
    with_python_held(phone, door.roll(LEAD, {"method": "points", "spend": "7,6,6,6,6,6,6,7"}))
    for name in ("Lower Nerve", "Lower Nerve", "Raise Agility", "Raise Strength"):
        phone.tap(name)
    phone.server.mend()
    phone.shows(nerve=5, agility=7, strength=8)


def test_swaps_that_are_made_while_python_starts_all_count(new_phone):
    phone = new_phone(service_workers="block")
    with_python_held(phone, door.roll(LEAD, dice="4 4  1 1 " + "2 3 " * 6))
    phone.tap("Arrange")
    for id in ("strength", "toughness", "toughness", "nerve"):
        phone.page.locator(f'[data-stat="{id}"]').click()
    phone.server.mend()
    phone.shows(strength=3, toughness=6, nerve=9)


def test_seats_that_are_added_while_python_starts_all_count(new_phone):
    phone = new_phone(service_workers="block")
    with_python_held(phone, door.table(LEAD))
    phone.tap("Edit the rules")
    phone.tap("I am its GM")
    for name in ("Smith, John", "Bo"):
        phone.field("Player").fill(name)
        phone.tap("Add")
    phone.server.mend()
    expect(phone.field("Seat 2")).to_have_value("Bo")
    expect(phone.field("Seat 1")).to_have_value("Smith, John")


def test_a_double_tap_spends_one_re_roll(phone):
    phone.visit(door.roll(EMPIRE, {"rerolls": 3})["link"])
    phone.button("Re-roll Luck").dblclick(delay=60)
    phone.type("Name", "Ann")
    phone.saved()
    assert question(phone.view(), "reroll")["answer"] == "luck"


def test_roll_again_keeps_a_chosen_race(phone):
    phone.visit(door.table(EMPIRE, {"races": "Giant", "races.giant.size": "1d1+29"})["link"])
    phone.tap("Roll my character")
    phone.field("Giant").check()
    phone.saved()
    phone.tap("Roll again")
    expect(phone.button("Keep")).to_be_visible()
    phone.shows(size=30)


def test_the_pad_survives_and_one_roll_is_corrected_in_three_taps(phone):
    phone.visit(door.roll(EMPIRE, seed="foggy-cedar-392481")["link"])
    faces = ELEVENS.split()
    phone.tap("Use my own dice")
    phone.lift_finger()
    phone.tap("Birthday, hundreds", exact=False)
    phone.press_dice("4")
    phone.sees("1d65")
    phone.tap("Strength", exact=False)
    phone.press_dice(" ".join(faces[:5]))
    stray_tap(phone)
    phone.page.go_back()
    phone.page.go_forward()
    phone.page.reload()
    phone.tap("Use my own dice")
    phone.sees("Roll 3 of 16")
    phone.press_dice(" ".join(faces[5:-2]))
    phone.page.get_by_label("The d65").fill("65")
    phone.confirm("Next")
    phone.shows(strength=9, constitution=14, agility=11, birthday=365)
    expect(phone.field("Female")).to_be_checked()

    phone.tap("Correct my dice")
    phone.tap("Agility", exact=False)
    phone.page.get_by_label("Or just the total").fill("19")
    phone.confirm("Done")
    phone.shows(strength=9, constitution=14, agility=19, birthday=365)


def test_a_total_counts_when_another_roll_is_tapped(phone):
    phone.visit(door.roll(LEAD)["link"]).tap("Use my own dice")
    phone.lift_finger()
    phone.page.get_by_label("Or just the total").fill("9")
    phone.tap("Nerve", exact=False)
    phone.sees("Roll 8 of 8")
    expect(phone.page.locator(".rolls b").first).to_have_text("= 9")


def test_a_correction_that_was_left_is_marked_and_can_be_discarded(phone):
    phone.visit(door.roll(LEAD, dice=SIXES)["link"]).tap("Correct my dice")
    phone.lift_finger()
    phone.press_dice("1 1")
    stray_tap(phone)
    phone.sees("count once you tap Done")
    phone.tap("Correct my dice")
    expect(phone.page.locator(".corrected")).to_have_text("1 1")
    phone.lift_finger()
    phone.tap("Discard changes")
    expect(phone.page.locator(".rolls b").first).to_have_text("2 3")


def test_real_dice_in_play_go_on_from_the_roll_that_is_missing(phone):
    phone.visit(door.roll(LEAD, dice=SIXES)["link"]).tap("Play")
    phone.field("Roll my own dice").check()
    for faces in ("20", "6"):
        phone.tap("Trauma", first=True)
        phone.lift_finger()
        phone.tap("Roll")
        phone.sees("1d20" if faces == "20" else "1d6")
        phone.lift_finger()
        phone.press_dice(faces)
        if faces == "20":
            phone.sees("1d6")
            stray_tap(phone)
    phone.shows(nerve=5, sanity=11)


def test_an_undo_goes_once_it_would_undo_more_than_it_says(phone):
    phone.visit(door.roll(LEAD, dice=SIXES)["link"]).tap("Use the seed's dice")
    expect(phone.button("Undo")).to_be_visible()
    phone.type("Age", 40)
    expect(phone.button("Undo")).to_have_count(0)


def test_a_finished_sheet_is_copied_in_despite_a_typo_and_a_stray_tap(phone):
    phone.visit(door.roll(LEAD, {"age": 66})["link"]).tap("Copy in a sheet")
    phone.field("Strength").focus()
    for number in "5 55 6 5 6 6 7 7".split():
        phone.page.keyboard.type(f"{number}\n")
    phone.sees('Toughness must be a whole number from 1 to 10, not "55"')
    stray_tap(phone)
    phone.page.reload()
    phone.tap("Copy in a sheet")
    phone.field("Toughness").fill("5")
    phone.confirm("Done")
    phone.shows(strength=5, nerve=7, size=5, sanity=12)
    phone.sees("Copied in from paper")


def test_an_actions_form_opens_clean_and_survives_a_stray_tap(phone):
    phone.visit(door.roll(LEAD, dice=SIXES)["link"]).tap("Play")
    phone.tap("Add a counter")
    phone.field("Value").fill("6")
    expect(phone.page.locator(".problem")).to_have_count(0)
    phone.tap("Confirm")
    expect(phone.page.locator(".problem")).to_have_text("Fill in “Name”.")
    phone.field("Name").fill("Pistol")
    expect(phone.page.locator(".problem")).to_have_count(0)
    stray_tap(phone)
    phone.tap("Add a counter")
    phone.confirm()
    phone.sees("Added Pistol")
    phone.tap("Add a counter")
    expect(phone.field("Name")).to_have_value("")


def test_a_gm_corrects_a_seat_and_its_player_keeps_it(new_phone):
    table = door.table(LEAD, name="Friday", seats="An,Bo")
    gm, player = new_phone(), new_phone()
    player.visit(table["link"]).tap("An")
    player.type("Name", "Vex")
    player.saved()
    before = player.view()
    gm.restore([{"record": table["record"]}])
    gm.tap("Friday", exact=False, first=True)
    gm.type("Seat 1", "Ann")
    gm.saved()
    player.visit(gm.shared_link()).tap("Vex", exact=False)
    player.sees("Seat: An → Ann, with the same dice")
    player.confirm("Apply")
    player.sees("Friday, seat Ann")
    assert values(player.view()) == values(before)


def test_a_player_who_edits_a_kept_table_gets_their_own(phone):
    phone.keep(door.table(LEAD, name="Friday")).page.reload()
    phone.tap("Edit the rules")
    phone.sees("This table was sent to you")
    phone.page.get_by_label("Heroic 1D4+6").check()
    phone.sees("now a table of your own")
    phone.saved()
    phone.tap("Join the table")
    phone.tap("Roll my character")
    phone.sees("Friday (my version)")
    assert phone.library() == ["Friday", "Friday (my version)"]


def test_a_pinned_npc_outlasts_a_change_and_a_new_batch(phone):
    batch = door.batch(LEAD, size="3")
    npc = door.rows(batch)[2]
    pinned, expected = (
        phone.page.locator("tbody tr").first.locator("td"),
        list(map(str, npc["values"])),
    )
    phone.visit(batch["link"]).tap(f"Pin {npc['name']}")
    phone.unfold("Who they are")
    phone.type("Age", 5)
    expect(phone.page.locator("tbody tr").last.locator("td").first).to_have_text("5")
    expect(pinned).to_have_text(expected)
    phone.tap("Roll a new batch")
    expect(phone.page.locator(".subtitle")).not_to_have_text("Seed test")
    phone.saved()
    phone.page.reload()
    expect(phone.button(f"Pin {npc['name']}")).to_have_attribute("aria-pressed", "true")
    expect(pinned).to_have_text(expected)
