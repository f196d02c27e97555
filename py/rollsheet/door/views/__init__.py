"""What the page draws, as JSON. js/views.d.ts describes the same shapes."""

from rollsheet.character.sheet import replay
from rollsheet.formats.fields import Json
from rollsheet.formats.records import Batch, Character, Record, Table

from .character import character_card, character_view
from .gm import batch_view, party_view, table_view


def view(record: Record) -> Json:
    if isinstance(record, Character):
        return character_view(replay(record))
    if isinstance(record, Table):
        return table_view(record)
    return batch_view(record) if isinstance(record, Batch) else party_view(record)


def card(record: Record) -> Json:
    """What the library lists, which for a character is much less work than its view."""
    found: Json = (
        character_card(replay(record)) if isinstance(record, Character) else view(record)["card"]
    )
    return found
