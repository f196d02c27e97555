"""Which links the party takes for one character, and for one table."""

from itertools import permutations

import pytest

from support.device import Device, summary
from support.door import LEAD, door

TABLE = door.table(LEAD, name="Friday")
REVISED = door("change-table", record=TABLE["record"], set={"elderly-after": "40"})["view"]
FORKED = door("change-table", record=TABLE["record"], set={"elderly-after": "50"})["view"]
READY = door.roll(LEAD, {"name": "Ranger"})


def new_party(table=None):
    return Device(door("new-party", table=table and table["record"])["view"])


def paste(gm, *links):
    return gm.edit("change-party", links="\n".join(links))


def members(gm):
    return gm.view()["members"]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_players_links_in_any_order_end_as_the_latest(order):
    ann, gm, links = Device(READY), new_party(), []
    for age in (30, 31, 30):
        ann.set(age=age)
        links.append(ann.share())
    for at in order:
        paste(gm, links[at])
    assert [member["record"] for member in members(gm)] == [ann.view()["record"]]


@pytest.mark.parametrize("kind", ["now", "log", "first"])
def test_a_link_after_each_evening_is_one_row(kind):
    ann, gm = Device(READY), new_party()
    for evening in range(20):
        ann.write(f"Loot {evening}")
        ann.set(name=f"Ann {evening}")
        paste(gm, ann.share(kind))
    assert [member["name"] for member in members(gm)] == ["Ann 19"]
    assert len(gm.entries[gm.key]["earlier"]) == 10


@pytest.mark.parametrize(
    "ready", [READY["record"], READY["record"] | {"id": ""}], ids=["id", "none"]
)
def test_two_players_of_one_ready_made_character_are_both_kept_until_the_gm_says(ready):
    ann, bo = (door("view", record=ready)["view"] for _ in range(2))
    ann, bo = door.act(ann, "line", name="Bow"), door.act(door.act(bo, "trauma"), "trauma")
    for view in (ann, bo):
        view["record"]["id"] = ready["id"]
    gm = new_party()
    links = [summary(door("view", record=view["record"])["view"])["link"] for view in (ann, bo)]
    (doubt,) = paste(gm, *links)["view"]["doubts"]
    assert doubt["names"] == ["Ranger", "Ranger (2)"]
    assert "Bow: listed → none" in doubt["differences"]
    dropped = door("change-party", record=gm.view()["record"], drop=doubt["marks"][0])
    assert [m["record"]["summary"]["entries"] for m in dropped["view"]["members"]] == [2]
    gm.edit("change-party", apart=doubt["marks"][1])
    later = (door.change(view, {"name": name}) for view, name in ((bo, "Bo"), (ann, "Ann")))
    view = paste(gm, *(summary(each)["link"] for each in later))["view"]
    assert ([member["name"] for member in view["members"]], view["doubts"]) == (["Ann", "Bo"], [])


def test_making_it_mine_gives_each_player_a_row_with_no_question():
    ann, bo = (door("make-mine", record=READY["record"])["view"] for _ in range(2))
    view = paste(new_party(), READY["link"], ann["link"], door.act(bo, "trauma")["link"])["view"]
    assert (len(view["members"]), view["doubts"]) == (3, [])


def test_two_players_in_one_seat_are_two_rows():
    table = door.table(LEAD, seats="Ann")
    seat = door("roll", table=table["record"], seat="Ann")["view"]
    kept, named = door("keep", record=seat["record"])["view"], door.change(seat, {"name": "Bo"})
    view = paste(new_party(table), kept["link"], named["link"])["view"]
    assert [member["marks"] for member in view["members"]] == [["Shares a seat"]] * 2


@pytest.mark.parametrize(
    "links", list(permutations([TABLE["link"], REVISED["link"]])), ids=["old first", "new first"]
)
@pytest.mark.parametrize("table", [None, TABLE, REVISED], ids=["none", "old", "new"])
def test_an_old_table_link_in_the_chat_does_not_bring_back_old_rules(table, links):
    reply = paste(new_party(table), *links)
    assert (reply["view"]["table"]["record"], reply.get("offer")) == (REVISED["record"], None)


@pytest.mark.parametrize("other", [FORKED, door.table(LEAD, name="Sunday")], ids=["fork", "other"])
def test_rules_with_no_proof_are_only_offered(other):
    reply = paste(new_party(REVISED), other["link"])
    assert reply["view"]["table"]["record"] == REVISED["record"]
    assert reply["offer"]["record"] == other["record"]


@pytest.mark.parametrize(
    ("own", "saved", "proven"),
    [
        (TABLE, REVISED, True),
        (REVISED, TABLE, None),
        (REVISED, REVISED, None),
        (REVISED, FORKED, False),
    ],
    ids=["newer", "older", "same", "different"],
)
def test_a_party_follows_the_saved_table_only_on_proof(own, saved, proven):
    party = new_party(own).view()["record"]
    offer = door("latest-table", record=party, saved=Device(saved).saved())
    assert (offer and offer["follows"]) == proven


def test_a_table_finds_its_party_after_a_revision():
    gm = new_party(door.table(LEAD, name="Friday"))
    assert door("party-of", record=REVISED["record"], saved=gm.saved()) is None
    key = gm.keep(new_party(TABLE).view()["record"])
    assert door("party-of", record=REVISED["record"], saved=gm.saved()) == key
