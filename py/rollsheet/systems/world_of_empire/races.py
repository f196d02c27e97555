"""The dice that a character rolls: the human columns, and races that the DM defines."""

from typing import NamedTuple

from rollsheet.rules import Formula, Maker, Refusal, parse, quoted, short_text, slug, titled

Column = dict[str, Formula]

PRIMARIES = (
    "strength",
    "constitution",
    "agility",
    "dexterity",
    "size",
    "frame",
    "intelligence",
    "willpower",
    "charisma",
    "intuition",
    "luck",
)
PAIR = ("positive-attribute-points", "negative-attribute-points")
LABELS = {id: titled(id) for id in (*PRIMARIES, *PAIR)}

MALE = dict.fromkeys(PRIMARIES, parse("2d10")) | {
    "positive-attribute-points": parse("2d10+10"),
    "negative-attribute-points": parse("2d8+8"),
}
FEMALE = (
    MALE
    | dict.fromkeys(("strength", "size", "frame"), parse("2d10-2"))
    | dict.fromkeys(("constitution", "willpower", "intuition"), parse("2d10+3"))
)
MOST_RACES = 12


class Race(NamedTuple):
    name: str
    columns: dict[str, Column]
    age: Formula


HUMAN = Race("Human", {"male": MALE, "female": FEMALE}, parse("3d6+11"))


def ask_races(make: Maker, rounding: str) -> dict[str, Race]:
    names = make.table.entries("races", "Other races", checked_names, parts=("Race",))
    return {"human": HUMAN} | {slug(name): ask_race(make, name, rounding) for name in names}


def checked_names(names: list[str]) -> list[str]:
    ids = ["human", *(slug(short_text(name, "A race's name")) for name in names)]
    for name, id in zip(names, ids[1:], strict=True):
        if not id or ids.count(id) > 1:
            raise Refusal(f"The race {quoted(name)} needs a name of its own, with a letter in it.")
    if len(names) > MOST_RACES:
        raise Refusal(f"A table can have at most {MOST_RACES} other races.")
    return names


def ask_race(make: Maker, name: str, rounding: str) -> Race:
    """A race starts as the first human column, and its second column as its first."""
    prefix, ask = f"races.{slug(name)}", make.table
    count = ask.pick(f"{prefix}.columns", "Columns", {"1": "One", "2": "Two"}, "1", group=name)
    columns = {"male": ask_column(make, prefix, name, MALE, rounding)}
    age = ask.dice(f"{prefix}.age", "Age", str(HUMAN.age), rounding=rounding, group=name)
    if count == "2":
        columns["female"] = ask_column(
            make, f"{prefix}.female", f"{name}, female", columns["male"], rounding
        )
    return Race(name, columns, age)


def ask_column(make: Maker, prefix: str, group: str, defaults: Column, rounding: str) -> Column:
    return {
        id: make.table.dice(f"{prefix}.{id}", LABELS[id], str(dice), rounding=rounding, group=group)
        for id, dice in defaults.items()
    }
