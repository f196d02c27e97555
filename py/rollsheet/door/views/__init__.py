"""What the page draws, with all that it may offer worked out here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.character.sheet import replay
from rollsheet.formats.records import Batch, Character, Fight, Record, Table

from .character import character_card, character_view

if TYPE_CHECKING:
    from rollsheet.door import shapes


def view(record: Record) -> shapes.View:
    if isinstance(record, Character):
        return character_view(replay(record))
    if isinstance(record, Fight):
        from . import fight  # noqa: PLC0415 (a first sheet does not wait for it)

        return fight.fight_view(record)
    from . import batch, party, table  # noqa: PLC0415 (a first sheet does not wait for these)

    if isinstance(record, Table):
        return table.table_view(record)
    return batch.batch_view(record) if isinstance(record, Batch) else party.party_view(record)


def card(record: Record) -> shapes.Card:
    """What the library lists, which for a character is much less work than its view."""
    return character_card(replay(record)) if isinstance(record, Character) else view(record)["card"]
