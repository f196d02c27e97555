"""The secondary and tertiary stats. They stay exact fractions until the sheet rounds them."""

from functools import lru_cache

from rollsheet.rules import Formula, formulas, number

from .races import PRIMARIES

BUILD = {
    "height": "57 + Size",
    "weight": "28 + 5 * Frame + 4 * Size + 3 * Strength",
}
SECONDARIES = {
    "reasoning": "(Intelligence + Willpower) / 4",
    "presence": "(Willpower + Charisma) / 4",
    "initiative": "(Intuition + Agility) / 4",
    "acumen": "(Intuition + Willpower) / 4",
    "insight": "(Intuition + Intelligence) / 4",
    "fortune": "(Intuition + Luck) / 4",
    "charm": "(Intuition + Charisma) / 4",
    "might": "(Strength + Weight / 10 - 5) / 4",
    "coordination": "(Strength + Agility) / 4",
    "manipulation": "(Strength + Dexterity) / 4",
    "speed": "(Agility + Dexterity) / 4",
    "fortitude": "(Constitution + Willpower) / 4",
    "precision": "(Intelligence + Dexterity) / 4",
    "eloquence": "(Intelligence + Charisma) / 4",
}
TERTIARIES = {
    "tactical-movement": "(Strength + Agility + Height) / 8",
    "exhaustion-level": "Willpower / 4 + Constitution / 2 + Endurance",
    "damage-resistance": "(Weight / 5 + Constitution) / 3 + 1",
    "pain-resistance": "Fortitude + 2",
    "starting-money": "10 * (Age / 10 + 3 * Willpower + 4 * Luck)",
    "starting-skill-points": "Age * Age / 10 + 3 * Intelligence + 4 * Willpower",
}
_BY_THE_BOOK = formulas(BUILD | SECONDARIES | TERTIARIES, (*PRIMARIES, "age", "endurance"))


@lru_cache(maxsize=8)
def at_the_table(skill_bonus: int, rounding: str) -> dict[str, Formula]:
    skill_points = _BY_THE_BOOK["starting-skill-points"].plus(skill_bonus, "from the DM")
    derived = _BY_THE_BOOK | {"starting-skill-points": skill_points}
    return {id: formula.rounded(rounding) for id, formula in derived.items()}


def metric(amount: int, per_million: int) -> int:
    return int((number(amount * per_million) / 1_000_000).rounded())
