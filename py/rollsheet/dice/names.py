"""The names that a formula may use, however they are typed."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from .operations import Op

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


@lru_cache(maxsize=1024)
def _letters(sign: str) -> str:
    """What is left of one character in every spelling of a name."""
    return "".join(c for c in _spelling(sign) if c not in "_-" and not unicodedata.combining(c))


Trie = dict[str, "Trie"]  # A name ends where there is a blank key.


class Names:
    """From pairs of a spelling and a key. Where two are spelled alike, the earlier wins."""

    def __init__(self, pairs: Iterable[tuple[str, str]] = (), tables: Iterable[Op] = ()) -> None:
        self._pairs = pairs
        self.tables = {table.spelling: table for table in tables}

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Read only once a formula turns out to need them."""
        return [*self._pairs, *((table.shown, key) for key, table in self.tables.items())]

    @cached_property
    def _keys(self) -> tuple[dict[str, str], dict[str, str]]:
        """By each spelling, and by the same with nothing between its words."""
        exact = {_spelling(text): key for text, key in reversed(self.pairs)}
        return exact, {_BETWEEN_WORDS.sub("", text): key for text, key in exact.items()}

    @cached_property
    def _trie(self) -> Trie:
        trie: Trie = {}
        for text in self._keys[0]:
            node = trie
            for letter in "".join(map(_letters, text)):
                node = node.setdefault(letter, {})
            node[""] = {}
        return trie

    def ends(self, text: str, start: int) -> Iterator[int]:
        """Where a name that starts there may end, so that `find` need not try every place."""
        node = self._trie
        for at in range(start, len(text)):
            for letter in _letters(text[at]):
                if letter not in node:
                    return
                node = node[letter]
            if "" in node:
                yield at + 1

    def find(self, typed: str) -> str | None:
        text, (exact, joined) = _spelling(typed), self._keys
        return exact.get(text) or joined.get(_BETWEEN_WORDS.sub("", text))


class Keys(Names):
    """For a stored formula, whose quotes hold keys. So renaming a stat changes no earlier roll."""

    def __init__(self, tables: Iterable[Op] = ()) -> None:
        super().__init__((), tables)
        self.pairs = []

    def find(self, typed: str) -> str | None:
        return typed


NO_NAMES, KEYS = Names(), Keys()
