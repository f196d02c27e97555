"""What the page draws, with all that it may offer worked out here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet.character.sheet import replay
from rollsheet.formats.records import Batch, Character, Record, Table

from .batch import batch_view
from .character import character_card, character_view
from .party import party_view
from .table import table_view

if TYPE_CHECKING:
    from rollsheet.door import shapes


def view(record: Record) -> shapes.View:
    if isinstance(record, Character):
        return character_view(replay(record))
    if isinstance(record, Table):
        return table_view(record)
    return batch_view(record) if isinstance(record, Batch) else party_view(record)


def card(record: Record) -> shapes.Card:
    """What the library lists, which for a character is much less work than its view."""
    return character_card(replay(record)) if isinstance(record, Character) else view(record)["card"]
