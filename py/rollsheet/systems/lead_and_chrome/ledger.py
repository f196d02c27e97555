"""What the years, trauma, therapy and adjustments have done to a character."""

from rollsheet.rules import ADJUSTED, AGED, State, Turn, Value, row_for

from .book import LADDER, MIND, OLDEST, lowest_in_play, modified
from .creation import Hero


def age(hero: Hero, state: State) -> int:
    return hero.who.age + state.of(AGED)


def at_age(hero: Hero, state: State, id: str) -> Value:
    """The new age's modifiers replace the old ones. A copied stat moves by the difference."""
    if not state.of(AGED):
        return hero.stats[id]
    now = modified(id, hero.unmodified[id], hero.who._replace(age=age(hero, state)))
    if hero.copied and id in hero.rolled:
        by = int(now) - int(modified(id, hero.unmodified[id], hero.who))
        now = hero.stats[id].plus(by, f"age {age(hero, state)}")
    return now.ruled("Growing older", int(now) != int(hero.stats[id]))


def hold_at_lowest(hero: Hero, turn: Turn) -> None:
    """What age would take from a stat that is at its lowest is forgiven."""
    for id in hero.stats:
        turn.add(
            f"floor.{id}", max(0, lowest_in_play(id, hero.who) - int(current(hero, turn.state, id)))
        )


def current(hero: Hero, state: State, id: str) -> Value:
    lost, adjusted = state.of(f"lost.{id}"), state.of(ADJUSTED + id)
    value = (
        at_age(hero, state, id)
        .plus(-lost, "trauma")
        .plus(state.of(f"restored.{id}"), "therapy")
        .plus(adjusted, "adjusted")
        .plus(state.of(f"floor.{id}"), "held at the lowest")
    )
    return (
        value.ruled("Later changes", adjusted)
        .ruled("What a trauma costs", lost and id == "sanity")
        .ruled("The lowest values", lost and int(value) == lowest_in_play(id, hero.who))
        .ruled("Looks outlast trauma", id == "looks" and state.of("lost.geniality"))
    )


def lose(hero: Hero, turn: Turn, id: str, points: int) -> tuple[int, int]:
    """Gives the stat before and after."""
    before = int(current(hero, turn.state, id))
    after = max(lowest_in_play(id, hero.who), before - points)
    turn.add(f"lost.{id}", before - after)
    return before, after


def restorable(state: State, id: str) -> bool:
    return state.of(f"lost.{id}") > state.of(f"restored.{id}")


def rung(state: State, id: str) -> tuple[str, int]:
    """The difficulty and the target of the next therapy for a stat."""
    counted = MIND if state.settings["therapy-ladder"] == "shared" else (id,)
    return row_for(LADDER, sum(state.of(f"restored.{stat}") for stat in counted))


def month_of_therapy(turn: Turn, id: str, success: bool) -> None:
    turn.add(f"months.{id}", 1)
    turn.add(f"restored.{id}", int(success))


def possible(hero: Hero, state: State) -> bool:
    """Whether some log could have led to this summary."""
    ledgers = [f"{what}.{id}" for what in ("lost", "restored", "months") for id in MIND]
    counts = [*ledgers, "lost.sanity"] if "sanity" in hero.stats else []
    if state.of(AGED):
        counts += [AGED, *(f"floor.{id}" for id in hero.stats if id != "sanity")]
    return (
        set(state.tally) <= {*counts, *(ADJUSTED + id for id in hero.stats)}
        and all(state.of(key) >= 0 for key in counts)
        and age(hero, state) <= OLDEST
        and all(int(current(hero, state, id)) >= lowest_in_play(id, hero.who) for id in hero.stats)
        and state.of(f"{ADJUSTED}sanity") <= 0
        and all(
            state.of(f"restored.{id}") <= min(state.of(f"lost.{id}"), state.of(f"months.{id}"))
            for id in MIND
        )
    )
