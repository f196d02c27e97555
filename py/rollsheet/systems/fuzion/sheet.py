"""The characteristics as they stand, and what derives from them."""

from collections.abc import Iterator

from rollsheet.rules import (
    ADJUSTED,
    Rolled,
    Section,
    Stat,
    State,
    derive,
    derived_odds,
    titled,
)

from .creation import Hero
from .derived import SETS, STANDARD, Formulas

LABELS = {id: titled(id) for id in SETS["all"]}
HEADLINES = ("stun", "hits", "run")
HITS, STUN = "Hits", "Stun"
MAXIMA = {HITS: "hits", STUN: "stun"}
ABOUT_DERIVED = (
    "From descriptions of the standard game, which differ in places, not from the article."
)


def primaries(hero: Hero, state: State) -> dict[str, Stat]:
    return {
        id: Stat(
            id, hero.labels[id], level.plus(state.of(ADJUSTED + id), "adjusted"), checkable=True
        )
        for id, level in hero.made.levels.items()
    }


def derived(stats: dict[str, Stat], formulas: Formulas) -> dict[str, Stat]:
    labels = LABELS | {id: stat.label for id, stat in stats.items()}
    values = derive(formulas, {id: stat.value for id, stat in stats.items()}, labels)
    return {
        id: Stat(
            id,
            labels[id],
            value.ruled("Speed rounds up", id == "speed"),
            ABOUT_DERIVED,
            headline=id in HEADLINES,
        )
        for id, value in values.items()
    }


def sheet(hero: Hero, state: State) -> list[Section]:
    stats = primaries(hero, state)
    return [
        *(
            Section(group.label, [stats[id] for id in group.stats], "rolled")
            for group in hero.groups
        ),
        Section("Derived, as in the standard game", [*derived(stats, SETS[hero.derived]).values()]),
        Section(
            "Points",
            [Stat(purse.id, purse.label, purse.points) for purse in hero.made.purses],
            "facts",
        ),
    ]


def odds(hero: Hero) -> Iterator[Rolled]:
    yield from hero.made.odds
    if not hero.made.purses:
        yield from derived_odds(SETS[hero.derived], hero.made.odds, LABELS)


def counters(hero: Hero) -> dict[str, int]:
    stats = primaries(hero, State())
    stats |= derived(stats, STANDARD)
    return {name: int(stats[id].value) if id in stats else 0 for name, id in MAXIMA.items()}


def lowest(hero: Hero, id: str) -> int:
    """A table's own dice may have given less than 1."""
    return min(1, int(hero.made.levels[id]))


def possible(hero: Hero, state: State) -> bool:
    """Whether some log could have led to this summary."""
    known = set(state.tally) <= {ADJUSTED + id for id in hero.made.levels}
    stats = primaries(hero, state).items()
    return known and all(int(stat.value) >= lowest(hero, id) for id, stat in stats)
