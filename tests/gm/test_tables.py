import pytest

from support.door import EMPIRE, FUZION, LEAD, Refused, door, question, shared, values


def join(table, **fields):
    return door("roll", table=door.open(table["link"])["record"], **fields)["view"]


def revise(table, settings):
    return door("change-table", record=table["record"], set=settings)["view"]


def test_a_character_carries_the_tables_name_and_house_rules():
    table = door.table(LEAD, {"method": "1d4+6", "label.nerve": "Cool"}, name="Friday")
    view = door.open(join(table)["link"])
    assert view["origin"][1:] == [
        "Table: Friday",
        "House rules: Method: Heroic 1D4+6; Rename, Nerve: Cool",
    ]


def test_settings_are_locked_unless_left_to_the_players():
    view = join(door.table(LEAD, unlocked="method"))
    assert (
        question(door.change(view, {"method": "points", "age": 20}), "method")["answer"] == "points"
    )
    for change in ({"elderly-after": 90}, {"label.nerve": "Cool"}):
        with pytest.raises(Refused, match="set by the table"):
            door.change(view, change)
    with pytest.raises(Refused, match="set by the table"):
        door.act(view, "setting", name="sanity-loss", value=2)


@pytest.mark.parametrize(
    ("game", "settings", "field"),
    [
        (EMPIRE, {"races": "Elf", "races.elf.luck": "2d"}, "races.elf.luck"),
        (FUZION, {"points": 200}, "points"),
        (LEAD, {"age": 40}, "age"),
    ],
)
def test_a_bad_setting_is_refused_at_its_field(game, settings, field):
    with pytest.raises(Refused) as refusal:
        door.table(game, settings)
    assert refusal.value.field == field


def test_a_seat_has_its_own_dice_and_no_others():
    table = door.table(LEAD, seats="Ann,Bo", unlocked="method,label")
    ann = join(table, seat="ann")
    assert ann["record"] == join(table, seat="Ann")["record"]
    with pytest.raises(Refused, match="Give no seed"):
        join(table, seat="Ann", seed="another")
    assert ann["seed"] != join(table, seat="Bo")["seed"]
    assert question(ann, "method")["frozen"]
    assert not question(ann, "label.nerve")["frozen"]
    for op, fields in (
        ("roll", {"like": ann["record"]}),
        ("other-dice", {"record": ann["record"], "dice": {}}),
    ):
        with pytest.raises(Refused, match="its own dice"):
            door(op, **fields)
    with pytest.raises(Refused, match="a seat from: Ann; Bo"):
        join(table)


def test_a_revised_table_applies_with_a_preview():
    table = door.table(LEAD, {"method": "2d4+2", "remove": "know-how"})
    view = door.change(join(table), {"name": "Ann", "age": 50})
    revised = revise(table, {"elderly-after": "40", "remove": ""})
    applied = door("apply-table", table=revised["record"], record=view["record"])
    strength = values(view)["strength"]
    assert {
        "Elderly after age: 40",
        "Leave out: none",
        f"Strength: {strength} → {strength - 1}",
    } <= set(applied["changes"])
    assert applied["view"]["card"]["id"] == view["card"]["id"]
    assert "know-how" in values(applied["view"])


def test_once_play_has_begun_only_labels_and_settings_for_play_apply():
    table = door.table(LEAD)
    view = door.act(join(table), "trauma", "20 1")
    revised = revise(table, {"method": "1d6+4", "sanity-loss": "2", "label.nerve": "Cool"})
    applied = door("apply-table", table=revised["record"], record=view["record"])
    assert applied["frozen"] == [
        "Method: Heroic 1D6+4. Play has begun, so only a copy can follow this."
    ]
    assert values(applied["view"]) == values(view)
    assert (
        values(door.act(applied["view"], "trauma", "20 1"))["sanity"] == values(view)["sanity"] - 2
    )


def party_of(table, *links):
    party = door("new-party", table=table["record"])
    for text in links:
        party = door("change-party", record=party["view"]["record"], links=text)
    return party


def test_a_newer_link_updates_its_row_and_an_older_one_does_not():
    table = door.table(LEAD, seats="Ann")
    first = door.change(join(table, seat="Ann"), {"name": "Vex"})
    later = door.act(first, "trauma", "20 1")
    party = party_of(table, first["link"], shared(later, "As they are now"), first["link"])
    sanity = next(row for row in party["view"]["rows"] if row["label"] == "Sanity")
    start = values(first)["sanity"]
    assert sanity["values"] == [f"{start - 1} of {start}"]
    assert "older" in party["notices"][0]


def test_the_party_marks_what_the_gm_may_want_to_ask_about():
    table = door.table(LEAD, {"method": "1d6+3"}, seats="Ann,Bo")
    honest = door.change(join(table, seat="Ann"), {"name": "Vex"})
    adjusted = door.act(join(table, seat="Bo"), "adjust", stat="size", by=1)
    adjusted = door.act(adjusted, "check", "1", stat="size")
    stranger = door.roll(LEAD, dice="4 4 " * 8)
    links = [
        honest["link"],
        shared(adjusted, "As they are now"),
        stranger["link"],
        door.roll(FUZION)["link"],
    ]
    assert [member["marks"] for member in party_of(table, " ".join(links))["view"]["members"]] == [
        [],
        ["Real dice in play", "Has adjustments"],
        ["Not the table's rule: Method", "Not from a seat's dice", "Made with real dice"],
        ["Made for another game"],
    ]


def test_using_a_freedom_that_the_table_gives_is_not_marked():
    table = door.table(FUZION, {"method": "points", "group.body": "mental"}, unlocked="remove")
    view = door.change(join(table), {"remove": "body"})
    assert party_of(table, view["link"])["view"]["members"][0]["marks"] == []
    assert door("apply-table", table=table["record"], record=view["record"])["changes"] == []


def test_a_race_added_later_arrives_with_its_dice():
    table = door.table(EMPIRE)
    revised = revise(table, {"races": "Giant", "races.giant.size": "1d1+29"})
    applied = door("apply-table", table=revised["record"], record=join(table)["record"])
    assert values(door.change(applied["view"], {"race": "giant"}))["size"] == 30


def apply(table, view):
    return door("apply-table", table=table["record"], record=view["record"])


def marks(table, view):
    return party_of(table, view["link"])["view"]["members"][0]["marks"]


@pytest.mark.parametrize("chosen", [{"spend": "10,9,9,9,2,2,2,7"}, {"name": "The seed's build"}])
def test_a_larger_budget_leaves_the_build_with_points_to_spend(chosen):
    table = door.table(LEAD, {"method": "points"})
    view = door.change(join(table), chosen)
    applied = apply(revise(table, {"points": "55"}), view)
    assert values(applied["view"]) == values(view)
    assert applied["changes"] == ["Budget: 55", "5 points left to spend."]


def test_a_rule_that_cannot_apply_does_not_hold_up_the_rest():
    table = door.table(EMPIRE, {"rerolls": 2})
    view = door.change(join(table), {"reroll": "luck,size"})
    applied = apply(revised := revise(table, {"rerolls": "1", "skill-bonus": "10"}), view)
    assert applied["frozen"] == ["Re-rolls allowed: 1. The table allows 1 re-roll, not 2."]
    points = "starting-skill-points"
    assert values(applied["view"]) == values(view) | {points: values(view)[points] + 10}
    assert marks(revised, applied["view"]) == ["Not the table's rule: Re-rolls allowed"]


def seat_tap(table, verb, item, other=""):
    return door.open(door.tap(table, "seats", verb, item, other, part="own")["link"])


def test_a_renamed_seat_keeps_its_dice_and_its_player():
    table = door.table(LEAD, seats="An,Bo")
    view = join(table, seat="An")
    renamed = seat_tap(seat_tap(table, "rename", "An", "Ann"), "rename", "An", "Smith, Anne")
    assert renamed["seats"] == ["Smith, Anne", "Bo"]
    assert values(join(renamed, seat="smith, anne")) == values(view)
    assert apply(renamed, view)["changes"] == ["Seat: An → Smith, Anne, with the same dice"]
    assert marks(renamed, view) == []
    assert join(seat_tap(renamed, "add", "An"), seat="An")["seed"] != view["seed"]
    with pytest.raises(Refused, match="same name"):
        seat_tap(renamed, "rename", "An", "BO")


def test_the_preview_says_what_a_character_leaves():
    table = door.table(LEAD, name="Friday", seats="Ann,Bo")
    view, gone = (
        join(table, seat="Ann"),
        "Leaves the seat Ann: no seat at this table has those dice.",
    )
    assert apply(seat_tap(table, "remove", "Ann"), view)["changes"] == [gone]
    assert apply(door.table(LEAD, name="Sunday"), view)["changes"] == [
        "Leaves the table “Friday”, and joins the table “Sunday”.",
        gone,
    ]


@pytest.mark.parametrize(
    ("game", "rules", "picks", "revision", "marked"),
    [
        (LEAD, {}, {}, {"points": "elite"}, ""),
        (LEAD, {"method": "points"}, {}, {"points": "rookie"}, "Budget"),
        (LEAD, {}, {}, {"method": "points", "points": "elite"}, "Method"),
        (LEAD, {}, {"age": 30}, {"elderly-after": "40"}, ""),
        (LEAD, {}, {"age": 50}, {"elderly-after": "40"}, "Elderly after age"),
        (LEAD, {}, {}, {"sanity-loss": "2"}, "Sanity lost to a trauma"),
        (EMPIRE, {}, {}, {"races": "Elf", "races.elf.size": "3d4"}, ""),
        (EMPIRE, {"races": "Elf"}, {}, {"races.elf.size": "3d4"}, ""),
        (EMPIRE, {"races": "Elf"}, {"race": "elf"}, {"races.elf.size": "3d4"}, "Elf, Size"),
        (EMPIRE, {"races": "Elf"}, {"race": "elf"}, {"races": "Orc"}, "Other races"),
        (EMPIRE, {"rerolls": 1}, {"reroll": "luck"}, {"rerolls": "3"}, ""),
        (FUZION, {}, {}, {"cap": "8", "extra-rolls": "2"}, ""),
    ],
)
def test_only_a_rule_that_touches_the_character_is_marked(game, rules, picks, revision, marked):
    table = door.table(game, rules)
    view = door.change(join(table), picks)
    expected = [f"Not the table's rule: {marked}"] * bool(marked)
    assert marks(revise(table, revision), view) == expected


def test_editing_someones_table_makes_a_table_of_your_own():
    table = door.table(LEAD, name="Friday")
    sent = door("open", link=table["link"], received=True)["view"]
    assert (sent["link"], door("keep", record=sent["record"])["view"]["received"]) == (
        table["link"],
        True,
    )
    reply = door("change-table", record=sent["record"], set={"method": "1d4+6"})
    own = reply["view"]
    assert reply["copied"]
    assert "a table of your own" in reply["notices"][0]
    assert own["card"]["id"] != table["card"]["id"]
    assert join(own)["record"]["table"]["name"] == "Friday (my version)"
    assert revise(own, {"method": "1d6+3"})["card"]["id"] == own["card"]["id"]


def test_its_gm_can_revise_it_from_another_device():
    table = door.table(LEAD, name="Friday")
    sent = door("open", link=table["link"], received=True)["view"]
    revised = revise(door("claim-table", record=sent["record"])["view"], {"method": "1d4+6"})
    assert revised["card"]["id"] == table["card"]["id"]
    back = door("open", link=revised["link"], received=True)["view"]["record"]
    saved = [{"key": "a", "record": table["record"]}]
    (placed,) = door("update", saved=saved, entries=[{"record": back}], now=1)
    assert placed["entry"]["record"] == revised["record"]
