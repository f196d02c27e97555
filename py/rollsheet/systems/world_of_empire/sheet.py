"""The numbers as they stand, rounded once, at the end."""

from rollsheet.rules import (
    ADJUSTED,
    AGED,
    Section,
    Stat,
    State,
    Value,
    derive,
    number,
    signed,
    titled,
)

from . import luck
from .creation import Hero, primary
from .dates import date
from .formulas import SECONDARIES, at_the_table, metric
from .races import PAIR, PRIMARIES

ADJUSTABLE = (*PRIMARIES, "endurance")
TERTIARIES = (
    "height",
    "weight",
    "age",
    "birthday",
    "tactical-movement",
    "exhaustion-level",
    "damage-resistance",
    "pain-resistance",
    "starting-money",
    "starting-skill-points",
)
LABELS = {id: titled(id) for id in (*ADJUSTABLE, *PAIR, *SECONDARIES, *TERTIARIES)}
CHECKABLE = {*PRIMARIES, *SECONDARIES, "damage-resistance", "pain-resistance"}
MOST_WORKED = 4
HEADLINES = {"might", "speed", "reasoning"}
ABOUT = {
    "strength": "Raw power.",
    "constitution": "Health and stamina.",
    "agility": "Quickness.",
    "dexterity": "Control and precision.",
    "size": "Tallness.",
    "frame": "Breadth.",
    "intelligence": "Wit and learning.",
    "willpower": "Doing what is hard.",
    "charisma": "Charm.",
    "intuition": "Hunches.",
    "luck": "The favour of chance.",
    "height": "In inches.",
    "weight": "In pounds.",
    "birthday": "The day of the year.",
    "endurance": "The level of the skill, which adds to Exhaustion Level.",
}
UNITS = {"tactical-movement": "yards a round", "starting-money": "dollars", "age": "years"}


def current(hero: Hero, state: State) -> dict[str, Stat]:
    adjustments = (state.of(AGED), *(state.of(ADJUSTED + id) for id in ADJUSTABLE))
    if not (stats := hero.worked.get(adjustments)):
        if len(hero.worked) >= MOST_WORKED:
            hero.worked.clear()
        stats = hero.worked[adjustments] = _stats(hero, *adjustments)
    return stats


def _stats(hero: Hero, years: int, *adjustments: int) -> dict[str, Stat]:
    values = {id: primary(hero, id) for id in PRIMARIES}
    values["endurance"] = number(hero.endurance, "skill level")
    for id, amount in zip(ADJUSTABLE, adjustments, strict=True):
        values[id] = values[id].plus(amount, "adjusted")
    values |= {id: hero.rolls[id][-1] for id in PAIR} | {"age": hero.age, "birthday": hero.birthday}
    values |= derive(at_the_table(hero.skill_bonus, hero.rounding), values, LABELS)
    values["starting-skill-points"] = values["starting-skill-points"].ruled(
        "The missing skill term"
    )
    values["age"] = hero.age.plus(years, "birthdays").ruled("Growing older", years)
    return {id: stat(hero, id, value) for id, value in values.items()}


def stat(hero: Hero, id: str, value: Value) -> Stat:
    whole = value.rounded(hero.rounding).ruled("Rounding", value.exact.denominator != 1)
    return Stat(
        id,
        LABELS[id],
        whole,
        about=ABOUT.get(id, ""),
        aside=aside(id, whole),
        notes=("A 0 stands: there is no minimum.",) if id in PRIMARIES and not value.exact else (),
        exact=value.exact,
        replaced=tuple(hero.rolls[id][:-1]) if id in hero.rolls else (),
        checkable=id in CHECKABLE,
        headline=id in HEADLINES,
        lead=aside(id, whole).partition(",")[0] if id in ("height", "weight", "birthday") else "",
    )


def aside(id: str, value: Value) -> str:
    if id == "height":
        return f"{int(value) // 12}′{int(value) % 12}″, {metric(int(value), 2_540_000)} cm"
    if id == "weight":
        return f"{int(value)} lb, {metric(int(value), 453_592)} kg"
    return date(int(value)) if id == "birthday" else UNITS.get(id, "")


def luck_stat(hero: Hero, state: State) -> Stat:
    waiting = luck.waiting(state)
    return Stat(
        "luck-points",
        "Luck Points",
        luck.points(hero, state),
        about="One point buys ±1 before a roll. Two buy ±1 after it.",
        condition=f"{signed(waiting)} waits for the next roll" if waiting else "",
        headline=True,
        maximum=int(luck.at_first(hero, state)),
    )


def sheet(hero: Hero, state: State) -> list[Section]:
    stats = current(hero, state)
    return [
        Section("Primary stats", [stats[id] for id in PRIMARIES], "rolled"),
        Section("Attribute points", [stats[id] for id in PAIR], "pair"),
        Section("Luck", [luck_stat(hero, state)], "facts", first_in_play=True),
        Section("Secondary stats", [stats[id] for id in SECONDARIES], first_in_play=True),
        Section("Tertiary stats", [stats[id] for id in (*TERTIARIES, "endurance")], "facts"),
    ]
