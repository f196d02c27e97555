"""A character between browsers, and the links that come back."""

import pytest
from playwright.sync_api import expect

from support.device import summary
from support.door import EMPIRE, LEAD, SIXES, door, lines, values

ANN = door.roll(LEAD, {"name": "Ann"}, SIXES)
SHAKEN = door.act(ANN, "trauma", "20 6")
FURTHER = summary(door.act(SHAKEN, "trauma", "20 6"))
FORK = summary(door.act(door.act(ANN, "line", name="Rope"), "check", stat="size"))


def write_line(phone, name):
    phone.tap("Add to Gear")
    phone.page.keyboard.type(name)
    phone.confirm("Add")
    phone.saved()


def log(phone):
    return expect(phone.page.locator(".log li"))


def undo(phone):
    phone.page.locator(".toast").get_by_role("button", name="Undo").click()


@pytest.mark.parametrize("kind", ["As they are now", "With the whole log"])
def test_there_and_back_is_one_row_with_all_of_its_play(new_phone, kind):
    mine, other = new_phone().visit(), new_phone()
    luck = values(mine.roll(EMPIRE))["luck-points"]
    mine.type("Name", "Imani")
    mine.tap("Play")
    write_line(mine, "Sword")
    mine.tap("Roll Might", exact=False)
    mine.sees("Might roll")
    other.visit(mine.shared_link(kind)).tap("Spend luck on this roll")
    other.confirm()
    other.sees("Might roll, with luck")
    write_line(other, "Rope")
    mine.visit(other.shared_link(kind)).sees("a newer copy of")
    mine.tap("Update my copy")
    mine.saved()
    mine.shows(**{"luck-points": luck - 2})
    assert [name for name, _ in lines(mine.view())] == ["Sword", "Rope"]
    assert mine.library() == other.library() == ["Imani"]
    if kind == "With the whole log":
        return log(mine).to_have_count(4)
    mine.earlier_versions()
    mine.sees("Holds earlier log")
    mine.confirm("Look")
    mine.sees("an earlier version of")
    return log(mine).to_have_count(2)


def test_a_newer_link_changes_nothing_until_it_is_taken_and_that_can_be_undone(phone):
    phone.keep(ANN).type("Private notes", "owes Bo")
    phone.saved()
    phone.visit(SHAKEN["link"]).sees("a newer copy of")
    phone.tap("Open my copy")
    phone.shows(sanity=12)
    phone.visit(SHAKEN["link"]).tap("Update my copy")
    phone.sees("Your saved copy is updated")
    phone.shows(sanity=11)
    expect(phone.field("Private notes")).to_have_value("owes Bo")
    undo(phone)
    phone.shows(sanity=12)
    phone.visit(SHAKEN["link"]).sees("a newer copy of")
    assert phone.library() == ["Ann"]


def test_undoing_an_update_after_further_play_keeps_that_play(phone):
    phone.keep(ANN).visit(SHAKEN["link"]).tap("Update my copy")
    phone.sees("Your saved copy is updated")
    phone.tap("Roll Size", exact=False)
    undo(phone)
    phone.sees("can no longer be undone")
    phone.page.reload()
    log(phone).to_have_count(2)


def test_a_newer_link_shows_the_saved_notes_and_typing_edits_them(phone):
    phone.keep(ANN).type("Private notes", "owes Bo")
    phone.saved()
    notes = phone.visit(SHAKEN["link"]).field("Private notes")
    expect(notes).to_have_value("owes Bo")
    notes.press("Home")
    notes.press_sequentially("never ")
    phone.saved()
    phone.page.reload()
    phone.shows(sanity=11)
    expect(notes).to_have_value("never owes Bo")


def test_notes_typed_before_an_update_was_chosen_are_saved_by_it(phone):
    phone.keep(ANN).visit(door.change(SHAKEN, {"name": "Anna"})["link"])
    phone.field("Private notes").fill("owes Bo")
    phone.sees("Before you change it")
    phone.confirm("Close")
    phone.tap("Update my copy")
    phone.sees("Your saved copy is updated")
    phone.saved()
    phone.page.reload()
    expect(phone.field("Private notes")).to_have_value("owes Bo")


def test_a_seat_tapped_before_python_starts_says_that_it_waits(new_phone, server):
    table = door.table(LEAD, seats="Ann")
    phone = new_phone(service_workers="block").keep(table)
    phone.devtools("Network.clearBrowserCache")
    server.held = ".wasm"
    phone.visit(table["link"]).tap("Join the table")
    phone.tap("Ann")
    phone.sees("Your roll is next")
    server.mend()
    phone.sees("seat Ann")


def test_a_newer_link_of_a_batch_goes_on_from_the_saved_pins(phone):
    batch = door.batch(LEAD, size="1")
    larger = door("change-batch", record=batch["record"], own={"size": "2"})["view"]
    phone.restore([{"record": batch["record"], "marks": {"1": {"pinned": True}}}])
    phone.visit(larger["link"]).tap(f"Pin {door.rows(larger)[1]['name']}")
    phone.saved()
    expect(phone.page.locator(".pin[aria-pressed=true]")).to_have_count(2)
    assert phone.library() == ["NPCs"]


def test_playing_on_a_newer_link_updates_the_saved_copy(phone):
    phone.keep(SHAKEN).visit(FURTHER["link"]).sees("a newer copy of")
    phone.tap("Roll Size", exact=False)
    phone.saved()
    assert phone.view()["play"]["played"] == 3
    assert phone.library() == ["Ann"]


@pytest.mark.parametrize(
    ("view", "message"),
    [(SHAKEN, "an older copy of"), (FORK, "a different version of")],
    ids=["older", "fork"],
)
def test_any_other_link_asks_before_it_is_changed(phone, view, message):
    phone.keep(FURTHER).visit(view["link"]).sees(message)
    expect(phone.button("Update my copy")).to_have_count(0)
    phone.shared_link()
    phone.tap("Roll Size", exact=False)
    phone.sees("Before you change it")
    phone.confirm("Close")
    phone.sees("That change was not made")
    assert phone.library() == ["Ann"]
    phone.tap("Roll Nerve", exact=False)
    phone.tap("Keep both")
    phone.sees("Nerve check")
    phone.saved()
    assert phone.view()["play"]["played"] == view["play"]["played"] + 1
    assert phone.view()["card"]["id"] != ANN["card"]["id"]
    phone.visit("#/library")
    expect(phone.page.locator(".card", has_text="Changed")).to_have_count(2)


def test_a_fork_shows_its_lines_and_can_replace_the_saved_copy_which_can_come_back(phone):
    phone.keep(SHAKEN).visit(FORK["link"]).unfold("From your copy to this one")
    phone.sees("Rope: none → listed")
    phone.tap("Replace my copy")
    phone.saved()
    phone.earlier_versions()
    phone.confirm("Bring back")
    phone.shows(sanity=11)
    phone.saved()
    phone.visit(FORK["link"]).sees("your copy was since taken back")
    phone.tap("Go back to this")
    phone.sees("Brought back")
    phone.shows(sanity=12)
    assert phone.library() == ["Ann"]


def test_the_whole_log_of_a_saved_summary_fills_it_in(phone):
    phone.keep(summary(SHAKEN)).visit(SHAKEN["link"]).saved()
    log(phone).to_have_count(1)
    assert phone.library() == ["Ann"]


def test_other_dice_leave_the_version_before(phone):
    phone.keep(ANN).tap("Use the seed's dice")
    phone.sees("Now using the seed's dice")
    phone.earlier_versions()
    phone.sees("Before other dice")
    phone.tap("Delete")
    phone.sees("None yet")
    undo(phone)
    phone.confirm("Look")
    phone.tap("Bring it back")
    phone.sees("Brought back")
    phone.shows_sheet(ANN)


def test_two_players_of_one_ready_made_character_each_get_a_row_in_the_party(new_phone):
    gm, player = new_phone(), new_phone()
    player.visit(ANN["link"]).tap("Make this mine")
    player.saved()
    own = player.shared_link()
    gm.visit("#/gm").tap("New party")
    gm.page.locator("#links").fill(f"{SHAKEN['link']} {own} {FORK['link']}")
    gm.tap("Add")
    rows = expect(gm.page.locator(".card b"))
    rows.to_have_text(["Ann", "Ann (2)", "Ann (3)"])
    gm.sees("Are Ann and Ann (3) one character, or two?")
    gm.tap("Keep only Ann")
    rows.to_have_count(2)
    undo(gm)
    gm.tap("Two characters")
    expect(gm.button("Two characters")).to_have_count(0)
    gm.page.locator("#links").fill(door.change(FORK, {"name": "Bo"})["link"])
    gm.tap("Add")
    rows.to_have_text(["Ann", "Ann (2)", "Bo"])


def test_a_seat_an_npc_and_a_party_are_each_saved_once(phone):
    table = door.table(LEAD, name="Friday", seats="Ann,Bo")
    phone.visit(table["link"]).tap("Ann")
    phone.sees("seat Ann")
    phone.type("Name", "Vex")
    phone.saved()
    phone.visit(table["link"]).tap("Ann")
    phone.sees("your saved character in seat Ann")
    expect(phone.field("Name")).to_have_value("Vex")
    vex = phone.shared_link()

    phone.visit(table["link"]).tap("Edit the rules")
    phone.tap("I am its GM")
    phone.saved()
    phone.tap("Party")
    phone.page.locator("#links").fill(vex)
    phone.tap("Add")
    phone.saved()
    phone.page.go_back()
    phone.page.get_by_label("Heroic 1D4+6").check()
    phone.saved()
    phone.tap("Party")
    phone.sees("Not the table's rule")

    batch = door.batch(LEAD, size="1")
    name = door.rows(batch)[0]["name"]
    phone.visit(batch["link"])
    for word in ("now", "already"):
        phone.tap(name)
        phone.confirm("Keep as a character")
        phone.sees(f"{name} is {word} in your library")
    assert phone.library() == sorted(["Friday", "Friday", "Vex", name])


def test_other_rules_in_the_chat_wait_for_the_gm(phone):
    friday, sunday = (
        door.table(LEAD, name="Friday"),
        door.table(LEAD, {"method": "points"}, name="Sunday"),
    )
    phone.visit("#/gm").tap("New party")
    phone.page.locator("#links").fill(f"{friday['link']} {ANN['link']} {sunday['link']}")
    phone.tap("Add")
    chosen = expect(phone.page.locator("#against option:checked"))
    chosen.to_have_text("Friday")
    phone.tap("Use those rules")
    chosen.to_have_text("Sunday")
