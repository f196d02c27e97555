"""Properties that hold for every game, method and seed."""

import ast
import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollsheet import systems
from rollsheet.rules.rulings import rulings
from sitebuild.paths import ROOT
from support.door import EMPIRE, FUZION, GAMES, LEAD, door, question, stats, values
from support.strategies import LEAD_STATS, SETTINGS, seeds


def dice_by_stat(view):
    return {id: stat["dice"] for id, stat in stats(view).items() if stat["dice"]}


@given(seeds, SETTINGS[LEAD])
def test_lead_and_chrome_is_always_finished_and_legal(seed, settings):
    view = door.roll(LEAD, settings, seed=seed)
    lowest = 2 if settings["age"] >= 16 else 1
    assert not view["unfinished"]
    assert all(lowest <= value <= 10 for id, value in values(view).items() if id != "sanity")
    adult = values(door.change(view, {"age": 30, "dwarfism": "no"}))
    if settings["method"] not in ("2d4+2", "1d6+4", "1d4+6"):
        assert [adult.get(id) for id in LEAD_STATS].count(10) <= 1


@given(seeds, SETTINGS[FUZION])
def test_fuzion_is_always_finished_and_legal(seed, settings):
    view = door.roll(FUZION, settings, seed=seed)
    levels = [
        s["value"] for part in view["sections"] if part["style"] == "rolled" for s in part["stats"]
    ]
    pools = [value for id, value in values(view).items() if id.startswith("pool")]
    assert all(1 <= level <= settings["cap"] for level in levels)
    assert bool(pools) == (settings["method"] not in ("in-order", "assign"))
    assert not pools or sum(pools) == sum(levels)


@given(seeds, SETTINGS[EMPIRE])
def test_world_of_empire_shows_each_value_within_one_of_exact(seed, settings):
    found = stats(door.roll(EMPIRE, settings, seed=seed))
    assert all(abs(stat["value"] - Fraction(stat["exact"])) < 1 for stat in found.values())
    assert 1 <= found["birthday"]["value"] <= 365


@pytest.mark.parametrize("game", GAMES)
@given(seeds, st.data())
def test_the_link_round_trips(game, seed, data):
    settings = data.draw(SETTINGS[game]) | {"name": data.draw(st.text(max_size=20))}
    view = door.roll(game, settings, seed=seed)
    assert door.open(view["link"]) == view


def arithmetic(text):
    """Reads a formula back as a person would, with none of the code that wrote it."""

    def kept(roll):
        return f"({'+'.join(f for f in roll[1].split(', ') if 'dropped' not in f)})"

    text = re.sub(r"\d+d\d+(?:k[hl]\d+)? \[(.*?)\]", kept, text)
    text = re.sub(r"(?<=\d) \([a-zA-Z].*?\)|[A-Z][\w-]*(?: [A-Z]\w*)* ", "", text)
    text = re.sub(r"\d+/\d+", r"(\g<0>)", text.replace("−", "-").replace("×", "*"))
    exact = ast.parse(re.sub(r"\d+", r"Fraction(\g<0>)", text), mode="eval")
    return eval(compile(exact, "working", "eval"), {"Fraction": Fraction})


@pytest.mark.parametrize("game", GAMES)
@given(seeds, st.data())
def test_every_sum_on_show_adds_up(game, seed, data):
    for stat in stats(door.roll(game, data.draw(SETTINGS[game]), seed=seed)).values():
        for formula, result in (step.split(" = ") for step in stat["steps"] if " = " in step):
            assert arithmetic(formula) == arithmetic(result)
        assert arithmetic(re.split(" = |: ", stat["steps"][-1])[-1]) == stat["value"]


@pytest.mark.parametrize(
    ("game", "change"),
    [
        (LEAD, {"age": 70}),
        (LEAD, {"bonus": "none"}),
        (LEAD, {"remove": "toughness"}),
        (LEAD, {"label.nerve": "Cool"}),
        (LEAD, {"method": "2d4+2"}),
        (EMPIRE, {"column": "female"}),
        (EMPIRE, {"better.size": 3}),
        (EMPIRE, {"races": "Elf", "race": "elf"}),
        (FUZION, {"add": "Psyche:mental"}),
        (FUZION, {"remove": "willpower"}),
        (FUZION, {"group.body": "mental"}),
    ],
)
@given(seed=seeds)
def test_changing_one_answer_moves_no_dice(game, change, seed):
    view = door.roll(game, seed=seed)
    before, after = dice_by_stat(view), dice_by_stat(door.change(view, change))
    kept = before.keys() & after.keys()
    assert len(kept) >= 7
    assert {id: after[id] for id in kept} == {id: before[id] for id in kept}


@pytest.mark.parametrize("game", [LEAD, FUZION])
def test_pools_are_spread_in_varied_and_plausible_ways(game):
    views = (door.roll(game, {"method": "points"}, seed=f"{n}") for n in range(200))
    spreads = [tuple(map(int, question(view, "spend")["answer"].split(","))) for view in views]
    means = [sum(column) / len(spreads) for column in zip(*spreads, strict=True)]
    assert len(set(spreads)) > 190
    assert max(means) - min(means) < 0.6


@pytest.mark.parametrize("game", GAMES)
def test_the_code_cites_every_ruling_on_the_rules_page(game):
    package = systems.load(game).package
    code = "".join(
        path.read_text("utf-8") for path in (ROOT / "py" / package.replace(".", "/")).glob("*.py")
    )
    cited = re.findall(r'\.ruled\(\s*"(.*?)"', code)
    assert set(cited) <= set(rulings(package))
    assert [title for title in rulings(package) if f'"{title}"' not in code] == []


def test_the_page_names_no_game_and_no_stat():
    script = "".join(path.read_text("utf-8") for path in (ROOT / "js").rglob("*.js")).lower()
    ids = {id for game in GAMES for id in (game, *values(door.roll(game)))}
    also_everyday_words = {
        "size",
        "body",
        "frame",
        "run",
        "height",
        "age",
        "luck",
        "looks",
        "might",
        "initiative",
    }
    assert [id for id in ids - also_everyday_words if re.search(rf"\b{id}\b", script)] == []
