"""From a formula's text to its tree, by the binding of its signs."""

import re

from rollsheet import limits
from rollsheet.errors import Meaning, Refusal
from rollsheet.text import counted, quoted

from . import notation
from .hands import TOO_MANY
from .names import NO_NAMES, Keys, Names
from .operations import DENIED, FUNCTIONS, LEAST, MOST, NEGATIVE, NOT, OR, SIGNS, TEST, Op, no_table
from .printing import could_be_counted, is_a_face
from .reader import Reader
from .tree import (
    Call,
    Chain,
    Handful,
    If,
    Labelled,
    Name,
    Node,
    has_dice,
    unlabelled,
    written,
)

_SIGN = re.compile(rf" *([-+*/]|{notation.TESTS}|(?:and|or|x)(?![^\W0-9]))")
_SIGNS_IN_FRONT = re.compile("[-+ ]+")
_NOT = re.compile(r" *not(?![^\W0-9])")
_D = re.compile(r" *d(?= *(?:[0-9%(f]|$))")
_FUNCTION = re.compile(f"({'|'.join(FUNCTIONS)}|if) *(?=[(])")
_OPENING = re.compile(" *(?=[(])")
# As a chat app or a spreadsheet would have it.
_PREAMBLE = re.compile("[/!.]r(?:oll)? |=")
_LABEL = re.compile(r" *\[([^\]]*)\]")


class Parser(Reader):
    def __init__(self, text: str, names: Names) -> None:
        super().__init__(text, names)
        self._depth = self._dice = 0
        self._has_labels = "[" in self.plain
        self._bracketed: Node | None = None
        self.named: list[tuple[str, int, int]] = []  # Each name's key, with its start and end.

    def whole(self) -> tuple[Node, str]:
        """With its comment."""
        if self.plain[0] in "/!.=":
            self.take(_PREAMBLE)
        tree = self._expression(OR)
        if not (sign := self.next()):
            return tree, ""
        if sign != "#":
            raise self.missing(_out_of_place(sign, self._after_a_name()))
        comment, times = self.text[self.at + 1 :].strip(), written(tree)
        if times and times > 0 and re.match(r"(?i)\(?[0-9]*d[0-9%f]", comment):
            repeated = Meaning(comment, counted(times, "throw"), times)
            raise self.mistake(self.at, self.at + 1, "Here, # starts a label.", repeated)
        return tree, comment

    def _after_a_name(self) -> bool:
        return bool(self.named) and not self.plain[self.named[-1][2] : self.at].strip()

    def _expression(self, least: int) -> Node:
        sign, start = self.next(), self.at
        node = self._denial() if sign == "n" and least <= NOT else None
        node = node or self._operand(sign)
        found = _SIGN.match(self.plain, self.at)
        while found and (binding := SIGNS[found[1]].binding) >= least:
            ops: list[Op]
            parts, ops = [node], []
            bare = binding == TEST and unlabelled(node) is not self._bracketed
            while found and (op := SIGNS[found[1]]).binding == binding:
                if binding == TEST and ops:
                    raise self.mistake(*found.span(1), "Join two tests with “and” or “or”.")
                self.at = found.end()
                ops.append(op)
                parts.append(self._expression(binding + 1))
                if found[1] == "x":
                    self._refuse_dice_after_x(parts, start, found)
                elif bare:
                    self._refuse_count_or_total(parts, start, found)
                found = _SIGN.match(self.plain, self.at)
            node = Chain(parts, ops, (self.text, start, self.at))
        return node

    def _refuse_dice_after_x(self, parts: list[Node], start: int, sign: re.Match[str]) -> None:
        if not has_dice(parts[-1]):
            return
        meanings = [self.meaning(*sign.span(1), "*", "multiply")]
        if not start and len(parts) == 2 and (times := written(parts[0]) or 0) > 1:
            meanings.insert(
                0, Meaning(self.text[sign.end() :].strip(), counted(times, "throw"), times)
            )
        raise self.mistake(
            *sign.span(1), "An x before dice may repeat them or multiply them.", *meanings
        )

    def _refuse_count_or_total(self, parts: list[Node], start: int, sign: re.Match[str]) -> None:
        dice, number = unlabelled(parts[0]), unlabelled(parts[1])
        if isinstance(dice, Handful) and could_be_counted(dice) and is_a_face(dice, number):
            end, label = sign.start(), self.text[dice.place[2] : sign.start()].strip()
            rest = self.text[sign.start(1) : self.at].replace(" ", "", 2)
            spelled = self.text[start : dice.place[2]]
            raise self.mistake(
                start,
                self.at,
                "Some tools test each of these dice, and others their total."
                + " Here, only the top face explodes." * self.plain[: dice.place[2]].endswith("!"),
                self.meaning(start, self.at, f"{spelled}cs{rest}{label}", "count those that pass"),
                self.meaning(start, end, f"({spelled}){label}", "test their total"),
            )

    def _denial(self) -> Node | None:
        """However many `not`s there are, they make at most two nodes."""
        nots = 0
        while _NOT.match(self.plain, self.at) and not self._known_name():
            self.take(_NOT)
            self.next()
            nots += 1
        if not nots:
            return None
        node = Call(DENIED, (self._expression(TEST),))
        return node if nots % 2 else Call(DENIED, (node,))

    def _operand(self, sign: str) -> Node:
        signs = sign in "-+" and self.take(_SIGNS_IN_FRONT)
        node = self._atom(self.next() if signs else sign)
        if self._has_labels and (label := self.take(_LABEL)):
            node = Labelled(node, self.text[slice(*label.span(1))].strip())
        return Call(NEGATIVE, (node,)) if signs and signs[0].count("-") % 2 else node

    def _atom(self, sign: str) -> Node:
        start = self.at
        if self.names is not NO_NAMES and (known := self._known_name()):
            key, self.at = known
            return self._named(key, start)
        if sign in ('"', "“", "„", "”"):
            return self._named(self.quoted_name(), start)
        node = self._bracket() if sign == "(" else self.number() or self._function()
        if not (d := _D.match(self.plain, self.at)):
            if not node:
                raise self.unexpected()
            return node
        self.at = d.end()
        dice = notation.handful(self, node or notation.ONE, start, self._bracket)
        self._dice += dice.hand.number if dice.hand else written(dice.parts[0]) or 0
        if self._dice > limits.DICE:
            raise self.mistake(start, self.at, TOO_MANY)
        return dice

    def _known_name(self) -> tuple[str, int] | None:
        """Notation wins over a name that is spelled like it."""
        if not (known := self.longest_name()):
            return None
        (key, end), start = known, self.at
        if key not in self.names.tables and self.plain[end:].lstrip().startswith(("(", "%")):
            return None
        return None if _is_notation(self.text[start:end]) else known

    def _named(self, key: str, start: int) -> Node:
        self.named.append((key, start, self.at))
        table = self.names.tables.get(key)
        if not table and isinstance(self.names, Keys) and _OPENING.match(self.plain, self.at):
            table = no_table(key, key, f"The table {quoted(key)} is no longer in this game.")
        if not table:
            return Name(key)
        if not self.take(_OPENING):
            name = table.shown
            raise self.missing(f"{name} is a table. Give it a number, as in {name}(3).")
        return self._call(table, table.shown, start)

    def _function(self) -> Node | None:
        found = self.take(_FUNCTION)
        return found and self._call(FUNCTIONS.get(found[1]), found[1], found.start())

    def _bracket(self) -> Node:
        (self._bracketed,), _ = self._within_brackets(False)
        return self._bracketed

    def _call(self, op: Op | None, name: str, start: int) -> Node:
        """With no `op`, it is an `if`, of which only one side is ever rolled."""
        parts, dice = self._within_brackets(True, alternatives=op is None)
        if op is None and len(parts) != 3:
            raise self.mistake(start, self.at, "if takes three things: if(test, then, otherwise).")
        if op and (len(parts) > 1) != (op is LEAST or op is MOST):
            wanted = "one number" if len(parts) > 1 else "two or more numbers, with commas between"
            raise self.mistake(start, self.at, f"{name} takes {wanted}.")
        self._dice = dice
        return Call(op, parts) if op else If(parts)

    def _within_brackets(self, commas: bool, alternatives: bool = False) -> tuple[list[Node], int]:
        """With the most dice that the formula can have rolled by their end."""
        opening, outside = self.at, self.in_function
        self._depth += 1
        if self._depth > limits.NESTING:
            cause = f"Brackets can be at most {limits.NESTING} deep."
            raise self.mistake(opening, opening + 1, cause)
        self.in_function = outside or commas
        parts: list[Node] = []
        counts: list[int] = []
        while not parts or (commas and self.next() == ","):
            self.at += 1
            self._dice = counts[0] if alternatives and counts else self._dice
            parts.append(self._expression(OR))
            counts.append(self._dice)
        if (sign := self.next()) in ("", "#"):
            raise self.missing("This bracket is never closed.", opening)
        if sign != ")":
            raise self.missing(_out_of_place(sign, self._after_a_name()))
        self.at += 1
        self._depth, self.in_function = self._depth - 1, outside
        return parts, max(counts)


def _is_notation(text: str) -> bool:
    if not re.match(r"(?i)[-+(.\d]|d *[0-9%f(]|not|\w+\(", text):
        return False  # Most names end here, with no search for what they might have meant.
    try:
        Parser(text, NO_NAMES).whole()
    except Refusal:
        return False
    return True


def _out_of_place(sign: str, after_a_name: bool) -> str:
    causes = {
        ")": "This bracket was never opened.",
        "[": "A label goes after a number or dice, and ends with ].",
        ",": "A comma belongs in a function. Write a fraction with a point, as in 1.5.",
    }
    if sign.isalnum() and after_a_name:
        return (
            "A sign such as + is missing. A name in dice needs brackets, as in (Level)d6, and a "
            "table goes in front, as in bonus(Might)."
        )
    if sign.isalnum() or sign in '("':
        return "A sign such as + is missing. Dice take kh, kl, dh, dl, !, ro, rr, min, max and cs."
    return causes.get(sign, f"The sign {sign} has no meaning here.")
