"""A built-in game with a table's own values, tables, counters and initiative added."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from rollsheet.rules.maker import Maker
from rollsheet.rules.own_names import known_as
from rollsheet.rules.state import State
from rollsheet.rules.stats import Section, stats_of
from rollsheet.rules.system import Rolled, System

from . import play
from .figures import Figures
from .reading import read

T = TypeVar("T")


class Housed:
    """The game's own hero, and the figures that follow from its sheet."""

    def __init__(self, game: System[Any], text: str, make: Maker) -> None:
        self.game, self.hero = game, game.create(make)
        stats = stats_of(game.sheet(self.hero, State()))
        outside = tuple((id, stat.label) for id, stat in stats.items())
        self.rules = read(text, outside, game.rounding(self.hero))
        self.figures = Figures(self.rules, make, stats, {})

    def sheet(self, state: State) -> list[Section]:
        sections = self.game.sheet(self.hero, state)
        known = {id: stat for id, stat in stats_of(sections).items() if id not in self.rules.values}
        return [*sections, *self.figures.sections(known, state)]

    @cached_property
    def odds(self) -> list[Rolled]:
        own = list(self.game.odds(self.hero))
        others = [each for each in own if each.id not in self.rules.values]
        return [*others, *self.figures.odds(others)]

    def over(self, games: Mapping[str, T], houses: Mapping[str, T]) -> dict[str, T]:
        """A house counter takes the place of the game's own of that name."""
        own = self.game.counters(self.hero)
        replaced = {known_as(name, own) for name in self.rules.counters}
        kept = {name: each for name, each in games.items() if name not in replaced}
        return kept | {known_as(name, own) or name: each for name, each in houses.items()}


def _of_the_hero(hook: Callable[..., T]) -> Callable[..., T]:
    return lambda housed, *rest: hook(housed.hero, *rest)


def housed(game: System[Any], text: str) -> System[Housed]:
    return game._replace(
        create=lambda make: Housed(game, text, make),
        sheet=Housed.sheet,
        odds=lambda each: each.odds,
        actions=lambda each: [*game.actions(each.hero), *play.actions(each.rules)],
        counters=lambda each: each.over(game.counters(each.hero), each.figures.counters()),
        maxima=lambda each: each.over(game.maxima(each.hero), each.figures.maxima()),
        objections=lambda each: [*game.objections(each.hero), *each.rules.objections],
        origins=lambda each: each.rules.origins,
        possible=_of_the_hero(game.possible),
        rounding=_of_the_hero(game.rounding),
        now=_of_the_hero(game.now),
        offers=_of_the_hero(game.offers),
    )
