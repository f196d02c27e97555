"""One character's game, as its actions and its sheet see it in any state of play."""

from collections.abc import Callable, Iterator, Mapping

from rollsheet import limits
from rollsheet.dice.formulas import Formula, parse, worked_out
from rollsheet.dice.names import KEYS, Keys, Names
from rollsheet.dice.printing import in_quotes
from rollsheet.dice.tree import has_dice
from rollsheet.dice.values import Value, number
from rollsheet.errors import Refusal
from rollsheet.formats.writing import Counter, Line
from rollsheet.text import quoted

from .line_kinds import formula_places, level_of
from .questions import Question
from .state import State
from .stats import Section, Stat, stats_of, term

LINE, COUNTER = "line:", "counter:"  # The start of such a name's key. A stat's key is its id.
_KEPT = 3
_Worked = tuple[object, list[Section], dict[str, Stat], dict[str, str]]


class Rulebook:
    def __init__(
        self,
        questions: Mapping[str, Question] = {},
        sheet: Callable[[State], list[Section]] = lambda _: [],
        counters: Callable[[], Mapping[str, Counter]] = dict,
        payers: Mapping[str, str] = {},
        rounding: str = "down",
        keys: Keys = KEYS,
        paired: Callable[[], Mapping[str, str]] = dict,
    ) -> None:
        """`paired` gives any stat that one of the game's counters is shown as one with."""
        self.keys, self._paired = keys, paired
        self.questions, self.payers, self.rounding = questions, payers, rounding
        self.starting_counters, self._sheet = counters, sheet
        self._names: tuple[State, Names] | None = None
        self._worked: tuple[_Worked, ...] = ()

    def unplayed(self) -> State:
        """With the settings that play starts from, and nothing written."""
        return State(
            settings={id: q.answer for id, q in self.questions.items() if q.timing == "play"}
        )

    def _work(self, state: State) -> _Worked:
        key = state.tally, state.settings
        for known in self._worked:
            if known[0] == key:
                return known
        sections = [section for section in self._sheet(state) if section.stats]
        stats = stats_of(sections)
        checkable = {id: stat.label for id, stat in stats.items() if stat.checkable}
        self._worked = (found := (key, sections, stats, checkable), *self._worked[:_KEPT])
        return found

    def sections(self, state: State) -> list[Section]:
        return self._work(state)[1]

    def stats(self, state: State) -> dict[str, Stat]:
        return self._work(state)[2]

    def checkable(self, state: State) -> dict[str, str]:
        """The stats that a line can be based on, with their labels."""
        return self._work(state)[3].copy()

    def names(self, state: State) -> Names:
        def spellings() -> Iterator[tuple[str, str]]:
            stats = self.stats(state)
            yield from ((stat.label, id) for id, stat in stats.items())
            yield from ((id, id) for id in stats)
            yield from ((name, COUNTER + name) for name in state.counters)
            yield from ((name, LINE + name) for name in state.lines)

        known = self._names
        if not known or known[0] is not state:
            known = self._names = state, Names(spellings(), self.keys.tables.values())
        return known[1]

    def formula(self, stored: str) -> Formula:
        return parse(stored, self.keys, self.rounding)

    def values(self, formula: Formula, state: State) -> dict[str, Value]:
        """Of each name in it."""
        return {key: self._value(key, state) for key in formula.needs}

    def worked_out(self, formula: Formula, state: State) -> Value:
        """Of a formula with no dice."""
        return worked_out(formula, self.values(formula, state))

    def _value(self, key: str, state: State) -> Value:
        name = key.partition(":")[2]
        if key.startswith(COUNTER) and name in state.counters:
            return number(state.counters[name].value).named(name)
        if key.startswith(LINE) and name in state.lines:
            if (level := level_of(state.lines[name].text)) is None:
                why = f"{name} has no level to roll with. Change its line to a whole number first."
                raise Refusal(why)
            return number(level).named(name)
        if key not in self.stats(state):
            raise Refusal(f"There is no name {quoted(name or key)} here.")
        return term(self.stats(state)[key])

    def spelled(self, stored: str, state: State) -> str:
        """A stored formula for people, even if a name in it is gone."""
        if '"' not in stored:
            return stored
        formula, stats = self.formula(stored), self.stats(state)
        return formula.spelled(
            {
                key: number(0).named(stats[key].label if key in stats else key.split(":", 1)[-1])
                for key in formula.needs
            }
        )

    def dice_of(self, line: Line, state: State) -> str:
        """A line's own formula or, failing that, any dice in its text."""
        return line.roll or self.dice_in(line.text, state)[1]

    def dice_in(self, text: str, state: State) -> tuple[str, str, str]:
        """The text before the longest formula in it, that formula as stored, and the text after."""
        for start, end in formula_places(text):
            try:
                formula = parse(text[start:end], self.names(state), self.rounding).tidied
            except Refusal:
                continue
            if has_dice(formula.root):
                return text[:start], str(formula), text[end:]
        return text, "", ""

    def maximum(self, counter: Counter, state: State) -> int | None:
        """None if it has none, or if what it needs is gone."""
        if not counter.max:
            return None
        formula = self.formula(counter.max)
        try:
            most = int(self.worked_out(formula, state))
        except Refusal:
            return None
        return most if abs(most) <= limits.NUMBER else None

    def maxima(self, state: State) -> dict[str, int]:
        found = ((name, self.maximum(each, state)) for name, each in state.counters.items())
        return {name: most for name, most in found if most is not None}

    def stat_behind(self, counter: Counter, state: State) -> str:
        """The stat that the game gave it as a maximum. One merely sized by Body is not Body."""
        stat = self._paired().get(counter.base, "")
        return stat if counter.max == in_quotes(stat) and stat in self.stats(state) else ""
