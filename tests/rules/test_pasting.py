"""Lines as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollsheet
from support.door import EMPIRE, FUZION, door

HERO = rollsheet.roll(FUZION, dice="4 " * 10).act("counter", {"name": "Cash", "value": 5000})
CLEAN = "Handgun 4 (Reflexes)\nStealth 3 (Dexterity)"


def read(text, hero=HERO, **answers):
    after = hero.act("lines", {"text": text, **answers})
    return [
        " | ".join(map(str, filter(None, (name, after.lines[name], *each[1:]))))
        for name, each in after.line_details.items()
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Handgun 4", "Handgun | 4 | Skills"),
        ("Handgun: 4 (Reflexes)", "Handgun | 4 | reflexes | Skills"),
        ("Handgun (reflexes) 4", "Handgun | 4 | reflexes | Skills"),
        ("Handgun (REF): +4", "Handgun | 4 | reflexes | Skills"),
        ("Handgun 4 Reflexes", "Handgun | 4 | reflexes | Skills"),
        ("Handgun - 4", "Handgun | 4 | Skills"),
        ("Handgun = 4", "Handgun | 4 | Skills"),
        ("Handgun.......4", "Handgun | 4 | Skills"),
        ("Handgun (4)", "Handgun | 4 | Skills"),
        ("Handgun level 4", "Handgun | 4 | Skills"),
        ("- **Handgun** 4", "Handgun | 4 | Skills"),
        ("3. Handgun 4", "Handgun | 4 | Skills"),
        ("Clumsy −2", "Clumsy | -2 | Skills"),
        ("Lore (old wars) 2", "Lore (old wars) | 2 | Skills"),
        ("Lore 2 (old wars)", "Lore (old wars) | 2 | Skills"),
        ("Стрельба 4", "Стрельба | 4 | Skills"),
        ("Sword 2d6+1", "Sword | 2d6+1 | Gear"),
        ("Sword: 2D6 + 1", "Sword | 2d6+1 | Gear"),
        ("Sword (2d6+1)", "Sword | 2d6+1 | Gear"),
        ("Sword 2d6+1 slashing", "Sword | slashing | 2d6+1 | Gear"),
        ("Punch 1d6 + Strength", "Punch | 1d6 + Strength | Gear"),
        ("Punch: Strength + 1d6", "Punch | Strength + 1d6 | Gear"),
        ("Punch Strength + 1d6", "Punch | Strength + 1d6 | Gear"),
        ("Axe 3 (Str) 3d6", "Axe | 3 | strength | 3d6 | Skills"),
        ("9mm pistol 2d6", "9mm pistol | 2d6 | Gear"),
        ("AK-47", "AK-47 | Other"),
        ("Rope: hemp, 10 m", "Rope | hemp, 10 m | Other"),
        ("Rope, 10 m", "Rope, 10 m | Other"),
        ("Pole 2.5", "Pole 2.5 | Other"),
        ("Handgun 4 cost 12 Cash", "Handgun | 4 | Skills | 12 | Cash"),
        ("Horse, costs 1,200 from cash", "Horse | Other | 1200 | Cash"),
        ("Horse $1,200 Cash", "Horse | Other | 1200 | Cash"),
        ("Horse cost 1,200 Cash", "Horse | Other | 1200 | Cash"),
        ("Ride 3 (Dex) Cost 12 Cash", "Ride | 3 | dexterity | Skills | 12 | Cash"),
        ("Dodge +3.", "Dodge | 3 | Skills"),
        ("+2 Dodge", "Dodge | 2 | Skills"),
        ("Dodge\n3", "Dodge | 3 | Skills"),
        ("Colt 1911 3d6", "Colt 1911 | 3d6 | Gear"),
        ("Shotgun 4d6/2d6/1d6", "Shotgun | or 2d6/1d6 | 4d6 | Gear"),
        ("Medkit (heals 2d6)", "Medkit | heals 2d6 | 2d6 | Gear"),
        ("Pistol (2d6+1, 12 shots)", "Pistol | 12 shots | 2d6+1 | Gear"),
        ("Item\tWeight\tQty\nRope\t5\t", "Rope | Weight 5 | Gear"),
        ("Food for 3 days", "Food for 3 days | Other"),
    ],
)
def test_one_line(typed, expected):
    assert read(typed) == [expected]


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeffHandgun  4 (REFLEXES) \r\n\r\n\u00a0Stealth\u00a03 (dex)\r\n",
        "Handgun 4 (Reflexes)\rStealth 3 (Dexterity)",
        "Handgun 4 (Reflexes), Stealth 3 (Dexterity)",
        "Skills: Handgun 4 (Reflexes); Stealth 3 (Dexterity)",
        "Vex's skills\n\n• Handgun: 4 (Reflexes)\n• Stealth: 3 (Dexterity)",
        "## Skills\n* Handgun 4 (Reflexes)\n* Stealth 3 (Dexterity)",
        "Handgun\t4\tReflexes\nStealth\t3\tDexterity\n\t\t\n",
        "\tHandgun\tReflexes\t4\n\tStealth\tDexterity\t3",
        "Vex\nHandgun\t4\tReflexes\nStealth\t3\tDexterity",
        "Campaign 2\t\t\n\t\t\nSkill\tStat\tLevel\nHandgun\tREF\t4\nStealth\tDEX\t3",
        "Level,Name,Based on\n4,Handgun,Reflexes\n,,\n3,Stealth,Dexterity",
        'Vex\n"Skill name";"Level";"Attribute"\n"Handgun";4;"Reflexes"\n"Stealth";3;"Dexterity"',
        "\tHandgun 4 (Reflexes)\n\t\tStealth 3 (Dexterity)",
        "Handgun 4 (Reflexes) and Stealth 3 (Dexterity).",
        "Handgun 4 (Reflexes), and Stealth 3 (Dexterity)",
        "Handgun (Ref)   4    Stealth (Dex)   3",
        "Dave — Today at 9:41 PM\nHandgun 4 (Reflexes) / Stealth 3 (Dexterity)",
        "[9:41 PM] Dave: Handgun 4 (Reflexes)\n[9:42 PM] Dave: Stealth 3 (Dexterity)",
        "Handgun,4,Reflexes\nStealth, 3, Dexterity",
        "| Skill | Level | Stat |\n|:--|--:|---|\n| Handgun | 4 | Reflexes|\n|Stealth|3|Dexterity|",
    ],
)
def test_any_layout_gives_the_same_as_clean_lines(typed):
    assert read(typed) == read(CLEAN)
    assert read(CLEAN) == ["Handgun | 4 | reflexes | Skills", "Stealth | 3 | dexterity | Skills"]


def test_headings_choose_the_list_and_the_form_gives_the_rest():
    typed = "Drive 2\nEquipment\nArrows 20\nClimbing gear\nSpells:\nLight 1"
    assert read(typed, stat="technique") == [
        "Drive | 2 | technique | Skills",
        "Arrows | 20 | Gear",
        "Climbing gear | Gear",
        "Light | 1 | technique | Spells",
    ]
    assert read("Rope", list=" gear") == ["Rope | Gear"]


def test_a_stat_block_s_lists_paste_back():
    hero = HERO.act("lines", {"text": f"{CLEAN}\nGear:\nSword 2d6+1\nRope: hemp, 10 m"})
    lists = [row for row in hero.export("block").splitlines() if row.startswith(("Skills", "Gear"))]
    assert HERO.act("lines", {"text": "\n".join(lists)}).line_details == hero.line_details


def test_costs_come_from_the_game_s_usual_counters():
    typed = "Item\tDamage\tCost\nSword\t2d6\t$40\nSkills\nName\tLevel\tCost\nRide\t2\t6"
    assert read(typed, rollsheet.roll(EMPIRE, seed="a")) == [
        "Sword | 2d6 | Gear | 40 | Money",
        "Ride | 2 | Skills | 6 | Skill points",
    ]


def test_a_line_that_is_pasted_again_keeps_what_is_not_mentioned():
    assert (
        read("HANDGUN 5", HERO.act("lines", {"text": CLEAN}))[0]
        == "Handgun | 5 | reflexes | Skills"
    )


def test_a_weapon_and_a_skill_of_one_name_stay_apart():
    hero = rollsheet.roll(EMPIRE, seed="a").act("lines", {"text": "Sword 4 (Might) cost 5"})
    expected = [
        "Sword | 4 | might | Skills | 5 | Skill points",
        "Sword (gear) | 2d6 | Gear | 12 | Money",
    ]
    assert read("Sword 2d6, 12 dollars", hero, list="Gear") == expected
    assert read("Sabre 3\nSabre 1d8") == ["Sabre | 3 | Skills", "Sabre (gear) | 1d8 | Gear"]


def test_several_to_a_row():
    assert len(read("Gear: rope, lantern, 3 torches, knife (1d6)")) == 4
    assert read("Brawling\t4\tDodge\t3") == ["Brawling | 4 | Skills", "Dodge | 3 | Skills"]


def test_costs_are_left_out_where_nothing_could_pay_them():
    assert read("Horse $80", rollsheet.roll(FUZION)) == ["Horse | Other"]


def test_the_preview_shows_how_each_row_was_read():
    typed = {"text": "My sheet\nHandgun 4 (Ref)\nSword 2d6"}
    preview = door("preview", record=door.roll(FUZION)["record"], action="lines", set=typed)
    assert preview["listing"] == [
        ["My sheet", "left out: a title"],
        ["Handgun", "4 · on Reflexes · in Skills"],
        ["Sword", "rolls 2d6 · in Gear"],
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Rope\nROPE", "ROPE is there twice"),
        ("Skills:", "no line in that"),
        ("x" * 101, "at most 100 characters"),
        ("x " * 600, "at most 500 characters"),
        ("a\n" * 60_000, "at most 100,000 characters"),
        ("\n".join(f"S{n} 1" for n in range(201)), "at most 200 lines"),
        ("\n".join(f"{n}{'字' * 90}" for n in range(200)), "40,000 bytes"),
        ("Name\tLevel\n\t4\t\nA\t1", "has no name"),
        ("Boots cost 2.50", "must be a whole number"),
        ("3 torches cost 2 each", '"each" is no counter'),
        ("Sword cost 5", "Choose the counter that pays for Sword"),
        ("Sword cost 3000 Cash\nAxe cost 2001 Cash", "you are 1 short"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(typed, cause):
    with pytest.raises(rollsheet.Refusal, match=cause):
        read(typed)


PIECES = [
    *'\t\n\r ,;|:()[]"*#$-+.\0',
    "Skills",
    "Name",
    "Level",
    "cost",
    "4",
    "2d6",
    "Ref",
    "é",
    "²",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_paste_is_refused_or_opens_again_as_it_was_read(typed):
    try:
        after = HERO.act("lines", {"text": typed})
    except rollsheet.Refusal as refusal:
        assert "damaged" not in str(refusal)
        return
    assert rollsheet.load(after.share("now").link).line_details == after.line_details
