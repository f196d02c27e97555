"""The actions that a definition gives play: its check, with the chance of it, and initiative."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial

from rollsheet import limits
from rollsheet.dice.evaluation import Values
from rollsheet.dice.formulas import Formula
from rollsheet.dice.operations import SUM
from rollsheet.dice.tree import Handful, walk
from rollsheet.dice.values import Value, number
from rollsheet.dice.working import shown, verdict, working
from rollsheet.errors import Refusal
from rollsheet.rules.common_actions import INITIATIVE, ask_stat
from rollsheet.rules.free_rolls import outcome_of
from rollsheet.rules.rulebook import COUNTER
from rollsheet.rules.stats import term
from rollsheet.rules.system import Action
from rollsheet.rules.tasks import Rating, ask_use, own_dice
from rollsheet.rules.turn import Outcome, Turn
from rollsheet.text import listed, slug

from .checks import FARTHEST, MODIFIER, NAMES, NATURAL, SKILL, STAT, TARGET, TOTAL
from .definition import Check, Definition


def _needs(check: Check) -> set[str]:
    tests = (key for each in check.verdicts if each.test for key in each.test.needs)
    return {*check.roll.formula.needs, *tests}


def _values(turn: Turn, keys: Iterable[str]) -> dict[str, Value]:
    """One of the game's counters is found under any new name, and is 0 once it is removed."""
    state, values = turn.state, {}
    for key in keys:
        if key.startswith(COUNTER):
            now = state.counter_for(name := key.removeprefix(COUNTER))
            values[key] = number(state.counters[now].value if now else 0).named(now or name)
        elif key not in NAMES:
            values[key] = term(turn.book.stats(state)[key])
    return values


def _judged(check: Check, names: Values, total: Value, natural: int) -> tuple[str, bool | None]:
    """Without a target, it is judged only as far as it can be."""
    if not check.verdicts:
        return verdict(total.passed), total.passed
    tested = total.exact if total.headline is None else total.headline
    known = {**names, TOTAL: Value(tested, "number"), NATURAL: number(natural)}
    for name, test, success in check.verdicts:
        if test and TARGET in test.needs and TARGET not in known:
            return "", None
        if not test or test.exact(known).exact:
            return name, success
    return "No outcome", False


@lru_cache(maxsize=512)
def _chance(check: Check, levels: tuple[tuple[str, int], ...]) -> Fraction:
    roll, names = check.roll, {key: number(level) for key, level in levels}
    handfuls = (node for node in walk(roll.formula.root) if isinstance(node, Handful))
    if NATURAL in _needs(check) and any(m.kind == "cs" for h in handfuls for m in h.modifiers):
        raise Refusal("Dice that are both counted and added up have no exact chance here.")
    cost = sum(1 for each in check.verdicts if each.test for _ in walk(each.test.root))
    wins = (
        share
        for share, value, natural in roll.every_way(names, cost)
        if _judged(check, names, value.rounded(roll.formula.rounding), natural)[1]
    )
    return Fraction(sum(wins))


def _without_noughts(total: Value, noughts: list[Value]) -> Value:
    """A skill or a modifier of 0 is not worth reading out."""
    core = total.core
    if core.kind != "chain" or core.detail[0].binding != SUM:
        return total
    kept = [
        (op, part)
        for op, part in zip(core.detail, core.parts[1:], strict=True)
        if part not in noughts
    ]
    if not kept:
        return core.parts[0]
    return Value(
        core.exact, "chain", [core.parts[0], *(p for _, p in kept)], [op for op, _ in kept]
    )


def _in_words(check: Check, total: Value, names: Values) -> str:
    """With whatever the outcomes looked at and the roll does not show."""
    noughts = [names[key] for key in (SKILL, MODIFIER) if not names[key].exact]
    unseen = _needs(check).difference(check.roll.formula.needs)
    terms = [
        working(names[k])
        for k in (STAT, SKILL, MODIFIER)
        if k in unseen and names[k] not in noughts
    ]
    said = [working(_without_noughts(total, noughts)), f"with {listed(terms)}" if terms else ""]
    said += [f"against {shown(names[TARGET].exact)}"] if TARGET in unseen & names.keys() else []
    return f"{', '.join(filter(None, said))}."


def _ask_target(turn: Turn, check: Check, used: bool) -> int | None:
    low, high = -FARTHEST, FARTHEST
    if check.target is None and TARGET not in check.roll.formula.needs:
        return turn.ask.optional_number("target", "Target", low, high, hidden=not used)
    return turn.ask.number(
        "target", "Target", low, high, check.target, hidden=not used, example="10"
    )


def _rolled(check: Check, turn: Turn, title: str, rating: Rating) -> Outcome:
    needs = _needs(check)
    target = _ask_target(turn, check, TARGET in needs)
    unused = {MODIFIER: rating.modifier, TARGET: target != check.target}
    for name in (name[1:] for name, given in unused.items() if given and name not in needs):
        raise Refusal(f"This game's check takes no {name}.", name)
    skill = rating.terms[1] if rating.terms[1:] else number(0).named("skill")
    names = _values(turn, sorted(needs)) | {STAT: rating.terms[0], SKILL: skill}
    names[MODIFIER] = number(rating.modifier).named("modifier")
    if target is not None:
        names[TARGET] = number(target).named("target")
    if TARGET in names or TARGET not in needs:
        levels = tuple((key, int(value)) for key, value in names.items() if key in needs)
        turn.expect("", lambda: _chance(check, levels))
    total = turn.roll("Your roll", check.roll.formula, names)
    name, success = _judged(
        check, names, total, sum(each.natural for each in total.details("dice"))
    )
    return Outcome(title, _in_words(check, total, names), total, name, success)


def _ask_modifier(check: Check, turn: Turn) -> int:
    """It is not worded as easier or harder, since which that is depends on the game."""
    most, unused = limits.MODIFIER, MODIFIER not in _needs(check)
    return turn.ask.number("modifier", "Modifier", -most, most, 0, hidden=unused)


def _check(check: Check, turn: Turn) -> Outcome:
    numbers = {id: s for id, s in turn.book.stats(turn.state).items() if isinstance(s.result, int)}
    if not numbers:
        raise Refusal("This character has no number to check.")
    stat = ask_stat(turn, numbers)
    rating = Rating((term(stat),), _ask_modifier(check, turn))
    return _rolled(check, turn, f"{stat.label} check", rating)


def _check_counter(check: Check, key: str, turn: Turn) -> Outcome:
    """As it stands now, and not at its maximum."""
    level = _values(turn, [key])[key]
    return _rolled(
        check, turn, f"{level.detail} check", Rating((level,), _ask_modifier(check, turn))
    )


def _use(check: Check, turn: Turn) -> Outcome:
    title, rolled = ask_use(turn, partial(_ask_modifier, check))
    if isinstance(rolled, Rating):
        return _rolled(check, turn, title, rolled)
    return own_dice(turn, title, rolled, {})


def _initiative(formula: Formula, turn: Turn) -> Outcome:
    return outcome_of("Initiative", turn.roll("Your roll", formula, _values(turn, formula.needs)))


def actions(rules: Definition) -> Iterator[Action]:
    if rules.check:
        yield Action("check", "Check", partial(_check, rules.check))
        yield Action("use", "Roll a line", partial(_use, rules.check))
        for name in (name for name in rules.counters if COUNTER + name in rules.buttoned):
            run = partial(_check_counter, rules.check, COUNTER + name)
            yield Action(f"check-{slug(name)}", f"{name} check", run)
    if rules.initiative:
        yield Action(INITIATIVE, "Initiative", partial(_initiative, rules.initiative))
