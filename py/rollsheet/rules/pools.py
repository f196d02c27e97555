"""Points to spend on stats: what is legal, and a plausible way to spend them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from rollsheet.dice.draws import draw
from rollsheet.errors import Refusal


class Pool(NamedTuple):
    label: str
    points: int
    stats: tuple[str, ...]


class Budget(NamedTuple):
    """One or more pools, in which a point buys a level unless there are `prices`."""

    pools: tuple[Pool, ...]
    low: int
    cap: int
    one_at_cap: bool = False
    prices: Mapping[int, int] = {}  # The whole price of a stat at each level.
    origins: Mapping[str, str] = {}  # What a stat's draws are named after, if not its id.

    def _price(self, level: int) -> int:
        return self.prices.get(level, level)

    def _step(self, level: int) -> int:
        """The price of the next level."""
        return self._price(level + 1) - self._price(level)

    def left(self, pool: Pool, levels: Mapping[str, int]) -> int:
        return pool.points - sum(self._price(levels[stat]) for stat in pool.stats)

    def spare(self, pool: Pool, levels: Mapping[str, int]) -> int:
        """What is left, as long as it could buy anything."""
        left = self.left(pool, levels)
        steps = (self._step(levels[stat]) for stat in pool.stats if levels[stat] < self.cap)
        return left if left > 0 and any(step <= left for step in steps) else 0

    def unspent(self, levels: Mapping[str, int]) -> int:
        return sum(self.spare(pool, levels) for pool in self.pools)

    def objection(self, levels: Mapping[str, int]) -> str:
        """Why these levels are illegal, if they are. Points may be left over while editing."""
        if not all(self.low <= level <= self.cap for level in levels.values()):
            return f"Each level must be from {self.low} to {self.cap}."
        if self.one_at_cap and list(levels.values()).count(self.cap) > 1:
            return f"Only one stat may be at {self.cap}."
        for pool in self.pools:
            if (left := self.left(pool, levels)) < 0:
                return (
                    f"{pool.label} has {pool.points} points, and that needs {pool.points - left}."
                )
        return ""

    def check(self, levels: Mapping[str, int]) -> None:
        if objection := self.objection(levels):
            raise Refusal(objection)

    def fitted(self, wanted: Mapping[str, int]) -> dict[str, int]:
        """The legal levels closest to these. Each stat gives up a point in turn, highest first."""
        levels: dict[str, int] = {}
        for pool in self.pools:
            for stat in pool.stats:
                cap = self.cap - (self.one_at_cap and self.cap in levels.values())
                levels[stat] = max(self.low, min(cap, wanted.get(stat, self.low)))
            turns = sorted(
                (turn, -levels[stat], at, stat)
                for at, stat in enumerate(pool.stats)
                for turn in range(levels[stat] - self.low)
            )
            left = self.left(pool, levels)
            for *_, stat in turns:
                if left < 0:
                    levels[stat] -= 1
                    left += self._step(levels[stat])
        return levels

    def spread(self, seed: str, favoured: Collection[str] = ()) -> dict[str, int]:
        """Buy all that can be, in proportion to an appetite that each stat draws from the seed."""
        levels: dict[str, int] = {}
        for pool in self.pools:
            appetite = {
                stat: _appetite(seed, self.origins.get(stat, stat), stat in favoured)
                for stat in pool.stats
            }
            keenest = max(appetite, key=appetite.__getitem__)
            bids = sorted(
                ((2 * step + 1) * 1_000_000 // appetite[stat], stat)
                for stat in pool.stats
                for step in range(self.cap - self.low - (self.one_at_cap and stat != keenest))
            )
            levels |= dict.fromkeys(pool.stats, self.low)
            left = self.left(pool, levels)
            for _, stat in bids:
                if (price := self._step(levels[stat])) <= left:
                    levels[stat] += 1
                    left -= price
                elif not self.prices:
                    break
        return levels


def _appetite(seed: str, stat: str, favoured: bool) -> int:
    """The sum of two draws, so that middling levels are the commonest."""
    first, second = divmod(draw(seed, f"appetite/{stat}", 600 * 600), 600)
    return 1600 + first if favoured else 200 + first + second
