"""The characteristics as they stand, what derives from them, and later changes."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rollsheet.dice.values import Value
from rollsheet.rules.common_actions import ADJUSTED, adjust
from rollsheet.rules.system import Action, Section, Stat
from rollsheet.rules.turn import Outcome, State, Turn
from rollsheet.text import titled

from .creation import Hero, Stats

Formulas = dict[str, Callable[[Stats], Value]]

STANDARD: Formulas = {
    "stun": lambda of: of["body"] * 5,
    "hits": lambda of: of["body"] * 5,
    "stun-defense": lambda of: of["constitution"] * 2,
    "recovery": lambda of: of["strength"] + of["constitution"],
    "resistance": lambda of: of["willpower"] * 3,
    "run": lambda of: of["movement"] * 2,
    "sprint": lambda of: of["movement"] * 3,
    "swim": lambda of: of["movement"] * 1,
    "leap": lambda of: of["movement"] * 1,
}
OPTIONAL: Formulas = {
    "luck": lambda of: of["intelligence"] + of["reflexes"],
    "endurance": lambda of: of["constitution"] * 10,
    "energy-defense": lambda of: of["constitution"] * 2,
    "speed": lambda of: (of["reflexes"] / 2).rounded_up().ruled("Speed rounds up"),
    "humanity": lambda of: of["presence"] * 10,
}
SETS = {"none": {}, "standard": STANDARD, "all": STANDARD | OPTIONAL}
ABOUT_DERIVED = (
    "From descriptions of the standard game, which differ in places, not from the article."
)


def primaries(hero: Hero, state: State) -> dict[str, Stat]:
    return {
        id: Stat(
            id, hero.labels[id], level.plus(state.of(ADJUSTED + id), "adjusted"), checkable=True
        )
        for id, level in hero.levels.items()
    }


def derived(stats: dict[str, Stat], formulas: Formulas) -> dict[str, Stat]:
    """A value is left out if it needs a removed characteristic, or one of the GM's has its name."""
    terms = {id: stat.value.named(stat.label) for id, stat in stats.items()}
    found = {}
    for id in (id for id in formulas if id not in stats):
        with suppress(KeyError):
            headline = id in ("stun", "hits", "run")
            found[id] = Stat(id, titled(id), formulas[id](terms), ABOUT_DERIVED, headline=headline)
    return found


def sheet(hero: Hero, state: State) -> list[Section]:
    stats = primaries(hero, state)
    return [
        *(
            Section(group.label, [stats[id] for id in group.stats], "rolled")
            for group in hero.groups
        ),
        Section("Derived, as in the standard game", [*derived(stats, SETS[hero.derived]).values()]),
        Section(
            "Points", [Stat(purse.id, purse.label, purse.points) for purse in hero.purses], "facts"
        ),
    ]


def later_change(hero: Hero, turn: Turn) -> Outcome:
    def objection(stat: Stat, after: int) -> str:
        return f"{stat.label} cannot go below 1." if after < 1 else ""

    return adjust(turn, primaries(hero, turn.state), objection)


def actions(hero: Hero) -> list[Action]:
    return [Action("adjust", "Adjust", partial(later_change, hero))]


def counters(hero: Hero) -> dict[str, int]:
    stats = primaries(hero, State())
    stats |= derived(stats, STANDARD)
    return {id.title(): int(stats[id].value) if id in stats else 0 for id in ("hits", "stun")}


def possible(hero: Hero, state: State) -> bool:
    """Whether some log could have led to this summary."""
    known = set(state.tally) <= {ADJUSTED + id for id in hero.levels}
    return known and all(int(stat.value) >= 1 for stat in primaries(hero, state).values())
