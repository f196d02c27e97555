"""The forms and the wording of checks, tasks, trauma, therapy and later changes."""

from functools import partial

from rollsheet.rules import (
    INITIATIVE,
    Action,
    Formula,
    Outcome,
    Refusal,
    Stat,
    Turn,
    Value,
    adjust,
    birthday,
    chance,
    initiative,
    number,
    outcome_of,
    parse,
    row_for,
    use,
    working,
)

from . import book, ledger
from .book import MIND
from .creation import Hero
from .ledger import current, restorable

D6, D10, D20, TASK_DICE = parse("1d6"), parse("1d10"), parse("1d20"), parse("2d10")


def level(hero: Hero, turn: Turn, id: str) -> int:
    return int(current(hero, turn.state, id))


def ask_modifier(turn: Turn) -> int:
    return turn.ask.number("modifier", "Modifier", -99, 99, 0, signs=("easier", "harder"))


def roll_under(turn: Turn, title: str, die: Formula, modifier: int, target: int) -> Outcome:
    passes = partial(book.passes, die, modifier=modifier, target=target)
    turn.expect(
        f"The D{die.high}, with its modifier, must come to {target} or less.",
        lambda: chance(die, passes),
    )
    roll = turn.roll(title, die)
    face, total = int(roll), roll.plus(modifier, "harder" if modifier > 0 else "easier")
    detail = f"{working(total)}, against {target}."
    if passes(face) != (int(total) <= target):
        detail += f" A natural {face} always {'passes' if face == 1 else 'fails'}."
    rulings = ("Modifiers go on the die",) if modifier else ()
    return Outcome(title, detail, total, "Pass" if passes(face) else "Fail", passes(face), rulings)


def check(hero: Hero, turn: Turn) -> Outcome:
    options = {id: label for id, label in hero.labels.items() if id != "sanity"}
    id = turn.ask.pick("stat", "Stat", options, None)
    return roll_under(turn, f"{options[id]} check", D10, ask_modifier(turn), level(hero, turn, id))


def task(turn: Turn) -> Outcome:
    return use(turn, TASK_DICE, book.DIFFICULTIES)._replace(rulings=("Tasks",))


def roll_initiative(turn: Turn) -> Outcome:
    total = initiative(turn, TASK_DICE, "reflexes")
    return outcome_of("Initiative", total)._replace(rulings=("Initiative is a house rule",))


def grow_older(hero: Hero, turn: Turn) -> Outcome:
    now = ledger.age(hero, turn.state)
    outcome = birthday(turn, now, book.OLDEST, lambda: ledger.hold_at_lowest(hero, turn))
    return outcome._replace(rulings=("Growing older",))


def trauma(hero: Hero, turn: Turn) -> Outcome:
    modifier = ask_modifier(turn)
    options = {"d6": "The D6 decides"} | {id: hero.labels[id] for id in MIND}
    loses = turn.ask.pick("loses", "A failure costs", options, "d6")
    outcome = roll_under(turn, "Trauma", D20, modifier, level(hero, turn, "sanity"))
    detail, rulings = outcome.detail, outcome.rulings
    if turn.rolls[0].total in (1, 20):
        rulings += ("Natural rolls in a trauma",)
    if not outcome.success:
        if loses == "d6":
            face = int(turn.roll("Which stat is lost", D6))
            loses = row_for(book.TRAUMA_COSTS, face)
            detail += f" The D6 shows {face}."
        for id, points in ((loses, 1), ("sanity", int(turn.state.settings["sanity-loss"]))):
            detail += f" {loss_in_words(hero.labels[id], *ledger.lose(hero, turn, id, points))}"
        rulings += ("What a trauma costs",)
    return outcome._replace(detail=detail, rulings=rulings)


def loss_in_words(label: str, before: int, after: int) -> str:
    return (
        f"{label} falls from {before} to {after}."
        if after < before
        else f"{label} stays at {after}."
    )


def therapy(hero: Hero, turn: Turn) -> Outcome:
    likely = next((id for id in MIND if restorable(turn.state, id)), MIND[0])
    id = turn.ask.pick("stat", "Stat", {id: hero.labels[id] for id in MIND}, None, example=likely)
    results = {"roll": "Roll it here", "success": "A success", "failure": "A failure"}
    result = turn.ask.pick("result", "The therapist's roll", results, "roll")
    hint = "Psychiatry, stat and modifiers, as one number"
    skill = (
        turn.ask.number("skill", "Therapist's skill", -99, 99, None, example="10", hint=hint)
        if result == "roll"
        else 0
    )
    label, before = hero.labels[id], level(hero, turn, id)
    if not restorable(turn.state, id):
        raise Refusal(f"Trauma has taken no {label} that therapy could restore.", "stat")
    difficulty, target = ledger.rung(turn.state, id)
    turn.expect(f"{difficulty}. It takes a month.")
    total = therapists_roll(turn, skill, difficulty, target) if result == "roll" else None
    success = int(total) >= target if total else result == "success"
    ledger.month_of_therapy(turn, id, success)
    how = working(total) if total else "Rolled by the GM"
    change = f"rises from {before} to {before + 1}" if success else f"stays at {before}"
    detail = f"{how}, against {target} ({difficulty}). A month passes, and {label} {change}."
    verdict, rulings = "Success" if success else "Failure", ("The therapy ladder", "No fumbles")
    return Outcome(f"Therapy for {label}", detail, total, verdict, success, rulings)


def therapists_roll(turn: Turn, skill: int, difficulty: str, target: int) -> Value:
    forecast = f"{difficulty}: 2D10 and skill must reach {target}. It takes a month."
    turn.expect(forecast, lambda: chance(TASK_DICE, lambda dice: dice + skill >= target))
    return turn.roll("The therapist's roll", TASK_DICE) + number(skill, "skill")


def later_change(hero: Hero, turn: Turn) -> Outcome:
    def objection(stat: Stat, after: int) -> str:
        if after > int(stat.value) and not book.can_rise(stat.id):
            return f"{stat.label} can never rise."
        low = book.lowest_in_play(stat.id, hero.who)
        return f"{stat.label} cannot go below {low}." if after < low else ""

    stats = {
        id: Stat(id, label, current(hero, turn.state, id)) for id, label in hero.labels.items()
    }
    return adjust(turn, stats, objection)


def actions(hero: Hero) -> list[Action]:
    no_sanity = "" if "sanity" in hero.stats else "Without Sanity there is no trauma or therapy."
    return [
        Action("check", "Check", partial(check, hero)),
        Action("trauma", "Trauma", partial(trauma, hero), no_sanity, repeatable=False),
        Action(
            "therapy", "Therapy", partial(therapy, hero), no_sanity, rare=True, repeatable=False
        ),
        Action("use", "Roll a line", task),
        Action(INITIATIVE, "Initiative", roll_initiative, rare=True),
        Action("adjust", "Adjust", partial(later_change, hero), rare=True),
        Action("age", "Birthday", partial(grow_older, hero), rare=True),
    ]
