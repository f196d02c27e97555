import csv

import pytest

import rollsheet
from support.door import EMPIRE, FUZION, LEAD, Refused, counters, door, lines
from support.fights import Fight

KIT = {
    "kit.skills": "Handgun 1d4+2 (Reflexes)\nDodge 3",
    "kit.gear": "Pistol 3d6\nRope: 10 m",
    "kit.counters": "Health: 2d6+6\nAmmo: 12",
}
BATCH = door.batch(LEAD, KIT, size="40")


def change(batch, op="change-batch", **fields):
    return door(op, record=batch["record"], **fields)["view"]


def column(batch, label):
    at = [each["label"] for each in batch["columns"]].index(label)
    return [row["values"][at] for row in door.rows(batch)]


def npc(batch, row=1):
    return door.open(door("npc", record=batch["record"], row=row)["view"]["link"])


def hurt(batch, by):
    fight = Fight(batch, typed={"many-k0": 1})
    fight.do("damage", *fight.order, by=by)
    return change(batch, "keep-wounds", fight=fight.view["record"])


def test_a_skills_dice_are_rolled_for_each_npc_and_a_weapons_stay_dice():
    assert set(column(BATCH, "Handgun")) == {3, 4, 5, 6}
    assert (set(column(BATCH, "Dodge")), set(column(BATCH, "Pistol"))) == ({3}, {"3d6"})
    healths = column(BATCH, "Health")
    assert len(set(healths)) > 1
    assert set(healths) <= set(range(8, 19))
    assert [row["health"] for row in door.rows(BATCH)] == [f"Health {n} of {n}" for n in healths]


def test_a_change_to_the_kit_moves_no_other_die():
    after = change(BATCH, set={"kit.skills": "Brawl 1d6\nHandgun 1d4+3"})
    assert column(after, "Handgun") == [level + 1 for level in column(BATCH, "Handgun")]
    for label in ("Health", "Nerve", "Pistol"):
        assert column(after, label) == column(BATCH, label)
    assert door.rows(change(BATCH, set=dict.fromkeys(KIT, " "))) == door.rows(
        door.batch(LEAD, size="40")
    )


@pytest.mark.parametrize(
    "typed",
    [
        {"kit.skills": "\ufeff- Handgun: 1D4 + 2 (ref)\r\n\r\n- Dodge  3\r\n"},
        {"kit.skills": "Skill\tLevel\tStat\nHandgun\t1d4+2\tReflexes\nDodge\t3"},
        {
            "kit.skills": "Handgun 1d4+2 (Reflexes), Dodge 3\nGear:\nPistol 3d6",
            "kit.gear": KIT["kit.gear"],
        },
        {"kit.skills": "Handgun 1d4+2 ref\nDodge 3"},
        {"kit.gear": "Pistol 3d6; Rope: 10 m"},
        {"kit.counters": "Health 2d6 + 6, Ammo 12"},
        {"kit.counters": "- Health = 2D6+6\r\n\r\nAmmo\t12"},
    ],
)
def test_a_kit_as_people_type_it(typed):
    assert change(BATCH, set=typed)["card"]["kit"] == KIT


@pytest.mark.parametrize(
    ("id", "text", "why"),
    [
        ("kit.skills", "Stealth 2-5", "one level, or dice"),
        ("kit.skills", "Stealth: 2 to 5", "one level, or dice"),
        ("kit.skills", "Stealth 1d4 rusty", "is no stat"),
        ("kit.counters", "Health", "a number or dice"),
        ("kit.counters", "Health: Tuffness * 2", "Tuffness"),
        ("kit.counters", "Ammo 3\nammo 4", "twice"),
        ("kit.skills", "\n".join(f"Skill {chr(0x4E00 + n)} 1" for n in range(49)), "at most 50"),
    ],
)
def test_a_mistake_is_refused_beside_its_field(id, text, why):
    with pytest.raises(Refused, match=why) as refusal:
        change(BATCH, set={id: text})
    assert refusal.value.field == id


def test_a_counter_follows_stats_or_takes_the_place_of_the_games():
    batch = door.batch(FUZION, {"kit.counters": "hits 7\nHit points Body * 2"}, size="5")
    assert column(batch, "Hit points") == [2 * body for body in column(batch, "Body")]
    assert {row["health"] for row in door.rows(batch)} == {"Hits 7 of 7"}


def test_a_kit_is_used_again_and_goes_on_to_the_next_batch():
    odd = {"kit.gear": "Medkit (heals 2d6)\nArrows 20\nAttributes:\nBrave 1d4\nSpells:\nBolt 2d6"}
    for batch in (BATCH, change(BATCH, set=odd)):
        again = change(door.batch(LEAD), set=batch["card"]["kit"])
        assert again["card"]["kit"] == batch["card"]["kit"]
        assert column(again, "Handgun") == column(batch, "Handgun")[:20]
    assert change(BATCH, "new-batch")["card"]["kit"] == KIT


def test_a_kept_npc_takes_their_name_kit_and_wounds_along():
    batch = hurt(change(BATCH, "rename-npc", row=1, name="The boss"), 5)
    boss, level, most = npc(batch), column(BATCH, "Handgun")[0], column(BATCH, "Health")[0]
    assert boss["card"]["name"] == "The boss"
    assert lines(boss) == [
        ["Handgun", str(level)],
        ["Dodge", "3"],
        ["Pistol", ""],
        ["Rope", "10 m"],
    ]
    assert counters(boss) == [["Health", most - 5], ["Ammo", 12]]
    assert Fight(boss).health("The boss") == f"Health {most - 5} of {most}"


def test_a_name_and_wounds_stay_with_the_npc_and_not_with_the_row():
    batch = hurt(change(door.batch(LEAD, size="2"), "rename-npc", row=1, name="Boss"), 2)
    first = door.rows(batch)[0]
    assert (first["name"], first["health"]) == ("Boss", "2 wounds")
    assert counters(npc(batch)) == [["Wounds", 2]]
    assert door.rows(change(batch, "new-batch", marks={"1": {"pinned": True}}))[0] == first
    for after in (change(batch, reroll=1), change(batch, "new-batch")):
        assert not {"names", "hurt"} & set(after["record"])
    assert door.rows(change(batch, "heal-npcs"))[0]["health"] == ""


def test_rows_and_exports_show_race_kit_and_health():
    settings = {"races": "Elf", "race": "elf", "kit.skills": "Bow 4", "kit.counters": "Health 9"}
    batch = hurt(door.batch(EMPIRE, settings, size="2"), 9)
    assert column(batch, "Race") == ["Elf", "Elf"]
    text = door("export", record=batch["record"], format="csv")
    assert [
        (r["race"], r["lines"], r["health now"]) for r in csv.DictReader(text.splitlines())
    ] == [
        ("Elf", "Bow: 4", "Health 0 of 9, down"),
        ("Elf", "Bow: 4", "Health 9 of 9"),
    ]
    table = door("export", record=batch["record"], format="markdown").splitlines()
    assert table[-1].endswith("| Health 9 of 9 | Bow 4 |")


def test_python_gives_a_batch_a_kit():
    (guard,) = rollsheet.npcs(LEAD, 1, choices={"Kit.Skills": "Handgun 1d1+2"})
    assert dict(guard.lines) == {"Handgun": "3"}


@pytest.mark.parametrize(("game", "health"), [(LEAD, "3 wounds"), (FUZION, ", 3 wounds")])
def test_format_1s_marks_move_into_the_batch(game, health):
    batch = door.batch(game, size="3")
    marks = {
        "1": {"wounds": 3, "pinned": True},
        "2": {"wounds": 0, "down": True},
        "9": {"wounds": 1},
    }
    entry = door("upgrade", entry={"record": batch["record"], "marks": marks})
    assert entry["marks"] == {"1": {"pinned": True}}
    assert door("upgrade", entry=entry) == entry
    after = change(entry, own={"size": "9"})
    wounded, fallen, whole, *_, last = door.rows(after)
    assert (wounded["health"].endswith(health), fallen["down"], whole["hurt"]) == (
        True,
        True,
        False,
    )
    assert last["health"].endswith("1 wound")
    assert rollsheet.compare(batch["link"], after["link"]).relation == "newer"
    fight = Fight(after, typed={"who-k0": "1,2"})
    assert "3 wounds" in [fight.health(wounded["name"]), *fight[wounded["name"]]["tags"]]
    assert fight[fallen["name"]]["down"]
