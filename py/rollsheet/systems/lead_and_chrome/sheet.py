"""The numbers as they stand, with conditions and the therapy ledger."""

from rollsheet.dice.values import Value, number
from rollsheet.rules.common_actions import ADJUSTED
from rollsheet.rules.system import Section, Stat
from rollsheet.rules.turn import State

from .creation import DERIVATIVES, PRIMARIES, Hero

MIND = ("geniality", "nerve")
LADDER = (
    ("Easy", 15),
    ("Average", 20),
    ("Difficult", 25),
    ("Very Difficult", 30),
    ("Nearly Impossible", 35),
    ("Impossible", 40),
)
ABOUT = {
    "strength": "Raw power.",
    "toughness": "Stamina.",
    "coordination": "Fine motor skill.",
    "agility": "Athletic movement.",
    "intelligence": "Reasoning.",
    "know-how": "Practical and technical sense.",
    "geniality": "Empathy.",
    "nerve": "Grit.",
    "size": "Height and build.",
    "reflexes": "Speed of reaction.",
    "looks": "The impression made at first sight.",
    "sanity": "What a trauma is rolled against. It never rises.",
}
# For a value of 1, of 2, and of 3 or 4.
CONDITIONS = {
    "nerve": (
        "Breakdown, with paranoia; may turn violent",
        "Startles and panics easily; has phobias and rituals",
        "On edge; prone to anxiety or low spirits",
    ),
    "geniality": (
        "Sees people only as tools; dangerous",
        "Remote and indifferent",
        "Finds it hard to connect with people",
    ),
}


def current(hero: Hero, state: State, id: str) -> Value:
    lost, adjusted = state.of(f"lost.{id}"), state.of(ADJUSTED + id)
    value = (
        hero.stats[id]
        .plus(-lost, "trauma")
        .plus(state.of(f"restored.{id}"), "therapy")
        .plus(adjusted, "adjusted")
    )
    return (
        value.ruled("Later changes", adjusted)
        .ruled("What a trauma costs", lost and id == "sanity")
        .ruled("The lowest values", lost and int(value) == lowest(id))
        .ruled("Looks outlast trauma", id == "looks" and state.of("lost.geniality"))
    )


def lowest(id: str) -> int:
    return 0 if id == "sanity" else 1


def rung(state: State, id: str, ladder: str) -> tuple[str, int]:
    """The difficulty and the target of the next therapy for a stat."""
    climbed = sum(state.of(f"restored.{stat}") for stat in (MIND if ladder == "shared" else (id,)))
    return LADDER[min(climbed, len(LADDER) - 1)]


def notes(hero: Hero, id: str, now: int) -> tuple[str, ...]:
    if id == "size" and now >= 9:
        return ("At least 6′6″, and heavily built.",)
    if id not in PRIMARIES or int(hero.stats[id]) != 10:
        return ()
    justify = "The GM should ask the player to justify a 10."
    return (
        (justify, "Age has made this a second 10; it stays.")
        if second_ten(hero, id)
        else (justify,)
    )


def second_ten(hero: Hero, id: str) -> bool:
    tens = [stat for stat in hero.rolled if int(hero.stats[stat]) == 10]
    return id in MIND and id in tens and len(tens) > 1 and not (hero.method.heroic or hero.copied)


def stat(hero: Hero, state: State, id: str) -> Stat:
    value = current(hero, state, id)
    now = int(value)
    return Stat(
        id,
        hero.labels[id],
        value.ruled("Only one 10", id in PRIMARIES and int(hero.stats[id]) == 10)
        .ruled("A second 10 from age", second_ten(hero, id))
        .ruled("Removing a stat", id in DERIVATIVES and len(hero.rolled) < len(PRIMARIES)),
        about=ABOUT[id],
        condition=CONDITIONS[id][min(now, 3) - 1] if id in MIND and now <= 4 else "",
        notes=notes(hero, id, now),
        checkable=id != "sanity",
        headline=id in DERIVATIVES,
    )


def ledger(hero: Hero, state: State, id: str) -> Section:
    difficulty, target = rung(state, id, state.settings["therapy-ladder"])
    label, next_try = hero.labels[id], number(target, difficulty).ruled("The therapy ladder")
    rows = [
        Stat(f"{id}-lost", f"{label} lost", number(state.of(f"lost.{id}"), "to trauma")),
        Stat(
            f"{id}-restored", f"{label} restored", number(state.of(f"restored.{id}"), "by therapy")
        ),
        Stat(f"{id}-target", f"{label}: next target", next_try, aside=difficulty),
        Stat(f"{id}-months", f"{label}: months", number(state.of(f"months.{id}"), "one a try")),
    ]
    return Section(f"Therapy for {label}", rows, "facts")


def sheet(hero: Hero, state: State) -> list[Section]:
    shaken = any(state.of(f"lost.{id}") for id in MIND)
    return [
        Section("Primary stats", [stat(hero, state, id) for id in hero.rolled], "rolled"),
        Section("Derivatives", [stat(hero, state, id) for id in DERIVATIVES if id in hero.stats]),
        *(ledger(hero, state, id) for id in MIND if shaken),
    ]
