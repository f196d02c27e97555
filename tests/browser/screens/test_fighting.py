import json

import pytest
from playwright.sync_api import expect

from support.door import FUZION, GAMES, LEAD, door
from support.fights import Fight, extras, kept, party_of, player
from support.games import CELLAR_TEXT, own_table

NAMES = ("Vex", "Moth", "Imani", "Kit")
STURDY = CELLAR_TEXT.replace("default = 1", "default = 4")
IN_VIEW = """(rows) => rows.filter((row) => {
    const { top, bottom } = row.getBoundingClientRect();
    return top >= 0 && bottom <= document.querySelector(".bar").getBoundingClientRect().top + 1;
}).length"""
COUNT_TAPS = """window.taps = 0;
addEventListener("pointerdown", ({ target }) => {
    if (target.closest("button")?.textContent !== "Next turn") taps++;
}, true)"""


def rows(phone, which=""):
    return phone.page.locator(f"[data-combatant]{which}")


def row(phone, name):
    return rows(phone, f"[data-combatant={json.dumps(name)}]")


def order(phone):
    return rows(phone).evaluate_all("(rows) => rows.map((row) => row.dataset.combatant)")


def is_turn(phone, name, round):
    expect(rows(phone, "[aria-current]")).to_have_attribute("data-combatant", name)
    expect(phone.page.locator("[data-round]")).to_have_attribute("data-round", str(round))


def in_view(phone, which=""):
    return rows(phone, which).evaluate_all(IN_VIEW)


def strike(phone, name, amount, button="Damage", *more):
    row(phone, name).locator(".health").click()
    phone.page.keyboard.type(amount)
    phone.lift_finger()
    for each in more:
        phone.tap(each)
    phone.confirm(button)


def opened(phone, fight, *others):
    phone.restore([{"record": view["record"]} for view in (fight.view, *others)])
    phone.page.locator(".card", has_text="standing").click()
    phone.sees("Next turn")


def at_a_table(game):
    table = own_table(STURDY) if game == "own" else kept(door.table(game))
    heroes = (door("roll", table=table["record"], seed=name)["view"] for name in NAMES)
    party = party_of(
        *(door.change(h, {"name": n}) for h, n in zip(heroes, NAMES, strict=True)), table=table
    )
    batch = door("new-batch", table=table["record"], seed="mob")["view"]
    stat = next(
        s["label"] for s in door("roll", table=table["record"])["view"]["sections"][0]["stats"]
    )
    kit = {"kit.skills": f"Sword 1d4+2 ({stat})", "kit.gear": "Sabre 2d6"}
    own = {"name": "Guards", "size": "11"}
    return table, party, door("change-batch", record=batch["record"], set=kit, own=own)["view"]


@pytest.mark.parametrize("game", [*GAMES, "own"])
def test_three_rounds_of_four_against_eleven_are_within_the_budgets(phone, game):
    """Each round every guard attacks, two of them hit, and three of the four players hit."""
    phone.page.add_init_script(COUNT_TAPS)
    table, party, batch = at_a_table(game)
    phone.restore([{"record": view["record"]} for view in (table, party, batch)])
    phone.visit("#/gm")
    expect(phone.page.locator(".tables .card")).to_have_count(3)
    phone.tap("Guards", exact=False)
    phone.page.evaluate("taps = 0")
    phone.tap("Start a fight")
    phone.page.get_by_label("Friday").first.check()
    phone.tap("Start a fight")
    expect(rows(phone)).to_have_count(15)
    assert phone.page.evaluate("taps") == 3
    assert in_view(phone) >= 8
    totals = rows(phone).evaluate_all("(rows) => rows.map((row) => +row.dataset.initiative)")
    assert totals == sorted(totals, reverse=True)

    phone.page.evaluate("taps = 0")
    standing = order(phone)
    for round in (1, 2, 3):
        guards = [name for name in standing if name not in NAMES]
        for name in list(standing):
            if name not in standing:
                continue
            is_turn(phone, name, round)
            phone.until(lambda: in_view(phone, "[aria-current]"))
            if name == guards[0]:
                row(phone, name).locator(".combatant").click()
                phone.page.get_by_label("Roll for all").check()
                phone.tap("Roll Sword", exact=False)
                rolled = phone.page.locator(".combatant .last")
                expect(rolled).to_have_count(len(standing) - len(NAMES))
                phone.lift_finger()
            if name in guards[:2]:
                strike(phone, NAMES[round - 1 + (name == guards[1])], "1d1")
            elif name in NAMES[:2]:
                strike(phone, guards[-1 - NAMES.index(name) - 2 * (round == 1)], "1")
            elif name == NAMES[2]:
                row(phone, guards[-5]).locator(".health").click()
                phone.lift_finger()
                phone.confirm("Down")
                standing.remove(guards[-5])
            phone.tap("Next turn")
    is_turn(phone, standing[0], 4)
    assert phone.page.evaluate("taps") == 39


def test_quick_taps_all_count_and_outlast_a_closed_tab_and_a_backup(phone, new_phone):
    opened(phone, Fight(typed=extras(A=3, B=2, C=1)))
    phone.button("Next turn").evaluate("(next) => { for (let n = 0; n < 7; n++) next.click() }")
    again = phone.another_tab()
    phone.page.close()
    again.visit("#/gm").page.locator(".card").click()
    is_turn(again, "B", 3)
    again.button("Next turn").dblclick()
    is_turn(again, "A", 4)
    again.tap("Undo")
    again.saved()
    elsewhere = new_phone().visit("#/library")
    elsewhere.give_file("Restore a backup", again.visit("#/library").download("Back up"))
    elsewhere.page.locator(".card").click()
    is_turn(elsewhere, "C", 3)
    elsewhere.tap("Redo")
    is_turn(elsewhere, "A", 4)


def test_calling_out_delaying_conditions_reinforcements_and_leaving(phone):
    opened(phone, Fight(party_of(player("Vex", LEAD), player("Moth", LEAD)), typed=extras(Rat=50)))
    row(phone, "Vex").locator(".initiative").click()
    phone.page.keyboard.type("60")
    phone.field("Moth").fill("55")
    phone.confirm("Set")
    assert order(phone) == ["Vex", "Moth", "Rat"]
    phone.tap("Delay")
    phone.lift_finger()
    phone.confirm("After Moth")
    is_turn(phone, "Moth", 1)
    row(phone, "Rat").locator(".combatant").click()
    phone.lift_finger()
    phone.tap("Condition")
    phone.field("Condition").fill("<b>Wet</b>")
    phone.field("Rounds").fill("1")
    phone.lift_finger()
    phone.confirm("Add")
    expect(row(phone, "Rat")).to_contain_text("<b>Wet</b> (1)")
    strike(phone, "Rat", "2", "Damage all 2", "Friday (all 2)")
    expect(phone.page.locator(".health")).to_have_text(["2 wounds", "2 wounds", "0 wounds"])

    phone.tap("Add combatants")
    phone.field("Name").fill("Wolf")
    phone.field("Initiative").first.fill("1")
    phone.page.reload()
    expect(phone.field("Name").first).to_have_value("Wolf")
    phone.confirm("Join the fight")
    row(phone, "Vex").locator(".combatant").click()
    phone.lift_finger()
    phone.confirm("Leave")
    assert order(phone) == ["Moth", "Rat", "Wolf"]
    for _ in range(3):
        phone.tap("Next turn")
    phone.sees("Rat is no longer <b>Wet</b>.")


def test_a_players_links_come_in_and_only_the_npcs_wounds_go_out(phone):
    vex = player("Vex", FUZION, {"copied": "2,2,2,2,2,2,2,2,4,2"})
    party, batch = party_of(vex), door.batch(LEAD, size="1", name="Guards")
    opened(phone, Fight(party, batch), party, batch, vex)
    guard = door.rows(batch)[0]["name"]
    strike(phone, "Vex", "6")
    strike(phone, guard, "2")
    phone.tap("Players' links")
    phone.page.locator("#links").fill((hurt := door.act(vex, "damage", name="Hits", by=9))["link"])
    phone.confirm("Update")
    expect(row(phone, "Vex")).to_contain_text("Their link says 11 14 of 20")

    phone.idle()
    phone.go("Home", "GM")
    phone.tap("Friday", exact=False)
    phone.sees("Hits 11 of 20")
    phone.page.locator("#links").fill(door.act(hurt, "heal", name="Hits", by=1)["link"])
    phone.tap("Add")
    phone.sees("Vex was updated")
    phone.saved()
    phone.go("Home", "GM")
    phone.tap("Fight with Guards", exact=False)
    phone.sees("Their link says 12")
    phone.tap("End the fight")
    phone.sees(f"{guard}: 2 wounds")
    phone.lift_finger()
    phone.tap("Let the NPCs keep their wounds")
    phone.sees("The wounds are kept in Guards.")
    entries = json.loads(phone.visit("#/library").download("Back up"))["entries"]
    records = {entry["record"]["kind"]: entry["record"] for entry in entries}
    assert records["character"] == vex["record"]
    assert records["batch"]["hurt"] == {"1": {"lost": {"Wounds": 2}}}


def test_typing_in_a_party_waits_for_a_pause_and_loses_nothing(phone):
    phone.restore([{"record": party_of(player("Vex"))["record"]}])
    phone.page.locator(".card").click()
    phone.saved()
    sent = phone.field("Name").evaluate("""(name) => {
        const notes = document.getElementById("notes");
        for (const field of [name, name, notes, notes]) {
            field.value += "!";
            field.dispatchEvent(new Event("input"));
        }
        return Object.keys(localStorage).filter((key) => key.includes("journal"));
    }""")
    assert sent == []
    phone.page.reload()
    expect(phone.field("Name")).to_have_value("Friday!!")
    expect(phone.field("Private notes")).to_have_value("!!")


def test_the_partys_question_and_the_librarys_sort_are_remembered(phone):
    phone.restore([{"record": party_of(player("Vex"), player("Moth"))["record"]}])
    phone.page.locator("select").select_option(label="Name")
    phone.page.locator(".card").click()
    phone.page.locator("#subject").select_option(label="Body")
    phone.tap("Roll it for everyone", exact=False)
    expect(phone.page.locator(".ranks button")).to_have_count(2)
    phone.page.reload()
    expect(phone.page.locator(".ranks li")).to_have_count(2)
    expect(phone.page.locator(".ranks button")).to_have_count(0)
    expect(phone.visit("#/library").page.locator("select")).to_have_value("name")
