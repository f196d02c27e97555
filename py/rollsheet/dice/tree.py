"""The kinds of node in a formula's tree. None is changed once it is parsed."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy

from .hands import Hand, Modifier
from .mistakes import NOWHERE, Place
from .operations import ATOM, LABEL, MINUS, NEGATIVE, PLUS, SIGN, SUM, TEST, Exact, Op


class Node:
    parts: Sequence["Node"] = ()
    ops: Sequence[Op] = ()
    binding = ATOM


class Number(Node):
    """Never negative. A fraction keeps the `digits` that it was written with."""

    def __init__(self, exact: Exact, digits: str = "") -> None:
        self.exact, self.digits = exact, digits


class Name(Node):
    def __init__(self, key: str) -> None:
        self.key = key


class Labelled(Node):
    binding = LABEL

    def __init__(self, part: Node, label: str) -> None:
        self.parts, self.label = (part,), label


class Chain(Node):
    """Parts with signs of one binding between them. Being flat, a long sum needs no deep stack."""

    def __init__(self, parts: Sequence[Node], ops: Sequence[Op], place: Place = NOWHERE) -> None:
        self.parts, self.ops, self.binding, self.place = parts, ops, ops[0].binding, place


class Call(Node):
    """A function, a table, a minus sign or a `not`."""

    def __init__(self, op: Op, parts: Sequence[Node]) -> None:
        self.op, self.parts, self.binding = op, parts, op.binding


class If(Node):
    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts = parts


class Handful(Node):
    """Dice of one size. Its parts are their number, their sides, and each modifier's amount.

    Fudge dice have three sides, and an explosion has the amount 1. If all of its parts are
    written out, `hand` is what they come to.
    """

    def __init__(
        self, parts: Sequence[Node], modifiers: Sequence[Modifier], fudge: bool, place: Place
    ) -> None:
        self.parts, self.modifiers, self.fudge, self.place = parts, modifiers, fudge, place
        self.hand: Hand | None = None


def written(node: Node) -> int | None:
    """The whole number that a node is, if it is written out and needs no working."""
    if isinstance(node, Number):
        return None if node.digits else node.exact.numerator
    if isinstance(node, Call) and node.op is NEGATIVE and isinstance(node.parts[0], Number):
        return None if node.parts[0].digits else -node.parts[0].exact.numerator
    return None


def whole_number(number: int) -> Node:
    return Call(NEGATIVE, (Number(-number),)) if number < 0 else Number(number)


def unlabelled(node: Node) -> Node:
    while isinstance(node, Labelled):
        node = node.parts[0]
    return node


def walk(node: Node) -> Iterator[Node]:
    """Each node before its parts, from left to right."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(node.parts)


def substituted(node: Node, new: Mapping[str, Node]) -> Node:
    """With other trees in place of some names."""
    if not node.parts:
        return new.get(node.key, node) if isinstance(node, Name) else node
    other = copy(node)
    other.parts = [substituted(part, new) for part in node.parts]
    return other


def terms(node: Node, sign: int = 1) -> list[tuple[int, Node]]:
    """What is added, with 1, and taken away, with -1, through any brackets and labels."""
    node = unlabelled(node)
    if node.binding == SIGN:
        return terms(node.parts[0], -sign)
    if node.binding != SUM:
        return [(sign, node)]
    pairs = zip((PLUS, *node.ops), node.parts, strict=True)
    return [term for op, part in pairs for term in terms(part, -sign if op is MINUS else sign)]


def summed(signed: Sequence[tuple[int, Node]]) -> Node:
    (sign, first), *rest = signed
    first = first if sign > 0 else Call(NEGATIVE, (first,))
    ops = [PLUS if sign > 0 else MINUS for sign, _ in rest]
    return Chain([first, *(part for _, part in rest)], ops) if rest else first


def has_dice(node: Node) -> bool:
    return any(isinstance(each, Handful) for each in walk(node))


def is_test(node: Node) -> bool:
    return unlabelled(node).binding <= TEST


def extended(node: Node, term: tuple[int, Node]) -> Node:
    """With one more term added or taken away."""
    parts, ops = (node.parts, node.ops) if node.binding == SUM else ((node,), ())
    return Chain([*parts, term[1]], [*ops, PLUS if term[0] > 0 else MINUS])
