"""The five things that users keep, and their JSON form. docs/formats.md describes it."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from rollsheet import limits
from rollsheet.errors import Refusal, too_new
from rollsheet.text import one_line

from .definitions import DEFINITION
from .fields import Json, Reader, damaged, line, unknown
from .writing import (
    Evening,
    Line,
    StoredCounter,
    lines_to_json,
    read_counter,
    read_evening,
    read_kit_counter,
    read_line,
)

FORMAT = 2
FINGERPRINT_BYTES = 4
_FINGERPRINT = re.compile("[0-9a-f]{2}" * FINGERPRINT_BYTES)
ROW = re.compile("[1-9][0-9]{0,3}")  # The number of an NPC in its batch.
WOUNDS = "Wounds"  # The counter for those who have no health.
T = TypeVar("T")


class Membership(NamedTuple):
    """The table whose rules a character follows. Every setting not in `unlocked` is locked."""

    id: str = ""
    name: str = ""
    unlocked: tuple[str, ...] = ()
    seat: str = ""


class Summary(NamedTuple):
    """Stands for the first `entries` rows of a log, whose running checksum was `digest`."""

    entries: int
    digest: int
    tally: Mapping[str, int] = {}
    settings: Mapping[str, str] = {}
    lines: tuple[tuple[str, Line], ...] = ()
    counters: tuple[StoredCounter, ...] = ()
    memo: Mapping[str, str] = {}
    evening: Evening | None = None
    writing: bool = False  # Those rows only wrote lines and counters, so creation is still open.


class Character(NamedTuple):
    system: str
    revision: int
    seed: str
    id: str = ""
    choices: Mapping[str, str] = {}
    dice: Mapping[str, str] = {}
    table: Membership | None = None
    summary: Summary | None = None
    log: tuple[str, ...] = ()
    branch: str = ""  # With `past`, in every kind of record: see ancestry.py.
    past: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.choices.get("name", "")

    @property
    def played(self) -> int:
        """How many actions have been taken, those in the summary too."""
        return self.summed + len(self.log)

    @property
    def summed(self) -> int:
        """How many actions come before the log."""
        return self.summary.entries if self.summary else 0


class Table(NamedTuple):
    system: str
    revision: int
    seed: str = ""
    id: str = ""
    name: str = ""
    choices: Mapping[str, str] = {}
    unlocked: tuple[str, ...] = ()
    seats: tuple[str, ...] = ()
    branch: str = ""
    past: tuple[str, ...] = ()
    seat_keys: Mapping[str, str] = {}  # What a seat's dice follow from, if not its name.
    received: bool = False  # This copy came from someone else. Like an id, it is no choice.


class Held(NamedTuple):
    """An NPC who stayed as they were while their batch changed."""

    seed: str
    choices: Mapping[str, str] = {}


class Kit(NamedTuple):
    """What each NPC of a batch gets. A skill with dice and no text has those dice for its level."""

    lines: tuple[tuple[str, Line], ...] = ()
    counters: tuple[tuple[str, str], ...] = ()  # Each with a stored formula.


class Hurt(NamedTuple):
    """What a fight has left of an NPC."""

    lost: Mapping[str, int] = {}  # By counter.
    down: bool = False


class Batch(NamedTuple):
    system: str
    revision: int
    seed: str
    size: int
    id: str = ""
    name: str = ""
    choices: Mapping[str, str] = {}
    table: Membership | None = None
    rerolls: Mapping[str, int] = {}
    branch: str = ""
    past: tuple[str, ...] = ()
    held: Mapping[str, Held] = {}  # By row, as the next two are.
    names: Mapping[str, str] = {}
    hurt: Mapping[str, Hurt] = {}
    kit: Kit | None = None


class Party(NamedTuple):
    id: str = ""
    name: str = ""
    members: tuple[Character, ...] = ()
    table: Table | None = None
    branch: str = ""
    past: tuple[str, ...] = ()


class Fight(NamedTuple):
    """All of it is in its log, even who is in it."""

    id: str = ""
    name: str = ""
    table: str = ""  # The id of the table that it is fought at.
    log: tuple[str, ...] = ()
    branch: str = ""
    past: tuple[str, ...] = ()

    @property
    def played(self) -> int:
        return len(self.log)

    @property
    def summed(self) -> int:
        return 0

    @property
    def summary(self) -> Summary | None:
        return None


Linked = Character | Table | Batch  # Each of these is of one game, and has a link.
Logged = Character | Fight
Record = Character | Table | Batch | Party | Fight
R = TypeVar("R", bound=Record)
# The fields, besides its kind, that no change to a record touches. All its copies share them.
FAMILY = {
    "character": ("system", "seed"),
    "table": ("system",),
    "batch": ("system", "seed"),
    "party": (),
    "fight": (),
}


def family(record: Record) -> tuple[str, ...]:
    kind = kind_of(record)
    return kind, *(getattr(record, field) for field in FAMILY[kind])


def replaced(record: R, **fields: object) -> R:
    """`_replace`, for the fields that every kind has."""
    return record._replace(**fields)  # type: ignore[arg-type, return-value]


def in_place_of(saved: Record, record: R) -> R:
    """With what belongs to the saved copy, and not to any one version of it."""
    if isinstance(saved, Table):
        return replaced(record, id=saved.id, received=saved.received)
    return replaced(record, id=saved.id)


def kind_of(record: Record) -> str:
    return type(record).__name__.lower()


def to_json(record: Record) -> Json:
    return {"format": FORMAT, "kind": kind_of(record), **_fields(record)}


def _fields(value: NamedTuple) -> Json:
    """Whatever is at its default is left out, which keeps links short."""
    return {
        name: _plain(field)
        for name, field in zip(value._fields, value, strict=True)
        if field or name not in value._field_defaults
    }


def _plain(value: object) -> object:
    if isinstance(value, Record):
        return to_json(value)
    if isinstance(value, Summary | Kit):
        lines = {"lines": lines_to_json(dict(value.lines))} if value.lines else {}
        return _fields(value._replace(lines=())) | lines
    if isinstance(value, Membership | Held | Hurt):
        return _fields(value)
    if isinstance(value, Mapping):
        return {
            key: item if isinstance(item, str | int) else _plain(item)
            for key, item in sorted(value.items())
        }
    if isinstance(value, tuple):
        return list(value) if isinstance(value[0], str) else [_plain(item) for item in value]
    return value


def _choices(read: Reader) -> dict[str, str]:
    return {
        id: line(text, "choices", limits.STORED_GAME if id == DEFINITION else limits.CHOICE)
        for id, text in read.items("choices")
    }


def _game(read: Reader) -> tuple[str, int, str]:
    return read.text("system"), read.number("revision", 1, limits.NUMBER), read.text("seed")


def _ancestry(read: Reader) -> tuple[str, tuple[str, ...]]:
    past = read.texts("past", 100)
    if not all(map(_FINGERPRINT.fullmatch, past)):
        raise damaged("ancestry")
    return read.text("branch"), past


def _membership(data: object) -> Membership | None:
    if data is None:
        return None
    read = Reader(data, "table")
    return Membership(read.id(), read.text("name"), read.texts("unlocked", 100), read.text("seat"))


def _summary(data: object) -> Summary | None:
    if data is None:
        return None
    read, most = Reader(data, "summary"), limits.NUMBER
    return Summary(
        read.number("entries", 1, most),
        read.number("digest", 0, 2**32),
        read.number_map("tally", -most),
        read.text_map("settings"),
        tuple(map(read_line, read.array("lines", limits.LINES))),
        tuple(map(read_counter, read.array("counters", limits.COUNTERS))),
        read.text_map("memo", limits.LINK),
        read_evening(read.raw("evening")),
        read.raw("writing") is True,
    )


def _log(read: Reader) -> tuple[str, ...]:
    log = tuple(read.array("log", limits.LOG))
    if set(map(type, log)) - {str} or one_line(rows := "".join(log)) != rows:
        raise damaged("log")
    return log


def _character(read: Reader) -> Character:
    log = _log(read)
    table, summary = _membership(read.raw("table")), _summary(read.raw("summary"))
    choices, dice = _choices(read), read.text_map("dice")
    return Character(*_game(read), read.id(), choices, dice, table, summary, log, *_ancestry(read))


def _table(read: Reader) -> Table:
    unlocked, seats = read.texts("unlocked", 100), read.texts("seats", limits.SEATS)
    choices = _choices(read)
    table = Table(
        *_game(read), read.id(), read.text("name"), choices, unlocked, seats, *_ancestry(read)
    )
    return table._replace(
        seat_keys=read.text_map("seat_keys"), received=read.raw("received") is True
    )


def _by_row(read: Reader, name: str, each: Callable[[object, str], T]) -> list[tuple[str, T]]:
    rows = [(row, each(npc, name)) for row, npc in read.items(name)]
    if not all(ROW.fullmatch(row) for row, _ in rows):
        raise damaged(name)
    return rows


def _kit(data: object) -> Kit | None:
    read = Reader({} if data is None else data, "kit")
    lines = tuple(map(read_line, read.array("lines", limits.KIT)))
    counters = tuple(map(read_kit_counter, read.array("counters", limits.COUNTERS)))
    return Kit(lines, counters) if lines or counters else None


def _batch(read: Reader) -> Batch:
    size, table = read.number("size", 1, limits.BATCH), _membership(read.raw("table"))
    choices, rerolls = _choices(read), read.number_map("rerolls", 1)
    batch = Batch(
        *_game(read), size, read.id(), read.text("name"), choices, table, rerolls, *_ancestry(read)
    )
    held = {
        row: Held(npc.text("seed"), _choices(npc)) for row, npc in _by_row(read, "held", Reader)
    }
    hurt = {
        row: Hurt(npc.number_map("lost", -limits.NUMBER), npc.raw("down") is True)
        for row, npc in _by_row(read, "hurt", Reader)
    }
    names = dict(_by_row(read, "names", line))
    return batch._replace(held=held, names=names, hurt=hurt, kit=_kit(read.raw("kit")))


def _party(read: Reader) -> Party:
    members = tuple(_character(Reader(m, "party")) for m in read.array("members", limits.PARTY))
    table = read.raw("table")
    rules = None if table is None else _table(Reader(table, "table"))
    return Party(read.id(), read.text("name"), members, rules, *_ancestry(read))


def _fight(read: Reader) -> Fight:
    return Fight(read.id(), read.text("name"), read.text("table"), _log(read), *_ancestry(read))


def from_json(data: object) -> Record:
    read = Reader(data, "content")
    if read.number("format", 1, limits.NUMBER) > FORMAT:
        raise too_new()
    readers: dict[str, Callable[[Reader], Record]] = {
        "character": _character,
        "table": _table,
        "batch": _batch,
        "party": _party,
        "fight": _fight,
    }
    if (kind := read.text("kind")) not in readers:
        raise unknown("kind", kind) if kind else damaged("kind")
    return readers[kind](read)


def expect(record: Record, kind: type[T]) -> T:
    if not isinstance(record, kind):
        raise Refusal(f"That is a {kind_of(record)}, and a {kind.__name__.lower()} is needed here.")
    return record
