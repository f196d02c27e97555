"""What a game's rules are handed during play, and what they hand back."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rollsheet.dice.evaluation import NO_VALUES, Values
from rollsheet.dice.formulas import Formula
from rollsheet.dice.rolls import Roll, Source, Wanted, rolled, rolls_in
from rollsheet.dice.values import Value

from .asker import Asker
from .questions import Form
from .rulebook import Rulebook
from .state import State


class Outcome(NamedTuple):
    """What the log says about one action."""

    title: str
    detail: str = ""
    roll: Value | None = None
    verdict: str = ""
    success: bool | None = None
    rulings: tuple[str, ...] = ()

    @property
    def faces(self) -> list[int]:
        return [face for roll in rolls_in(self.roll) for face in roll.faces]


class Turn:
    """One action in progress: it asks, rolls, and moves the state on."""

    def __init__(
        self, state: State, form: Form, source: Source, book: Rulebook, stored: bool = False
    ) -> None:
        self.stored = stored  # It is a row of the log, and not something typed just now.
        self.keyed = stored  # Its formulas are spelled as they are stored.
        self.state = state
        self.form = form
        self.ask = Asker(form)
        self.book = book
        self.rolls: list[Roll] = []
        self.records: dict[str, str] = {}
        self.chance: Callable[[], Fraction] | None = None
        self.forecast = ""
        self.listing: Sequence[tuple[str, str]] = ()  # What the forecast lists, thing by thing.
        self._source = source

    def roll(self, label: str, dice: Formula, names: Values = NO_VALUES) -> Value:
        roll = self._source(Wanted(f"roll-{len(self.rolls)}", label, dice, names))
        self.rolls.append(roll)
        return rolled(roll)

    def expect(self, forecast: str, chance: Callable[[], Fraction] | None = None) -> None:
        """Say what the player should know beforehand. The chance is worked out only on request."""
        self.forecast, self.chance = forecast, chance

    def start_from(self, answers: Mapping[str, str]) -> None:
        """Answers that stand unless they are typed, even as blanks. The row then holds them all."""
        if not self.stored:
            self.form.given = {**answers, **self.form.given}

    def recorded(self, id: str, fact: Callable[[], str]) -> str:
        """A fact that nobody types and that the row keeps. Older rows have none."""
        self.records[id] = self.form.given.get(id, "") if self.stored else fact()
        return self.records[id]

    def add(self, key: str, amount: int) -> None:
        self.put(key, self.state.of(key) + amount)

    def put(self, key: str, amount: int) -> None:
        tally = {**self.state.tally, key: amount}
        if not amount:
            del tally[key]
        self.state = self.state._replace(tally=tally)

    def remember(self, memo: Mapping[str, str]) -> None:
        self.state = self.state._replace(memo=memo)
