"""The derived values."""

from collections.abc import Mapping

from rollsheet.rules import Formula, formulas

from .characteristics import STANDARD_GROUP

Formulas = Mapping[str, Formula]

STANDARD = formulas(
    {
        "stun": "Body * 5",
        "hits": "Body * 5",
        "stun-defense": "Constitution * 2",
        "recovery": "Strength + Constitution",
        "resistance": "Willpower * 3",
        "run": "Movement * 2",
        "sprint": "Movement * 3",
        "swim": "Movement * 1",
        "leap": "Movement * 1",
    },
    STANDARD_GROUP,
)
OPTIONAL = formulas(
    {
        "luck": "Intelligence + Reflexes",
        "endurance": "Constitution * 10",
        "energy-defense": "Constitution * 2",
        "speed": "ceil(Reflexes / 2)",
        "humanity": "Presence * 10",
    },
    STANDARD_GROUP,
)
SETS: dict[str, Formulas] = {"standard": STANDARD, "all": {**STANDARD, **OPTIONAL}, "none": {}}
