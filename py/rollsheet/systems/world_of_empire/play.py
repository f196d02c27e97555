"""Roll-offs, Luck Points, guesses and later changes."""

from collections.abc import Iterable
from functools import partial

from rollsheet.dice.chance import chance_to_beat, chance_to_outlast
from rollsheet.dice.expressions import parse
from rollsheet.dice.values import number
from rollsheet.dice.working import shown, signed, working
from rollsheet.errors import Refusal
from rollsheet.rules.common_actions import ADJUSTED, adjust, ask_stat, free_roll, term
from rollsheet.rules.system import Action, Stat
from rollsheet.rules.turn import Outcome, State, Turn
from rollsheet.text import counted

from .creation import Hero
from .last_roll import LastRoll, Opponent, as_memo, from_memo
from .sheet import ADJUSTABLE, current, luck_points

GUESS, GUESS_RATING = "Guess", 9
MOST_TIES = 100
PRICES = {"before": 1, "after": 2}


def take_waiting_luck(turn: Turn) -> int:
    luck = turn.state.of("luck-waiting")
    turn.put("luck-waiting", 0)
    return luck


def settle(turn: Turn, roll: LastRoll, rulings: tuple[str, ...] = ()) -> Outcome:
    """Judge a roll. On a tie both sides roll again, keeping the luck spent."""
    ties: list[str] = []
    while (other := roll.opponent) and int(roll.total) == int(other.total):
        check_ties(len(ties))
        ties.append(f"Tied at {shown(int(other.total))}, so both roll again.")
        own = turn.roll("Your roll, after the tie", other.dice) + other.own_rating
        theirs = turn.roll("The opponent's roll, after the tie", other.dice) + other.rating
        roll = roll._replace(own=own, opponent=other._replace(total=theirs))
    turn.remember(as_memo(roll))
    return judged(roll, ties)._replace(rulings=rulings)


def judged(roll: LastRoll, ties: Iterable[str] = ()) -> Outcome:
    if not (other := roll.opponent):
        verdict = "Tell the DM" if roll.title == GUESS else ""
        return Outcome(roll.title, f"{working(roll.total)}.", roll.total, verdict)
    detail = " ".join([*ties, f"{working(roll.total)}, against {working(other.total)}."])
    won = int(roll.total) > int(other.total)
    return Outcome(roll.title, detail, roll.total, "Win" if won else "Lose", won)


def recall(state: State) -> Outcome | None:
    return judged(from_memo(state.memo)) if state.memo else None


def check_ties(count: int) -> None:
    if count >= MOST_TIES:
        raise Refusal(f"These dice tied {MOST_TIES} times running. Choose dice that vary more.")


def roll_off(hero: Hero, turn: Turn) -> Outcome:
    stat = ask_stat(turn, current(hero, turn.state))
    hint = "Blank if you don't know it"
    against = turn.ask.optional_number("against", "Opponent's rating", -9_999, 9_999, hint=hint)
    dice, luck = parse(turn.state.settings["roll-off-dice"]), take_waiting_luck(turn)
    if against is not None:
        lead = int(stat.value) + luck - against
        turn.expect("The higher total wins.", lambda: chance_to_beat(dice, lead))
    title = "Luck Roll" if stat.id == "luck" else f"{stat.label} roll"
    roll = LastRoll(title, turn.roll("Your roll", dice) + term(stat), luck)
    if against is not None:
        rating = number(against, "rating")
        theirs = turn.roll("The opponent's roll", dice) + rating
        roll = roll._replace(opponent=Opponent(theirs, rating, term(stat), dice))
    return settle(turn, roll, ("Roll-offs are a house rule",))


def guess(hero: Hero, turn: Turn) -> Outcome:
    """The player's side alone. The DM's tool rolls the opposition, on the DM's device."""
    fortune, luck = current(hero, turn.state)["fortune"], take_waiting_luck(turn)
    dice = parse(turn.state.settings["roll-off-dice"])
    forecast = "Tell the DM your total. Only they learn whether the guess is right."
    turn.expect(forecast, lambda: chance_to_outlast(dice, int(fortune.value) + luck - GUESS_RATING))
    roll = LastRoll(GUESS, turn.roll("Your roll", dice) + term(fortune), luck)
    return settle(turn, roll, ("Roll-offs are a house rule",))


def judge_guess(turn: Turn) -> Outcome:
    hint = "Leave it blank to roll for them"
    told = turn.ask.optional_number("total", "The player's total", -9_999, 9_999, hint=hint)
    fortune = turn.ask.optional_number("fortune", "Or their Fortune", -9_999, 9_999)
    dice = turn.ask.dice("roll-off-dice", "Roll-off dice", "2d10", vary=True)
    if told is not None and fortune is None:
        total = number(told, "the player's total")
    elif fortune is not None and told is None:
        total = turn.roll("The player's roll", dice) + number(fortune, "Fortune")
    else:
        raise Refusal("Give either the player's total or their Fortune, and not both.", "total")
    while int(opposing := turn.roll("The DM's roll", dice) + GUESS_RATING) == int(total):
        check_ties(len(turn.rolls))
    right = int(total) > int(opposing)
    detail = f"{working(total)}, against {working(opposing)}. Keep this from the player."
    return Outcome("Guess", detail, total, "Guesses right" if right else "Guesses wrong", right)


def roll(hero: Hero, turn: Turn) -> Outcome:
    title, total = free_roll(turn, current(hero, turn.state))
    return settle(turn, LastRoll(title, total, take_waiting_luck(turn)))


def spend_luck(hero: Hero, turn: Turn) -> Outcome:
    memo = turn.state.memo
    times = {"before": "On the next roll", "after": "On the last roll"}
    when = turn.ask.pick("when", "When", times, None, example="after" if memo else "before")
    by = turn.ask.number("by", "Change the roll by", -999, 999, None, example="1")
    price, left = abs(by) * PRICES[when], int(luck_points(hero, turn.state))
    cost = f"{signed(by)} {when} the roll costs {counted(price, 'Luck Point')}"
    if not by:
        raise Refusal("A change of 0 changes nothing.", "by")
    if price > left:
        raise Refusal(f"{cost}, and there {'is' if left == 1 else 'are'} only {left} left.", "by")
    turn.add("luck-spent", price)
    paid = f"{cost}, which leaves {left - price}."
    if when == "before":
        turn.expect(paid)
        turn.add("luck-waiting", by)
        return Outcome(f"Luck: {signed(by)} on the next roll", paid)
    if not memo:
        raise Refusal("There is no roll in this session for luck to change.", "when")
    last = from_memo(memo)
    total = int(last.total) + by
    tied = last.opponent and int(last.opponent.total) == total
    tie = " That is a tie, so both sides will roll again." if tied else ""
    turn.expect(f"{paid} The total becomes {shown(total)}.{tie}")
    outcome = settle(turn, last._replace(luck=last.luck + by))
    return outcome._replace(title=f"{last.title}, with luck", detail=f"{paid} {outcome.detail}")


def new_session(hero: Hero, turn: Turn) -> Outcome:
    turn.put("luck-session", turn.state.of(f"{ADJUSTED}luck"))
    turn.put("luck-spent", 0)
    turn.put("luck-waiting", 0)
    turn.remember({})
    detail = f"Luck Points go back to {int(luck_points(hero, turn.state))}."
    turn.expect(detail)
    return Outcome("New session", detail)


def later_change(hero: Hero, turn: Turn) -> Outcome:
    def objection(stat: Stat, after: int) -> str:
        return f"{stat.label} cannot go below 0." if after < min(0, int(stat.value)) else ""

    stats = current(hero, turn.state)
    return adjust(turn, {id: stats[id] for id in ADJUSTABLE}, objection)


def actions(hero: Hero) -> list[Action]:
    return [
        Action("roll-off", "Roll-off", partial(roll_off, hero)),
        Action("spend-luck", "Spend luck", partial(spend_luck, hero), after_roll=True),
        Action("guess", "Guess", partial(guess, hero)),
        Action("new-session", "New session", partial(new_session, hero)),
        Action("adjust", "Adjust", partial(later_change, hero)),
        Action("roll", "Roll dice", partial(roll, hero)),
    ]


def counters(hero: Hero) -> dict[str, int]:
    stats = current(hero, State())
    return {
        "Money": int(stats["starting-money"].value),
        "Skill points": int(stats["starting-skill-points"].value),
        "Positive attribute points": int(stats["positive-attribute-points"].value),
        "Negative attribute points": int(stats["negative-attribute-points"].value),
    }


def possible(hero: Hero, state: State) -> bool:
    """Whether some log could have led to this summary."""
    keys = {"luck-session", "luck-spent", "luck-waiting", *(ADJUSTED + id for id in ADJUSTABLE)}
    recall(state)  # Refuses a last roll that no dice could have made.
    start, now = current(hero, State()), current(hero, state)
    return (
        set(state.tally) <= keys
        and abs(state.of("luck-waiting")) <= state.of("luck-spent")
        and int(luck_points(hero, state)) >= 0
        and all(int(now[id].value) >= min(0, int(start[id].value)) for id in ADJUSTABLE)
    )
