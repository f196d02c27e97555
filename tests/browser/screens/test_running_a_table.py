import re

from playwright.sync_api import expect

from support.door import EMPIRE, FUZION, LEAD, counters, door, values


def add(phone, **parts):
    for label, text in parts.items():
        phone.field(label).fill(text)
    phone.field(label).press("Enter")
    expect(phone.field(label)).to_have_value("")


def test_a_gm_and_two_players_go_from_table_link_to_party_with_no_server(new_phone):
    gm, ann, bo = phones = [new_phone().visit() for _ in range(3)]
    for phone in phones:
        phone.ready_offline()
    for phone in phones:
        phone.lose_signal()

    gm.visit("#/gm").tap("Table rules for Lead and Chrome")
    gm.type("Name", "Friday")
    gm.sees("mean 6.94")
    gm.page.get_by_label("Heroic 1D4+6").check()
    for seat in ("Ann", "Bo"):
        add(gm, Player=seat)
    gm.sees("not proof")
    table = gm.shared_link()

    links = []
    for phone, seat, name in ((ann, "Ann", "Vex"), (bo, "Bo", "Moth")):
        phone.paste(table)
        phone.sees("Method: Heroic 1D4+6")
        phone.tap(seat)
        phone.sees(f"Friday, seat {seat}")
        phone.type("Name", name)
        expect(phone.button("Roll again")).to_have_count(0)
        phone.unfold("Rules")
        expect(phone.page.get_by_label("Point-buy")).to_be_disabled()
        links.append(phone.shared_link())

    gm.tap("Party")
    gm.page.locator("#links").fill("\n".join(links))
    gm.tap("Add")
    sanity = gm.page.get_by_role("row", name="Sanity").locator("td")
    before = [values(door.open(link))["sanity"] for link in links]
    expect(sanity).to_have_text([str(value) for value in before])
    expect(gm.page.locator(".flag")).to_have_count(0)

    bo.tap("Play")
    bo.tap("Trauma")
    bo.field("Nerve").check()
    bo.field("Roll my own dice").check()
    bo.tap("Roll")
    bo.press_dice("20")
    bo.lift_finger()
    gm.page.locator("#links").fill(bo.shared_link())
    gm.tap("Add")
    gm.saved()
    gm.page.reload()
    expect(sanity).to_have_text([str(before[0]), f"{before[1] - 1} of {before[1]}"])
    expect(gm.page.locator(".flag")).to_have_text(["Real dice in play"])


def test_a_revised_table_is_applied_after_a_preview(phone):
    table = door.table(LEAD, name="Friday")
    mine = door.change(door("roll", table=table["record"])["view"], {"name": "Vex", "age": 50})
    revised = door("change-table", record=table["record"], set={"elderly-after": "40"})["view"]
    phone.restore([{"record": mine["record"]}])
    phone.visit(revised["link"]).tap("Vex", exact=False)
    phone.sees("Elderly after age: 40")
    phone.confirm("Apply")
    phone.shows(strength=values(mine)["strength"] - 1)
    assert phone.library() == ["Vex"]


def test_a_party_catches_up_with_its_table_when_opened_straight_from_history(phone):
    table = door.table(LEAD, name="Friday")
    vex = door.change(door("roll", table=table["record"])["view"], {"name": "Vex", "age": 50})
    party = door("new-party", table=table["record"])["view"]
    party = door("change-party", record=party["record"], links=vex["link"])["view"]
    phone.restore([{"record": party["record"]}])
    phone.page.locator(".card").click()
    phone.sees("Vex")
    expect(phone.page.locator(".flag")).to_have_count(0)
    revised = door("change-table", record=table["record"], set={"elderly-after": "40"})["view"]
    phone.another_tab().restore([{"record": revised["record"]}])
    phone.page.reload()
    expect(phone.page.locator(".flag")).to_have_count(1)


def test_editing_races_and_characteristics(phone):
    phone.visit("#/gm").tap("Table rules for World of Empire")
    add(phone, Race="Giant")
    phone.unfold("Giant")
    phone.type("Strength", "3d")
    expect(phone.field("Strength")).to_have_attribute("aria-invalid", "true")
    phone.type("Strength", "1d1 + 29")
    expect(phone.field("Strength")).to_have_value("1d1+29")
    phone.page.get_by_role("group", name="Sample character").get_by_label("Giant").check()
    phone.shows(strength=30)
    phone.tap("Join the table")
    phone.tap("Roll my character")
    phone.field("Giant").check()
    phone.shows(strength=30)

    phone.go("Home", "GM")
    phone.tap("Table rules for Fuzion")
    add(phone, Characteristic="Psyche", Group="mental")
    phone.page.locator('[data-stat="psyche"]').wait_for()
    phone.page.get_by_role("checkbox", name="Body").check()
    phone.sees("This also takes away Stun and Hits")


def test_twenty_npcs_in_two_taps_and_a_fight(phone):
    phone.visit().go("GM")
    phone.tap("20 NPCs for Lead and Chrome")
    names = phone.page.locator(".npc")
    expect(names).to_have_count(20)
    rows = door.rows(phone.view())
    first = [row["name"] for row in rows]
    phone.unfold("Who they are")
    phone.type("How many", 25)
    expect(names).to_have_count(25)
    assert names.all_inner_texts()[:20] == first

    phone.tap("Sanity")
    sanities = [int(text) for text in phone.page.locator("tbody td:last-child").all_inner_texts()]
    assert sanities == sorted(sanities, reverse=True)
    last = names.last.inner_text()
    phone.page.locator(".pin").last.click()
    expect(names.first).to_have_text(last)
    names.nth(1).click()
    phone.confirm("Re-roll")
    assert len(phone.view()["record"]["rerolls"]) == 1
    names.first.click()
    phone.confirm("Keep as a character")

    phone.page.reload()
    names.first.click()
    phone.confirm("Open the sheet")
    expect(phone.field("Name")).to_have_value(last)
    assert phone.library() == sorted([last, "NPCs"])


def test_undoing_a_re_roll_brings_back_the_npc_and_their_wounds(phone):
    batch = door.batch(LEAD, size="1")
    name = door.rows(batch)[0]["name"]
    phone.restore([{"record": batch["record"], "marks": {"1": {"wounds": 1, "down": True}}}])
    phone.page.locator(".card").click()
    row = phone.page.locator("tbody tr")
    phone.page.locator(".npc").click()
    phone.confirm("Re-roll")
    expect(row).not_to_contain_text("wound")
    phone.tap("Undo")
    phone.saved()
    expect(row).to_contain_text(f"{name} 1 wound, down")


def test_looking_at_one_npc_keeps_the_sort_of_a_batch_that_is_not_saved(phone):
    phone.visit("#/gm").tap("20 NPCs for Lead and Chrome")
    phone.tap("Nerve")
    expect(phone.page.locator(".npc")).to_have_count(20)
    order = phone.page.locator(".npc").all_inner_texts()
    phone.page.locator(".npc").first.click()
    phone.confirm("Open the sheet")
    phone.sees("Derivatives")
    phone.page.go_back()
    expect(phone.page.locator(".npc")).to_have_text(order)


def test_a_kit_is_typed_used_again_printed_and_kept_with_a_renamed_npc(phone):
    phone.visit(door.batch(LEAD, size="2", name="Guards")["link"]).unfold("Kit")
    phone.type("Skills", "Handgun 1d1+2")
    phone.type("Counters", "Health")
    phone.sees("a number or dice")
    phone.type("Counters", "health 9")
    phone.sees("health 9 of 9")
    phone.saved()
    phone.go("Home", "GM")
    phone.tap("20 NPCs for Lead and Chrome")
    phone.unfold("Kit")
    phone.tap("Use the kit of Guards", exact=False)
    phone.sees("health 9 of 9")
    phone.page.locator(".npc").first.click()
    phone.lift_finger()
    phone.tap("Rename")
    phone.field("Name").fill("The boss")
    phone.lift_finger()
    phone.confirm("Rename")
    phone.page.locator(".npc", has_text="The boss").click()
    phone.confirm("Keep as a character")
    phone.page.emulate_media(media="print")
    expect(phone.page.locator("#paper section").first).to_contain_text(
        re.compile(r"The boss\s+health 9 of 9.*Handgun\s+3", re.S)
    )
    phone.page.emulate_media(media="screen")
    phone.tap("Open")
    phone.sees("Handgun")
    assert counters(phone.view()) == [["health", 9]]


def test_a_big_batch_shows_progress_and_can_be_cancelled(phone):
    phone.page.add_init_script(
        """new MutationObserver((_, observer) => {
            const cancel = document.querySelector(".rolling button");
            cancel?.click();
            if (cancel) observer.disconnect();
        }).observe(document, { childList: true, subtree: true })"""
    )
    phone.visit(door.batch(EMPIRE, size="1000")["link"]).sees("Stopped at 100 of 1,000")
    phone.tap("Go on")
    expect(phone.page.locator(".rolling")).to_have_count(0)


def test_odds_load_only_when_wanted_and_have_a_text_equivalent(new_phone, server):
    phone = new_phone(service_workers="block").visit()
    phone.roll(FUZION)
    assert server.count("icepool") == 0
    server.missing = "icepool"
    phone.tap("How lucky was this?")
    phone.sees("could not be loaded")
    phone.confirm("Close")
    server.mend()
    phone.unfold("Rules")
    phone.tap("Compare the odds")
    phone.page.locator("dialog summary").first.click()
    expect(phone.page.get_by_role("row", name="7 16.7%")).to_be_visible()
