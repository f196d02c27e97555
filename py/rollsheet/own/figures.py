"""One character's values and counters under a definition, as they stand in any state of play."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from rollsheet import limits
from rollsheet.dice.formulas import Formula, derivable, worked_out
from rollsheet.dice.handfuls import Handfuls
from rollsheet.dice.mistakes import NoValue
from rollsheet.dice.operations import Wording
from rollsheet.dice.rolls import Roll, Wanted, rolled, steady_faces, thrown
from rollsheet.dice.tree import Call, Name, substituted
from rollsheet.dice.values import Value
from rollsheet.errors import Refusal
from rollsheet.rules.common_actions import ADJUSTED
from rollsheet.rules.maker import Maker
from rollsheet.rules.state import State
from rollsheet.rules.stats import Section, Stat, Stats
from rollsheet.rules.system import Rolled
from rollsheet.text import name_id

from .definition import Definition

Gifts = Mapping[str, Sequence[tuple[int, str]]]  # What is added to each id, and by which option.
_DASH = Value(Wording("—"), "text", (), "—")
_KEPT = 2_000


class _Terms(dict[str, Value]):
    """Each stat as a term. One with no value fails only the formulas that come to it."""

    def __init__(self, stats: Stats) -> None:
        self._stats = stats

    def __contains__(self, _: object) -> bool:
        return True

    def __missing__(self, key: str) -> Value:
        if (stat := self._stats[key]).problem:
            raise NoValue(f"It needs {stat.label}, which has no value.")
        return stat.value.named(stat.label)


def gift_to(gifts: Gifts, id: str) -> int:
    return sum(amount for amount, _ in gifts.get(id, ()))


def gifted(value: Value, gifts: Iterable[tuple[int, str]]) -> Value:
    for amount, option in gifts:
        value = value.plus(amount, option)
    return value


def _why(refusal: Refusal) -> str:
    """Anything else is about the real dice that were given, and is not the value's fault."""
    if not (refusal.mistake or isinstance(refusal, NoValue)):
        raise refusal
    return refusal.mistake.cause if refusal.mistake else str(refusal)


class Figures:
    """`known` are the stats that the values stand on."""

    def __init__(self, rules: Definition, make: Maker, known: Stats, gifts: Gifts) -> None:
        self.rules, self._gifts, self._seed = rules, gifts, make.seed
        self._make: Maker | None = make
        self._rolls: dict[str, Roll] = {}
        self._faces = 0
        self._worked: dict[object, Stat] = {}
        self.start = dict(known)
        for id, each in rules.values.items():
            if each.handfuls and each.handfuls.places:
                self._throw_all(id, each.handfuls.only_dice)
        self._work(rules.order, self.start, State())
        self._make = None

    def _throw_all(self, id: str, dice: Handfuls) -> None:
        """So real dice are asked for in the file's order, wherever the formulas allow it."""
        wanted = set(dice.formula.needs)
        for key in reversed(self.rules.order if wanted else ()):
            if key in wanted and (handfuls := self.rules.values[key].handfuls):
                wanted.update(handfuls.formula.needs)
        self._work((key for key in self.rules.order if key in wanted), self.start, State())
        try:
            dice.exact(_Terms(self.start), partial(self._throw, id))
        except Refusal as refusal:
            _why(refusal)  # It is met again, and shown, when the value is worked out.

    def _throw(self, id: str, place: int, dice: Formula) -> Value:
        name, label = f"{self.rules.origin(id)}:{place}", self.rules.labels[id]
        first = self._rolls.get(name)
        if first and str(first.wanted.formula) == str(dice):
            return rolled(first)
        if not self._make:
            return rolled(self._thrown_again(Wanted(name, label, dice), first))
        if self._faces >= limits.CHARACTER_FACES:
            raise NoValue(f"One character can have at most {limits.CHARACTER_FACES:,} dice.")
        value = self._make.roll(name, label, dice, steady=True)
        self._rolls[name] = value.detail
        self._faces += len(value.detail.faces)
        return value

    def _thrown_again(self, wanted: Wanted, first: Roll | None) -> Roll:
        """Play has changed these dice. Each keeps the face that it had, and the seed gives more."""
        fresh, rounds = steady_faces(self._seed, wanted.name), iter(first.takes if first else ())

        def take(count: int, die: range) -> list[int]:
            was, faces, _ = next(rounds, (die, [], ()))
            kept = faces[:count] if was == die else []
            return kept + fresh(count, die)[len(kept) :]

        return thrown(wanted, take)

    def _work(self, ids: Iterable[str], stats: dict[str, Stat], state: State) -> None:
        """Adds those that are not there yet. What has not changed is not worked out again."""
        if len(self._worked) > _KEPT:
            self._worked = {}
        for id in (id for id in ids if id not in stats):
            handfuls, adjusted = self.rules.values[id].handfuls, state.of(ADJUSTED + id)
            key = (
                id,
                adjusted,
                *(stats[each].result for each in (handfuls.formula.needs if handfuls else ())),
            )
            stats[id] = self._worked[key] = self._worked.get(key) or self._stat(id, stats, adjusted)

    def _stat(self, id: str, stats: Stats, adjusted: int) -> Stat:
        rules, (label, handfuls, *_) = self.rules, self.rules.values[id]
        try:
            if not handfuls:
                raise NoValue("Its formula has a mistake in it.")
            exact = handfuls.exact(_Terms(stats), partial(self._throw, id))
        except Refusal as refusal:
            return Stat(id, label, _DASH, problem=_why(refusal))
        value = exact.rounded(rules.rounding)
        if id in rules.worded:
            return Stat(id, label, value)
        whole = gifted(value, self._gifts.get(id, ())).plus(adjusted, "adjusted")
        unrounded = exact.exact + whole.exact - value.exact
        return Stat(id, label, whole, exact=unrounded, checkable=id in rules.buttoned)

    def sections(self, known: Stats, state: State) -> list[Section]:
        """Text needs a row to itself, where a number has a tile."""
        rules, stats = self.rules, dict(known)
        self._work(rules.order, stats, state)
        usual, titles, in_rows = (
            "House values" if rules.house else "Values",
            dict[str, list[Stat]](),
            set(),
        )
        for id, each in rules.values.items():
            title = each.section or ("Details" if id in rules.worded else usual)
            titles.setdefault(title, []).append(stats[id])
            if id in rules.worded or each.for_a_counter:
                in_rows.add(title)
        return [
            Section(title, own, "facts" if title in in_rows else "derived")
            for title, own in titles.items()
        ]

    def counters(self) -> dict[str, int]:
        def start(formula: Formula | None) -> int:
            try:
                value = int(worked_out(formula, _Terms(self.start))) if formula else 0
            except Refusal:  # Its value shows why.
                return 0
            return max(-limits.NUMBER, min(limits.NUMBER, value))

        return {
            name: start(each.start or each.maximum) for name, each in self.rules.counters.items()
        }

    def maxima(self) -> dict[str, str | Formula]:
        """A counter and a value of one name are shown as one."""
        return {
            name: most.root.key
            if isinstance(most.root, Name) and most.root.key == name_id(name)
            else most
            for name, (most, _) in self.rules.counters.items()
            if most
        }

    def odds(self, of: Sequence[Rolled]) -> Iterator[Rolled]:
        """Of the values that need nothing but these, as the sheet shows each."""
        rules = self.rules
        rounded = {
            each.id: Call(each.formula.total.op, [Name(each.id)])
            for each in of
            if each.kind == "derived" and isinstance(each.formula.total, Call)
        }
        formulas = {
            id: handfuls.formula
            for id in rules.order
            if id not in rules.worded and (handfuls := rules.values[id].handfuls)
        }
        known = dict(derivable(formulas, [each.id for each in of if each.id in self.start]))
        for id in filter(known.__contains__, rules.values):
            formula = Formula(substituted(known[id].total, rounded))
            amount = gift_to(self._gifts, id)
            yield Rolled(id, rules.labels[id], formula.plus(amount), kind="derived")
