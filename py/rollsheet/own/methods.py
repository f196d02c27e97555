"""An own game's methods: reading each, and filling the stats by it."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rollsheet import limits
from rollsheet.dice.formulas import Formula, worked_out
from rollsheet.dice.names import Names
from rollsheet.dice.tree import has_dice, walk
from rollsheet.dice.values import Value, number
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import Row
from rollsheet.rules.asker import check_dependable
from rollsheet.rules.maker import Maker
from rollsheet.rules.pools import Budget, Pool
from rollsheet.rules.questions import Blank
from rollsheet.rules.system import METHOD
from rollsheet.text import whole, words

from .definition import Definition, Method, Place
from .derived import numeric

# The fields of each kind, with the one that it is known by first.
KINDS = {
    "dice": ("dice", "assign", "extra"),
    "values": ("values",),
    "points": ("points", "lowest", "highest", "cost"),
}
LEVEL = "@level"
_MOST_EXTRA = 20
_USUAL_LEVELS = 100


class _Reader:
    """One method's fields. Each refusal names its own."""

    def __init__(self, rules: Definition, row: Row) -> None:
        self.rules, self.row, self.field = rules, row, "kind"

    def text(self, field: str) -> str:
        self.field = field
        return self.row[field]

    def whole(self, field: str, low: int, high: int, usual: int) -> int:
        return whole(text, f"The {field}", low, high) if (text := self.text(field)) else usual

    def formula(self, field: str, *names: str, usual: str = "") -> Formula:
        known = Names([(name, name) for name in names], self.rules.names.tables.values())
        return numeric(self.rules, self.text(field) or usual, known)

    def dice(self) -> Method:
        check_dependable(dice := self.formula("dice"), "A method's dice")
        extra = self.whole("extra", 0, _MOST_EXTRA, 0)
        return Method(self.row["name"], dice, bool(self.row["assign"] or extra), extra)

    def values(self) -> Method:
        most, count = limits.TABLE_ROLL, len(self.rules.stats)
        values = [whole(word, "Each value", -most, most) for word in words(self.text("values"))]
        if not count <= len(values) <= count + _MOST_EXTRA:
            raise Refusal(f"This needs {count} values, one a stat, and has {len(values)}.")
        return Method(self.row["name"], values=values)

    def points(self) -> Method:
        low = self.whole("lowest", -limits.LEVELS, limits.TABLE_ROLL, 0)
        high = self.whole("highest", low, low + limits.LEVELS, low + _USUAL_LEVELS)
        if has_dice((cost := self.formula("cost", LEVEL, usual=LEVEL)).root):
            raise Refusal("A cost cannot have dice in it.")
        if (high - low) * len(list(walk(cost.root))) > limits.COST_STEPS:
            raise Refusal("This cost is too long for so many levels. Put it in a table.")
        prices = {
            level: int(worked_out(cost, {LEVEL: number(level).named("level")}))
            for level in range(low, high + 1)
        }
        for level, higher in pairwise(prices):
            if prices[higher] < prices[level]:
                raise Refusal(f"Level {higher} would cost less than level {level}.")
        if has_dice((points := self.formula("points")).root):
            check_dependable(points, "A pool's dice")
        fewest = points.low if has_dice(points.root) else int(worked_out(points, {}))
        if fewest < (needed := prices[low] * len(self.rules.stats)):
            raise Refusal(
                f"The lowest levels cost {needed}, and there may be only {fewest} points."
            )
        return Method(self.row["name"], points, prices=prices)


def read(rules: Definition) -> None:
    for at, id, row in rules.named_rows("methods", METHOD):
        reader = _Reader(rules, row)
        try:
            if not rules.stats or row["kind"] not in KINDS:
                raise Refusal("A method needs stats to fill, and dice, values or points.")
            kinds = {"dice": reader.dice, "values": reader.values, "points": reader.points}
            rules.methods[id] = kinds[row["kind"]]()
        except Refusal as refusal:
            rules.mistakes[Place("methods", at, reader.field)] = refusal
            rules.methods[id] = Method(row["name"])  # A table that has chosen it keeps that choice.
    if rules.stats and not rules.draft["methods"]:
        rules.mistakes[Place("stats", 0, "")] = Refusal("Stats need a method to fill them.")


class Filled(NamedTuple):
    levels: Mapping[str, Value]
    method: Method = Method("")
    rolls: Sequence[Value] = ()  # As they fell. For points, the pool.


def fill(rules: Definition, make: Maker) -> Filled:
    unfilled = Filled(dict.fromkeys(rules.stats, number(0, "no method")))
    if not rules.methods:
        return unfilled
    labels = {id: method.label for id, method in rules.methods.items()}
    id = make.table.pick(METHOD, "Method", labels, next(iter(labels)), compare=True)
    method, most = rules.methods[id], limits.TABLE_ROLL
    if not (method.dice or method.values):
        return unfilled
    if copied := make.copied({id: Blank(label, -most, most) for id, label in rules.stats.items()}):
        return Filled(copied)
    if not method.dice:
        values = [number(value, "placed") for value in method.values]
        return Filled(make.placed(rules.stats, values, rolled=False), method)
    if method.prices:
        return _bought(rules, make, method, method.dice)
    rolls = [make.roll(rules.origin(id), label, method.dice) for id, label in rules.stats.items()]
    extras = range(1, method.extra + 1)
    rolls += [make.roll(f"extra:{n}", f"Extra roll {n}", method.dice) for n in extras]
    in_order = dict(zip(rules.stats, rolls, strict=False))
    return Filled(make.placed(rules.stats, rolls) if method.assign else in_order, method, rolls)


def _bought(rules: Definition, make: Maker, method: Method, dice: Formula) -> Filled:
    pool = make.roll("pool:", "Points", dice) if has_dice(dice.root) else worked_out(dice, {})
    pools = (Pool("The pool", int(pool), tuple(rules.stats)),)
    origins = {id: rules.origin(id) for id in rules.stats}
    budget = Budget(pools, min(method.prices), max(method.prices), False, method.prices, origins)
    levels = make.player.spend(rules.stats, budget, make.seed)
    return Filled({id: number(level, "bought") for id, level in levels.items()}, method, [pool])
