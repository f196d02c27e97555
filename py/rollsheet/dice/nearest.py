"""The name that was probably meant. Only a mistake needs this, so it is imported late."""

from collections.abc import Sequence
from difflib import get_close_matches


def nearest(typed: str, known: Sequence[str]) -> str | None:
    spelled = {name.casefold(): name for name in reversed(known)}
    wanted = typed.casefold()
    begun = [name.casefold() for name in known if name.casefold().startswith(wanted)]
    close = begun if wanted[1:] and begun else get_close_matches(wanted, spelled, 1)
    return spelled[close[0]] if close else None
