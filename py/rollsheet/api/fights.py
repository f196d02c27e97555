"""A fight, as the library hands it out. It is run in the page, and only read here."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rollsheet.character import exports
from rollsheet.character.cache import Cache
from rollsheet.formats import records
from rollsheet.text import choose

from .characters import Character
from .documents import Document
from .inputs import as_typed
from .sources import Source, one

if TYPE_CHECKING:
    from rollsheet.gm.fights.reports import Standing


class Fight(Document[records.Fight]):
    __slots__ = ("_cache", "_course", "_reports")

    def __init__(self, source: Source, notices: Iterable[str] = ()) -> None:
        from rollsheet.gm.fights import playing, reports  # noqa: PLC0415 (a sheet needs neither)

        super().__init__(one(source, records.Fight), notices)
        self._cache, self._reports = Cache(), reports
        with self._cache.in_use():
            self._course = playing.replay(self._record)

    def export(self, format: str = "text", *, brief: bool = False) -> str:
        """As "text", "markdown", "json" or "csv". Brief text is the summary for chat."""
        format = choose(as_typed(format), exports.FORMATS, "The format")
        with self._cache.in_use():
            return self._reports.export(self._record, format, brief)

    def __str__(self) -> str:
        return self.export().removesuffix("\n")

    @property
    def round(self) -> int:
        return self._course.state.round

    @property
    def turn(self) -> str | None:
        """Whose it is."""
        return self._reports.turn_name(self._course.state)

    @property
    def ended(self) -> bool:
        return self._course.state.ended

    @property
    def combatants(self) -> tuple["Standing", ...]:
        """In turn order."""
        return tuple(self._reports.standings(self._course.state))

    @property
    def sheets(self) -> dict[str, Character]:
        """By name, and without the GM's marks. Extras have none."""
        everyone = self._course.state.everyone
        return {each.name: Character(each.sheet) for each in everyone if each.sheet}

    @property
    def log(self) -> tuple[str, ...]:
        return tuple(exports.numbered(self._course))
