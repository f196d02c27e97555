"""What a change needs from outside the rules. Randomness enters here, and nowhere below."""

import os
from typing import NamedTuple

from rollsheet.dice.draws import new_id
from rollsheet.dice.real_dice import Entered
from rollsheet.dice.rolls import Source, seeded
from rollsheet.formats.records import R, replaced
from rollsheet.formats.words import readable_seed
from rollsheet.text import typed_seed

from .inputs import Faces, as_typed, real_dice


class Occasion(NamedTuple):
    """The page brings its own, so that a tap can be replayed with the same dice."""

    entropy: str  # New seeds, ids and the dice of play all come from it.
    draft: str = ""  # The fingerprint of a version that nobody else has.
    by_taps: bool = False  # Points may be left over, between one tap and the next.

    def seed(self, typed: object) -> str:
        return typed_seed(as_typed(typed)) or readable_seed(self.entropy)

    def dice(self, faces: Faces | None) -> Source:
        """For play."""
        real = real_dice(faces)
        return Entered(real) if isinstance(real, dict) else real or seeded(self.entropy)

    def identified(self, record: R) -> R:
        """With an id, as everything that is saved has."""
        return record if record.id else replaced(record, id=new_id(self.entropy))


def fresh() -> Occasion:
    return Occasion(os.urandom(16).hex())
