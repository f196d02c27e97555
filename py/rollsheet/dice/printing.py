"""A tree as text, which reads back as the same tree."""

from collections.abc import Callable

from .hands import KEEPS, die_name
from .operations import AND, ATOM, EQUALS, TEST, Op
from .tree import Call, Chain, Handful, If, Labelled, Name, Node, Number, written


def in_quotes(key: str) -> str:
    return '"' + key.replace('"', '""') + '"'


def could_be_counted(node: Node) -> bool:
    """Several dice that some tools would test one by one, and others by their total."""
    return (
        isinstance(node, Handful)
        and written(node.parts[0]) != 1
        and all(modifier.kind in ("ro", "rr", "!") for modifier in node.modifiers)
    )


def is_a_face(dice: Node, number: Node) -> bool:
    face, sides = written(number), written(dice.parts[1])
    if face is None or not isinstance(dice, Handful):
        return False
    return -1 <= face <= 1 if dice.fudge else 1 <= face <= (sides or face)


class Printer:
    """By default it writes what is stored: no spaces, and each name as its key in quotes."""

    def __init__(self, name: Callable[[str], str] = in_quotes, spaced: bool = False) -> None:
        self._name, self._spaced = name, spaced

    def text(self, node: Node, needs: int = 0) -> str:
        return self._bare(node) if node.binding >= needs else f"({self._bare(node)})"

    def _bare(self, node: Node) -> str:
        if isinstance(node, Handful):
            return self._handful(node)
        if isinstance(node, Number):
            return node.digits or str(node.exact)
        if isinstance(node, Chain):
            return self._chain(node)
        if isinstance(node, Name):
            return self._name(node.key)
        if isinstance(node, Labelled):
            return f"{self.text(node.parts[0], ATOM)}[{node.label}]"
        if isinstance(node, Call) and node.binding < ATOM:
            return node.op.spelling + self.text(node.parts[0], node.binding + 1)
        assert isinstance(node, Call | If)
        arguments = (", " if self._spaced else ",").join([self.text(part) for part in node.parts])
        return f"{self._function(node.op) if isinstance(node, Call) else 'if'}({arguments})"

    def _function(self, op: Op) -> str:
        return op.spelling if not op.rows else op.shown if self._spaced else in_quotes(op.spelling)

    def _chain(self, node: Chain) -> str:
        first, *rest = node.parts
        doubtful = node.binding == TEST and could_be_counted(first) and is_a_face(first, rest[0])
        text = self.text(first, ATOM + 1 if doubtful else node.binding + 1)
        for op, part in zip(node.ops, rest, strict=True):
            spaced = self._spaced or op.binding <= AND or (op is EQUALS and text.endswith("!"))
            text += f" {op.spelling} " if spaced else op.spelling
            text += self.text(part, node.binding + 1)
        return text

    def _handful(self, node: Handful) -> str:
        if (hand := node.hand) and hand.number and not node.modifiers:
            return f"{hand.number}{die_name(hand.die)}"
        count, sides, *amounts = node.parts
        text = f"{self._amount(count, 1)}d{'F' if node.fudge else self._amount(sides, 1)}"
        for (kind, test), amount in zip(node.modifiers, amounts, strict=True):
            sign = test.spelling if test and (kind == "cs" or test is not EQUALS) else ""
            text += kind + sign + ("" if kind == "!" else self._amount(amount, kind in KEEPS))
        return text

    def _amount(self, node: Node, least: int) -> str:
        number = written(node) if isinstance(node, Number) else None
        return f"({self.text(node)})" if number is None or number < least else str(number)


stored = Printer().text
