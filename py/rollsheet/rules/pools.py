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
    """One or more pools, in which a point buys a level."""

    pools: tuple[Pool, ...]
    low: int
    cap: int
    one_at_cap: bool = False

    def left(self, pool: Pool, levels: Mapping[str, int]) -> int:
        return pool.points - sum(levels[stat] for stat in pool.stats)

    def unspent(self, levels: Mapping[str, int]) -> int:
        return sum(self.left(pool, levels) for pool in self.pools)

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
            for *_, stat in turns[: max(0, -self.left(pool, levels))]:
                levels[stat] -= 1
        return levels

    def spread(self, seed: str, favoured: Collection[str] = ()) -> dict[str, int]:
        """Spend every point, in proportion to an appetite that each stat draws from the seed."""
        levels: dict[str, int] = {}
        for pool in self.pools:
            appetite = {stat: _appetite(seed, stat, stat in favoured) for stat in pool.stats}
            keenest = max(appetite, key=appetite.__getitem__)
            bids = sorted(
                ((2 * step + 1) * 1_000_000 // appetite[stat], stat)
                for stat in pool.stats
                for step in range(self.cap - self.low - (self.one_at_cap and stat != keenest))
            )
            won = [stat for _, stat in bids[: pool.points - self.low * len(pool.stats)]]
            levels |= {stat: self.low + won.count(stat) for stat in pool.stats}
        return levels


def _appetite(seed: str, stat: str, favoured: bool) -> int:
    """The sum of two draws, so that middling levels are the commonest."""
    first, second = divmod(draw(seed, f"appetite/{stat}", 600 * 600), 600)
    return 1600 + first if favoured else 200 + first + second
