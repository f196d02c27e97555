import pytest

import rollsheet
from support.door import EMPIRE, FUZION, LEAD, Refused, door, latest, values
from support.fights import Fight, extras, kept, party_of, player
from support.games import game, knight, own_table


@pytest.fixture
def fight():
    return Fight(typed=extras(B=15, A=20, D=5, C=10))


@pytest.mark.parametrize(
    ("system", "settings", "dice", "stat", "rule"),
    [
        (FUZION, {}, "1 2 3", "reflexes", "3d6 + Reflexes."),
        (FUZION, {"remove": "reflexes"}, "1 2 3", None, "3d6."),
        (LEAD, {}, "4 2", "reflexes", "2d10 + Reflexes, a house rule."),
        (EMPIRE, {}, "4 2", "initiative", "2d10 + Initiative, a house rule."),
        (EMPIRE, {"roll-off-dice": "1d12"}, "6", "initiative", "1d12 + Initiative"),
        (LEAD, {"initiative": "1d8 + Nerve"}, "6", "nerve", "1d8 + Nerve."),
    ],
)
def test_initiative_is_the_games_or_the_tables_own(system, settings, dice, stat, rule):
    vex = door.open(rollsheet.roll(system, seed="a", choices={"name": "Vex"} | settings).link)
    fight, total = Fight(vex).do("initiative", dice=dice), 6 + values(vex).get(stat, 0)
    assert fight["Vex"]["initiative"] == total
    assert f"Initiative is {rule}" in fight.view["subtitle"]
    assert latest(door.act(vex, "initiative", dice))["total"] == total


def test_an_own_game_has_its_own_initiative_and_health():
    fight = Fight(door.open(knight().change({"name": "Bran"}).link)).do("initiative", dice="5")
    assert (fight["Bran"]["initiative"], fight.health("Bran")) == (4, "Health 9 of 9")
    assert fight.roll("Bran", "stat:might", "11")["verdict"] == "Success"


@pytest.mark.parametrize("rules", ["", "initiative = '1d6 / (Might - Might)'"])
def test_with_no_initiative_that_works_a_d20_decides(rules):
    hero = door("roll", table=own_table(game(rules, "Might"))["record"])["view"]
    fight = Fight(hero).do("initiative", dice="17")
    assert fight["Unnamed"]["initiative"] == 17


def test_on_a_tie_the_party_goes_first_and_then_whoever_joined_first():
    fight = Fight(typed=extras(A=9, B=9)).add(party_of(player("Vex"))).add(typed=extras(C=9))
    assert fight.call(Vex=9).order == ["Vex", "A", "B", "C"]
    assert "On a tie the party goes first" in fight.view["subtitle"]


def test_next_turn_counts_rounds_and_skips_the_fallen(fight):
    assert (fight.order, fight.turn) == (["A", "B", "C", "D"], "A")
    assert fight.turns(5) == "B1 C1 D1 A2 B2"
    assert fight.do("down", "A", "C").turns(3) == "D2 B3 D3"
    assert fight.do("up", "A", "C").turns(3) == "A4 B4 C4"


def test_with_nobody_standing_the_round_waits(fight):
    with pytest.raises(Refused, match="Nobody is standing"):
        fight.do("down", *"ABCD").do("next")
    assert fight.do("up", "C").turns(2) == "C1 C2"


def test_what_is_called_out_before_the_first_turn_decides_who_has_it(fight):
    assert fight.call(D=" 30 ", A="−2").turn == "D"
    assert fight.order == ["D", "B", "C", "A"]
    with pytest.raises(Refused, match="whole number") as refusal:
        fight.call(A="high")
    assert refusal.value.field == f"for-{fight.id('A')}"


def test_a_delayed_turn_is_taken_later_and_stays_there(fight):
    fight.do("move", "A", to=fight.id("C"))
    assert (fight.turn, fight["A"]["initiative"]) == ("B", 10)
    assert fight.turns(6) == "C1 A1 D1 B2 C2 A2"


def test_moving_gives_nobody_a_second_turn_and_takes_none_away(fight):
    fight.turns(1)
    fight.do("move", "A", to=fight.id("D")).do("move", "D", to="top")
    assert (fight.order, fight.turn) == (["D", "B", "C", "A"], "B")
    assert fight.turns(6) == "D1 C1 D2 B2 C2 A2"


def test_initiative_is_rolled_again_for_one_or_for_all():
    fight = Fight(typed=extras(A="1d6", B="1d6", C=4))
    assert fight.do("initiative", dice="3 3").order == ["C", "A", "B"]
    assert (fight.do("initiative", "B", dice="6").order, fight.turn) == (["B", "C", "A"], "B")


def test_reinforcements_whose_place_has_gone_by_wait_for_the_next_round(fight):
    fight.turns(1)
    assert fight.add(typed=extras(E=30, F=7)).turn == "B"
    assert fight.turns(5) == "C1 F1 D1 E2 A2"


def test_when_the_one_whose_turn_it_is_leaves_it_passes_on(fight):
    assert fight.do("leave", "A").turn == "B"
    fight.turns(2)
    assert (fight.do("leave", "D").turn, fight.view["round"]) == ("B", 2)


def test_a_tap_on_someone_who_has_left_changes_nobody(fight):
    gone = fight.id("B")
    with pytest.raises(Refused, match="no longer in the fight"):
        fight.do("leave", "B").do("damage", who=gone)


def test_a_condition_lasts_its_rounds_from_the_turn_in_which_it_was_given(fight):
    fight.turns(1)
    fight.do("condition", "A", "D", word="Stunned", rounds=2).do("condition", "A", word="Prone")
    left = [fight.do("next")["D"]["tags"] for _ in range(8)]
    assert left == [["Stunned (2)"]] * 3 + [["Stunned (1)"]] * 4 + [[]]
    assert fight.latest["detail"] == "A is no longer Stunned. D is no longer Stunned."
    assert fight["A"]["tags"] == ["Prone"]
    assert fight.do("lift", "A", word="PRONE")["A"]["tags"] == []


@pytest.mark.parametrize("fate", ["down", "leave"])
def test_a_condition_runs_out_even_if_whoever_had_the_turn_is_gone(fight, fate):
    fight.turns(3)
    fight.do("condition", "A", word="Blind", rounds=1).do("next").do(fate, "D")
    fight.turns(3)
    assert fight["A"]["tags"] == []


def test_undo_and_redo_take_back_anything_but_the_start(fight):
    start = fight.view["fighters"]
    fight.do("next").do("damage", "A", by=3).add(kept(door.batch(LEAD, size="2"))).do("end")
    end = fight.view["fighters"]
    with pytest.raises(Refused, match="is over"):
        fight.do("next")
    for _ in range(4):
        fight.do("undo")
    assert (fight.view["fighters"], fight.turn, fight.view["canUndo"]) == (start, "A", False)
    with pytest.raises(Refused, match="nothing to undo"):
        fight.do("undo")
    for _ in range(4):
        fight.do("redo")
    assert fight.view["fighters"] == end
