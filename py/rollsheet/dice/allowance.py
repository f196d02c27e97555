"""The limit on counting odds."""

from rollsheet import limits
from rollsheet.errors import Refusal


class TooDear(Refusal):
    def __init__(self) -> None:
        super().__init__("Its exact odds would take too long. Try fewer or smaller dice.")


class Allowance:
    """What several counts may cost between them."""

    def __init__(self) -> None:
        self.left = limits.GAME_ODDS_STEPS

    def spend(self, cost: int) -> None:
        if cost > self.left:
            raise TooDear
        self.left -= cost
