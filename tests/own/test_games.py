"""A game from a file: what it makes, and how it plays. The expected numbers are worked by hand."""

import json
from fractions import Fraction

import pytest

import rollsheet
from rollsheet import Refusal
from rollsheet.editor.games import STARTERS, starter_file
from support.door import door, latest, stats, values
from support.games import CELLAR, KNIGHT, WORKED_DICE, game, hero, knight, numbers

WORKED = {"might": 13, "grace": 7, "wits": 18, "armour": 9, "vigour": 9, "gold": 60}
WORKED |= {"past": "Deserter", "level": 2, "hit-die": 8}


def test_the_worked_answer():
    made = knight()
    assert numbers(made) == numbers(rollsheet.load(made.link)) == WORKED
    assert (dict(made.counters), dict(made.maxima)) == ({"Health": 9, "Purse": 60}, {"Health": 9})
    roll = made.act("check", {"stat": "Might"}, dice=[11]).last_roll
    assert (roll.total, roll.verdict, roll.success) == (12, "Success", True)


def test_the_worked_answer_on_the_command_line(rollsheet):
    choices = ["--set", "calling=knight", "--set", "level=2"]
    data = rollsheet("roll", str(CELLAR), *choices, "--dice", WORKED_DICE, "--format", "json")
    data = json.loads(data.out)
    assert {id: each["value"] for id, each in data["values"].items()} == WORKED
    ran = rollsheet("play", data["link"], "check", "--set", "stat=might", "--dice", "20")
    assert "Might check: Triumph" in ran.out


def test_a_game_file_stands_wherever_a_system_does(rollsheet):
    def output(*arguments):
        ran = rollsheet(*arguments, "--format", "json")
        assert (ran.status, ran.err) == (0, "")
        return json.loads(ran.out)

    table = output("table", str(CELLAR), "--set", "method=heroic", "--seat", "Ann")["link"]
    for system in (str(CELLAR), "cellar crawl", "own"):
        seated = output("roll", system, "--table", table, "--seat", "ann")
        assert (seated["game"], seated["house_rules"]) == ("Cellar Crawl", ["Method: Heroic"])
    assert len(output("roll", str(CELLAR), "--count", "3")) == 3
    assert output("show", str(CELLAR))["game"] == "Cellar Crawl"
    assert "plays Cellar Crawl" in rollsheet("roll", "fuzion", "--table", table).err


def test_odds_follow_the_sheet_with_its_picks_and_rounding(rollsheet):
    ran = rollsheet("odds", str(CELLAR), "--set", "calling=thief", "--format", "json")
    found = json.loads(ran.out)["values"]
    assert list(found) == ["might", "grace", "wits", "total", "armour", "vigour", "gold"]
    assert [found[id]["mean"] for id in ("might", "grace", "gold")] == ["21/2", "23/2", "105"]
    # A thief's Grace is 3d6 + 1, so it is under 6 on 4 of 216 rolls, and 16 or more on 20.
    assert (found["armour"]["chances"]["8"], found["armour"]["chances"]["12"]) == ("1/54", "5/54")


def test_a_name_is_one_roll_and_is_seen_rounded():
    made = hero("[values]\nHalf = 'A / 2'\nNought = 'A - A'\nOdd = 'A - 2 * Half'", "A")
    record = door.open(made.link)["record"]
    found = door("spreads", record=record, stats=["nought", "odd"])
    assert [(each["low"], each["high"]) for each in found] == [(0, 0), (0, 1)]


def test_a_stat_called_total_takes_that_key(rollsheet, tmp_path):
    (file := tmp_path / "g.toml").write_bytes(game("", "Total Skill"))
    found = json.loads(rollsheet("odds", str(file), "--format", "json").out)["values"]
    assert [each["mean"] for each in found.values()] == ["21/2", "21/2", "21"]
    assert found["total"]["label"] == "Total"


@pytest.mark.parametrize(("rounding", "half"), [("down", 2), ("up", 3), ("nearest", 3)])
def test_a_value_is_rounded_once_at_its_end(rounding, half):
    made = hero(f"rounding = '{rounding}'\n[values]\nB = 'A * 2'\nA = '5 / 4 + 5 / 4'")
    assert numbers(made) == {"b": 2 * half, "a": half}
    assert made.values["a"].exact == Fraction(5, 2)


def test_real_dice_come_in_the_files_order_unless_a_die_needs_a_later_value():
    text = "[values]\nA = 'C + 1d4'\nB = '1d6'\nC = '1d8'\nD = '1d(E)'\nE = '10 + 1d2'"
    assert numbers(hero(text, dice="4 6 8 2 12")) == {"a": 12, "b": 6, "c": 8, "d": 12, "e": 12}


GROWING = (
    "[numbers]\nLevel = {default = 1}\n[values]\nA = '(Level)d2! + if(Level > 1, 1d9, 0) + 1d1000'"
)


def faces(character):
    dice = stats(door.open(character.link))["a"]["dice"]
    return [(die["sides"], die["face"]) for die in dice]


@pytest.mark.parametrize("seed", "abcdef")
def test_a_change_of_level_or_a_new_formula_moves_no_die(seed):
    first = hero(GROWING, seed=seed)
    chosen = hero(GROWING.replace("A =", "Z = '5d6'\nA ="), seed=seed, choices={"level": 3})
    assert faces(first.act("adjust", {"stat": "level", "by": 2})) == faces(chosen)
    assert faces(chosen)[: len(faces(first)) - 1] + faces(chosen)[-1:] == faces(first)


def test_real_dice_stay_when_a_level_in_play_calls_for_more():
    grown = hero(GROWING, dice="2 1 777").act("adjust", {"stat": "level", "by": 1})
    assert faces(grown)[:2] + faces(grown)[-1:] == [(2, 2), (2, 1), (1000, 777)]


def test_an_adjustment_flows_on_and_keeps_the_damage():
    hurt = knight().act("damage", {"name": "health", "by": 4})
    grown = hurt.act("adjust", {"stat": "level", "by": 1}).act(
        "adjust", {"stat": "armour", "by": 2}
    )
    for each in (grown, rollsheet.load(grown.share("now").link)):
        assert (each.counters["Health"], each.maxima["Health"], each.values["armour"].value) == (
            8,
            12,
            11,
        )
    with pytest.raises(Refusal, match="from 1 to 10"):
        grown.act("adjust", {"stat": "level", "by": 8})


def test_a_value_that_fails_is_a_dash_with_its_reason_and_the_rest_works():
    text = (
        "[numbers]\nN = {}\n[values]\nA = '6 / N'\nB = 'A + 1'\nC = 'if(N, A, 7)'\n"
        "[counters]\nH = 'A'"
    )
    made = hero(text)
    assert numbers(made) == {"a": None, "b": None, "c": 7, "n": 0}
    assert [made.values[id].working for id in "ab"] == [
        "This divides by zero.",
        "It needs A, which has no value.",
    ]
    assert values(door.open(made.link))["a"] == "—"
    with pytest.raises(Refusal, match="divides by zero"):
        made.act("roll", {"expression": "1d6 + A"})
    assert numbers(made.act("adjust", {"stat": "n", "by": 2})) == {"a": 3, "b": 4, "c": 3, "n": 2}


def test_text_passes_through_if_and_names_but_is_no_number():
    made = hero("[values]\nB = 'if(1, A, 0)'\nA = 't(9)'\n[tables.t]\n1 = 3\n2 = 'Half-elf'")
    assert numbers(made) == {"b": "Half-elf", "a": "Half-elf"}
    for action, answers in (
        ("roll", {"expression": "1d6 + A"}),
        ("adjust", {"stat": "a", "by": 1}),
    ):
        with pytest.raises(Refusal, match="no number"):
            made.act(action, answers)


def test_a_table_holds_at_both_ends_and_may_have_fractions():
    text = (
        "[values]\nA = 't(-5) * 4'\nB = 't(99) * 4'\nC = 't(3.9) * 4'\n[tables.t]\n"
        "1-3 = 0.5\n4-6 = 1.25"
    )
    assert numbers(hero(text)) == {"a": 2, "b": 5, "c": 2}


def test_a_players_own_formula_can_use_a_table_and_survives_a_summary():
    armed = knight().act("lines", {"text": "Axe 1d8 + Bonus(might)"})
    armed = rollsheet.load(armed.share("now").link)
    assert armed.line_details["Axe"].roll == "1d8 + bonus(Might)"
    assert armed.act("use", {"name": "axe"}, dice=[5]).last_roll.total == 6


@pytest.mark.parametrize(
    ("choices", "dice", "expected"),
    [
        ({"method": "standard", "arrange": "3,1,2"}, "1 1 1 1 1", [9, 15, 12]),
        ({"method": "heroic"}, "6 6 6 1  1 1 1 1  2 2 2 2  3 3 3 3  1 1 1 1 1", [19, 6, 9]),
        ({"method": "points", "spend": "18,3,6"}, "1 1 1  1 1 1 1 1", [19, 3, 6]),
    ],
)
def test_each_kind_of_method(choices, dice, expected):
    made = rollsheet.roll(CELLAR, choices=KNIGHT | choices, dice=dice)
    assert list(numbers(made).values())[:3] == expected


SQUARES = (
    "stats = ['A', 'B']\n[[methods]]\nname = 'P'\npoints = 30\nlowest = 1\n"
    "highest = 5\ncost = '@level * @level'"
)


def test_with_a_cost_a_character_is_finished_when_nothing_more_can_be_bought():
    found = {tuple(sorted(numbers(hero(SQUARES, seed=n)).values())) for n in range(40)}
    assert found == {(3, 4), (2, 5)}
    for spend, why in (("3,3", "12 points left"), ("4,4", "needs 32")):
        with pytest.raises(Refusal, match=why):
            hero(SQUARES, choices={"spend": spend})


def test_the_seed_picks_at_first():
    callings = {rollsheet.roll(CELLAR, seed=n).particulars["Calling"] for n in range(12)}
    assert callings == {"Knight", "Thief"}


def test_ids_are_names_in_any_script():
    text = (
        "[numbers]\n'Уровень Силы' = {}\n[picks.'Класс']\n'Вор' = {'Мощь' = 2}\n"
        "'Маг' = {}\n[values]\n'Мощь' = 'уровень силы'"
    )
    made = hero(text, choices={"УРОВЕНЬ СИЛЫ": 3, "класс": "ВОР"})
    assert numbers(made) == {"мощь": 5, "уровень-силы": 3}
    assert numbers(rollsheet.load(made.link).change({"уровень-силы": 4}))["мощь"] == 6


@pytest.mark.parametrize(
    ("answers", "face", "total", "verdict", "success"),
    [
        ({}, 10, 11, "Failure", False),
        ({"modifier": -30}, 20, -9, "Triumph", True),
        ({"target": 5}, 4, 5, "Success", True),
        ({"stat": "armour"}, 12, 12, "Success", True),
    ],
)
def test_a_check(answers, face, total, verdict, success):
    roll = knight().act("check", {"stat": "might"} | answers, dice=[face]).last_roll
    assert (roll.total, roll.verdict, roll.success) == (total, verdict, success)


def test_a_skill_goes_through_the_check_and_each_shows_its_chance():
    view = door.act(door.open(knight().link), "lines", text="Climb 3 (Grace)\nRun 1 (Might)")
    assert latest(door.act(view, "use", "10", name="climb"))["total"] == 12
    found = door("chances", record=view["record"], set={"target": "30"})
    assert set(dict(found["stats"]).values()) == {"5%"}
    found = door("chances", record=view["record"])
    assert dict(found["stats"]) == {"might": "50%", "grace": "40%", "wits": "55%"}
    assert dict(found["skills"]) == {"Climb": "55%", "Run": "55%"}


def test_natural_is_the_dice_that_were_kept_and_a_fumble_can_come_first():
    check = (
        "[check]\nroll = '2d20kl1 + 5'\nfailures = ['Fumble']\n[check.outcomes]\n"
        "Fumble = '@natural = 1'\nHit = '@total >= 6'\nMiss = 'else'"
    )
    made = hero(check, "A")
    roll = made.act("check", {"stat": "a"}, dice=[20, 1]).last_roll
    assert (roll.verdict, roll.success) == ("Fumble", False)
    assert door("chances", record=door.open(made.link)["record"])["stats"] == [["a", "90.3%"]]
    with pytest.raises(Refusal, match="takes no modifier"):
        made.act("check", {"stat": "a", "modifier": 2})


def test_initiative_can_name_a_counter_under_any_later_name():
    made = hero("initiative = '1d6 - Wounds'\n[counters]\nWounds = {start = 2}")
    made = made.act("rename-counter", {"name": "Wounds", "to": "Cuts"})
    assert made.act("initiative", dice=[6]).last_roll.total == 4


def test_a_counter_may_start_at_dice():
    made = hero(
        "[counters]\nH = {max = '1d8 + 1'}\nG = {start = '1d6 * 10', max = 100}", dice="7 3"
    )
    assert (dict(made.counters), dict(made.maxima)) == ({"H": 8, "G": 30}, {"H": 8, "G": 100})


@pytest.mark.parametrize("starter", STARTERS)
def test_every_starter_rolls_by_each_method_and_plays(starter):
    file = starter_file(starter)
    for method in door.open(rollsheet.roll(file).link)["questions"]:
        for id, _ in method["options"] if method["id"] == "method" else ():
            for npc in rollsheet.npcs(file, 20, seed="mob", choices={"method": id}):
                assert None not in numbers(npc).values()
                checked = npc.act("initiative").act("check", {"stat": next(iter(npc.values))})
                assert checked.last_roll.verdict


def test_a_cellar_crawl_link_fits_a_chat_message_after_200_checks():
    played = knight().change({"name": "Brannock of the Seven Cellars"})
    for n in range(200):
        played = played.act("check", {"stat": ("might", "grace", "wits")[n % 3], "modifier": n % 4})
    assert len(played.link) < 1_900


def test_die_buttons_for_a_section_and_for_a_counter_as_it_stands():
    made = rollsheet.roll(starter_file("the-quiet-ward"), dice="3 3 " * 5 + "1 1 1")
    buttoned = [id for id, stat in stats(door.open(made.link)).items() if stat["checkable"]]
    assert buttoned[5:] == ["notice", "medicine", "locks", "records"]
    roll = made.act("damage", {"name": "Calm", "by": 10}).act("Calm check", dice=[46]).last_roll
    assert (roll.verdict, roll.working) == ("Failure", "1d100 [46] = 46, with Calm 45.")


def test_where_points_are_spent_only_the_pool_has_odds(rollsheet):
    ran = rollsheet("odds", str(CELLAR), "--set", "method=points", "--format", "json")
    assert {id: v["mean"] for id, v in json.loads(ran.out)["values"].items()} == {"total": "69/2"}
