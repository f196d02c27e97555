"""What an action in a fight is handed: the state to move on, its answers and its dice."""

from collections.abc import Iterable

from rollsheet import limits
from rollsheet.dice.rolls import Roll, Source, Wanted
from rollsheet.errors import Refusal
from rollsheet.rules.turn import Outcome, Turn
from rollsheet.text import listed, whole, words

from .combatants import Combatant
from .state import State

_NAMED = 4


class Step:
    def __init__(self, state: State, turn: Turn) -> None:
        self.state, self.turn, self.ask = state, turn, turn.ask
        self.parts: tuple[Outcome, ...] = ()

    def present(self, typed: str) -> int:
        if (who := whole(typed, "A combatant", 0, limits.COMERS)) not in self.state.order:
            raise Refusal("They are no longer in the fight, so nothing was changed.")
        return who

    def several(self, or_all: bool = False) -> dict[int, Combatant]:
        typed = words(self.ask.text("who", "Who", most=limits.CHOICE))
        if not (typed or or_all):
            raise Refusal("Tick at least one of them.", "who")
        chosen = map(self.present, typed) if typed else self.state.order
        return {who: self.state.everyone[who] for who in chosen}

    def one(self) -> tuple[int, Combatant]:
        who = self.present(self.ask.text("who", "Who", None))
        return who, self.state.everyone[who]

    def change(self, changed: dict[int, Combatant]) -> None:
        self.state = self.state.with_(changed)

    def dice_of(self, combatant: Combatant) -> Source:
        """For a roll on their sheet. Its dice go into this row of the fight's log."""

        def source(wanted: Wanted) -> Roll:
            self.turn.roll(f"{combatant.name}: {wanted.label}", wanted.formula, wanted.names)
            return self.turn.rolls[-1]

        return source


def names(combatants: Iterable[Combatant]) -> str:
    all = [each.name for each in combatants]
    return listed(
        all if len(all) <= _NAMED else [*all[: _NAMED - 1], f"{len(all) - _NAMED + 1} more"]
    )
