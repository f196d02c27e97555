"""A formula whose handfuls are thrown one by one, each with its numbers worked out first.

So each can have dice of its own, which stay as they are when another handful grows.
"""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache

from rollsheet import limits
from rollsheet.errors import Refusal

from .chance import ways
from .evaluation import NO_VALUES, Evaluate, Scope, Values, evaluator, whole
from .formulas import Formula
from .hands import check_count, die_with, hand_of
from .mistakes import mistake
from .operations import MOST, Impossible
from .tree import Call, Handful, If, Node, Number, has_dice, walk, whole_number
from .values import Value, number

Throw = Callable[[int, Formula], Value]  # From a handful's place in its formula, and its dice.


class _Computed(Formula):
    """Its real dice are given one by one, since a total could not be added to later."""

    is_sum = False


class _Throwing(Scope):
    __slots__ = ("dice", "throw")

    def __init__(self, names: Values, throw: Throw) -> None:
        super().__init__(names, lambda count, die: [])
        self.throw, self.dice = throw, 0


@lru_cache(maxsize=512)
def _dice(node: Handful, numbers: tuple[int, ...]) -> Formula:
    count, sides, *amounts = numbers
    own = Handful([*map(whole_number, numbers)], node.modifiers, node.fudge, node.place)
    own.hand = hand_of(node.modifiers, count, die_with(sides, node.fudge), amounts)
    return (Formula if isinstance(node.parts[0], Number) else _Computed)(own)


def _only_dice(node: Node) -> Node:
    """What throws the same dice, and needs only the names that they depend on."""
    if isinstance(node, Handful):
        return node
    if isinstance(node, If) and any(map(has_dice, node.parts[1:])):
        return If([node.parts[0], *map(_only_dice, node.parts[1:])])
    return Call(MOST, [Number(0), Number(0), *map(_only_dice, filter(has_dice, node.parts))])


class Handfuls:
    def __init__(self, formula: Formula, places: Mapping[Node, int] | None = None) -> None:
        self.formula, self._nodes = formula, list(walk(formula.root))
        handfuls = (node for node in self._nodes if isinstance(node, Handful))
        self.places = places or {node: at for at, node in enumerate(handfuls)}
        self._evaluate = evaluator(formula.root, self._handful) if self.places else formula.evaluate

    def _handful(self, node: Handful) -> Evaluate:
        parts = [evaluator(part, self._handful) for part in node.parts]

        def evaluate(scope: Scope) -> Value:
            assert isinstance(scope, _Throwing)
            try:
                numbers = tuple(whole(part(scope).exact) for part in parts)
                dice = _dice(node, numbers)
                scope.dice += numbers[0]
                check_count(scope.dice)
            except Impossible as why:
                raise mistake(node.place, str(why)) from None
            return scope.throw(self.places[node], dice) if numbers[0] else number(0, "no dice")

        return evaluate

    @cached_property
    def only_dice(self) -> "Handfuls":
        return Handfuls(Formula(_only_dice(self.formula.root)), self.places)

    def exact(self, names: Values, throw: Throw) -> Value:
        """Not yet rounded."""
        return self._evaluate(_Throwing(names, throw))

    def every_way(self, names: Values, cost: int) -> Iterator[tuple[Fraction, Value, int]]:
        """Each way that it can fall: its chance, its exact value and the sum of its handfuls.

        `cost` is the number of nodes that the caller works out for each.
        """
        waiting: list[tuple[tuple[int, ...], Fraction]] = [((), Fraction(1))]
        left = limits.CHECK_STEPS // (len(self._nodes) + cost)
        while waiting:
            totals, share = waiting.pop()
            try:
                yield share, self.exact(names, _given(totals)), sum(totals)
            except _NotGiven as next_one:
                counts = ways(next_one.args[0], NO_VALUES)
                if (left := left - len(counts)) < 0:
                    raise Refusal("Its exact chance would take too long.") from None
                each = share / sum(counts.values())
                waiting += [((*totals, total), each * n) for total, n in counts.items()]


class _NotGiven(Exception):
    """Holds the dice of the first handful that has no total yet."""


def _given(totals: tuple[int, ...]) -> Throw:
    rest = iter(totals)

    def throw(_: int, dice: Formula) -> Value:
        if (total := next(rest, None)) is None:
            raise _NotGiven(dice)
        return number(total)

    return throw
