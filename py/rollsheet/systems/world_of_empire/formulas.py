"""The secondary and tertiary stats, in exact fractions."""

from rollsheet.rules import Value, number

Stats = dict[str, Value]

SECONDARIES = {
    "reasoning": ("intelligence", "willpower"),
    "presence": ("willpower", "charisma"),
    "initiative": ("intuition", "agility"),
    "acumen": ("intuition", "willpower"),
    "insight": ("intuition", "intelligence"),
    "fortune": ("intuition", "luck"),
    "charm": ("intuition", "charisma"),
    "might": ("strength", "heft"),
    "coordination": ("strength", "agility"),
    "manipulation": ("strength", "dexterity"),
    "speed": ("agility", "dexterity"),
    "fortitude": ("constitution", "willpower"),
    "precision": ("intelligence", "dexterity"),
    "eloquence": ("intelligence", "charisma"),
}


def build(of: Stats) -> Stats:
    return {
        "height": 57 + of["size"],
        "weight": 28 + 5 * of["frame"] + 4 * of["size"] + 3 * of["strength"],
    }


def secondaries(of: Stats) -> Stats:
    terms = of | {"heft": of["weight"] / 10 - 5}
    return {id: (terms[first] + terms[second]) / 4 for id, (first, second) in SECONDARIES.items()}


def tertiaries(of: Stats, skill_bonus: int) -> Stats:
    skill_points = of["age"] * of["age"] / 10 + 3 * of["intelligence"] + 4 * of["willpower"]
    return {
        "tactical-movement": (of["strength"] + of["agility"] + of["height"]) / 8,
        "exhaustion-level": of["willpower"] / 4 + of["constitution"] / 2 + of["endurance"],
        "damage-resistance": (of["weight"] / 5 + of["constitution"]) / 3 + 1,
        "pain-resistance": of["fortitude"] + 2,
        "starting-money": 10 * (of["age"] / 10 + 3 * of["willpower"] + 4 * of["luck"]),
        "starting-skill-points": skill_points.plus(skill_bonus, "from the DM").ruled(
            "The missing skill term"
        ),
    }


def metric(amount: int, per_million: int) -> int:
    return int((number(amount * per_million) / 1_000_000).rounded())
