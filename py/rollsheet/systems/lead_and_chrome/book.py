"""The book's tables and rules. Nothing here asks a question, rolls a die or words a result."""

from typing import NamedTuple

from rollsheet.rules import Formula, Value, formulas, number, parse, row_for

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
FORMULAS = formulas(
    {
        "size": "ceil((Strength + Toughness) / 2)",
        "reflexes": "ceil((Coordination + Agility) / 2)",
        "looks": "ceil((Geniality + Agility) / 2)",
        "sanity": "Geniality + Nerve",
    },
    PRIMARIES,
)
BODY = ("strength", "toughness", "agility", "size")
MIND = ("geniality", "nerve")

ADULT = 16
YOUTH = {0: -7, 2: -6, 4: -5, 6: -4, 8: -3, 10: -2, 12: -1, ADULT: 0}  # To BODY, from this age on.
ELDERLY = dict.fromkeys((*BODY, "reflexes", "looks"), -1) | dict.fromkeys(MIND, +1)
DWARFISM = dict.fromkeys(BODY, -1)
LOWEST, HIGHEST = 2, 10
LOWEST_AT_FIRST = {0: 1, ADULT: LOWEST}  # From this age on.
OLDEST = 120

BUDGETS = {"rookie": 40, "average": 50, "elite": 55, "heroic": 65}  # For all eight primaries.
TRAUMA_COSTS = {1: "geniality", 4: "nerve"}  # On a D6.
LADDER = {  # By the number of points that therapy has restored.
    0: ("Easy", 15),
    1: ("Average", 20),
    2: ("Difficult", 25),
    3: ("Very Difficult", 30),
    4: ("Nearly Impossible", 35),
    5: ("Impossible", 40),
}
DIFFICULTIES = {10: "Very Easy"} | {target: name for name, target in LADDER.values()}


class Method(NamedTuple):
    label: str
    dice: Formula | None
    heroic: bool = False
    own: bool = False  # The table's dice, and not the book's.

    @property
    def has_bonus(self) -> bool:
        return self.dice is not None and not (self.heroic or self.own)

    @property
    def reach(self) -> range:
        """The book's limits widen to take in the table's own dice."""
        if not (self.dice and self.own):
            return range(LOWEST, HIGHEST + 1)
        return range(min(LOWEST, self.dice.low), max(HIGHEST, self.dice.high) + 1)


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


class Who(NamedTuple):
    age: int
    elderly_after: int
    dwarfism: bool
    reach: range

    @property
    def elderly(self) -> bool:
        return self.age > self.elderly_after


def budgets(primaries: int) -> dict[str, int]:
    return {
        name: int((number(points) * primaries / len(PRIMARIES)).rounded())
        for name, points in BUDGETS.items()
    }


def by_age(id: str, who: Who) -> int:
    if who.elderly:
        return ELDERLY.get(id, 0)
    return row_for(YOUTH, who.age) if id in BODY else 0


def by_dwarfism(id: str, who: Who) -> int:
    return DWARFISM.get(id, 0) if who.dwarfism else 0


def modified(id: str, value: Value, who: Who) -> Value:
    """The modifiers are summed, and then limited once."""
    if id == "sanity":
        return value.ruled("Age never raises Sanity", who.elderly)
    age, dwarfism = by_age(id, who), by_dwarfism(id, who)
    return (
        value.plus(age, f"age {who.age}")
        .plus(dwarfism, "dwarfism")
        .at_least(min(row_for(LOWEST_AT_FIRST, who.age), who.reach[0]))
        .at_most(who.reach[-1])
        .ruled("Dwarfism adds to age", age and dwarfism)
    )


def passes(die: Formula, face: int, modifier: int, target: int) -> bool:
    """A natural 1 always passes, and the die's highest face always fails."""
    return face == 1 or (face != die.high and face + modifier <= target)


def lowest_in_play(id: str, who: Who) -> int:
    return min(0, 2 * who.reach[0]) if id == "sanity" else min(1, who.reach[0])


def can_rise(id: str) -> bool:
    return id != "sanity"
