"""Dice expressions as icepool dice. The page installs icepool when this is first imported."""

from functools import lru_cache

from icepool import Die

from rollsheet import limits
from rollsheet.errors import Refusal

from .chance import check_size, ways
from .expressions import Dice
from .sums import sum_of

# Beyond this many totals, icepool's pairwise sums are slower than counting.
_WIDE = 400


class TooWide(Refusal):
    """A sum of many wide dice, whose parts can still be shown."""


@lru_cache(maxsize=64)
def die_of(*dice: Dice) -> Die[int]:
    if len(dice) != 1:
        if sum(each.high - each.low for each in dice) > limits.ODDS_TOTALS:
            raise TooWide(f"A total is worked out for at most {limits.ODDS_TOTALS:,} outcomes.")
        return sum(map(die_of, dice), Die([0]))
    (only,) = dice
    check_size(only)
    return (
        Die(ways(only)) if only.high - only.low > _WIDE else sum_of(only.handfuls) + only.constant
    )
