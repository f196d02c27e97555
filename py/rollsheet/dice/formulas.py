"""A formula: parsed once, and then asked for its value, its text or what it throws."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from math import ceil, floor

from rollsheet import limits
from rollsheet.errors import Refusal
from rollsheet.text import one_line

from . import tree
from .evaluation import Scope, Values, evaluator
from .hands import KEEPS
from .names import NO_NAMES, Keys, Names
from .operations import ROUNDINGS, TEST, TIMES, Op, table
from .parser import Parser
from .printing import Printer, stored
from .spans import Span, span_of
from .tree import Call, Chain, Handful, If, Labelled, Name, Node, Number
from .values import Value


class Formula:
    """`rounding` is for a roll's final fraction: "down", "up" or "nearest"."""

    def __init__(self, root: Node, comment: str = "", rounding: str = "down") -> None:
        self.root, self.comment, self.rounding = root, comment, rounding
        self.evaluate = evaluator(root)

    def __str__(self) -> str:
        """As it is stored."""
        return self._stored

    @cached_property
    def _stored(self) -> str:
        return self._commented(stored(self.root))

    def _commented(self, text: str) -> str:
        return f"{text} # {self.comment}" if self.comment else text

    def spelled(self, names: Values) -> str:
        """For people, with each name as its label."""
        if '"' not in str(self):
            return str(self)
        printer = Printer(lambda key: names[key].detail if key in names else key, spaced=True)
        return self._commented(printer.text(self.root))

    @cached_property
    def needs(self) -> tuple[str, ...]:
        """The keys of its names."""
        return tuple({node.key: 0 for node in tree.walk(self.root) if isinstance(node, Name)})

    @cached_property
    def tables(self) -> list[Op]:
        calls = (node for node in tree.walk(self.root) if isinstance(node, Call))
        return [call.op for call in calls if call.op.rows]

    def roll(self, scope: Scope) -> Value:
        value = self.evaluate(scope)
        return value if value.exact.denominator == 1 else value.rounded(self.rounding)

    def exact(self, names: Values) -> Value:
        """Of one that has no dice, and not yet rounded."""
        return self.evaluate(Scope(names, _no_dice))

    @cached_property
    def total(self) -> Node:
        """The tree of a roll's total, with its rounding."""
        return self.root if self.is_sum else Call(ROUNDINGS[self.rounding], (self.root,))

    def rounded(self, how: str) -> "Formula":
        return Formula(self.root, self.comment, how)

    def times(self, count: int) -> "Formula":
        return Formula(Chain([self.total, Number(count)], [TIMES]))

    @lru_cache(maxsize=32)  # noqa: B019  # A crowd that rolls at once shares one result.
    def plus(self, amount: int | str, why: str = "") -> "Formula":
        """With a labelled number or a name added. A test adds it to the side with the dice."""
        if not amount:
            return self
        if isinstance(amount, str):
            term: tuple[int, Node] = 1, Name(amount)
        else:
            term = 1 if amount > 0 else -1, Labelled(Number(abs(amount)), why)
        root = tree.unlabelled(self.root)
        if root.binding == TEST:
            left, right = root.parts
            if tree.has_dice(right) and not tree.has_dice(left):
                root = Chain([left, tree.extended(right, term)], root.ops)
            else:
                root = Chain([tree.extended(left, term), right], root.ops)
        elif tree.is_test(root):
            raise Refusal(f"This test has no one total to add {why or 'a stat'} to.")
        else:
            root = tree.extended(self.root, term)
        return Formula(root, self.comment, self.rounding)

    @cached_property
    def span(self) -> Span:
        """Of a roll's total, for a formula with no names."""
        return span_of(self.total)

    @property
    def low(self) -> int:
        return ceil(self.span.low)

    @property
    def high(self) -> int:
        return floor(self.span.high)

    @cached_property
    def dice(self) -> tuple[range, ...] | None:
        """Every die that it throws, if that does not depend on how any of them falls."""
        dice: list[range] = []
        for node in tree.walk(self.root):
            if isinstance(node, Handful | If):
                hand = node.hand if isinstance(node, Handful) else None
                if not hand or hand.again or hand.explodes:
                    return None
                dice += [hand.die] * hand.number
        return tuple(dice)

    @cached_property
    def _terms(self) -> tuple[list[tuple[int, Node]], int]:
        """Those that are not whole numbers, and the sum of those that are."""
        terms = [(sign, node, tree.written(node)) for sign, node in tree.terms(self.root)]
        others = [(sign, node) for sign, node, number in terms if number is None]
        return others, sum(sign * (number or 0) for sign, _, number in terms)

    @property
    def constant(self) -> int:
        return self._terms[1]

    @cached_property
    def shape(self) -> str:
        """What is physically thrown: the formula without the numbers and names that it adds."""
        thrown = [term for term in self._terms[0] if not isinstance(term[1], Name)]
        return stored(tree.summed(thrown)) if thrown else ""

    @cached_property
    def is_sum(self) -> bool:
        """It only adds up dice, some of them dropped, so any total in its span can come up."""
        hands = [node for _, node in self._terms[0] if isinstance(node, Handful)]
        kinds = {kind for hand in hands for kind, _ in hand.modifiers}
        all_dice = len(hands) == len(self._terms[0]) and bool(self.dice)
        return all_dice and kinds <= set(KEEPS)

    @cached_property
    def tidied(self) -> "Formula":
        """A bare sum of dice has one spelling, in which 11 + 3d6 is 3d6+11."""
        labelled = any(isinstance(node, Labelled) for node in tree.walk(self.root))
        if labelled or not self.is_sum or abs(self.constant) >= limits.VALUE:
            return self
        others, constant = self._terms
        last = [(1 if constant > 0 else -1, Number(abs(constant)))] if constant else []
        return Formula(tree.summed([*others, *last]), self.comment, self.rounding)


@lru_cache(maxsize=32)
def added(*parts: Formula) -> Formula:
    """The sum of one roll of each."""
    return Formula(tree.summed([(1, part.total) for part in parts]))


def _no_dice(count: int, die: range) -> list[int]:
    raise ValueError("A formula with dice has to be rolled.")


def worked_out(formula: Formula, names: Values) -> Value:
    """The total of one that has no dice."""
    return formula.roll(Scope(names, _no_dice))


def parse(text: str, names: Names = NO_NAMES, rounding: str = "down") -> Formula:
    """Each text with no names in it gives one shared object."""
    most = limits.STORED_FORMULA if isinstance(names, Keys) else limits.FORMULA
    if len(text) > most and len(text := one_line(text)) > most:
        raise Refusal(f"A formula can be at most {limits.FORMULA} characters long.")
    if names is NO_NAMES or isinstance(names, Keys):
        return _shared(text, names, rounding)
    try:
        return _shared(text, NO_NAMES, rounding)
    except Refusal:
        pass
    return _parsed(text, names, rounding)


def _parsed(text: str, names: Names, rounding: str) -> Formula:
    text = text.strip() if text.isascii() and text.isprintable() else one_line(text)
    if not text:
        raise Refusal("Type a formula, such as 3d6+2, d100 or 4d6kh3.")
    return Formula(*Parser(text, names).whole(), rounding)


_shared = lru_cache(maxsize=512)(_parsed)


def formulas(
    texts: Mapping[str, str], known: Iterable[str], tables: Mapping[str, Mapping[int, int]] = {}
) -> dict[str, Formula]:
    """A game's derived values, by id. Each may name those before it, and the `known` ids."""
    names = Names([(id, id) for id in (*known, *texts)], [table(t, t, tables[t]) for t in tables])
    return {id: _parsed(text, names, "down") for id, text in texts.items()}


def derivable(derived: Mapping[str, Formula], ids: Iterable[str]) -> Iterator[tuple[str, Formula]]:
    """One is left out if it needs what is missing, or if its id is taken."""
    known = set(ids)
    for id, formula in derived.items():
        if id not in known and known.issuperset(formula.needs):
            known.add(id)
            yield id, formula


def derive(
    derived: Mapping[str, Formula], of: Mapping[str, Value], labels: Mapping[str, str]
) -> dict[str, Value]:
    """Exact, and so is each as the later ones see it."""
    names, values = {id: value.named(labels[id]) for id, value in of.items()}, {}
    scope = Scope(names, _no_dice)
    for id, formula in derivable(derived, of):
        values[id] = value = formula.evaluate(scope)
        names[id] = value.named(labels[id])
    return values
