"""A GM writes a game in the page, and a player plays it."""

import tomllib

import pytest
import tomli_w
from playwright.sync_api import expect

from support.door import LEAD, door, values
from support.games import CELLAR_TEXT, knight, own_table
from support.phone import read_qr


def open_part(phone, title):
    phone.lift_finger()
    phone.page.locator(".part > h2").get_by_text(title, exact=True).click()
    phone.idle()


def open_row(phone, name):
    phone.page.locator(".entries .entry", has_text=name).first.click()
    expect(phone.field("Name")).to_have_value(name)


def add(phone, part, what, name, **fields):
    open_part(phone, part)
    phone.field(what).fill(name)
    phone.tap("Add")
    expect(phone.field(what)).to_have_value("")
    for label, text in fields.items():
        phone.type(label, text)
    phone.idle()


def from_file(phone, text=CELLAR_TEXT):
    phone.visit("#/write").give_file("From a file", text.encode())
    phone.sees("A sample character")


def test_a_gm_builds_a_game_and_a_player_with_no_signal_joins_the_party(new_phone):
    gm, player = new_phone().visit(), new_phone().visit()
    gm.go("Write a game")
    gm.tap("Start from blank")
    gm.type("Name of the game", "Moor Wardens")
    add(gm, "Stats", "Add stats", "Grit, Guile")
    add(gm, "Tables", "Add a table", "edge", Rows="Score\tEdge\r\n3–10\t0\r\n11–18\t+2\r\n")
    add(gm, "Picks", "Add a pick", "Oath", Options="Hunter: Bow 4")
    add(gm, "Values", "Add a value", "Vim")
    gm.field("Formula").press_sequentially("10 + ed")
    gm.tap("edge(")
    gm.page.keyboard.type("Gr")
    gm.tap("Grit")
    gm.page.keyboard.type(") + Bow")
    gm.sees("Odds for Hunter: 14 to 16, mean 15")
    add(gm, "Counters", "Add a counter", "Health", Maximum="Vim")
    open_part(gm, "The check")
    gm.type("Roll", "1d12 + edge(@stat) + @skill")
    gm.type("Usual target", "7")
    gm.sees("The sample's chances")
    gm.saved()
    link = gm.shared_link()
    gm.ready_offline()
    player.lose_signal()

    player.visit(link).sees("Moor Wardens")
    player.tap("Roll my character")
    player.type("Name", "Wren")
    player.saved()
    grit = values(player.view())["grit"]
    vim = 16 if grit > 10 else 14
    player.shows(vim=vim, bow=4)
    player.tap("Play")
    player.field("Roll my own dice").check()
    player.tap(f"Roll Grit, {'66.7' if grit > 10 else '50'}%")
    player.press_dice("7")
    player.sees("Success")
    player.tap("Health", exact=False)
    player.field("Amount").fill("5")
    player.confirm("Damage")
    player.tap("Bow", exact=False)
    player.lift_finger()
    player.tap("Adjust Bow")
    player.type("Change by", "2")
    player.sees(f"{vim} → {vim + 2}")
    player.lift_finger()
    player.confirm()
    played = player.shared_link()

    gm.tap("Table")
    gm.tap("Party")
    gm.page.locator("#links").fill(played)
    gm.tap("Add")
    gm.sees("Wren joined")
    gm.sees(f"Health {vim - 3} of {vim + 2}")
    gm.go("Home")
    gm.tap("Roll Moor Wardens")
    gm.shows(bow=4)
    player.visit("#/write").sees("Rust Runners")


def test_a_draft_survives_a_reload_and_big_changes_are_undone(phone):
    from_file(phone)
    open_part(phone, "Stats")
    open_row(phone, "Grace")
    phone.type("Name", "Poise")
    open_part(phone, "Values")
    phone.sees("10 + bonus(Poise)")
    open_row(phone, "Gold")
    phone.field("Formula").fill("3d6 * Wist")
    expect(phone.page.locator(".mistake mark")).to_have_text("Wist")
    phone.saved()
    phone.page.reload()
    phone.tap("What to mend")
    phone.tap("3d6 * Wits")
    phone.sees("Roll one")
    phone.tap("Remove Gold")
    phone.sees("Counters, Purse")
    phone.lift_finger()
    phone.button("Undo").last.click()
    phone.sees("3d6 * Wits")
    saved = tomllib.loads(phone.download("Save a file").decode())
    assert (saved["values"]["Gold"], saved["renamed"]) == ("3d6 * Wits", {"Poise": "Grace"})


def test_an_own_game_is_in_the_backup_and_opens_from_a_file(new_phone):
    first, second = new_phone(), new_phone()
    first.visit("#/open").give_file("Open a JSON export", CELLAR_TEXT.encode("utf-16"))
    first.sees("A sample character")
    first.tap("Keep")
    first.saved()
    backup = first.visit("#/library").download("Back up")
    second.visit("#/library").give_file("Restore a backup", backup)
    second.sees("Added")
    second.go("Home")
    second.tap("Roll Cellar Crawl")
    second.shows(level=1)


def test_house_formulas_reach_a_character_in_mid_campaign(new_phone):
    gm, player, table = new_phone(), new_phone(), door.table(LEAD, name="Friday")
    played = door.change(door("roll", table=table["record"])["view"], {"name": "Vex"})
    player.keep(played := door.act(played, "check", stat="nerve"))
    gm.visit(table["link"]).tap("Formulas")
    gm.tap("I am its GM")
    add(gm, "Values", "Add a value", "Dread", Formula="Nerve * 2")
    player.visit(gm.shared_link()).tap("Vex", exact=False)
    player.sees("Value Dread: none → Nerve * 2")
    player.confirm("Apply")
    player.shows(dread=2 * values(played)["nerve"])


def test_any_dice_as_a_method(phone):
    phone.visit().roll(LEAD)
    phone.unfold("Rules")
    phone.type("Or any dice", "3D6 + 30")
    phone.sees("33 to 48")
    assert min(list(values(phone.view()).values())[:8]) >= 33


def test_a_first_sheet_fetches_none_of_the_editor_and_its_code_scans(new_phone, server):
    phone = new_phone(service_workers="block")
    phone.visit(knight().link).shows(past="Deserter", vigour=9)
    phone.tap("Share")
    (scanned,) = read_qr(phone.page.locator(".qr").screenshot())
    assert values(door.open(scanned))["past"] == "Deserter"
    assert [name for name, _ in server.sent if "editor" in name] == []
    phone.visit("#/write").sees("Rust Runners")
    assert len([name for name, _ in server.sent if "editor" in name]) == 3


@pytest.mark.parametrize("tab", ["Edit the game", "Join the table"])
def test_a_strangers_text_stays_text(phone, tab):
    text = "<img src=x onerror=alert(1)>"
    file = {
        "name": text,
        "about": text,
        "values": {text: {text: "t(1)"}},
        "tables": {"t": {"1": text}},
    }
    phone.visit(own_table(tomli_w.dumps(file))["link"]).tap(tab)
    phone.sees("A sample character" if tab == "Edit the game" else text)
    phone.tap("Roll one" if tab == "Edit the game" else "Roll my character")
    expect(phone.page.locator(".number.worded")).to_have_text(text)
    phone.page.emulate_media(media="print")
    expect(phone.page.locator("#paper")).to_contain_text(text)
    expect(phone.page.locator("img")).to_have_count(0)
