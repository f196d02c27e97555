"""The names that a formula may use, however they are typed."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property

from .operations import Op, table

_SIGNS = dict(zip("×·∙⋅÷−–—‐‑‒", "****/------", strict=True))
_BETWEEN_WORDS = re.compile(r"[ _]|(?<=[^\W0-9])-(?=[^\W0-9])")


def _plain_sign(sign: str) -> str:
    """A superscript, a ½ and the like stay as they are, so that none is read as other digits."""
    if unicodedata.decomposition(sign).startswith(("<super>", "<sub>")):
        return sign
    if sign.isnumeric() and not sign.isdecimal():
        return sign
    usual = unicodedata.normalize("NFKC", sign).lower()
    return _SIGNS.get(usual, usual) if len(usual) == 1 else sign


def plain(text: str) -> str:
    """In lower case and with the usual signs. Each character keeps its place."""
    return text.lower() if text.isascii() else "".join(map(_plain_sign, text))


def _spelling(text: str) -> str:
    caseless = unicodedata.normalize("NFD", plain(text)).casefold()
    return " ".join(caseless.replace("’", "'").split())


class Names:
    """From pairs of a spelling and a key. Where two are spelled alike, the earlier wins."""

    def __init__(
        self, pairs: Iterable[tuple[str, str]] = (), tables: Mapping[str, Mapping[int, int]] = {}
    ) -> None:
        self._pairs = pairs
        self.tables: dict[str, Op] = {name: table(name, rows) for name, rows in tables.items()}

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Read only once a formula turns out to need them."""
        return [*self._pairs, *((name, name) for name in self.tables)]

    @cached_property
    def _keys(self) -> tuple[dict[str, str], dict[str, str]]:
        """By each spelling, and by the same with nothing between its words."""
        exact = {_spelling(text): key for text, key in reversed(self.pairs)}
        return exact, {_BETWEEN_WORDS.sub("", text): key for text, key in exact.items()}

    @cached_property
    def longest(self) -> int:
        return max(map(len, self._keys[0]), default=0)

    def find(self, typed: str) -> str | None:
        text, (exact, joined) = _spelling(typed), self._keys
        return exact.get(text) or joined.get(_BETWEEN_WORDS.sub("", text))


class Keys(Names):
    """For a stored formula, whose quotes hold keys. So renaming a stat changes no earlier roll."""

    def find(self, typed: str) -> str | None:
        return typed


NO_NAMES, KEYS = Names(), Keys()
