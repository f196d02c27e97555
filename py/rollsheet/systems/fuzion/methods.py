"""The six ways to give each characteristic a level. Each gives its own odds too."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from rollsheet.rules import Budget, Formula, Maker, Pool, Rolled, Value, added, number, parse, total

from .characteristics import Group

Levels = dict[str, Value]


class Terms(NamedTuple):
    """What the table has set."""

    groups: list[Group]
    labels: dict[str, str]
    dice: Formula
    extra_rolls: int
    cap: int
    budget: int


class Purse(NamedTuple):
    """A pool of points, with how it was rolled."""

    id: str
    label: str
    points: Value
    stats: tuple[str, ...]


class Made(NamedTuple):
    levels: Levels
    odds: Sequence[Rolled]
    purses: Sequence[Purse] = ()
    # The least and the most that a pool could give each characteristic, and the cap.
    reach: tuple[int, int, int] | None = None


def in_order(make: Maker, terms: Terms) -> Made:
    rolls = roll_each(make, terms)
    return Made(dict(zip(terms.labels, rolls, strict=True)), best_of(rolls, terms))


def assign(make: Maker, terms: Terms) -> Made:
    extras = range(1, terms.extra_rolls + 1)
    rolls = roll_each(make, terms)
    rolls += [make.roll(f"extra.{n}", f"Extra roll {n}", terms.dice) for n in extras]
    return Made(placed(make, terms, rolls), best_of(rolls, terms))


def pool(make: Maker, terms: Terms) -> Made:
    points = total(roll_each(make, terms))
    return one_pool(make, terms, points, terms.dice, len(terms.labels))


def group_pools(make: Maker, terms: Terms) -> Made:
    purses = []
    for id, label, stats in terms.groups:
        points = make.roll(f"group.{id}", label, terms.dice) * len(stats)
        purses.append(Purse(f"pool.{id}", f"{label} pool", points, tuple(stats)))

    odds = [
        Rolled(id, label, terms.dice.times(len(stats)), int(points), "pool")
        for id, label, points, stats in purses
    ]
    together = added(*(pool.formula for pool in odds))
    odds.append(Rolled("total", "Total", together, sum(pool.value for pool in odds)))
    return Made(
        spent(make, terms, purses), odds, purses, (terms.dice.low, terms.dice.high, terms.cap)
    )


def tight_pool(make: Maker, terms: Terms) -> Made:
    fixed = len(terms.labels) // 2
    dice = parse(f"{len(terms.labels) - fixed}d6+{5 * fixed}")
    return one_pool(make, terms, make.roll("pool", "Pool", dice).ruled("Separate dice"), dice)


def point_buy(make: Maker, terms: Terms) -> Made:
    return one_pool(make, terms, number(terms.budget, "the budget"), parse(str(terms.budget)))


class Method(NamedTuple):
    label: str
    run: Callable[[Maker, Terms], Made]
    settings: tuple[str, ...]  # Those that have an effect on it.


METHODS = {
    "in-order": Method("Roll in order", in_order, ("stat-dice",)),
    "assign": Method("Roll and assign", assign, ("stat-dice", "extra-rolls")),
    "pool": Method("Rolled pool", pool, ("stat-dice", "cap")),
    "group-pools": Method("A pool for each group", group_pools, ("stat-dice", "cap")),
    "tight-pool": Method("Tight pool", tight_pool, ("cap",)),
    "points": Method("Point-buy", point_buy, ("cap", "points")),
}


def roll_each(make: Maker, terms: Terms) -> list[Value]:
    return [make.roll(id, label, terms.dice) for id, label in terms.labels.items()]


def placed(make: Maker, terms: Terms, rolls: list[Value]) -> Levels:
    levels = make.placed(terms.labels, rolls).items()
    return {id: roll.ruled("Which rolls are left out", terms.extra_rolls) for id, roll in levels}


def best_of(rolls: list[Value], terms: Terms) -> list[Rolled]:
    """The odds of each roll, and of the total of the best that can be kept."""
    stats, kept = zip(terms.labels.items(), rolls, strict=False), len(terms.labels)
    best = sum(sorted(map(int, rolls))[-kept:])
    return [
        *(Rolled(id, label, terms.dice, int(roll)) for (id, label), roll in stats),
        Rolled("total", "Total", terms.dice, best, rolls=len(rolls), kept=kept),
    ]


def one_pool(make: Maker, terms: Terms, points: Value, dice: Formula, rolls: int = 1) -> Made:
    """`points` is the sum of so many `rolls` of the `dice`."""
    odds = [Rolled("total", "Pool", dice, int(points), rolls=rolls, kept=rolls)]
    purses = [Purse("pool", "Pool", points, tuple(terms.labels))]
    count = len(terms.labels)
    reach = dice.low * rolls // count, -(-dice.high * rolls // count), terms.cap
    return Made(spent(make, terms, purses), odds, purses, reach)


def spent(make: Maker, terms: Terms, purses: list[Purse]) -> Levels:
    pools = tuple(Pool(purse.label, int(purse.points), purse.stats) for purse in purses)
    levels = make.player.spend(terms.labels, Budget(pools, low=1, cap=terms.cap), make.seed)
    return {id: number(level, "bought").ruled("Spending points") for id, level in levels.items()}
