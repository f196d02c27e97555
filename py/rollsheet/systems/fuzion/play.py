"""Actions, recovery, wounds and later changes."""

from functools import partial

from rollsheet.rules import (
    INITIATIVE,
    Action,
    Formula,
    Outcome,
    Rating,
    Refusal,
    Stat,
    Turn,
    adjust,
    ask_modifier,
    ask_stat,
    derivable,
    initiative,
    outcome_of,
    parse,
    restore,
    task,
    term,
    use,
)

from .creation import Hero
from .derived import SETS
from .sheet import HITS, STUN, lowest, primaries

DIFFICULTIES = dict.fromkeys(range(10, 35, 4), "")
WOUNDS = {4: -4, 2: -2}  # With this fraction of Hits left, or less.
FROM_THE_STANDARD_GAME = ("Play follows the standard game",)


def task_dice(turn: Turn) -> Formula:
    return parse(turn.state.settings["task-dice"])


def check(hero: Hero, turn: Turn) -> Outcome:
    stat = ask_stat(turn, primaries(hero, turn.state))
    rating = Rating((term(stat),), ask_modifier(turn))
    outcome = task(turn, f"{stat.label} roll", task_dice(turn), rating, DIFFICULTIES)
    return outcome._replace(rulings=FROM_THE_STANDARD_GAME)


def use_line(turn: Turn) -> Outcome:
    return use(turn, task_dice(turn), DIFFICULTIES)._replace(rulings=FROM_THE_STANDARD_GAME)


def roll_initiative(turn: Turn) -> Outcome:
    total = initiative(turn, parse("3d6"), "reflexes")
    return outcome_of("Initiative", total)._replace(rulings=FROM_THE_STANDARD_GAME)


def recover(turn: Turn) -> Outcome:
    if not (stun := turn.state.counter_for(STUN)):
        raise Refusal("There is no Stun counter to recover.")
    recovery = int(turn.book.stats(turn.state)["recovery"].value)
    outcome = restore(turn, stun, recovery)
    detail = f"Recovery is {recovery}. {outcome.detail}"
    return Outcome(f"Recover: {outcome.title}", detail, rulings=FROM_THE_STANDARD_GAME)


def reminder(counter: str, value: int, maximum: int) -> str:
    """Tables differ, so nothing is subtracted."""
    penalties = (penalty for share, penalty in WOUNDS.items() if value * share <= maximum)
    penalty = next(penalties, 0) if counter == HITS else 0
    return f"−{-penalty} to characteristics" if penalty else ""


def later_change(hero: Hero, turn: Turn) -> Outcome:
    def objection(stat: Stat, after: int) -> str:
        low = lowest(hero, stat.id)
        return f"{stat.label} cannot go below {low}." if after < low else ""

    return adjust(turn, primaries(hero, turn.state), objection)


def actions(hero: Hero) -> list[Action]:
    has_recovery = "recovery" in {*hero.labels, *dict(derivable(SETS[hero.derived], hero.labels))}
    no_recovery = "" if has_recovery else "Without Recovery there is nothing to recover."
    return [
        Action("check", "Check", partial(check, hero)),
        Action("use", "Roll a line", use_line),
        Action("recover", "Recover", recover, no_recovery),
        Action(INITIATIVE, "Initiative", roll_initiative, rare=True),
        Action("adjust", "Adjust", partial(later_change, hero), rare=True),
    ]
