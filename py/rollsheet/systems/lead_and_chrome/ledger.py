"""What trauma, therapy and adjustments have done to a character."""

from rollsheet.rules import ADJUSTED, State, Turn, Value, row_for

from .book import LADDER, MIND, lowest_in_play
from .creation import Hero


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
        .ruled("The lowest values", lost and int(value) == lowest_in_play(id))
        .ruled("Looks outlast trauma", id == "looks" and state.of("lost.geniality"))
    )


def lose(hero: Hero, turn: Turn, id: str, points: int) -> tuple[int, int]:
    """Gives the stat before and after."""
    before = int(current(hero, turn.state, id))
    after = max(lowest_in_play(id), before - points)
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
    return (
        set(state.tally) <= {*counts, *(ADJUSTED + id for id in hero.stats)}
        and all(state.of(key) >= 0 for key in counts)
        and all(int(current(hero, state, id)) >= lowest_in_play(id) for id in hero.stats)
        and state.of(f"{ADJUSTED}sanity") <= 0
        and all(
            state.of(f"restored.{id}") <= min(state.of(f"lost.{id}"), state.of(f"months.{id}"))
            for id in MIND
        )
    )
