"""What damage comes off: the counter that is a character's health, and the others."""

from collections.abc import Mapping
from typing import NamedTuple

from rollsheet import limits
from rollsheet.formats.records import WOUNDS, Hurt
from rollsheet.formats.writing import Counter, Line
from rollsheet.rules.counters import out_of
from rollsheet.rules.own_names import caseless, known_as
from rollsheet.rules.rulebook import Rulebook
from rollsheet.rules.state import State
from rollsheet.text import counted

from .sheet import Sheet

DOWN = "Down"  # The line of a character who has fallen.
_HEALTH = (b"health", b"hits", b"hit points", b"hp", b"life", b"vitality", b"wounds")


class Track(NamedTuple):
    """A counter as it stands. Damage lowers it, unless it is a plain count of wounds."""

    name: str
    value: int
    maximum: int | None = None
    base: str = ""

    @property
    def rises(self) -> bool:
        return self.maximum is None and caseless(self.name) == caseless(WOUNDS)

    @property
    def taken(self) -> int:
        """Grows by the amount of any damage."""
        return self.value if self.rises else (self.maximum or 0) - self.value

    @property
    def worn(self) -> bool:
        """It is short of whole, where there is such a thing."""
        return self.taken > 0 and (self.rises or self.maximum is not None)

    @property
    def spent(self) -> bool:
        return not self.rises and self.value <= 0

    @property
    def reading(self) -> str:
        if self.rises:
            return counted(self.value, "wound")
        return f"{self.name} {out_of(self.value, self.maximum)}"

    def damaged(self, by: int) -> "Track":
        value = self.value + (by if self.rises else -by)
        return self._replace(value=max(-limits.NUMBER, min(limits.NUMBER, value)))

    def healed(self, by: int) -> "Track":
        """No further than whole."""
        bounded = self.rises or self.maximum is not None
        return self.damaged(-max(0, min(by, self.taken)) if bounded else -by)


Tracks = Mapping[str, Track]


def _likeliness(track: Track) -> tuple[bool, ...]:
    named, bounded = caseless(track.name) in _HEALTH, track.maximum is not None
    return named and bounded, bounded and bool(track.base), named and not track.rises, named


def with_wounds(found: list[Track]) -> dict[str, Track]:
    """Health comes first. There is always one for wounds, which is the health of last resort."""
    if not known_as(WOUNDS, {track.name: track for track in found}):
        found = [*found, Track(WOUNDS, 0)]
    health = max(found, key=_likeliness)
    return {track.name: track for track in (health, *found)}


def tracks(book: Rulebook, state: State) -> dict[str, Track]:
    counters = state.counters.items()
    return with_wounds([Track(n, c.value, book.maximum(c, state), c.base) for n, c in counters])


def is_down(own: Tracks, state: State) -> bool:
    return DOWN in state.lines or next(iter(own.values())).spent


def in_words(own: Tracks, down: bool) -> str:
    """Health, and whatever else has been used up. Blank for no health and no wounds."""
    health = next(iter(own.values()))
    shown = (t.reading for t in own.values() if t.worn or (t is health and not t.rises))
    return ", ".join([*shown, *["down"] * down])


def health_of(sheet: Sheet) -> str:
    own = tracks(sheet.book, sheet.state)
    return in_words(own, is_down(own, sheet.state))


def wounded(book: Rulebook, state: State, hurt: Hurt) -> State:
    """What was lost from a counter that is gone is left out."""
    own, counters = tracks(book, state), dict(state.counters)
    for lost, amount in hurt.lost.items():
        if (name := known_as(lost, own)) and (name in counters or len(counters) < limits.COUNTERS):
            own[name] = own[name].damaged(amount)
            counters[name] = counters.get(name, Counter(0))._replace(value=own[name].value)
    unexplained = hurt.down and not is_down(own, state)
    return state._replace(
        counters=counters, lines={**state.lines, DOWN: Line()} if unexplained else state.lines
    )
