"""One combatant: a copy of a sheet, and what the GM has marked beside it."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from rollsheet.character import health
from rollsheet.character.checks import rolled
from rollsheet.character.health import Track, Tracks
from rollsheet.character.sheet import Sheet
from rollsheet.dice.hands import die_name
from rollsheet.dice.rolls import rolls_in, seeded
from rollsheet.errors import Refusal
from rollsheet.formats.arrivals import Side
from rollsheet.formats.log_rows import Row
from rollsheet.rules.common_actions import INITIATIVE

USUAL_DICE = "1d20"  # For a game with no initiative of its own.


class Group(NamedTuple):
    """Those who came from one party, batch or line of extras."""

    side: Side
    name: str
    source: str = ""  # The id of the party, the batch or the saved character.


class Initiative(NamedTuple):
    """How it is rolled. With no `rule`, `dice` are all there is to it."""

    dice: str = USUAL_DICE
    rule: str = ""


def initiative_of(sheet: Sheet) -> Initiative:
    """A formula that fails for this sheet must not keep them out of the fight."""
    if INITIATIVE not in sheet.actions:
        return Initiative()
    try:
        outcome = rolled(sheet, sheet.state, Row(INITIATIVE), seeded(""))
    except Refusal:
        return Initiative()
    wanted = rolls_in(outcome.roll)[0].wanted
    rule = wanted.spelled + ", a house rule" * any("house rule" in r for r in outcome.rulings)
    dice = Counter(map(die_name, wanted.formula.dice or ())).items()
    return Initiative("+".join(f"{n}{die}" for die, n in dice) or USUAL_DICE, rule)


class Combatant(NamedTuple):
    name: str
    group: Group
    sheet: Sheet | None
    own: Tracks  # As the sheet has them. The first is health.
    rolls: Initiative
    row: int = 0  # In their batch.
    renamed: bool = False  # By the GM, in this fight.
    initiative: int = 0
    down: bool = False
    marked: Mapping[str, Track] = {}  # Those that the GM has otherwise.
    disputed: frozenset[str] = frozenset()  # Marked, and a later link did not agree.

    @property
    def tracks(self) -> Tracks:
        return {**self.own, **self.marked}

    @property
    def health(self) -> Track:
        name = next(iter(self.own))
        return self.marked.get(name) or self.own[name]

    @property
    def theirs(self) -> list[Track]:
        """The player's own figures, where those are not the GM's."""
        return [track for name, track in self.own.items() if name in self.disputed]

    @property
    def in_words(self) -> str:
        return health.in_words(self.tracks, self.down)

    @property
    def reminders(self) -> list[str]:
        """What the game says of their counters as they stand."""
        if not self.sheet:
            return []
        remind = self.sheet.system.reminder
        said = (remind(t.base, t.value, t.maximum) for t in self.tracks.values() if t.maximum)
        return list(filter(None, said))

    def marking(self, tracks: Mapping[str, Track]) -> "Combatant":
        marked = {name: track for name, track in tracks.items() if track != self.own[name]}
        return self._replace(marked=marked, disputed=self.disputed.intersection(marked))

    def after(self, before: Track) -> "Combatant":
        """Running out of health brings them down, and getting some back brings them up."""
        now = self.health
        fell = now.spent and now.taken > before.taken
        return self._replace(down=now.spent) if fell or now.spent != before.spent else self

    def with_track(self, track: Track) -> "Combatant":
        return self.marking({**self.marked, track.name: track}).after(self.health)

    def with_sheet(self, sheet: Sheet) -> "Combatant":
        """What the GM has marked stays, as damage taken. The rest follows the new sheet."""
        own = health.tracks(sheet.book, sheet.state)
        marked = {
            name: own[name].damaged(track.taken - own[name].taken)
            for name, track in self.marked.items()
            if name in own
        }
        new = self._replace(sheet=sheet, own=own, rolls=initiative_of(sheet))
        return new._replace(disputed=frozenset(marked)).marking(marked).after(self.health)
