import pytest
from playwright.sync_api import expect

from support.door import EMPIRE, FUZION, GAMES, LEAD, door, question, values


@pytest.mark.parametrize("game", GAMES)
def test_roll_name_and_send_to_a_browser_that_has_never_seen_the_app(new_phone, game):
    mine = new_phone().visit()
    rolled = mine.roll(game)
    mine.shows_sheet(rolled)
    mine.field("Name").press_sequentially("Zoë <b>李")
    friend = new_phone().visit("#" + mine.shared_link().partition("#")[2])
    friend.shows_sheet(rolled)
    expect(friend.field("Name")).to_have_value("Zoë <b>李")
    friend.tap("Roll my own with these rules")
    expect(friend.field("Name")).to_have_value("")


def test_back_returns_to_the_previous_roll_and_edits_do_not_pile_up(phone):
    first = phone.visit().roll(LEAD)
    phone.type("Age", 70)
    phone.type("Name", "Ann")
    phone.saved()
    phone.tap("Roll again")
    expect(phone.field("Name")).to_have_value("")
    phone.page.go_back()
    phone.shows_sheet(door.change(first, {"age": 70}))
    phone.page.go_back()
    phone.sees("Recent rolls")


def test_a_typed_seed_and_a_number_that_explains_itself(phone):
    phone.visit().roll(LEAD)
    phone.type("Seed", " Rusty-Otter-42 ")
    view = door.roll(LEAD, seed="rusty-otter-42")
    phone.shows_sheet(view)
    phone.page.locator('[data-stat="sanity"]').click()
    phone.sees("Geniality {geniality} + Nerve {nerve} = {sanity}".format(**values(view)))


def test_real_dice_arranging_and_the_bonus(phone):
    phone.visit().roll(LEAD)
    phone.tap("Use my own dice")
    phone.press_dice("4 4  1 1  2 3  3 3  1 2  4 3  2 1")
    phone.tap("Go back one")
    phone.sees("Roll 7 of 8")
    phone.press_dice("2 2")
    phone.page.get_by_label("Or just the total").fill("6")
    phone.confirm("Next")
    phone.sees("Dice entered by hand")
    phone.tap("Arrange")
    phone.tap("+1 to Strength")
    phone.shows(strength=10, toughness=3, size=7, reflexes=7, looks=6, sanity=11)
    for id in ("toughness", "nerve"):
        phone.page.locator(f'[data-stat="{id}"]').click()
    phone.shows(toughness=6, nerve=3, size=8, sanity=8)

    phone.unfold("Rules")
    phone.page.get_by_label("1D6+3").click()
    phone.sees("1d6+3 · Roll 1 of 8")
    phone.confirm("Close")
    expect(phone.page.get_by_role("radio", name="2D4+1")).to_be_checked()
    phone.shows(strength=10)


def test_spending_points(phone):
    view = door.roll(FUZION, {"method": "points", "spend": "7,1,4,4,4,5,5,5,5,5"})
    phone.visit(view["link"])
    phone.button("Raise Intelligence").click(force=True)
    phone.sees("Each level must be from 1 to 7")
    phone.tap("Lower Body")
    phone.sees("1 of 45 left")
    phone.shows(body=4, hits=20)
    phone.tap("Raise Willpower")
    phone.shows(willpower=2, resistance=6)
    assert question(phone.view(), "spend")["answer"] == "7,2,4,4,4,5,5,5,4,5"


def test_a_left_out_roll_can_be_swapped_in(phone):
    phone.visit(door.roll(FUZION, {"method": "assign", "extra-rolls": 1}, "6 " * 10 + "1")["link"])
    phone.tap("Arrange")
    phone.tap("Left-out roll of 2")
    phone.page.locator('[data-stat="body"]').click()
    phone.shows(body=2, hits=10)


def test_columns_rerolls_and_better_statistic(phone):
    view = door.roll(EMPIRE, {"rerolls": 1, "column": "male"})
    phone.visit(view["link"])
    phone.field("Female").check()
    phone.tap("Re-roll Luck")
    phone.unfold("Better Statistic")
    phone.tap("Raise Size")
    phone.sees("0 of 1 re-rolls left")
    phone.shows_sheet(door.change(view, {"column": "female", "reroll": "luck", "better.size": 1}))


def test_a_bad_answer_is_refused_beside_its_field_and_a_reset_one_can_be_undone(phone):
    view = door.roll(LEAD, {"bonus": "nerve"})
    phone.visit(view["link"])
    phone.type("Age", "old")
    expect(phone.field("Age")).to_have_accessible_description(
        'Age must be a whole number from 0 to 120, not "old".'
    )
    phone.unfold("Rules")
    phone.page.get_by_label("Heroic 1D4+6").check()
    phone.sees("The +1 went back to its default")
    phone.tap("Undo")
    phone.shows_sheet(view)


def test_each_game_has_its_rules_with_rulings_and_credits(phone):
    for game, source in zip(GAMES, ("blogspot", "angelfire", "trademark"), strict=True):
        phone.visit(f"#/rules/{game}")
        phone.sees("Rulings")
        phone.sees(source)
