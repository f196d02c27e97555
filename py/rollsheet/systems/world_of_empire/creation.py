"""Making a character: the rolls, re-rolls and Better Statistic."""

from typing import NamedTuple

from rollsheet.rules import Blank, Maker, Stat, Value, parse

from .dates import day_of
from .races import HUMAN, LABELS, PAIR, PRIMARIES, Column, Race, ask_races

D4, D65, D100, D365 = parse("1d4"), parse("1d65"), parse("1d100"), parse("1d365")
ROUNDINGS = {"nearest": "To the nearest", "down": "Down", "up": "Up"}
BIRTHDAYS = {"as-written": "As written", "even": "Evenly, on a d365"}
REROLLS = {id: LABELS[id] for id in PRIMARIES} | {"attribute-points": "Attribute points"}
REROLLED_WITH = {id: id for id in PRIMARIES} | dict.fromkeys(PAIR, "attribute-points")


class Hero(NamedTuple):
    race: Race
    column: Column
    rolls: dict[str, list[Value]]  # Each stat's rolls in order. The last one stands.
    age: Value
    birthday: Value
    even_birthday: bool
    better: dict[str, int]
    endurance: int
    skill_bonus: int
    rounding: str
    worked: dict[tuple[int, ...], dict[str, Stat]]  # Its latest stats, by their adjustments.


def create(make: Maker) -> Hero:
    table, player = make.table, make.player
    allowed = table.number("rerolls", "Re-rolls allowed", 0, 12, 0)
    rounding = table.pick("rounding", "Rounding", ROUNDINGS, "nearest")
    even = table.pick("birthday", "Birthday", BIRTHDAYS, "as-written") == "even"
    skill_bonus = table.number("skill-bonus", "Extra skill points", -9_999, 9_999, 0)
    make.table_for_play.dice("roll-off-dice", "Roll-off dice", "2d10", vary=True, rounding=rounding)
    race, column = ask_race_and_column(make, rounding)
    endurance = player.number("endurance", "Endurance skill", 0, 99, 0)
    copied = make.copied(blanks(race, column))
    better = {
        id: player.number(
            f"better.{id}", LABELS[id], 0, 99, 0, group="Better Statistic", hidden=bool(copied)
        )
        for id in PRIMARIES
    }
    if copied:
        rolls = {id: [copied[id].ruled("A copied sheet")] for id in column}
        age, birthday, better = copied["age"], copied["birthday"], dict.fromkeys(better, 0)
        return Hero(
            race, column, rolls, age, birthday, even, better, endurance, skill_bonus, rounding, {}
        )

    rolls = {id: [make.roll(id, LABELS[id], dice)] for id, dice in column.items()}
    age = make.roll("age", "Age", race.age).ruled("Other races", race is not HUMAN)
    birthday = roll_birthday(make, even).ruled("The birthday")
    for target in player.redo("reroll", "Re-rolls", REROLLS, allowed, REROLLED_WITH):
        for id in (id for id in column if REROLLED_WITH[id] == target):
            name, label = f"{id}.again-{len(rolls[id])}", f"{LABELS[id]}, re-rolled"
            rolls[id].append(make.roll(name, label, column[id]).ruled("Re-rolls"))
    return Hero(
        race, column, rolls, age, birthday, even, better, endurance, skill_bonus, rounding, {}
    )


def blanks(race: Race, column: Column) -> dict[str, Blank]:
    stats = {id: Blank(LABELS[id], min(0, d.low), max(99, d.high)) for id, d in column.items()}
    age = Blank("Age", min(0, race.age.low), max(999, race.age.high))
    hint = "A date such as 3 May, or a day of the year. Blank keeps the one on show."
    birthday = Blank("Birthday", 1, 365, hint, optional=True, digits=day_of)
    return stats | {"age": age, "birthday": birthday}


def ask_race_and_column(make: Maker, rounding: str) -> tuple[Race, Column]:
    races = ask_races(make, rounding)
    names = {id: race.name for id, race in races.items()}
    race = races[
        make.player.pick("race", "Race", names, "human", hidden=len(races) == 1, samples=True)
    ]
    columns = {id: id.title() if len(race.columns) > 1 else "The only one" for id in race.columns}
    default = make.varied("column", list(columns), with_real_dice="male")
    chosen = make.player.pick(
        "column", "Column", columns, default, hidden=len(columns) == 1, compare=True, varies=True
    )
    return race, race.columns[chosen]


def roll_birthday(make: Maker, even: bool) -> Value:
    if even:
        return make.roll("birthday", "Birthday", D365)
    hundreds = make.roll("birthday-hundreds", "Birthday, hundreds", D4)
    day = make.roll("birthday", "Birthday, day", D65 if int(hundreds) == 4 else D100)
    return (hundreds - 1) * 100 + day


def primary(hero: Hero, id: str) -> Value:
    value = hero.rolls[id][-1].plus(hero.better[id], "Better Statistic")
    return (
        value.ruled("Better Statistic", hero.better[id])
        .ruled(
            "Either column", hero.column[id] is not HUMAN.columns["male"][id] and hero.race is HUMAN
        )
        .ruled("No floor and no cap", not 0 < int(value) <= 20)
    )
