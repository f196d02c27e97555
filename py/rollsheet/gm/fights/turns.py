"""The actions for turn order: initiative, the next turn, and moving one."""

from rollsheet import limits
from rollsheet.character.checks import rolled
from rollsheet.dice.formulas import parse
from rollsheet.dice.working import shown
from rollsheet.errors import Refusal
from rollsheet.formats.log_rows import Row
from rollsheet.rules.common_actions import INITIATIVE
from rollsheet.rules.free_rolls import outcome_of
from rollsheet.rules.turn import Outcome

from .combatants import Combatant
from .state import next_turn, placed, reordered
from .steps import Step

CALLED = "for-"  # Before a combatant's number, it names the answer that is their initiative.


def roll_initiative(step: Step, chosen: dict[int, Combatant]) -> str:
    """Gives the totals in words. It places nobody."""
    changed = {}
    for who, each in chosen.items():
        if each.sheet and each.rolls.rule:
            outcome = rolled(each.sheet, each.sheet.state, Row(INITIATIVE), step.dice_of(each))
        else:
            total = step.turn.roll(f"{each.name}: Initiative", parse(each.rolls.dice))
            outcome = outcome_of("Initiative", total)
        changed[who] = each._replace(initiative=int(outcome.roll or 0))
        step.parts += (outcome._replace(title=f"{each.name}: Initiative", rulings=()),)
    step.change(changed)
    return _totals(step, changed)


def _totals(step: Step, changed: dict[int, Combatant]) -> str:
    in_order = (changed[who] for who in sorted(changed, key=step.state.rank))
    return f"{', '.join(f'{each.name} {shown(each.initiative)}' for each in in_order)}."


def initiative(step: Step) -> Outcome:
    chosen = step.several(or_all=True)
    totals = roll_initiative(step, chosen)
    step.state = reordered(placed(step.state, chosen), chosen)
    return Outcome("Initiative rolled again", totals)


def call(step: Step) -> Outcome:
    changed, most = {}, limits.INITIATIVE
    for id in [id for id in step.turn.form.given if id.startswith(CALLED)]:
        each = step.state.everyone[who := step.present(id.removeprefix(CALLED))]
        if (total := step.ask.optional_number(id, each.name, -most, most)) is not None:
            changed[who] = each._replace(initiative=total)
    if not changed:
        raise Refusal("Type the total that was called out.")
    step.change(changed)
    step.state = reordered(placed(step.state, changed), changed)
    return Outcome("Initiative called out", _totals(step, changed))


def next_(step: Step) -> Outcome:
    before, after = step.state, next_turn(step.state)
    if after.turn is None:
        raise Refusal("Nobody is standing. Get someone up, add someone, or end the fight.")
    step.state = after
    turn = f"{after.everyone[after.turn].name}'s turn"
    return Outcome(turn if after.round == before.round else f"Round {after.round}: {turn}")


def move(step: Step) -> Outcome:
    """To the top, or after another. They take the initiative of the last one that they pass."""
    (who, each), state = step.one(), step.state
    to, at = step.ask.text("to", "Where", None), state.order.index(who)
    order = [other for other in state.order if other != who]
    after = None if to == "top" else step.present(to)
    place = 0 if after is None else at if after == who else order.index(after) + 1
    if place == at:
        raise Refusal(f"{each.name} is there already.")
    passed = state.everyone[order[place - 1 if place > at else place]]
    order.insert(place, who)
    state = state.with_({who: each._replace(initiative=passed.initiative)})
    step.state = reordered(state._replace(order=tuple(order)), [who])
    where = "to the top" if after is None else f"after {state.everyone[after].name}"
    return Outcome(f"{each.name} goes {where}")
