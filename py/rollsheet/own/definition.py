"""A definition once it has been read: all that was sound in it, and its mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from rollsheet.dice.formulas import Formula
from rollsheet.dice.handfuls import Handfuls
from rollsheet.dice.names import NO_NAMES, Names
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION, SINGLE, Draft, PastLimit, Row
from rollsheet.rules.system import COUNTERS, Origins
from rollsheet.text import name_id, name_key, quoted, squashed

Outside = tuple[tuple[str, str], ...]  # The id and label of each stat of a built-in game.
_SOLE_FIELDS = ("name", "formula", "rows", "options", "test")  # A row's key in a file says it all.


class Place(NamedTuple):
    part: str
    row: int
    field: str


class Method(NamedTuple):
    """It has `dice` for each stat, or `values` to place, or else `dice` for a pool of points."""

    label: str
    dice: Formula | None = None
    assign: bool = False
    extra: int = 0
    values: Sequence[int] = ()
    prices: Mapping[int, int] = {}  # Of each level that can be bought.


class Typed(NamedTuple):
    label: str
    lowest: int
    highest: int
    default: int


class Pick(NamedTuple):
    label: str
    options: Mapping[str, str]
    gives: Mapping[str, Mapping[str, int]]  # By option, what it adds to each name.


class Derived(NamedTuple):
    label: str
    handfuls: Handfuls | None  # None if it has a mistake.
    section: str = ""
    for_a_counter: bool = False


class Counted(NamedTuple):
    maximum: Formula | None
    start: Formula | None


class Verdict(NamedTuple):
    name: str
    test: Formula | None  # None always holds.
    success: bool


class Check(NamedTuple):
    roll: Handfuls
    target: int | None
    verdicts: Sequence[Verdict]


def key_of(draft: Draft, place: Place) -> str:
    """As a file has it."""
    part, at, field = place
    row = draft[part][at]
    if part in SINGLE:
        return field if part == "game" else f"{part}.{field}"
    path = "check.outcomes" if part == "outcomes" else part, row.get("section"), row["name"]
    return ".".join(filter(None, (*path, "" if field in _SOLE_FIELDS else field)))


class Definition:
    """Filled in by `reading`, and not changed after that. Everything in it is by id."""

    def __init__(self, draft: Draft, outside: Outside | None, rounding: str) -> None:
        self.draft, self.house = draft, outside is not None
        self.basis = outside, rounding  # What it was read on.
        self.rounding = rounding
        self.labels: dict[str, str] = {}  # Of all that a formula can name, but for tables.
        self.stats: dict[str, str] = {}
        self.methods: dict[str, Method] = {}
        self.numbers: dict[str, Typed] = {}
        self.picks: dict[str, Pick] = {}
        self.granted: dict[str, str] = {}  # The numbers that only picks give.
        self.values: dict[str, Derived] = {}
        self.order: Sequence[str] = ()  # Each value after those that it needs.
        self.worded: set[str] = set()  # The values that can be text.
        self.buttoned: set[str] = set()  # Those that have a die button.
        self.counters: dict[str, Counted] = {}  # By name.
        self.initiative: Formula | None = None
        self.check: Check | None = None
        self.names: Names = NO_NAMES
        self.play_names: Names = NO_NAMES  # With the counters.
        self.given_names: dict[tuple[str, str], str] = {}  # By scope and id.
        self.first_names: dict[tuple[str, str], str] = {}  # Before any renaming.
        self.mistakes: dict[Place, Refusal] = {}
        self._taken: set[tuple[str, str]] = set()

    @contextmanager
    def reading(self, place: Place) -> Iterator[None]:
        """A refusal becomes that field's mistake, and the rest is still read."""
        try:
            yield
        except PastLimit as refusal:
            raise PastLimit(f"{key_of(self.draft, place)}: {refusal}", DEFINITION) from None
        except Refusal as refusal:
            self.mistakes.setdefault(place, refusal)

    def take(self, name: str, scope: str = "") -> str:
        """The id of a name that nothing else in its scope has."""
        if not (key := squashed(id := name_id(name))):
            raise Refusal("This needs a name.")
        if (scope, key) in self._taken:
            raise Refusal(f"The name {quoted(name)} is taken. Choose another.")
        self._taken.add((scope, key))
        self.given_names[scope, id] = name
        return id

    def reserve(self, *names: str) -> None:
        self._taken |= {("", name_key(name)) for name in names}

    def named_rows(self, part: str, scope: str = "") -> list[tuple[int, str, Row]]:
        """Those whose names can be used, with their places and ids."""
        found = []
        for at, row in enumerate(self.draft[part]):
            with self.reading(Place(part, at, "name")):
                found.append((at, self.take(row["name"], scope), row))
        return found

    @property
    def origins(self) -> Origins:
        return {key: name_id(first) for key, first in self.first_names.items()}

    def origin(self, id: str) -> str:
        """What its dice are named after."""
        counter, colon, field = id.partition(":")
        return name_id(self.first_names[(COUNTERS, counter) if colon else ("", id)]) + colon + field

    @cached_property
    def gives_at_first(self) -> dict[str, dict[str, dict[str, int]]]:
        """Each pick's `gives`, by first names."""
        return {
            id: {
                key: {self.origin(to): n for to, n in own.items()}
                for key, own in pick.gives.items()
            }
            for id, pick in self.picks.items()
        }

    @property
    def objections(self) -> list[Refusal]:
        """Its mistakes, each under its key."""
        return [
            Refusal(f"{key_of(self.draft, place)}: {why}", DEFINITION)
            for place, why in self.mistakes.items()
        ]
