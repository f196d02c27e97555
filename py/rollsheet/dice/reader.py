"""A place in a formula's text, with the numbers and the names that can be read from it."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from rollsheet import limits
from rollsheet.errors import Meaning, Refusal
from rollsheet.text import quoted

from .mistakes import mistake
from .names import Keys, Names, plain
from .operations import FUNCTIONS, TOO_BIG
from .printing import in_quotes
from .tree import Number

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")
_GROUPED = re.compile(rf"[1-9][0-9]{{0,2}}(?:,[0-9]{{3}})+(?![0-9])(?:\.[0-9]+)?|{_NUMBER.pattern}")
_GROUP = re.compile("[0-9],[0-9]{3}(?![0-9])")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"|[“„”]([^“”"]*)[“”"]')
_WORDS = re.compile(r"@?[^\W0-9](?:(?! (?:and|or|x) )[^-+*/()\[\],<>=!#≤≥≠\"]|-(?=[^\W0-9]))*")
_TRIED = 8  # Nearly every place that is tried is a name, unless the names were chosen to be slow.


class Reader:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.plain, self.names = text, plain(text), names
        self.at = 0
        self.in_function = False

    def next(self) -> str:
        """The next character that is not a space. At the end there is none."""
        while (sign := self.plain[self.at : self.at + 1]) == " ":
            self.at += 1
        return sign

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.plain, self.at):
            self.at = found.end()
        return found

    def mistake(self, start: int, end: int, cause: str, *meanings: Meaning) -> Refusal:
        return mistake((self.text, start, end), cause, meanings)

    def meaning(self, start: int, end: int, spelling: str, words: str = "") -> Meaning:
        return Meaning(self.text[:start] + spelling + self.text[end:], words)

    def missing(self, cause: str, start: int | None = None) -> Refusal:
        """Something else should come next. At the end of the text, it may be about to."""
        sign, at = self.next(), self.at
        if sign.isnumeric() and not "0" <= sign <= "9":
            return self.mistake(
                at, at + 1, f"This has the sign {sign} in it. Use plain digits only."
            )
        start = at if start is None else start
        end = start + (start < len(self.text))
        return mistake((self.text, start, end), cause, unfinished=not sign)

    def number(self) -> Number | None:
        """Between a function's brackets, a comma can only separate."""
        start = self.at
        if not (found := (_NUMBER if self.in_function else _GROUPED).match(self.plain, start)):
            return None
        self.at = found.end()
        if self.in_function and found[0][0] == "0" and _GROUP.match(self.plain, start - 2):
            raise self.mistake(start - 1, self.at, "In a function, write a number with no commas.")
        if not (number := _number(found[0])):
            raise self.mistake(start, self.at, TOO_BIG)
        return number

    def quoted_name(self) -> str:
        start = self.at
        if not (found := _QUOTED.match(self.text, start)):
            self.at = len(self.text)
            raise self.missing("This quotation mark is never closed.", start)
        self.at, name = found.end(), found[2] or (found[1] or "").replace('""', '"')
        if not (key := self.names.find(name)):
            raise self.unknown(name, start, self.at)
        return key

    def longest_name(self) -> tuple[str, int] | None:
        """The key of the longest known name that starts here, and where that ends."""
        if not self.names.pairs:
            return None
        text, start = self.text, self.at
        ends = [
            end
            for end in self.names.ends(text, start)
            if text[end - 1] != " " and not _in_a_word(text[end : end + 1])
        ]
        for end in reversed(ends[-_TRIED:]):
            if key := self.names.find(text[start:end]):
                return key, end
        return None

    def unexpected(self) -> Refusal:
        """For whatever stands where a number, dice or a name should."""
        start = self.at
        if not (found := _WORDS.match(self.plain, start)) or self.next().isnumeric():
            return self.missing("A number, dice or a bracket should come here.")
        name = self.text[start : found.end()].rstrip()
        if name.lower().startswith("if "):
            return self.mistake(start, start + 2, "Write a condition as if(test, then, otherwise).")
        if name.lower() in (*FUNCTIONS, "if"):
            self.at = found.end()
            return self.missing(f"{name.lower()} needs brackets, as in {name.lower()}(…).")
        return self.unknown(name, start, start + len(name))

    def unknown(self, name: str, start: int, end: int) -> Refusal:
        from .nearest import nearest  # noqa: PLC0415 (difflib is slow to load)

        called = self.plain[end:].lstrip().startswith("(")
        functions = [*FUNCTIONS, "if", *(table.shown for table in self.names.tables.values())]
        known = functions if called else [spelling for spelling, _ in self.names.pairs]
        cause = f"There is no {'function' if called else 'name'} {quoted(name)} here."
        if not known and not isinstance(self.names, Keys):
            cause += " Try 3d6+2, d100 or 4d6kh3."
        if not (near := nearest(name, known)):
            return self.mistake(start, end, cause)
        spelling = near if called or near[0].isalpha() or near[0] == "@" else in_quotes(near)
        return self.mistake(start, end, cause, self.meaning(start, end, spelling))


@lru_cache(maxsize=256)
def _number(typed: str) -> Number | None:
    """None if it is too big."""
    digits = typed.replace(",", "")
    exact = Fraction(digits) if "." in digits else int(digits)
    if exact.numerator >= limits.VALUE or exact.denominator >= limits.VALUE:
        return None
    return Number(exact.numerator) if exact.denominator == 1 else Number(exact, digits)


def _in_a_word(sign: str) -> bool:
    return sign.isalnum() or sign == "_" or (sign > "~" and unicodedata.category(sign)[0] == "M")
