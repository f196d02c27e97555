"""The numbers as they stand, with conditions and the therapy ledger."""

from rollsheet.rules import Section, Stat, State, number, row_for

from .book import DERIVATIVES, MIND, PRIMARIES
from .creation import Hero
from .ledger import at_age, current, rung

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
CONDITIONS = {  # From this value up.
    "nerve": {
        1: "Breakdown, with paranoia; may turn violent",
        2: "Startles and panics easily; has phobias and rituals",
        3: "On edge; prone to anxiety or low spirits",
        5: "",
    },
    "geniality": {
        1: "Sees people only as tools; dangerous",
        2: "Remote and indifferent",
        3: "Finds it hard to connect with people",
        5: "",
    },
}


def notes(hero: Hero, state: State, id: str, now: int) -> tuple[str, ...]:
    if id == "size" and now >= 9:
        return ("At least 6′6″, and heavily built.",)
    if id not in hero.rolled or hero.method.own or int(at_age(hero, state, id)) != 10:
        return ()
    justify = "The GM should ask the player to justify a 10."
    return (
        (justify, "Age has made this a second 10; it stays.")
        if second_ten(hero, state, id)
        else (justify,)
    )


def second_ten(hero: Hero, state: State, id: str) -> bool:
    if id not in MIND or hero.method.heroic or hero.method.own or hero.copied:
        return False
    tens = [stat for stat in hero.rolled if int(at_age(hero, state, stat)) == 10]
    return id in tens and len(tens) > 1


def stat(hero: Hero, state: State, id: str) -> Stat:
    value = current(hero, state, id)
    now = int(value)
    return Stat(
        id,
        hero.labels[id],
        value.ruled(
            "Only one 10", id in hero.rolled and not hero.method.own and int(hero.stats[id]) == 10
        )
        .ruled("A table's own dice", id in hero.rolled and hero.method.own)
        .ruled("Adding a stat", id in hero.rolled and id not in PRIMARIES)
        .ruled("A second 10 from age", second_ten(hero, state, id))
        .ruled("Removing a stat", id in DERIVATIVES and not hero.rolled.keys() >= PRIMARIES.keys()),
        about=ABOUT.get(id, ""),
        condition=row_for(CONDITIONS[id], now) if id in CONDITIONS else "",
        notes=notes(hero, state, id, now),
        checkable=id != "sanity",
        headline=id in DERIVATIVES,
        maximum=int(hero.stats[id]) if id == "sanity" else None,
    )


def therapy(hero: Hero, state: State, id: str) -> Section:
    difficulty, target = rung(state, id)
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
        *(therapy(hero, state, id) for id in MIND if shaken),
    ]
