"""Moon Goats, a made-up game. The tests copy this folder into systems/ as moon_goats."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rollsheet.rules import (
    Action,
    Formula,
    Maker,
    Outcome,
    Rolled,
    Section,
    Stat,
    State,
    System,
    Turn,
    Value,
    ask_stat,
    chance,
    derive,
    derived_odds,
    formulas,
    parse,
    stats_of,
    working,
)

LABELS = {"horns": "Horns", "hooves": "Hooves"}
D12 = parse("1d12")
# Revision 1 rounded the wrong way. A character from then is told what changed.
DERIVED = {
    1: formulas({"bounce": "floor((Hooves + Horns) / 3)"}, LABELS),
    2: formulas({"bounce": "ceil((Hooves + Horns) / 3)"}, LABELS),
}
NAMES = LABELS | {"bounce": "Bounce"}


class Goat(NamedTuple):
    dice: Formula
    rolls: dict[str, Value]
    bounce: Value


def create(make: Maker) -> Goat:
    herds = {"1d8": "Wild", "2d6": "Fed"}
    dice = parse(make.table.pick("herd", "Herd", herds, "1d8", compare=True))
    rolls = {id: make.roll(id, label, dice) for id, label in LABELS.items()}
    boots = make.player.number("boots", "Moon boots", 0, 4, 0)
    bounce = derive(DERIVED[make.revision], rolls, NAMES)["bounce"]
    return Goat(dice, rolls, bounce.plus(boots, "boots").ruled("Bounce rounds up"))


def sheet(goat: Goat, state: State) -> list[Section]:
    rolled = [Stat(id, LABELS[id], roll, checkable=True) for id, roll in goat.rolls.items()]
    bounce = goat.bounce.plus(-state.of("tumbles"), "tumbles").at_least(0)
    return [
        Section("The goat", rolled, "rolled"),
        Section("In low gravity", [Stat("bounce", "Bounce", bounce, headline=True)]),
    ]


def climb(goat: Goat, turn: Turn) -> Outcome:
    stat = ask_stat(turn, stats_of(sheet(goat, turn.state)))
    target = int(stat.value)
    turn.expect(f"Needs {target} or less.", lambda: chance(D12, lambda face: face <= target))
    roll = turn.roll("The climb", D12)
    made_it = int(roll) <= target
    turn.add("tumbles", 0 if made_it else 1)
    return Outcome("Climb", working(roll), roll, "Up" if made_it else "Tumble", made_it)


def odds(goat: Goat) -> Iterator[Rolled]:
    rolled = [Rolled(id, LABELS[id], goat.dice, int(roll)) for id, roll in goat.rolls.items()]
    yield from rolled
    yield Rolled("total", "Total", goat.dice, sum(each.value for each in rolled), rolls=2, kept=2)
    yield from derived_odds(DERIVED[2], rolled, NAMES)


SYSTEM = System(
    id="moon-goats",
    name="Moon Goats",
    blurb="Two stats and very little gravity.",
    hue=150,
    package=__name__,
    revision=2,
    create=create,
    sheet=sheet,
    odds=odds,
    actions=lambda goat: [Action("climb", "Climb", partial(climb, goat))],
    check="climb",
    possible=lambda _, state: set(state.tally) <= {"tumbles"} and state.of("tumbles") >= 0,
)
