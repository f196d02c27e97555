"""Reading a handful of dice, from its "d" on: the sides and the modifiers."""

import re
from collections.abc import Callable
from typing import NamedTuple, cast

from .hands import KEEPS, Hand, Kind, Modifier, die_with, hand_of
from .operations import EQUALS, SIGNS, Impossible
from .reader import Reader
from .tree import Handful, Node, Number, whole_number, written

TESTS = "<=|>=|!=|==|<>|[<>=≤≥≠]"
_TEST = re.compile(f" *({TESTS})")
_MINUS = re.compile("-(?=[0-9])")
# "!=" is a test. A "!!" is how other tools spell our one kind of explosion.
_MODIFIER = re.compile(
    r" *(k *[hl]|d *[hl]|k|r[or]|min|max|cs|r(?=[0-9<>=≤≥(]|$)|!(?!=[^=]))(?:(?<=!)!(?!=[^=]))?"
    r"|(d)(?=[0-9(])"
)
_SHORT = {"k": "kh", "d": "dl"}
# The order in which they act. Clamping before keeping gives the same as after.
_STAGES = {"ro": 0, "rr": 0, "!": 1, "min": 2, "max": 2, **dict.fromkeys(KEEPS, 2), "cs": 3}
_KEEP = "This must keep at least one die, and no more than it rolls."
ONE = Number(1)


class _Written(NamedTuple):
    modifier: Modifier
    amount: Node
    start: int
    end: int


def handful(read: Reader, count: Node, start: int, bracket: Callable[[], Node]) -> Handful:
    letter = read.next()
    if letter in ("%", "f"):
        read.at += 1
        sides: Node = Number(100 if letter == "%" else 3)
    else:
        given = bracket() if letter == "(" else read.number()
        sides = given or _needed(read, "A die needs its sides, as in d6.")
    found = []
    while match := read.take(_MODIFIER):
        found.append(_modifier(read, match, bracket))
    end = len(read.plain[: read.at].rstrip())
    node = Handful([count, sides], [], letter == "f", (read.text, start, end))
    if found:
        if len(found) > 1:
            _check_together(read, found)
        node.parts = [count, sides, *[each.amount for each in found]]
        node.modifiers = [each.modifier for each in found]
    try:
        _settle(node, read.plain[start] != "(")
    except Impossible as why:
        raise read.mistake(start, end, str(why)) from None
    return node


def _needed(read: Reader, cause: str) -> Node:
    raise read.missing(cause)


def _amount(read: Reader, bracket: Callable[[], Node]) -> Node | None:
    return bracket() if read.next() == "(" else read.number()


def _modifier(read: Reader, match: re.Match[str], bracket: Callable[[], Node]) -> _Written:
    start, word = match.start(1 if match[1] else 2), (match[1] or match[2]).replace(" ", "")
    if word == "r":
        one = "1" * (read.at == len(read.plain))
        raise read.mistake(
            start,
            read.at,
            "Some tools re-roll once, and others for as long as it takes.",
            read.meaning(start, read.at, f"ro{one}", "re-roll once"),
            read.meaning(start, read.at, f"rr{one}", "re-roll until it stops"),
        )
    kind, test = cast(Kind, _SHORT.get(word, word)), None
    if kind == "!":
        return _Written(Modifier(kind), ONE, start, read.at)
    if kind in ("ro", "rr", "cs"):
        test = SIGNS[sign[1]] if (sign := read.take(_TEST)) else EQUALS
    bare = read.next() != "("
    if kind in KEEPS:
        amount = _amount(read, bracket) or ONE
        if bare and written(amount) == 0 and kind.startswith("k"):
            raise read.mistake(start, read.at, _KEEP)
    else:
        minus = read.take(_MINUS)
        amount = _amount(read, bracket) or _needed(read, f"{kind} needs a number after it.")
        amount = whole_number(-size) if minus and (size := written(amount)) is not None else amount
    return _Written(Modifier(kind, test), amount, start, read.at)


def _check_together(read: Reader, found: list[_Written]) -> None:
    seen = set()
    for (kind, _), _, start, end in found:
        if (family := "re-roll" if kind in ("ro", "rr") else kind) in seen:
            hint = " One can cover several faces, as in ro<=2." if family == "re-roll" else ""
            raise read.mistake(start, end, f"These dice have their {family} already.{hint}")
        seen.add(family)
    ordered = sorted(found, key=lambda each: _STAGES[each.modifier.kind])
    if ordered != found:
        start, end = found[0].start, found[-1].end
        spelling = "".join(read.text[each.start : each.end].strip() for each in ordered)
        cause = (
            "Dice are re-rolled, then exploded, then kept, then counted. Write them in that order."
        )
        raise read.mistake(start, end, cause, read.meaning(start, end, spelling))


def _settle(node: Handful, bare_count: bool) -> None:
    """What is written out is checked now."""
    count, sides, *amounts = numbers = list(map(written, node.parts))
    if count == 0 and bare_count:
        raise Impossible("This must roll at least one die.")
    die = None if sides is None else die_with(sides, node.fudge)
    if count is None or die is None or None in numbers:
        if any(isinstance(part, Number) and part.digits for part in node.parts):
            raise Impossible("Dice take whole numbers only.")
        return
    node.hand = hand_of(node.modifiers, count, die, cast("list[int]", amounts))
    if amounts and count:
        _settle_keeps(node, node.hand, cast("list[int]", amounts))


def _settle_keeps(node: Handful, hand: Hand, amounts: list[int]) -> None:
    """A single drop is spelled as what it keeps. A computed keep of (0) gives 0."""
    keeps = [at for at, (kind, _) in enumerate(node.modifiers) if kind in KEEPS]
    for at in keeps:
        if not amounts[at] and node.modifiers[at].kind.startswith("k"):
            return
        if not hand.kept or amounts[at] > hand.number:
            raise Impossible(_KEEP)
    if len(keeps) == 1:
        parts, modifiers, at = list(node.parts), list(node.modifiers), keeps[0]
        if len(hand.kept) == hand.number:
            del parts[at + 2], modifiers[at]
        else:
            parts[at + 2] = Number(len(hand.kept))
            modifiers[at] = Modifier("kh" if hand.kept.start else "kl")
        node.parts, node.modifiers = parts, modifiers
