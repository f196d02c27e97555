"""The name that was probably meant. Only a mistake needs this, so it is imported late."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import pairwise

_COMPARED = 12  # difflib takes milliseconds over two long names, and a game can have hundreds.


@lru_cache(maxsize=2048)
def _pairs(name: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {name} "))


def nearest(typed: str, known: Sequence[str]) -> str | None:
    spelled = {name.casefold(): name for name in reversed(known)}
    wanted = typed.casefold()
    if wanted[1:] and (begun := [name for name in known if name.casefold().startswith(wanted)]):
        return spelled[begun[0].casefold()]
    likely = sorted(spelled, key=lambda name: len(_pairs(name) ^ _pairs(wanted)))
    close = get_close_matches(wanted, likely[: _COMPARED if len(wanted) < 20 else 1], 1)
    return spelled[close[0]] if close else None
