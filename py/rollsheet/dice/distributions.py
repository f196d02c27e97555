"""Exact odds from a formula's tree. It is planned first, so that what is too dear is never begun.

Written dice are independent, but a name is one roll however often it is used. Where two parts share
a name, the whole is counted once for each of that name's outcomes.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from math import prod
from typing import NamedTuple

from rollsheet import limits
from rollsheet.errors import Refusal

from . import counting, plain_dice, spans
from .allowance import Allowance, TooDear
from .counting import Dice, Size, sized
from .evaluation import whole
from .hands import die_with, hand_of
from .mistakes import NOWHERE, Place, mistake
from .operations import DENIED, MINUS, PLUS, ROUNDINGS, SUM, Exact, Impossible, Op
from .tree import Call, Handful, If, Name, Node, Number, unlabelled, walk

Fixed = Mapping[str, Exact]  # The names whose outcome is taken as given.
Keys = frozenset[str]
_PLANNING = 400  # What planning one node costs.
_DEEPEST = 250  # Names can chain far deeper than one formula, and a browser's stack is small.
_MOST_BITS = 13_000  # Python will not write a longer number as text.


class Plan(NamedTuple):
    size: Size
    cost: int  # Of each run.
    run: Callable[[Fixed], Dice]


class Planner:
    def __init__(self, names: Mapping[str, Node], allowance: Allowance) -> None:
        self._names, self._allowance = names, allowance
        self._depth = 0
        self._plans: dict[tuple[Node, Keys], Plan] = {}
        self._needed: dict[tuple[Node, Keys], Keys] = {}
        self.spent = 0

    def spend(self, cost: int) -> None:
        self.spent += cost
        if self.spent > limits.ODDS_STEPS:
            raise TooDear

    def _planning(self, cost: int) -> None:
        """This much is spent even if the plan is never run."""
        if self._depth > _DEEPEST:
            raise TooDear
        self._allowance.spend(cost)
        self.spend(cost)

    def needs(self, node: Node, given: Keys = frozenset()) -> Keys:
        """The names that it depends on, other than through those that are given."""
        if (node, given) not in self._needed:
            self._planning(_PLANNING // 10)
            own = {each.key for each in walk(node) if isinstance(each, Name)} - given
            further = [self.needs(self._names[key], given) for key in own]
            self._needed[node, given] = frozenset(own).union(*further)
        return self._needed[node, given]

    def plan(self, node: Node, given: Keys = frozenset()) -> Plan:
        node = unlabelled(node)
        given = given and given & self.needs(node)
        if (node, given) not in self._plans:
            self._planning(_PLANNING)
            self._depth += 1
            plan = self._plan(node, given)
            self._depth -= 1
            self._plans[node, given] = self._checked(plan) if given else self.once(plan)
        return self._plans[node, given]

    def _checked(self, plan: Plan) -> Plan:
        if plan.cost > limits.ODDS_STEPS or plan.size.bits > _MOST_BITS:
            raise TooDear
        return plan

    def once(self, plan: Plan) -> Plan:
        """For what is the same in every run. It is counted only if a run comes to it."""
        self.spend(self._checked(plan).cost)
        counted: list[Dice] = []  # functools.cache would use up a browser's stack as plans nest.

        def run(_: Fixed) -> Dice:
            if not counted:
                counted.append(plan.run({}))
            return counted[0]

        return Plan(plan.size, 0, run)

    def _plan(self, node: Node, given: Keys) -> Plan:
        if isinstance(node, Number):
            size = Size(1, 0, spans.span_from(node, ()))
            return Plan(size, size.making(), lambda _: counting.certain(node.exact))
        if isinstance(node, Name) and node.key in given:
            size = Size(1, 0, self.plan(self._names[node.key]).size.span)
            return Plan(size, size.making(), lambda fixed: counting.certain(fixed[node.key]))
        if isinstance(node, Name):
            return self.plan(self._names[node.key], given)
        dice, others = plain_dice.split(node) if node.binding == SUM else (None, [])
        parts = [part for _, part in others] if dice else node.parts
        if shared := self._shared(node, parts, given):
            name, rest = self.plan(self._names[shared], given), self.plan(node, given | {shared})
            return _for_each(name, rest, lambda fixed, n: rest.run({**fixed, shared: n}))
        plans = [self.plan(part, given) for part in parts]
        place = getattr(node, "place", NOWHERE)
        if dice:
            first = self.once(Plan(*counting.plain_size(dice), lambda _: counting.plain(dice)))
            ops = [PLUS if sign > 0 else MINUS for sign, _ in others]
            return _folded(ops, [first, *plans], place)
        if isinstance(node, Handful):
            return _handful(node, plans)
        if isinstance(node, If):
            return _if(*plans)
        if isinstance(node, Call) and len(plans) == 1:
            return _applied(node.op, plans[0])
        return _folded(spans.steps_of(node), plans, place)

    def _shared(self, node: Node, parts: Sequence[Node], given: Keys) -> str | None:
        """A name that two parts share, and that is the node's only way to what it stands on."""
        seen, shared = set[str](), set[str]()
        for part in parts if self._names else ():
            shared |= seen & (needed := self.needs(part, given))
            seen |= needed
        under = {key: self.needs(self._names[key], given) for key in shared}
        for key in sorted(shared, key=lambda key: (-len(under[key]), key)):
            if under[key].isdisjoint(self.needs(node, given | {key})):
                return key
        return None


def _for_each(over: Plan, inner: Plan, run: Callable[[Fixed, Exact], Dice]) -> Plan:
    count = over.size.outcomes
    size = sized(count * inner.size.outcomes, over.size.bits + inner.size.bits, inner.size.span)
    cost = over.cost + count * inner.cost + counting.each_cost(over.size, inner.size, size)
    return Plan(size, cost, lambda fixed: counting.each(over.run(fixed), partial(run, fixed)))


def _applied(op: Op, part: Plan) -> Plan:
    if op in ROUNDINGS.values() and part.size.span.grain == 1:
        return part
    span = spans.applied(op, part.size.span)
    size = sized(part.size.outcomes, part.size.bits, span)
    cost = part.cost + counting.each_cost(part.size, Size(1, 0, span), size)
    cost += part.size.outcomes * len(op.rows or ())
    return Plan(size, cost, lambda fixed: counting.each(part.run(fixed), op.apply))


def _folded(ops: Sequence[Op], plans: Sequence[Plan], place: Place) -> Plan:
    size, cost = plans[0].size, sum(plan.cost for plan in plans)
    for op, (right, _, _) in zip(ops, plans[1:], strict=True):
        left, span = size, spans.paired(op, size.span, right.span)
        size = sized(left.outcomes * right.outcomes, left.bits + right.bits, span)
        cost += counting.pair_cost(op, left, right, size)

    def run(fixed: Fixed) -> Dice:
        die = plans[0].run(fixed)
        try:
            for op, plan in zip(ops, plans[1:], strict=True):
                die = counting.pair(op, die, plan.run(fixed))
        except Impossible as why:
            raise _on_some_rolls(place, why) from None
        return die

    return Plan(size, cost, run)


def _if(test: Plan, then: Plan, otherwise: Plan) -> Plan:
    span = spans.either(test.size.span, then.size.span, otherwise.size.span)
    outcomes, bits = (
        then.size.outcomes + otherwise.size.outcomes,
        then.size.bits + otherwise.size.bits,
    )
    sides = Plan(sized(outcomes, bits, span), max(then.cost, otherwise.cost), then.run)
    fails = _applied(DENIED, test)
    either = _for_each(fails, sides, lambda fixed, no: (otherwise if no else then).run(fixed))
    return either._replace(size=sized(outcomes, either.size.bits, span))


def _handful(node: Handful, plans: Sequence[Plan]) -> Plan:
    parts = [plan.size.span for plan in plans]
    one, cost = counting.handful_size(node, spans.reach(node, parts), spans.handful(node, parts))
    hands = Size(prod(p.size.outcomes for p in plans), sum(p.size.bits for p in plans), one.span)
    size = sized(hands.outcomes * one.outcomes, hands.bits + one.bits, one.span)
    cost = hands.outcomes * (cost + 100 * len(plans)) + sum(plan.cost for plan in plans)
    cost += counting.each_cost(hands, one, size)

    def hand(*numbers: Exact) -> Dice:
        count, sides, *amounts = map(whole, numbers)
        return counting.handful(
            hand_of(node.modifiers, count, die_with(sides, node.fudge), amounts)
        )

    def run(fixed: Fixed) -> Dice:
        try:
            return counting.together(hand, [plan.run(fixed) for plan in plans])
        except Impossible as why:
            raise _on_some_rolls(node.place, why) from None

    return Plan(size, cost, run)


def _on_some_rolls(place: Place, why: Impossible) -> Refusal:
    return mistake(place, f"{why} That can happen in a roll, so it has no odds.")


def planned(
    root: Node,
    names: Mapping[str, Node],
    rolls: int = 1,
    kept: int = 1,
    allowance: Allowance | None = None,
) -> tuple[Plan, int]:
    """With its whole cost, which includes writing each chance as a fraction."""
    planner = Planner(names, allowance or Allowance())
    plan = one = planner.plan(root)
    if rolls > 1:
        low, high, *_ = one.size.span
        size = sized(
            one.size.outcomes**kept, one.size.bits * rolls, spans.Span(low * kept, high * kept)
        )
        cost = counting.pool_cost(rolls, kept if kept < rolls else None, one.size, size)
        best = range(rolls - kept, rolls)
        plan = planner.once(Plan(size, cost, lambda _: counting.pooled(one.run({}), rolls, best)))
    planner.spend(plan.size.outcomes * (50 + plan.size.bits // 10 + plan.size.bits**2 // 20_000))
    return plan, planner.spent


def spread(
    root: Node,
    names: Mapping[str, Node] = {},
    rolls: int = 1,
    kept: int = 1,
    allowance: Allowance | None = None,
) -> dict[int, int]:
    """The ways to each whole total of a tree, or of the best few of several rolls of it."""
    allowance = allowance or Allowance()
    needed = sorted(Planner(names, allowance).needs(root))
    ways = _counted(root, tuple((key, names[key]) for key in needed), rolls, kept)
    if not ways:
        plan, cost = planned(root, names, rolls, kept, allowance)
        allowance.spend(cost)
        ways.update({int(total): n for total, n in plan.run({}).items() if n})
    return ways


@lru_cache(maxsize=32)
def _counted(*_: object) -> dict[int, int]:
    """Where a count is kept. It is empty until that has been made."""
    return {}
