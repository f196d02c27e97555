"""The rules of Luck Points."""

from rollsheet.rules import ADJUSTED, State, Turn, Value, number

from .creation import Hero, primary

PRICES = {"before": 1, "after": 2}  # For each ±1, by whether the dice have been rolled.
TALLIES = ("luck-session", "luck-spent", "luck-waiting")


def at_first(hero: Hero, state: State) -> Value:
    """`luck-session` is how far Luck had been adjusted when the session began."""
    luck = int(primary(hero, "luck")) + state.of("luck-session")
    return number(luck, "Luck, as the session began").at_least(0)


def points(hero: Hero, state: State) -> Value:
    return at_first(hero, state).plus(-state.of("luck-spent"), "spent").ruled("Luck Points")


def price(by: int, when: str) -> int:
    return abs(by) * PRICES[when]


def can_afford(hero: Hero, state: State, by: int, when: str) -> bool:
    return price(by, when) <= int(points(hero, state))


def spend(turn: Turn, by: int, when: str) -> None:
    turn.add("luck-spent", price(by, when))
    if when == "before":
        turn.add("luck-waiting", by)


def waiting(state: State) -> int:
    """What has been bought for the next roll."""
    return state.of("luck-waiting")


def take_waiting(turn: Turn) -> int:
    luck = waiting(turn.state)
    turn.put("luck-waiting", 0)
    return luck


def renew(turn: Turn) -> None:
    """A new session has all of its points, and no roll for them to change."""
    turn.put("luck-session", turn.state.of(f"{ADJUSTED}luck"))
    turn.put("luck-spent", 0)
    turn.put("luck-waiting", 0)
    turn.remember({})


def paid_for(hero: Hero, state: State) -> bool:
    return abs(waiting(state)) <= state.of("luck-spent") and int(points(hero, state)) >= 0
