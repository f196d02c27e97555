"""The words that mean something in a paste: this sheet's stats, lists and counters."""

from rollsheet import limits
from rollsheet.formats.writing import Line
from rollsheet.text import find, squashed

from ..line_kinds import GEAR, known_list, level_of
from ..turn import Turn

Named = tuple[str, Line]
_ALSO_CALLED = dict.fromkeys(("equipment", "inventory", "items", "weapons"), GEAR)


class Vocabulary:
    def __init__(self, turn: Turn) -> None:
        self._book, self._state = turn.book, turn.state
        labels = turn.book.checkable(turn.state).items()
        self.stats = {squashed(text): id for id, label in labels for text in (id, label)}

    def stat(self, text: str) -> str:
        """By its name, or by three or more of its first letters."""
        if (wanted := squashed(text.strip(". "))) in self.stats:
            return self.stats[wanted]
        starting = {id for name, id in self.stats.items() if name.startswith(wanted)}
        return starting.pop() if len(starting) == 1 and len(wanted) >= 3 else ""

    def list(self, text: str) -> str | None:
        known = known_list(text, self._state.lines) if len(text) <= limits.TEXT else None
        return known or _ALSO_CALLED.get(squashed(text))

    def counter(self, text: str) -> str | None:
        return find(text, {name: name for name in self._state.counters})

    def dice_in(self, text: str) -> tuple[str, str, str]:
        return self._book.dice_in(text, self._state)


def with_note(name: str, line: Line, note: str) -> Named:
    """A level must stay a bare number, so a note beside one joins the name."""
    if note and level_of(line.text) is not None:
        return f"{name} ({note.strip('()')})", line
    return name, line._replace(text=", ".join(filter(None, (line.text, note))))
