"""What a game's rules are handed while they make a character."""

from collections.abc import Mapping, Sequence

from rollsheet.dice.draws import draw_one
from rollsheet.dice.formulas import Formula
from rollsheet.dice.rolls import Roll, Source, Wanted, rolled
from rollsheet.dice.values import Value, number

from .asker import Asker
from .questions import Blank, Form


class Maker:
    """Rolls named dice and asks questions, of the table or of the player."""

    def __init__(self, seed: str, form: Form, source: Source, real: bool, revision: int) -> None:
        self.seed = seed
        self.real_dice = real
        self.revision = revision
        self.table = Asker(form, "table")
        self.table_for_play = Asker(form, "table", "play")
        self.table_at_any_time = Asker(form, "table", "revision")
        self.player = Asker(form)
        self.copied_in = False
        self.rolls: list[Roll] = []
        self._labeller = Asker(form, "table", "free")
        self._form = form
        self._source = source

    def roll(self, name: str, label: str, dice: Formula, steady: bool = False) -> Value:
        roll = self._source(Wanted(name, label, dice, steady=steady))
        self.rolls.append(roll)
        return rolled(roll)

    def given(self, id: str) -> bool:
        """Whether a question has an answer, for two whose limits depend on each other."""
        return bool(self._form.given.get(id))

    def varied(self, name: str, options: Sequence[str], with_real_dice: str) -> str:
        """A default that varies with the seed. Someone who rolled by hand gets no surprises."""
        return with_real_dice if self.real_dice else draw_one(self.seed, f"default/{name}", options)

    def copied(self, blanks: Mapping[str, Blank]) -> dict[str, Value]:
        """Empty, unless the player has typed these from a paper sheet. Then roll none of them."""
        self.copied_in = bool(levels := self.player.copied(blanks))
        return {id: number(level, "copied in") for id, level in levels.items()}

    def placed(
        self, stats: Mapping[str, str], rolls: Sequence[Value], rolled: bool = True
    ) -> dict[str, Value]:
        """As the player arranges them. At first the best are kept, in the order that they fell."""
        totals = [int(roll) for roll in rolls]
        best_first = sorted(range(len(rolls)), key=lambda position: -totals[position])
        taken = self.player.arrange(dict(stats), totals, sorted(best_first[: len(stats)]), rolled)
        return {id: rolls[position] for id, position in zip(stats, taken, strict=True)}

    def labels(self, stats: Mapping[str, str], removed: Sequence[str]) -> dict[str, str]:
        """The stats that are left, under the names that the table gives them."""
        labels = {
            id: self._labeller.text(
                f"label.{id}", label, label, group="Rename", hidden=id in removed
            )
            for id, label in stats.items()
        }
        return {id: label for id, label in labels.items() if id not in removed}
