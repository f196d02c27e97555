"""What the table and the player are asked, before a method makes the character."""

from typing import NamedTuple

from rollsheet.rules import Blank, Maker, Refusal, parse

from .characteristics import Group, ask_groups
from .derived import SETS
from .methods import METHODS, Made, Terms

STAT_DICE = {"1d6+1": "1d6+1", "2d4-1": "2d4−1"}
TASK_DICE = {"3d6": "3d6", "1d10": "1d10"}
HIGHEST_CAP = 30


class Hero(NamedTuple):
    groups: list[Group]
    labels: dict[str, str]
    made: Made
    derived: str  # Which of the sets.


def create(make: Maker) -> Hero:
    ask, names = make.table, {id: method.label for id, method in METHODS.items()}
    method = METHODS[ask.pick("method", "Method", names, "in-order", compare=True)]
    uses = method.settings
    dice = ask.pick_or_dice("stat-dice", "Dice", STAT_DICE, "1d6+1", hidden="stat-dice" not in uses)
    extra = ask.number("extra-rolls", "Extra rolls", 0, 2, 0, hidden="extra-rolls" not in uses)
    cap = ask.number("cap", "Highest level", 1, HIGHEST_CAP, 7, hidden="cap" not in uses)
    sets = {id: id.title() for id in SETS}
    derived = ask.pick("derived", "Derived values", sets, "standard")
    make.table_for_play.pick("task-dice", "Dice for actions", TASK_DICE, "3d6")
    groups = ask_groups(make)
    labels = {id: label for group in groups for id, label in group.stats.items()}
    count = len(labels)
    budget = ask.number(
        "points",
        "Budget",
        count,
        cap * count,
        min(cap * count, 9 * count // 2),
        hidden="points" not in uses,
    )
    terms = Terms(groups, labels, parse(dice), extra, cap, budget)
    low, high = min(1, terms.dice.low), max(20, cap, terms.dice.high)
    if copied := make.copied({id: Blank(label, low, high) for id, label in labels.items()}):
        return Hero(groups, labels, Made(copied, odds=()), derived)
    made = method.run(make, terms)
    return Hero(groups, labels, made, derived)


def objections(hero: Hero) -> list[Refusal]:
    """Every pool that the dice can give must be possible to spend."""
    if not hero.made.reach:
        return []
    lowest, highest, cap = hero.made.reach
    if lowest < 1:
        why = "These dice could give a pool too small for a 1 in each characteristic."
        return [Refusal(f"{why} Choose dice whose lowest total is 1 or more.", "stat-dice")]
    if highest <= cap:
        return []
    why = f"These dice could give a pool too big to spend with a highest level of {cap}."
    if highest > HIGHEST_CAP:
        return [
            Refusal(
                f"{why} It would take a cap of {highest}, and the most is {HIGHEST_CAP}.",
                "stat-dice",
            )
        ]
    return [
        Refusal(f"{why} A cap of {highest} would do.", "stat-dice", f"Use --set cap={highest}.")
    ]
