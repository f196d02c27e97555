"""The forms and the wording of roll-offs, skills, spending luck, guesses and later changes."""

from collections.abc import Iterable
from functools import partial

from rollsheet.rules import (
    ADJUSTED,
    AGED,
    INITIATIVE,
    NEW_EVENING,
    Action,
    Formula,
    Outcome,
    Rating,
    Refusal,
    Stat,
    State,
    Turn,
    Value,
    adjust,
    ask_modifier,
    ask_stat,
    ask_use,
    birthday,
    chance_to_beat,
    chance_to_outlast,
    counted,
    free_roll,
    initiative,
    mark_evening,
    number,
    outcome_of,
    parse,
    shown,
    signed,
    term,
    thrown,
    working,
)

from . import luck
from .creation import Hero
from .last_roll import LastRoll, Opponent, as_memo, from_memo
from .sheet import ADJUSTABLE, current

GUESS, GUESS_RATING = "Guess", 9
MOST_TIES = 100


def settle(turn: Turn, roll: LastRoll, rulings: tuple[str, ...] = ()) -> Outcome:
    """Judge a roll. On a tie both sides roll again, keeping the luck spent."""
    ties: list[str] = []
    while (other := roll.opponent) and roll.tied:
        check_ties(len(ties))
        ties.append(f"Tied at {shown(int(other.total))}, so both roll again.")
        own = turn.roll("Your roll, after the tie", other.dice)
        theirs = turn.roll("The opponent's roll, after the tie", other.dice) + other.rating
        roll = roll._replace(own=own, opponent=other._replace(total=theirs))
    turn.remember(as_memo(roll))
    return judged(roll, ties)._replace(rulings=rulings)


def judged(roll: LastRoll, ties: Iterable[str] = ()) -> Outcome:
    if not (other := roll.opponent):
        outcome = outcome_of(roll.title, roll.total)
        return outcome._replace(verdict="Tell the DM") if roll.title == GUESS else outcome
    detail = " ".join([*ties, f"{working(roll.total)}, against {working(other.total)}."])
    return Outcome(roll.title, detail, roll.total, "Win" if roll.won else "Lose", roll.won)


def recall(state: State) -> Outcome | None:
    return judged(from_memo(state.memo)) if state.memo else None


def check_ties(count: int) -> None:
    if count >= MOST_TIES:
        raise Refusal(f"These dice tied {MOST_TIES} times running. Choose dice that vary more.")


def roll_off_dice(hero: Hero, turn: Turn) -> Formula:
    return parse(turn.state.settings["roll-off-dice"], rounding=hero.rounding)


def ask_against(turn: Turn) -> int | None:
    hint = "Blank if you don't know it"
    return turn.ask.optional_number("against", "Opponent's rating", -9_999, 9_999, hint=hint)


def contest(hero: Hero, turn: Turn, title: str, rating: Rating) -> LastRoll:
    against, dice, bought = ask_against(turn), roll_off_dice(hero, turn), luck.take_waiting(turn)
    if against is not None:
        lead = int(rating) + bought - against
        turn.expect("The higher total wins.", lambda: chance_to_beat(dice, lead))
    roll = LastRoll(title, turn.roll("Your roll", dice), bought, rating)
    if against is None:
        return roll
    theirs = number(against, "rating")
    opponent = Opponent(turn.roll("The opponent's roll", dice) + theirs, theirs, dice)
    return roll._replace(opponent=opponent)


def roll_off(hero: Hero, turn: Turn) -> Outcome:
    stat = ask_stat(turn, current(hero, turn.state))
    title = "Luck Roll" if stat.id == "luck" else f"{stat.label} roll"
    roll = contest(hero, turn, title, Rating((term(stat),), ask_modifier(turn)))
    return settle(turn, roll, ("Roll-offs are a house rule",))


def use(hero: Hero, turn: Turn) -> Outcome:
    title, rolled = ask_use(turn)
    if isinstance(rolled, Rating):
        return settle(turn, contest(hero, turn, title, rolled), ("Skills are a house rule",))
    if ask_against(turn) is not None:
        raise Refusal("A line's own dice are no roll-off, so they take no opponent.", "against")
    return with_luck(turn, title, thrown(turn, rolled, "name", luck.waiting(turn.state)))


def guess(hero: Hero, turn: Turn) -> Outcome:
    """The player's side alone. The DM's tool rolls the opposition, on the DM's device."""
    fortune, bought = current(hero, turn.state)["fortune"], luck.take_waiting(turn)
    dice = roll_off_dice(hero, turn)
    forecast = "Tell the DM your total. Only they learn whether the guess is right."
    lead = int(fortune.value) + bought - GUESS_RATING
    turn.expect(forecast, lambda: chance_to_outlast(dice, lead))
    roll = LastRoll(GUESS, turn.roll("Your roll", dice), bought, Rating((term(fortune),)))
    return settle(turn, roll, ("Roll-offs are a house rule",))


def judge_guess(turn: Turn) -> Outcome:
    hint = "Leave it blank to roll for them"
    told = turn.ask.optional_number("total", "The player's total", -9_999, 9_999, hint=hint)
    fortune = turn.ask.optional_number("fortune", "Or their Fortune", -9_999, 9_999)
    dice = turn.ask.dice("roll-off-dice", "Roll-off dice", "2d10", vary=True, rounding="nearest")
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


def roll(turn: Turn) -> Outcome:
    usual = turn.state.settings["roll-off-dice"]
    return with_luck(turn, *free_roll(turn, usual, luck.waiting(turn.state)))


def roll_initiative(hero: Hero, turn: Turn) -> Outcome:
    total = initiative(turn, roll_off_dice(hero, turn), "initiative")
    return with_luck(turn, "Initiative", total)._replace(rulings=("Initiative is a house rule",))


def with_luck(turn: Turn, title: str, total: Value) -> Outcome:
    """Several tests in one have no total for luck to change, so it waits on."""
    bought = 0 if total.headline is None else luck.take_waiting(turn)
    return settle(turn, LastRoll(title, total, bought))


def spend_luck(hero: Hero, turn: Turn) -> Outcome:
    by, when = ask_luck(hero, turn)
    luck.spend(turn, by, when)
    paid = f"{cost_in_words(by, when)}, which leaves {int(luck.points(hero, turn.state))}."
    if when == "after":
        return change_last_roll(turn, by, paid)
    turn.expect(paid)
    return Outcome(f"Luck: {signed(by)} on the next roll", paid)


def ask_luck(hero: Hero, turn: Turn) -> tuple[int, str]:
    times = {"before": "On the next roll", "after": "On the last roll"}
    likely = "after" if turn.state.memo else "before"
    when = turn.ask.pick("when", "When", times, None, example=likely)
    by = turn.ask.number("by", "Change the roll by", -999, 999, None, example="1")
    if not by:
        raise Refusal("A change of 0 changes nothing.", "by")
    if not luck.can_afford(hero, turn.state, by, when):
        left = int(luck.points(hero, turn.state))
        only = "there is only 1 left" if left == 1 else f"there are only {left} left"
        raise Refusal(f"{cost_in_words(by, when)}, and {only}.", "by")
    if when == "after" and not turn.state.memo:
        raise Refusal("There is no roll in this session for luck to change.", "when")
    return by, when


def cost_in_words(by: int, when: str) -> str:
    return f"{signed(by)} {when} the roll costs {counted(luck.price(by, when), 'Luck Point')}"


def change_last_roll(turn: Turn, by: int, paid: str) -> Outcome:
    roll = from_memo(turn.state.memo).with_luck(by)
    tie = " That is a tie, so both sides will roll again." if roll.tied else ""
    turn.expect(f"{paid} The total becomes {shown(roll.total.headline or 0)}.{tie}")
    outcome = settle(turn, roll)
    return outcome._replace(title=f"{roll.title}, with luck", detail=f"{paid} {outcome.detail}")


def new_session(hero: Hero, turn: Turn) -> Outcome:
    evening = mark_evening(turn).detail
    luck.renew(turn)
    detail = f"Luck Points go back to {int(luck.points(hero, turn.state))}."
    turn.expect(detail)
    return Outcome("New session", f"{detail} {evening}".strip())


def grow_older(hero: Hero, turn: Turn) -> Outcome:
    return birthday(turn, int(current(hero, turn.state)["age"].value), oldest(hero))


def oldest(hero: Hero) -> int:
    return max(999, 10 * int(hero.age))


def later_change(hero: Hero, turn: Turn) -> Outcome:
    def objection(stat: Stat, after: int) -> str:
        return f"{stat.label} cannot go below 0." if after < min(0, int(stat.value)) else ""

    stats = current(hero, turn.state)
    return adjust(turn, {id: stats[id] for id in ADJUSTABLE}, objection)


def actions(hero: Hero) -> list[Action]:
    spend = partial(spend_luck, hero)
    return [
        Action("roll-off", "Roll-off", partial(roll_off, hero)),
        Action("use", "Roll a line", partial(use, hero)),
        Action("spend-luck", "Spend luck", spend, after_roll=True, repeatable=False),
        Action("guess", "Guess", partial(guess, hero)),
        Action(NEW_EVENING, "New session", partial(new_session, hero), rare=True),
        Action(INITIATIVE, "Initiative", partial(roll_initiative, hero), rare=True),
        Action("adjust", "Adjust", partial(later_change, hero), rare=True),
        Action("age", "Birthday", partial(grow_older, hero), rare=True),
        Action("roll", "Roll dice", roll),
    ]


def possible(hero: Hero, state: State) -> bool:
    """Whether some log could have led to this summary."""
    keys = {AGED, *luck.TALLIES, *(ADJUSTED + id for id in ADJUSTABLE)}
    recall(state)  # Refuses a last roll that no dice could have made.
    start, now = current(hero, State()), current(hero, state)
    return (
        set(state.tally) <= keys
        and 0 <= state.of(AGED) <= oldest(hero) - int(hero.age)
        and luck.paid_for(hero, state)
        and all(int(now[id].value) >= min(0, int(start[id].value)) for id in ADJUSTABLE)
    )
