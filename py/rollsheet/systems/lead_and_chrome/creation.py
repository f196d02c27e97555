"""Making a character: roll, arrange, +1, derive, sum the modifiers, clamp once."""

from collections.abc import Iterator
from typing import NamedTuple

from rollsheet.dice.expressions import Dice, parse
from rollsheet.dice.values import Value, number
from rollsheet.rules.maker import Maker
from rollsheet.rules.pools import Budget, Pool
from rollsheet.rules.questions import Blank
from rollsheet.rules.system import DieOf, Rolled

Stats = dict[str, Value]

PRIMARIES = {
    "strength": "Strength",
    "toughness": "Toughness",
    "coordination": "Coordination",
    "agility": "Agility",
    "intelligence": "Intelligence",
    "know-how": "Know-how",
    "geniality": "Geniality",
    "nerve": "Nerve",
}
DERIVATIVES = {"size": "Size", "reflexes": "Reflexes", "looks": "Looks", "sanity": "Sanity"}
AVERAGES = {
    "size": ("strength", "toughness"),
    "reflexes": ("coordination", "agility"),
    "looks": ("geniality", "agility"),
}
BODY = ("strength", "toughness", "agility", "size")
ELDERLY = dict.fromkeys((*BODY, "reflexes", "looks"), -1) | {"geniality": 1, "nerve": 1}
BUDGETS = {"rookie": 40, "average": 50, "elite": 55, "heroic": 65}
ADULT = 16


class Method(NamedTuple):
    label: str
    dice: Dice | None
    heroic: bool = False


METHODS = {
    "2d4+1": Method("2D4+1", parse("2d4+1")),
    "3d4-drop-lowest": Method("Best two of 3D4, +1", parse("3d4kh2+1")),
    "1d6+3": Method("1D6+3", parse("1d6+3")),
    "1d4+5": Method("1D4+5", parse("1d4+5")),
    "2d4+2": Method("Heroic 2D4+2", parse("2d4+2"), heroic=True),
    "1d6+4": Method("Heroic 1D6+4", parse("1d6+4"), heroic=True),
    "1d4+6": Method("Heroic 1D4+6", parse("1d4+6"), heroic=True),
    "points": Method("Point-buy", None),
}


class Hero(NamedTuple):
    labels: dict[str, str]
    method: Method
    rolled: Stats  # The primaries as they fell, or as they were bought.
    stats: Stats
    copied: bool


class Who(NamedTuple):
    age: int
    elderly: bool
    dwarfism: bool


def create(make: Maker) -> Hero:
    options = {id: method.label for id, method in METHODS.items()}
    method = METHODS[make.table.pick("method", "Method", options, "2d4+1", compare=True)]
    removed = make.table.several("remove", "Leave out", PRIMARIES, most=len(PRIMARIES) - 1)
    labels = make.labels(PRIMARIES, removed)
    points = ask_budget(make, len(labels), method)
    who = ask_who(make)
    ask_settings_for_play(make)
    copied = make.copied({id: Blank(label, 1, 10) for id, label in labels.items()})

    if copied:
        rolled = primaries = {id: copied[id] - sum(modifiers(id, who)) for id in labels}
    elif method.dice:
        rolled = {id: make.roll(id, label, method.dice) for id, label in labels.items()}
        primaries = arranged(make, labels, rolled)
    else:
        rolled = primaries = bought(make, labels, points)
    if not copied:
        primaries = with_bonus(make, labels, primaries, method)

    terms = {
        id: primaries[id].named(
            f"Unmodified {label}" if copied and any(modifiers(id, who)) else label
        )
        for id, label in labels.items()
    }
    stats = primaries | derivatives(terms)
    labels |= make.labels(DERIVATIVES, [id for id in DERIVATIVES if id not in stats])
    stats = {id: modified(id, value, who) for id, value in stats.items()}
    stats |= {id: value.ruled("A copied sheet") for id, value in copied.items()}
    return Hero(labels, method, rolled, stats, bool(copied))


def ask_budget(make: Maker, count: int, method: Method) -> int:
    scaled = {name: int((number(points) * count / 8).rounded()) for name, points in BUDGETS.items()}
    low, high = 2 * count, 9 * count + 1
    return make.table.amount(
        "points", "Budget", scaled, low, high, "average", hidden=bool(method.dice)
    )


def ask_who(make: Maker) -> Who:
    elderly_after = make.table.number("elderly-after", "Elderly after age", ADULT, 120, 65)
    age = make.player.number("age", "Age", 0, 120, 30, npc_range=(18, 60))
    return Who(age, age > elderly_after, make.player.yes("dwarfism", "Dwarfism"))


def ask_settings_for_play(make: Maker) -> None:
    losses = {"1": "One point", "2": "Two points"}
    ladders = {"separate": "One for each stat", "shared": "One for both"}
    make.table_for_play.pick("sanity-loss", "Sanity lost to a trauma", losses, "1")
    make.table_for_play.pick("therapy-ladder", "Therapy ladder", ladders, "separate")


def arranged(make: Maker, labels: dict[str, str], rolled: Stats) -> Stats:
    rolls = list(rolled.values())
    taken = make.player.arrange(dict(labels), [int(roll) for roll in rolls], range(len(rolls)))
    return {id: rolls[position] for id, position in zip(labels, taken, strict=True)}


def bought(make: Maker, labels: dict[str, str], points: int) -> Stats:
    budget = Budget((Pool("The budget", points, tuple(labels)),), low=2, cap=10, one_at_cap=True)
    levels = make.player.spend(dict(labels), budget, make.seed)
    return {id: number(level, "bought").ruled("Point-buy") for id, level in levels.items()}


def with_bonus(make: Maker, labels: dict[str, str], stats: Stats, method: Method) -> Stats:
    if method.heroic or not method.dice:
        make.player.pick("bonus", "With this method, the +1", {"none": "None"}, "none", hidden=True)
        return stats
    default = make.varied("bonus", list(labels), with_real_dice="none")
    chosen = make.player.pick("bonus", "The +1", labels | {"none": "None"}, default, badge="+1")
    return {id: value.plus(1, "bonus") if id == chosen else value for id, value in stats.items()}


def derivatives(stats: Stats) -> Stats:
    derived = {
        id: ((stats[first] + stats[second]) / 2).rounded_up()
        for id, (first, second) in AVERAGES.items()
        if first in stats and second in stats
    }
    if "geniality" in stats and "nerve" in stats:
        derived["sanity"] = stats["geniality"] + stats["nerve"]
    return derived


def youth_penalty(age: int) -> int:
    """1 from 12 to 15, and one more for every two years below that."""
    return 0 if age >= ADULT else max(1, 7 - age // 2)


def modifiers(id: str, who: Who) -> tuple[int, int]:
    """By age, and by dwarfism."""
    by_age = ELDERLY.get(id, 0) if who.elderly else -youth_penalty(who.age) if id in BODY else 0
    return by_age, -1 if who.dwarfism and id in BODY else 0


def modified(id: str, value: Value, who: Who) -> Value:
    if id == "sanity":
        return value.ruled("Age never raises Sanity", who.elderly)
    by_age, by_dwarfism = modifiers(id, who)
    return (
        value.plus(by_age, f"age {who.age}")
        .plus(by_dwarfism, "dwarfism")
        .at_least(2 if who.age >= ADULT else 1)
        .at_most(10)
        .ruled("Dwarfism adds to age", by_age and by_dwarfism)
    )


def odds(hero: Hero, die_of: DieOf) -> Iterator[Rolled]:
    total = sum(int(value) for value in hero.rolled.values())
    if not hero.method.dice:
        yield Rolled("total", "Total", die_of() + total, total)
        return
    die = die_of(hero.method.dice)
    for id, value in hero.rolled.items():
        yield Rolled(id, hero.labels[id], die, int(value))
    yield Rolled("total", "Total", len(hero.rolled) @ die, total)
