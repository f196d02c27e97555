"""Rolling a line, and the task that several games share: dice and a rating, to reach a target."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from rollsheet import limits
from rollsheet.dice.chance import chance
from rollsheet.dice.formulas import Formula
from rollsheet.dice.tree import is_test
from rollsheet.dice.values import Value, number
from rollsheet.dice.working import shown, working
from rollsheet.errors import Refusal

from .free_rolls import outcome_of, thrown
from .line_kinds import level_of
from .own_names import ask_existing
from .stats import term
from .turn import Outcome, Turn

Rungs = Mapping[int, str]  # The usual targets, with their names if they have any.


def _helps(modifier: int) -> str:
    return "easier" if modifier > 0 else "harder"


class Rating(NamedTuple):
    """All that is added to the dice: a stat, perhaps a skill, and a modifier."""

    terms: tuple[Value, ...] = ()
    modifier: int = 0

    def __int__(self) -> int:
        return sum(map(int, self.terms)) + self.modifier

    def on(self, roll: Value) -> Value:
        return sum(self.terms, roll).plus(self.modifier, _helps(self.modifier))


def ask_modifier(turn: Turn) -> int:
    """One that is added to a total, so that more is better."""
    most = limits.MODIFIER
    return turn.ask.number("modifier", "Modifier", -most, most, 0, signs=("harder", "easier"))


def ask_use(
    turn: Turn, as_skill: Callable[[Turn], int] = ask_modifier
) -> tuple[str, Rating | Formula]:
    """A line's title, with its rating as a skill or else its own dice. It keeps its first stat.

    `as_skill` asks for a skill's modifier.
    """
    state, book = turn.state, turn.book
    name = ask_existing(turn, state.lines, "Line")
    line, stats = state.lines[name], book.checkable(state)
    dice = line.roll or turn.recorded("dice", lambda: book.dice_of(line, state))
    kinds = {"skill": "A skill", "dice": "Its own dice"}
    kind = turn.ask.pick("as", "Roll it as", kinds, "dice" if dice else "skill", hidden=True)
    level, based = level_of(line.text), line.stat in stats
    if kind == "dice" and dice:
        stat = turn.ask.pick("stat", "Add", {"none": "Nothing"} | stats, "none")
        formula, modifier = (
            book.formula(dice).plus(stat if stat in stats else 0),
            ask_modifier(turn),
        )
        return f"{name} roll", formula.plus(modifier, _helps(modifier))
    if kind == "dice" or not stats or (level is None and not based):
        raise Refusal(
            f"{name} has no {'dice' if kind == 'dice' else 'level or dice'} to roll.", "name"
        )
    stat = turn.ask.pick("stat", "Based on", stats, line.stat if based else None)
    if not based:
        turn.state = state._replace(lines={**state.lines, name: line._replace(stat=stat)})
    terms = term(book.stats(state)[stat]), number(level or 0).named(name)
    return f"{name} roll", Rating(terms, as_skill(turn))


def ask_target(turn: Turn, rungs: Rungs) -> int | None:
    return turn.ask.optional_number("target", "Target", -9_999, 9_999, rungs)


def _judged(title: str, total: Value, target: int | None, rungs: Rungs) -> Outcome:
    if target is None:
        return outcome_of(title, total)
    success, rung = int(total) >= target, f" ({rungs[target]})" if rungs.get(target) else ""
    detail = f"{working(total)}, against {shown(target)}{rung}."
    return Outcome(title, detail, total, "Success" if success else "Failure", success)


def task(turn: Turn, title: str, dice: Formula, rating: Rating, rungs: Rungs) -> Outcome:
    """Meeting the target succeeds. Without one, only the total shows."""
    target = ask_target(turn, rungs)
    if target is not None:
        needed = target - int(rating)
        turn.expect(
            f"The total must reach {shown(target)}.", lambda: chance(dice, lambda n: n >= needed)
        )
    return _judged(title, rating.on(turn.roll("Your roll", dice)), target, rungs)


def use(turn: Turn, dice: Formula | None = None, rungs: Mapping[int, str] = {}) -> Outcome:
    """`dice` are what the game rolls for a skill."""
    title, rolled = ask_use(turn)
    if isinstance(rolled, Rating):
        if dice is None:
            raise Refusal("This game has no rule for skills. Give the line its own dice.", "name")
        return task(turn, title, dice, rolled, rungs)
    return own_dice(turn, title, rolled, rungs)


def own_dice(turn: Turn, title: str, rolled: Formula, rungs: Rungs) -> Outcome:
    if (target := ask_target(turn, rungs)) is not None:
        if is_test(rolled.root):
            raise Refusal("This line's dice have a target of their own.", "target")
        reaches, names = target.__le__, turn.book.values(rolled, turn.state)
        turn.expect(
            f"The total must reach {shown(target)}.", lambda: chance(rolled, reaches, names)
        )
    return _judged(title, thrown(turn, rolled, "name"), target, rungs)
