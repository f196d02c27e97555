import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollsheet as library
from rollsheet import limits
from rollsheet.gm.fights import playing
from support.device import Device
from support.door import EMPIRE, FUZION, GAMES, LEAD, Refused, counters, door, shared, values
from support.fights import KIT, Fight, extras, kept, party_of, player, saved

VEX = player("Vex", FUZION, {"copied": "2,2,2,2,2,2,2,2,4,2"})  # Body 4.
GUARDS = door.batch(FUZION, KIT, name="Guards", size="3")
ANN, BO, CY = NAMES = [row["name"] for row in door.rows(GUARDS)]
HITS = {row["name"]: int(row["health"].split()[1]) for row in door.rows(GUARDS)}


def hit(view, by, name="Hits"):
    return door.act(view, "damage", name=name, by=by)


def wounds_kept(fight, batch=GUARDS):
    return door("keep-wounds", record=batch["record"], fight=fight.view["record"])["view"]


def test_it_takes_any_mix_and_nobody_twice():
    moth, wolves = (
        player("Moth", LEAD),
        kept(door("new-batch", system=EMPIRE, seed="wolves")["view"]),
    )
    typed = {"who-k1": "3, 1", "many-k2": 2, "name-0": " Rat ", "count-0": 2, "name-3": "Vex"}
    fight = Fight(VEX, GUARDS, wolves, moth, party_of(VEX), typed=typed)
    first_wolves = [row["name"] for row in door.rows(wolves)[:2]]
    expected = ["Vex", "Moth", ANN, CY, *first_wolves, "Rat 1", "Rat 2", "Vex 2"]
    assert sorted(fight.order) == sorted(expected)
    assert [each["name"] for each in fight.view["fighters"] if each["player"]] == ["Vex"]
    assert sorted(fight.add(GUARDS, moth).order) == sorted([*expected, BO])
    with pytest.raises(Refused, match="not in it yet"):
        fight.add(GUARDS, hit(VEX, 1))


@pytest.mark.parametrize(
    ("typed", "field", "why"),
    [
        ({"count-0": "2"}, "name-0", "a name"),
        ({"name-1": "Rat", "count-1": "lots"}, "count-1", "whole number"),
        ({"name-0": "Rat", "initiative-0": "2d6>=8"}, "initiative-0", "will not do"),
        ({"name-0": "Rat", "count-0": "98"}, "", "at most 100. That is 1 too many"),
        ({"many-k0": "4"}, "many-k0", "from 0 to 3"),
    ],
)
def test_a_mistake_in_who_joins_is_refused_beside_its_field(typed, field, why):
    with pytest.raises(Refused, match=why) as refusal:
        Fight(GUARDS, typed=typed)
    assert refusal.value.field == field


def test_damage_and_healing_by_a_number_or_dice_for_one_or_several():
    fight = Fight(VEX, player("Moth", LEAD), typed={"name-0": "Ogre", "health-0": 9})
    assert fight.do("damage", "Vex", by=6).health("Vex") == "Hits 14 of 20"
    fight.do("damage", "Vex", "Moth", "Ogre", by="2d6 + 1", dice="4 4")
    after = ["Hits 5 of 20", "9 wounds", "Health 0 of 9"]
    assert [fight.health(name) for name in ("Vex", "Moth", "Ogre")] == after
    assert fight["Vex"]["tags"] == ["−4 to characteristics"]
    assert [name for name in fight.order if fight[name]["down"]] == ["Ogre"]
    fight.do("heal", "Vex", "Moth", "Ogre", by="1,000")
    whole = ["Hits 20 of 20", "0 wounds", "Health 9 of 9"]
    assert [fight.health(name) for name in ("Vex", "Moth", "Ogre")] == whole
    assert not fight["Ogre"]["down"]
    assert fight.do("damage", "Vex", by=3, counter="stun")["Vex"]["tags"] == ["Stun 17 of 20"]
    with pytest.raises(Refused, match="Moth has no Stun"):
        fight.do("damage", "Vex", "Moth", counter="Stun")


def test_health_is_the_tables_counter_and_not_any_that_has_a_maximum():
    moth = door.act(player("Moth", LEAD), "counter", name="Ammo", max=12)
    housed = library.roll(LEAD, choices={"name": "Kit", "counter.Grit": "7"})
    fight = Fight(moth, door.open(housed.link))
    assert (fight.health("Moth"), fight.health("Kit")) == ("0 wounds", "Grit 7 of 7")


def test_a_row_rolls_its_skills_weapons_and_stats():
    vex = door.act(VEX, "lines", text="Handgun 4 (Body)\nGear:\nPistol 2d6 + Body")
    fight = Fight(vex)
    assert [each["label"] for each in fight.view["rolls"][:3]] == [
        "Handgun",
        "Pistol",
        "Intelligence",
    ]
    skill = fight.roll("Vex", "skill:Handgun", "3 3 4", target=20, modifier="2 easier")
    assert (skill["title"], skill["total"], skill["success"]) == ("Vex: Handgun roll", 20, True)
    assert fight.roll("Vex", "dice:Pistol", "6 1", target=20)["total"] == 11
    assert fight.roll("Vex", "stat:body", "1 1 1")["total"] == 7
    assert fight["Vex"]["rolled"] == "Body 7"
    assert fight.do("next")["Vex"]["rolled"] == ""


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_batch_rolls_at_once_and_a_skill_is_asked_for_its_stat_once(game):
    fight = Fight(door.batch(game, KIT, size="3"))
    first, *others, fallen = fight.order
    stat = fight.view["rolls"][0]["stats"][0][0]
    result = fight.do("down", fallen).roll(first, "skill:Handgun", all=True, stat=stat)
    assert [title for title, _ in result["parts"]] == [
        f"{n}: Handgun roll" for n in (first, *others)
    ]
    assert [bool(fight[name]["rolled"]) for name in fight.order] == [True, True, False]
    assert "stats" not in fight.do("next").view["rolls"][0]
    assert fight.roll(fight.turn, "skill:Handgun")["total"] > 0


def test_a_newer_link_updates_a_row_in_its_place_and_shows_both_figures():
    fight = Fight(party_of(VEX), GUARDS).do("condition", "Vex", word="Prone")
    before = fight.order, fight["Vex"]["initiative"]
    once = hit(VEX, 2)
    assert fight.paste(once) == []
    assert (fight.health("Vex"), fight["Vex"]["theirs"]) == ("Hits 18 of 20", "")
    fight.do("damage", "Vex", by=4).paste(
        door.open(shared(twice := hit(once, 7), "As they are now"))
    )
    assert (fight.health("Vex"), fight["Vex"]["theirs"]) == ("Hits 14 of 20", "11")
    assert (fight.order, fight["Vex"]["initiative"], fight["Vex"]["tags"]) == (*before, ["Prone"])
    assert fight.do("agree", "Vex", **{"with": "mine"})["Vex"]["theirs"] == ""
    assert (
        fight.do("undo").do("agree", "Vex", **{"with": "theirs"}).health("Vex") == "Hits 11 of 20"
    )
    fight.do("damage", "Vex").paste(hit(twice, 1))
    assert (fight.health("Vex"), fight["Vex"]["theirs"]) == ("Hits 10 of 20", "")


def test_the_damage_that_the_gm_marked_stays_when_a_link_moves_the_maximum():
    fight = Fight(VEX).do("damage", "Vex", by=6)
    fight.paste(door.act(VEX, "adjust", stat="body", by=1))
    assert (fight.health("Vex"), fight["Vex"]["theirs"]) == ("Hits 19 of 25", "25")


def test_only_a_newer_link_changes_a_row_and_a_strangers_joins():
    fight = Fight(hit(VEX, 1))
    older, forked = fight.paste(VEX, hit(VEX, 5), player("Moth"))
    assert "older" in older
    assert "does not follow on" in forked
    assert (sorted(fight.order), fight.health("Vex")) == (["Moth", "Vex"], "Hits 19 of 20")


def test_it_catches_up_with_its_party():
    party = party_of(VEX, player("Moth"))
    fight = Fight(party)
    assert door("newer-players", record=fight.view["record"], saved=saved(party)) == []
    later = door("change-party", record=party["record"], links=hit(VEX, 3)["link"])["view"]
    (link,) = door("newer-players", record=fight.view["record"], saved=saved(later))
    assert counters(door.open(link))[0] == ["Hits", 17]


def test_the_party_takes_only_its_own_members_newer_links_from_a_fight():
    vex, moth = player("Vex"), player("Moth")
    party, hurt = party_of(vex), door.act(vex, "damage", name="Hits", by=9)
    links = f"{hurt['link']} {moth['link']} {door.table(FUZION)['link']}"
    after = door("update-members", record=party["record"], links=links)["view"]
    assert (Fight(after).order, after["table"]) == (["Vex"], None)
    assert Fight(after).health("Vex") == Fight(hurt).health("Vex") != Fight(party).health("Vex")
    again = door("update-members", record=after["record"], links=vex["link"])["view"]
    assert again["record"] == after["record"]


def test_a_weapons_roll_is_offered_as_damage_until_the_turn_passes():
    fight = Fight(door.batch(FUZION, KIT, size="2"))
    assert [each["label"] for each in fight.view["rolls"][:2]] == ["Handgun", "Pistol"]
    fight.roll(fight.turn, "dice:Pistol", dice="1 2 4")
    fight.roll(fight.turn, "stat:body")
    assert fight.view["weapon"] == ["Pistol roll", "7"]
    assert fight.do("next").view["weapon"] is None


def test_a_blow_that_armour_stops_is_no_damage():
    fight = Fight(typed=extras(Rat=1)).do("damage", "Rat", by="3-8").do("damage", "Rat", by="8-3")
    assert fight.health("Rat") == "5 wounds"


def test_a_combatant_shows_the_gms_figures_and_what_is_not_rolled():
    fight = Fight(door.batch(FUZION, {"kit.gear": "Pistol 3d6, Rope"}, size="1"))
    fight.do("damage", name := fight.turn, by=3)
    facts = door("combatant", record=fight.view["record"], who=0)["facts"]
    assert facts[0].startswith(fight.health(name))
    assert ("Stun Defense" in facts[-2], facts[-1]) == (True, "Rope")


def test_the_gms_marks_are_no_part_of_a_players_sheet():
    fight = Fight(party_of(VEX)).do("damage", "Vex", by=6)
    fight.roll("Vex", "stat:body")
    link = door("combatant", record=fight.view["record"], who=0)["link"]
    assert door.open(link)["record"] == VEX["record"]


def test_the_summary_and_the_wounds_that_npcs_keep():
    fight = Fight(party_of(VEX), GUARDS).call(Vex=99).do("damage", ANN, by=99)
    fight.do("damage", BO, by=2).do("damage", BO, by=3, counter="Stun").do("leave", BO)
    fight.do("damage", "Vex").do("rename", CY, name="@everyone").do("end")
    hurt = f"Hits {HITS[BO] - 2} of {HITS[BO]}, Stun {HITS[BO] - 3} of {HITS[BO]}"
    assert fight.view["summary"].splitlines() == [
        "Fight with Guards, 1 round",
        *("", "Standing", "- Vex: Hits 19 of 20"),
        f"- @\u200beveryone: Hits {HITS[CY]} of {HITS[CY]}",
        *("", "Down", f"- {ANN}: Hits −{99 - HITS[ANN]} of {HITS[ANN]}"),
        *("", "Left", f"- {BO}: {hurt}"),
    ]
    batch = wounds_kept(fight)
    assert wounds_kept(fight, batch)["record"] == batch["record"]
    assert [(row["hurt"], row["down"]) for row in door.rows(batch)] == [(1, 1), (1, 0), (0, 0)]
    assert door.rows(batch)[1]["health"] == hurt
    rematch = Fight(batch)
    assert sorted(rematch.order) == sorted([BO, "@everyone"])
    rematch.do("heal", BO, by=9).do("heal", BO, by=9, counter="Stun")
    assert wounds_kept(rematch, batch)["hurt"] == 1


def test_an_npc_who_was_re_rolled_since_takes_no_wounds():
    fight = Fight(GUARDS).do("damage", *NAMES)
    changed = door("change-batch", record=GUARDS["record"], reroll=2)["view"]
    assert [row["hurt"] for row in door.rows(wounds_kept(fight, changed))] == [True, False, True]


def test_one_who_left_comes_back_as_they_were():
    fight = Fight(GUARDS).do("damage", BO, by=2).do("leave", BO).add(GUARDS)
    assert (len(fight.order), fight[BO]["health"]["value"]) == (3, HITS[BO] - 2)


def test_a_restore_takes_the_fight_that_went_on_and_keeps_a_fork():
    fight = Fight(GUARDS)
    device, fork = Device(start := fight.view), Fight(GUARDS)
    fork.view = start
    for view in (fight.do("next").do("next").view, start, fork.do("damage", BO).view):
        backup = {"rollsheet": "backup", "format": 2, "entries": [{"record": view["record"]}]}
        device.restore(json.dumps(backup))
    assert [len(entry["record"]["log"]) for entry in device.entries.values()] == [3, 2]
    assert "Log: 3 rows → 2 rows" in library.compare(*map(as_export, (fight, fork))).differences


def as_export(fight):
    return door("export", record=fight.view["record"], format="json").encode()


def test_the_command_line_and_python_read_an_export_and_a_backup(rollsheet, tmp_path):
    fight = Fight(VEX, typed=extras(**{"=Rat": 99})).do("damage", "Vex", by=6).do("next")
    (file := tmp_path / "fight.json").write_bytes(as_export(fight))
    loaded = library.load(file)
    assert (loaded.round, loaded.turn, loaded.ended, len(loaded.log)) == (1, "Vex", False, 3)
    assert loaded.combatants[0] == ("=Rat", "=Rat", 99, None, None, 0, False, ())
    assert loaded.combatants[1][3:5] == (14, 20)
    assert loaded.sheets["Vex"].counters["Hits"] == 20
    assert "Vex   Hits 14 of 20" in rollsheet("show", file).out
    rows = list(csv.DictReader(rollsheet("show", file, "--format", "csv").out[1:].splitlines()))
    assert [(row["name"], row["health"]) for row in rows] == [("'=Rat", ""), ("Vex", "14")]

    entries = [{"record": view["record"]} for view in (fight.view, VEX)]
    file.write_text(json.dumps({"rollsheet": "backup", "format": 2, "entries": entries}))
    assert library.load(file) == [loaded, library.load(VEX["link"])]
    vex, shown = json.loads(rollsheet("show", file, "--format", "json").out)
    assert (vex["values"]["body"]["value"], shown["turn"]) == (values(VEX)["body"], "Vex")
    assert "- **Vex** Hits 14 of 20" in rollsheet("show", file, "--format", "markdown").out
    assert "left out" in rollsheet("show", file, "--format", "csv").err


def test_a_tap_replays_no_row_and_a_full_log_can_still_end(monkeypatch):
    fight = Fight(typed=extras(A=1))
    fight.view["record"]["log"] += ["next"] * (limits.LOG - 3)
    fight.edit("keep")
    monkeypatch.delattr(playing, "turn_of")
    assert fight.do("next").view["round"] == limits.LOG - 1
    with pytest.raises(Refused, match="log is full"):
        fight.do("next")
    assert fight.do("end").view["summary"]


TEXTS = st.sampled_from(["", "2", "1d6", "-1", "2d6!/(1d2-1)", "a|b%7c=", "Stun", "top", "mine"])
WHO = st.lists(st.integers(0, 6).map(str), min_size=1, max_size=2).map(",".join)
ANSWERS = {
    "damage": {"who": WHO, "by": TEXTS | st.just("30"), "counter": st.sampled_from(["", "Stun"])},
    "heal": {"who": WHO, "by": TEXTS},
    "condition": {"who": WHO, "word": TEXTS, "rounds": TEXTS},
    "lift": {"who": WHO, "word": TEXTS},
    "move": {"who": WHO, "to": WHO | TEXTS},
    "rename": {"who": WHO, "name": TEXTS},
    "agree": {"who": WHO, "with": TEXTS},
    "call": {"for-1": TEXTS, "for-4": TEXTS},
    "roll": {"who": WHO, "as": st.sampled_from(["use|name=Pistol", "check|stat=body", "x", "use"])},
    "update": {"who": WHO, "link": st.sampled_from([hit(VEX, 4)["link"], GUARDS["link"]])},
    "join": {"who": st.sampled_from(['[{"side":"extra","name":"X"}]', '[{"side":"npc"}]', "[]"])},
}
ANSWERS |= {action: {"who": WHO} for action in ("down", "up", "leave", "initiative")}
ANSWERS |= {action: {} for action in ("next", "undo", "redo")}
TAPS = [st.tuples(st.just(id), st.fixed_dictionaries(each)) for id, each in ANSWERS.items()]


@given(st.lists(st.one_of(TAPS) | st.just(("next", {})), min_size=10, max_size=40))
def test_whatever_is_tapped_a_cold_start_shows_the_same_fight(taps):
    fight = Fight(party_of(VEX), GUARDS, typed=extras(A="1d6", B=3))
    for action, answers in taps:
        try:
            fight.edit("fight-act", action=action, set=answers)
        except Refused:
            continue
        totals = [each["initiative"] for each in fight.view["fighters"]]
        assert totals == sorted(totals, reverse=True)
        assert fight.turn or all(each["down"] for each in fight.view["fighters"])
    assert door("view", record=fight.view["record"])["view"] == fight.view
