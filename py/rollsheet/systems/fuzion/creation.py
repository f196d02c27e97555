"""The six ways to give each characteristic a level."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.dice.expressions import Dice, parse
from rollsheet.dice.values import Value, number, total
from rollsheet.rules.maker import Maker
from rollsheet.rules.pools import Budget, Pool
from rollsheet.rules.questions import Blank
from rollsheet.rules.system import DieOf, Rolled

from .characteristics import Group, ask_groups

Stats = dict[str, Value]

METHODS = {
    "in-order": "Roll in order",
    "assign": "Roll and assign",
    "pool": "Rolled pool",
    "group-pools": "A pool for each group",
    "tight-pool": "Tight pool",
    "points": "Point-buy",
}
STAT_DICE = {"1d6+1": "1d6+1", "2d4-1": "2d4−1"}
DERIVED = {"standard": "Standard", "all": "All", "none": "None"}


class Purse(NamedTuple):
    """A pool of points, with how it was rolled."""

    id: str
    label: str
    points: Value
    stats: tuple[str, ...]


class Hero(NamedTuple):
    method: str
    dice: Dice
    groups: list[Group]
    labels: dict[str, str]
    rolls: list[Value]  # For the methods that roll the levels themselves.
    purses: list[Purse]  # For the methods that spend points.
    levels: Stats
    derived: str


def create(make: Maker) -> Hero:
    table = make.table
    method = table.pick("method", "Method", METHODS, "in-order", compare=True)
    no_stat_dice, no_spending = method in ("tight-pool", "points"), method in ("in-order", "assign")
    dice = parse(table.pick("stat-dice", "Dice", STAT_DICE, "1d6+1", hidden=no_stat_dice))
    extra = table.number("extra-rolls", "Extra rolls", 0, 2, 0, hidden=method != "assign")
    cap = int(table.pick("cap", "Highest level", {"7": "7", "8": "8"}, "7", hidden=no_spending))
    derived = table.pick("derived", "Derived values", DERIVED, "standard")
    groups = ask_groups(make)
    labels = {id: label for group in groups for id, label in group.stats.items()}
    count = len(labels)
    points = table.number(
        "points", "Budget", count, cap * count, 9 * count // 2, hidden=method != "points"
    )

    if copied := make.copied({id: Blank(label, 1, 20) for id, label in labels.items()}):
        return Hero(method, dice, groups, labels, [], [], copied, derived)
    if no_spending:
        rolls = roll_each(make, labels, dice)
        if method == "assign":
            rolls += [make.roll(f"extra.{n}", f"Extra roll {n}", dice) for n in range(1, extra + 1)]
        levels = (
            assigned(make, labels, rolls)
            if method == "assign"
            else dict(zip(labels, rolls, strict=True))
        )
        return Hero(method, dice, groups, labels, rolls, [], levels, derived)
    if method == "group-pools":
        purses = [group_pool(make, group, dice) for group in groups]
    else:
        purses = [
            Purse("pool", "Pool", one_pool(make, method, labels, dice, points), tuple(labels))
        ]
    return Hero(
        method, dice, groups, labels, [], purses, bought(make, labels, purses, cap), derived
    )


def roll_each(make: Maker, labels: dict[str, str], dice: Dice) -> list[Value]:
    return [make.roll(id, label, dice) for id, label in labels.items()]


def assigned(make: Maker, labels: dict[str, str], rolls: list[Value]) -> Stats:
    totals = [int(roll) for roll in rolls]
    best_first = sorted(range(len(rolls)), key=lambda position: (-totals[position], position))
    taken = make.player.arrange(labels, totals, sorted(best_first[: len(labels)]))
    return {
        id: rolls[position].ruled("Which rolls are left out", len(rolls) > len(labels))
        for id, position in zip(labels, taken, strict=True)
    }


def group_pool(make: Maker, group: Group, dice: Dice) -> Purse:
    points = make.roll(f"group.{group.id}", group.label, dice) * len(group.stats)
    return Purse(f"pool.{group.id}", f"{group.label} pool", points, tuple(group.stats))


def one_pool(make: Maker, method: str, labels: dict[str, str], dice: Dice, points: int) -> Value:
    if method == "pool":
        return total(roll_each(make, labels, dice))
    if method == "tight-pool":
        return make.roll("pool", "Pool", tight_dice(len(labels))).ruled("Separate dice")
    return number(points, "the budget")


def tight_dice(count: int) -> Dice:
    return parse(f"{(count + 1) // 2}d6+{5 * (count // 2)}")


def bought(make: Maker, labels: dict[str, str], purses: list[Purse], cap: int) -> Stats:
    pools = tuple(Pool(purse.label, int(purse.points), purse.stats) for purse in purses)
    levels = make.player.spend(labels, Budget(pools, low=1, cap=cap), make.seed)
    return {id: number(level, "bought").ruled("Spending points") for id, level in levels.items()}


def odds(hero: Hero, die_of: DieOf) -> Iterator[Rolled]:
    die, count = die_of(hero.dice), len(hero.labels)
    got = sum(int(purse.points) for purse in hero.purses)
    if hero.rolls:
        for (id, label), roll in zip(hero.labels.items(), hero.rolls, strict=False):
            yield Rolled(id, label, die, int(roll))
        best = sum(sorted(map(int, hero.rolls))[-count:])
        yield Rolled("total", "Total", die.highest(len(hero.rolls), count), best)
    elif hero.method == "group-pools":
        pools = [
            Rolled(p.id, p.label, die * len(p.stats), int(p.points), "pool") for p in hero.purses
        ]
        yield from pools
        yield Rolled("total", "Total", sum((pool.die for pool in pools), die_of()), got)
    else:
        dice = {"pool": count @ die, "tight-pool": die_of(tight_dice(count))}
        yield Rolled("total", "Pool", dice.get(hero.method, die_of() + got), got)
