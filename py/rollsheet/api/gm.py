"""A GM's table and a batch of NPCs, as the library hands them out."""

from collections.abc import Iterable, Iterator

from rollsheet.character import editing
from rollsheet.formats import records
from rollsheet.formats.ancestry import descended
from rollsheet.gm import batches, tables
from rollsheet.rules.questions import FAVOUR

from .characters import Character
from .documents import Linked
from .inputs import Choices, pairs_of
from .sources import Source, one


class Table(Linked[records.Table]):
    """House rules, for `roll` and `npcs` to follow."""

    __slots__ = ("_sample",)

    def __init__(self, source: Source, notices: Iterable[str] = ()) -> None:
        super().__init__(one(source, records.Table), notices)
        self._sample = tables.sample(self._record)

    def change(self, settings: Choices) -> "Table":
        """Its next revision."""
        typed = editing.gathered(self._sample, pairs_of(settings))
        after, notices = tables.change(self._record, typed)
        return Table(descended(self._record, after), notices)

    @property
    def seats(self) -> tuple[str, ...]:
        return self._record.seats

    @property
    def house_rules(self) -> tuple[str, ...]:
        return tuple(self._sample.house_rules)


class Batch(Linked[records.Batch]):
    """NPCs, each worked out as it is reached."""

    __slots__ = ("_roster",)

    def __init__(self, source: Source, notices: Iterable[str] = ()) -> None:
        super().__init__(one(source, records.Batch), notices)
        self._roster = batches.Roster(self._record)

    def change(self, choices: Choices) -> "Batch":
        """With other choices for every NPC, but for any that were pinned in the page."""
        before = self._record
        typed = editing.gathered(self._roster.sample, pairs_of(choices), FAVOUR)
        after, notices = batches.change(before, typed, map(int, before.held))
        return Batch(descended(before, after), notices)

    def __iter__(self) -> Iterator[Character]:
        return map(Character, self._roster.npcs())

    def __len__(self) -> int:
        return self._record.size

    @property
    def roster(self) -> batches.Roster:
        return self._roster
