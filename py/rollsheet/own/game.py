"""A whole game from its definition."""

import zlib
from collections.abc import Iterator
from functools import cached_property

from rollsheet.dice.formulas import Formula
from rollsheet.dice.names import Keys
from rollsheet.dice.tree import whole_number
from rollsheet.dice.values import Value, number
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import OWN
from rollsheet.rules.common_actions import ADJUSTED, adjust
from rollsheet.rules.maker import Maker
from rollsheet.rules.state import State
from rollsheet.rules.stats import Section, Stat
from rollsheet.rules.system import OTHER_TOTAL, Action, Rolled, System
from rollsheet.rules.turn import Outcome, Turn

from . import methods, play
from .definition import Definition
from .derived import first_text
from .figures import Figures, gift_to, gifted
from .reading import read

_HEADLINES = 3
_MOST_ADJUSTED = 1_000_000


class Hero:
    def __init__(self, rules: Definition, make: Maker) -> None:
        self.rules = rules
        self.gifts: dict[str, list[tuple[int, str]]] = {}
        for id, (label, options, gives) in rules.picks.items():
            ids = list(options)
            usual = make.varied(rules.origin(id), ids, with_real_dice=ids[0])
            chosen = make.player.pick(
                id,
                label,
                options,
                usual,
                varies=True,
                shapes_odds=True,
                gives=rules.gives_at_first[id],
            )
            for key, amount in gives[chosen].items():
                self.gifts.setdefault(key, []).append((amount, options[chosen]))
        typed = {
            id: number(make.player.number(id, *each, shapes_odds=True))
            for id, each in rules.numbers.items()
        }
        self.filled = methods.fill(rules, make)
        # A paper sheet's stats have what the picks gave them already.
        given = {} if make.copied_in else self.gifts
        self.numbers = {id: gifted(v, given.get(id, ())) for id, v in self.filled.levels.items()}
        self.numbers |= {id: gifted(value, self.gifts.get(id, ())) for id, value in typed.items()}
        self.numbers |= {id: self._granted(id) for id in rules.granted}
        self.figures = Figures(rules, make, self.known(State()), self.gifts)

    def _granted(self, id: str) -> Value:
        first, *rest = self.gifts.get(id, [(0, "no pick gives any")])
        return gifted(number(*first), rest)

    def known(self, state: State) -> dict[str, Stat]:
        rules, headlines = self.rules, list(self.rules.stats)[:_HEADLINES]
        return {
            id: Stat(
                id,
                rules.labels[id],
                value.plus(state.of(ADJUSTED + id), "adjusted"),
                checkable=id in rules.stats or id in rules.buttoned,
                headline=id in headlines,
            )
            for id, value in self.numbers.items()
        }

    def sheet(self, state: State) -> list[Section]:
        known, stats = self.known(state), self.rules.stats
        return [
            Section("Stats", [known[id] for id in stats], "rolled"),
            *self.figures.sections(known, state),
            Section("Numbers", [stat for id, stat in known.items() if id not in stats], "facts"),
        ]

    def _rolled(self) -> Iterator[Rolled]:
        """Stats that are bought have no odds, and nor has whatever follows from them."""
        rules, (levels, method, rolls) = self.rules, self.filled
        total = "total" if "total" not in rules.labels else OTHER_TOTAL
        if method.dice and method.prices:
            yield Rolled(total, "Points", method.dice, int(rolls[0]))
        elif method.dice:
            for (id, label), roll in zip(rules.stats.items(), rolls, strict=False):
                gift = gift_to(self.gifts, id)
                dice = Formula(method.dice.total).plus(gift) if gift else method.dice
                yield Rolled(id, label, dice, int(roll) + gift)
            best = sum(sorted(map(int, rolls))[-len(levels) :])
            yield Rolled(total, "Total", method.dice, best, "stat", len(rolls), len(levels))
        for id, value in self.numbers.items():
            if not (method.dice and id in levels):
                yield Rolled(id, rules.labels[id], Formula(whole_number(int(value))), kind="given")

    @cached_property
    def odds(self) -> list[Rolled]:
        rolled = list(self._rolled())
        return [*rolled, *self.figures.odds(rolled)]

    def adjust(self, turn: Turn) -> Outcome:
        def objection(stat: Stat, after: int) -> str:
            typed = self.rules.numbers.get(stat.id)
            if not typed or turn.stored:
                return ""
            own = after - gift_to(self.gifts, stat.id)
            outside = not typed.lowest <= own <= typed.highest
            return f"{stat.label} goes from {typed.lowest:,} to {typed.highest:,}." * outside

        stats = turn.book.stats(turn.state)
        numbers = {
            id: s for id, s in stats.items() if id not in self.rules.worded and not s.problem
        }
        if not numbers:
            raise Refusal("This character has no number to adjust.")
        return adjust(turn, numbers, objection, _MOST_ADJUSTED)

    def actions(self) -> list[Action]:
        return [*play.actions(self.rules), Action("adjust", "Adjust", self.adjust, rare=True)]

    def possible(self, state: State) -> bool:
        return state.tally.keys() <= {ADJUSTED + id for id in self.rules.labels}


def system(text: str) -> System[Hero]:
    rules = read(text, None, "down")
    game = rules.draft["game"][0]
    keys = Keys(table for table in rules.names.tables.values() if first_text(table) is None)
    return System(
        id=OWN,
        name=game["name"] or "Unnamed game",
        blurb=game["about"],
        hue=zlib.crc32(game["name"].encode()) % 360,
        package="",
        revision=1,
        create=lambda make: Hero(rules, make),
        sheet=Hero.sheet,
        odds=lambda hero: hero.odds,
        actions=Hero.actions,
        check="check" if rules.check else "roll",
        counters=lambda hero: hero.figures.counters(),
        maxima=lambda hero: hero.figures.maxima(),
        possible=Hero.possible,
        rounding=lambda _: rules.rounding,
        objections=lambda _: rules.objections,
        origins=lambda _: rules.origins,
        keys=keys,
    )
