"""From a tree to its value. Each tree is turned once into functions, which are quick to run."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.text import quoted

from .hands import Take, Thrown, check_count, die_with, finished, hand_of
from .mistakes import mistake
from .operations import ROUNDINGS, Exact, Impossible, checked
from .printing import stored
from .tree import Call, Chain, Handful, If, Labelled, Name, Node, Number, whole_number, written
from .values import Value

Values = Mapping[str, Value]  # By key. Each is `named`.
# Each die that was called for, with its faces, and any faces that called for them.
Takes = Sequence[tuple[range, list[int], Sequence[int]]]
NO_VALUES: Values = MappingProxyType({})


class Scope:
    """What one evaluation draws on, and the dice that it has taken so far."""

    __slots__ = ("_dice", "_faces", "_source", "names", "takes")

    def __init__(self, names: Values, source: Take) -> None:
        self.names, self._source = names, source
        self._dice = self._faces = 0
        self.takes: list[tuple[range, list[int], Sequence[int]]] = []

    def take(self, count: int, die: range, after: Sequence[int] = ()) -> list[int]:
        """Dice that come `after` other faces do not count toward the limit on dice."""
        self._dice += 0 if after else count
        self._faces += count
        if count <= 0 or self._dice > limits.DICE:
            check_count(count if count <= 0 else self._dice)
            return []
        if self._faces > limits.FACES:
            raise Impossible(f"With its re-rolls, a roll can show at most {limits.FACES:,} faces.")
        faces = self._source(count, die)
        self.takes.append((die, faces, after))
        return faces


Evaluate = Callable[[Scope], Value]


def evaluator(node: Node, handful: Callable[[Handful], Evaluate] | None = None) -> Evaluate:
    """`handful` is another way to throw each one."""
    if isinstance(node, Handful):
        return (handful or _handful)(node)
    if isinstance(node, Number):
        value = Value(node.exact, "text", (), node.digits or str(node.exact))
        return lambda _: value
    if isinstance(node, Name):
        return _name(node.key)
    parts = [evaluator(part, handful) for part in node.parts]
    if isinstance(node, Chain):
        return _chain(node, parts)
    if isinstance(node, Call):
        return _call(node, parts)
    if isinstance(node, Labelled):
        return lambda scope: Value((part := parts[0](scope)).exact, "label", (part,), node.label)
    assert isinstance(node, If)
    return _if(*parts)


def _name(key: str) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        if key not in scope.names:
            raise Refusal(f"There is no name {quoted(key)} here.")
        return scope.names[key]

    return evaluate


def _chain(node: Chain, parts: list[Evaluate]) -> Evaluate:
    first, ops = parts[0], node.ops

    def evaluate(scope: Scope) -> Value:
        value = first(scope)
        exact, values = value.exact, [value]
        try:
            for at, op in enumerate(ops, 1):
                values.append(value := parts[at](scope))
                exact = checked(op.apply(exact, value.exact))
        except Impossible as why:
            raise mistake(node.place, str(why)) from None
        return Value(exact, "chain", values, ops)

    return evaluate


def _call(node: Call, parts: list[Evaluate]) -> Evaluate:
    op = node.op
    if op in ROUNDINGS.values():
        return lambda scope: parts[0](scope).rounded_by(op)

    def evaluate(scope: Scope) -> Value:
        values = [part(scope) for part in parts]
        return Value(op.apply(*[value.exact for value in values]), "call", values, op)

    return evaluate


def _if(test: Evaluate, then: Evaluate, otherwise: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> Value:
        answer = test(scope)
        chosen = (then if answer.exact else otherwise)(scope)
        return Value(chosen.exact, "if", (answer, chosen))

    return evaluate


def whole(number: Exact) -> int:
    if number.denominator != 1:
        raise Impossible(f"Dice take whole numbers only, and not {number}. Round it with floor(…).")
    return number.numerator


def _handful(node: Handful) -> Evaluate:
    if not (hand := node.hand):
        return _computed_handful(node)
    text, count, die = stored(node), hand.number, hand.die

    def evaluate(scope: Scope) -> Value:
        try:
            first = scope.take(count, die)
            if not node.modifiers:
                return Value(sum(first), "dice", (), Thrown(text, hand, first))
            total, thrown = finished(text, hand, first, scope.take)
            return Value(checked(total), "dice", (), thrown)
        except Impossible as why:
            raise mistake(node.place, str(why)) from None

    return evaluate


def _computed_handful(node: Handful) -> Evaluate:
    """The working has a line for each number that was computed, and then the dice as thrown."""
    how_many, how_big, *others = [evaluator(part) for part in node.parts]

    def evaluate(scope: Scope) -> Value:
        try:
            values = [how_many(scope), how_big(scope)]
            count, die = whole(values[0].exact), die_with(whole(values[1].exact), node.fudge)
            first = scope.take(count, die)
            values += [amount(scope) for amount in others]
            numbers = [whole(value.exact) for value in values]
            hand = hand_of(node.modifiers, count, die, numbers[2:])
            as_thrown = Handful(
                [*map(whole_number, numbers)], node.modifiers, node.fudge, node.place
            )
            total, thrown = finished(stored(as_thrown), hand, first, scope.take)
            computed = [
                v for v, part in zip(values, node.parts, strict=True) if written(part) is None
            ]
            return Value(checked(total), "dice", computed, thrown)
        except Impossible as why:
            raise mistake(node.place, str(why)) from None

    return evaluate
