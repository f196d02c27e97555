"""What the table and the player are asked, before a method makes the character."""

from typing import NamedTuple

from rollsheet.rules import Blank, Maker, parse

from .characteristics import Group, ask_groups
from .derived import SETS
from .methods import METHODS, Made, Terms

STAT_DICE = {"1d6+1": "1d6+1", "2d4-1": "2d4−1"}
TASK_DICE = {"3d6": "3d6", "1d10": "1d10"}
CAPS = {"7": "7", "8": "8"}


class Hero(NamedTuple):
    groups: list[Group]
    labels: dict[str, str]
    made: Made
    derived: str  # Which of the sets.


def create(make: Maker) -> Hero:
    ask, names = make.table, {id: method.label for id, method in METHODS.items()}
    method = METHODS[ask.pick("method", "Method", names, "in-order", compare=True)]
    uses = method.settings
    dice = ask.pick("stat-dice", "Dice", STAT_DICE, "1d6+1", hidden="stat-dice" not in uses)
    extra = ask.number("extra-rolls", "Extra rolls", 0, 2, 0, hidden="extra-rolls" not in uses)
    cap = int(ask.pick("cap", "Highest level", CAPS, "7", hidden="cap" not in uses))
    sets = {id: id.title() for id in SETS}
    derived = ask.pick("derived", "Derived values", sets, "standard")
    make.table_for_play.pick("task-dice", "Dice for actions", TASK_DICE, "3d6")
    groups = ask_groups(make)
    labels = {id: label for group in groups for id, label in group.stats.items()}
    count = len(labels)
    budget = ask.number(
        "points", "Budget", count, cap * count, 9 * count // 2, hidden="points" not in uses
    )
    if copied := make.copied({id: Blank(label, 1, 20) for id, label in labels.items()}):
        return Hero(groups, labels, Made(copied, odds=()), derived)
    made = method.run(make, Terms(groups, labels, parse(dice), extra, cap, budget))
    return Hero(groups, labels, made, derived)
