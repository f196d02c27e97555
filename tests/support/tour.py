"""A walk through every screen and dialog, for checks that apply to all of them."""

from random import Random

from .door import EMPIRE, FUZION, LEAD, SIXES, door, shared
from .games import knight
from .strategies import played

VEX = door.roll(LEAD, {"name": "Vex Harrow-Underhill", "method": "3d4-drop-lowest", "age": 70})
SHAKEN = door.act(
    door.act(door.roll(LEAD, {"name": "Moth"}, SIXES), "trauma", "20 6"),
    "line",
    name="Pistol",
    text="6 shots",
)
FORK = door.change(door.open(shared(SHAKEN, "As first rolled")), {"age": 40})
IMANI = played(Random(4), door.roll(EMPIRE, {"name": "Imani Rook"}), 12)
VETERAN = door.act(
    door.roll(FUZION, {"name": "Kit"}),
    "lines",
    text="Handgun 4 (Ref)\nDrive 2\nElectromagnetism 3 (Tech) 2d6\nKnife 1d6+1\nRope: 10 m",
)
VETERAN = door.act(VETERAN, "new-session", date="2027-01-04", note="The heist")
VETERAN = door.act(door.act(VETERAN, "damage", name="Hits", by=19), "use", name="Handgun")
TABLE = door.table(EMPIRE, {"races": "Giant", "rerolls": 2}, name="Friday", seats="Ann,Bo")
PARTY = door("new-party", table=door.table(LEAD)["record"])["view"]["record"]
PARTY = door(
    "change-party",
    record=PARTY,
    links=f"{VEX['link']} {SHAKEN['link']}",
    own={"name": "Friday's party"},
)["view"]


def every_screen(phone):
    """Yields each screen's name while it is showing."""

    def go(link, text):
        phone.page.goto(phone.server.url + link)
        phone.sees(text)

    def dialog(button, text):
        phone.button(button, exact=False).first.click()
        phone.sees(text)
        yield f"dialog: {button}"
        phone.confirm("Close")

    phone.visit().engine()
    yield "first home"
    phone.restore([*({"record": v["record"]} for v in (VEX, SHAKEN, IMANI, PARTY)), {"record": 1}])
    yield "library"
    for link, text in (
        ("#/", "Moth"),
        ("#/gm", "Friday"),
        ("#/open", "From a file"),
        ("#/about", "Credits"),
        ("#r1.", "cut short"),
    ):
        go(link, text)
        yield link
    for game in (LEAD, EMPIRE, FUZION):
        go(f"#/rules/{game}", "Rulings")
        yield f"rules of {game}"

    go("#/dice", "What can I type?")
    phone.unfold("What can I type?")
    phone.field("Dice").fill("(9d4ro1!kh4 + 6) * 5 + 5d10cs>=6[fire] + 2d6min4 + 4dF")
    phone.tap("Roll")
    phone.sees("See the odds")
    yield "roller"
    phone.field("Dice").fill("6x4d6kh3")
    phone.tap("Roll")
    phone.sees("Did you mean")
    yield "a mistake"
    go("#/odds?f=4d6kh3&f=2d10!&f=max(1, 3d6-2)[fire]&f=6d10>=8", "mean 12.24")
    yield "calculator"

    go(VEX["link"], "Derivatives")
    yield "sheet"
    for button, text in (
        ("Size", "of characters"),
        ("Share", "Copy link"),
        ("More", "Print"),
        ("Use my own dice", "Roll 1"),
        ("Copy in a sheet", "as the sheet has it"),
        ("How lucky", "higher than"),
    ):
        yield from dialog(button, text)
    phone.tap("Arrange")
    yield "arranging"
    phone.unfold("Rules")
    phone.sees("mean 6.94")
    yield "rules fold"
    yield from dialog("Compare the odds", "In use")
    phone.unfold("Rules")
    go(door.roll(FUZION, {"method": "group-pools"})["link"], "Mental pool")
    yield "pools"
    go(door.roll(EMPIRE, {"rerolls": 2, "reroll": "size"})["link"], "re-rolls left")
    yield "re-rolls"

    go(door.act(SHAKEN, "check", stat="size")["link"], "newer copy")
    yield "a newer link"
    phone.tap("Update my copy")
    phone.saved()
    yield "play"
    phone.earlier_versions()
    phone.unfold("From the current one")
    yield "earlier versions"
    phone.confirm("Look")
    yield from dialog("Roll Size", "Before you change it")
    phone.tap("Open the current one")
    phone.saved()
    for button, text in (
        ("Trauma", "to succeed"),
        ("Roll dice", "Times"),
        ("More actions", "Birthday"),
        ("New evening", "Date"),
        ("Share", "whole log"),
        ("Pistol", "Remove"),
    ):
        yield from dialog(button, text)
    go(VETERAN["link"], "The heist")
    yield "play with skills"
    phone.tap("Add to Skills")
    phone.page.keyboard.type("Swim 2 (Str)")
    phone.sees("on Strength")
    yield "adding lines"
    phone.confirm("Close")
    yield from dialog("Hits", "Damage")
    yield from dialog("Roll Drive", "based on")
    phone.tap("Reorder Skills")
    yield "reordering"
    go(IMANI["link"], "Secondary stats")
    yield "play with luck"
    yield from dialog("Spend luck", "costs")

    go(TABLE["link"], "Take your seat")
    yield "table link"
    phone.tap("Edit the rules")
    phone.unfold("Giant")
    yield "table editor"
    go("#/write", "Rust Runners")
    yield "starters"
    phone.tap("Barrow and Banner", exact=False)
    phone.sees("A sample character")
    yield "game editor"
    for part, text in (("methods", "A stat:"), ("picks", "Rename Hit die"), ("values", "Odds for")):
        phone.page.locator(f".{part}-part .entry").click()
        phone.page.locator(f".{part}-part .entries .entry").first.click()
        phone.sees(text)
        yield f"game editor: {part}"
    phone.field("Formula").fill("10 + Sped")
    phone.sees("Did you mean")
    yield "game editor: a mistake"
    phone.saved()
    go("#/", "A d20, four stats")
    yield "home with an own game"
    go(knight().link, "Deserter")
    yield "own game"
    batch = door.batch(LEAD, size="6")
    go(batch["link"], door.rows(batch)[0]["name"])
    phone.unfold("Who they are")
    yield "NPCs"
    phone.unfold("Kit")
    phone.type("Skills", "Handgun 1d4+2 (Reflexes)")
    phone.sees("Handgun")
    yield "a kit"
    phone.tap("Start a fight")
    phone.sees("Choose by name")
    phone.page.get_by_label("Friday's party").first.check()
    phone.field("Name").fill("A rather large rat")
    phone.field("Initiative").first.fill("1")
    yield "who is in a fight"
    phone.tap("Start a fight")
    phone.tap("Next turn")
    phone.sees("'s turn")
    yield "fight"
    for button, text in (
        ("Initiative 1", "Roll again"),
        ("0 wounds", "NPCs (all"),
        ("Delay", "After"),
        ("Players' links", "Scan"),
    ):
        yield from dialog(button, text)
    phone.page.locator("li:not(.player) .combatant", has_not_text="rat").first.click()
    phone.sees("Roll for all")
    yield "a combatant"
    phone.lift_finger()
    phone.tap("Condition")
    phone.lift_finger()
    phone.tap("Stunned")
    yield "a condition"
    phone.confirm("Add")
    phone.tap("End the fight")
    phone.sees("Copy the summary")
    yield "a fight that is over"
    phone.saved()  # Or its row would join the next list under the tap.
    go("#/gm", "Friday")
    yield "the GM's things"
    phone.tap("Friday's party", exact=False)
    phone.sees("Side by side")
    phone.page.locator("#links").fill(f"{TABLE['link']} {FORK['link']}")
    phone.tap("Add")
    phone.sees("one character, or two?")
    phone.page.locator("#subject").select_option(label="Nerve")
    phone.tap("Roll it for everyone", exact=False)
    phone.button("Moth rolled", exact=False).first.wait_for()
    yield "party"
    phone.tap("More")
    phone.confirm("Delete")
    yield from dialog("Recently deleted", "Delete for good")
