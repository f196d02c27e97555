"""The points and money that a character starts with, and the one skill that the sheet uses."""

from collections.abc import Iterator

from rollsheet.rules import ATTRIBUTES, GEAR, SKILLS, Offer, State, level_of

from .creation import Hero
from .sheet import current

STARTS = {
    "Money": "starting-money",
    "Skill points": "starting-skill-points",
    "Positive attribute points": "positive-attribute-points",
    "Negative attribute points": "negative-attribute-points",
}
PAYERS = {SKILLS: "Skill points", GEAR: "Money", ATTRIBUTES: "Positive attribute points"}


def counters(hero: Hero) -> dict[str, int]:
    stats = current(hero, State())
    return {name: int(stats[id].value) for name, id in STARTS.items()}


def offers(hero: Hero, state: State) -> Iterator[Offer]:
    """Exhaustion Level takes Endurance from the sheet, and not from a line of that name."""
    for name, line in state.lines.items():
        if name.lower() == "endurance" and (level := level_of(line.text)) in range(100):
            now = int(current(hero, state)["endurance"].value)
            if level is not None and level != now:
                yield Offer(
                    f"Exhaustion Level counts Endurance as {now}, and its line says {level}.",
                    f"Adjust Endurance to {level}",
                    {"endurance": str(level)},
                    "adjust",
                    {"stat": "endurance", "by": str(level - now), "reason": "to match its line"},
                )
