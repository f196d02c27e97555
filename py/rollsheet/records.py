"""The four things that users keep, and their JSON form. docs/formats.md describes it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from . import limits
from .errors import Refusal, too_new
from .fields import Json, Reader, bounded, damaged, line, unknown
from .text import one_line

FORMAT = 1
T = TypeVar("T")


class Membership(NamedTuple):
    """The table whose rules a character follows. Every setting not in `unlocked` is locked."""

    id: str = ""
    name: str = ""
    unlocked: tuple[str, ...] = ()
    seat: str = ""


class Summary(NamedTuple):
    """Stands for the first `entries` of a log, whose running checksum was `digest`."""

    entries: int
    digest: int
    tally: Mapping[str, int] = {}
    settings: Mapping[str, str] = {}
    lines: tuple[tuple[str, str], ...] = ()
    counters: tuple[tuple[str, int], ...] = ()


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

    @property
    def name(self) -> str:
        return self.choices.get("name", "")

    @property
    def entries(self) -> int:
        return len(self.log) + (self.summary.entries if self.summary else 0)


class Table(NamedTuple):
    system: str
    revision: int
    seed: str = ""
    id: str = ""
    name: str = ""
    choices: Mapping[str, str] = {}
    unlocked: tuple[str, ...] = ()
    seats: tuple[str, ...] = ()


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


class Party(NamedTuple):
    id: str = ""
    name: str = ""
    members: tuple[Character, ...] = ()
    table: Table | None = None


Record = Character | Table | Batch | Party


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
    if isinstance(value, Membership | Summary):
        return _fields(value)
    if isinstance(value, Mapping):
        return dict(sorted(value.items()))
    if isinstance(value, tuple):
        return list(value) if isinstance(value[0], str) else [_plain(item) for item in value]
    return value


def _game(read: Reader) -> tuple[str, int, str]:
    return read.text("system"), read.number("revision", 1, limits.NUMBER), read.text("seed")


def _membership(data: object) -> Membership | None:
    if data is None:
        return None
    read = Reader(data, "table")
    return Membership(read.id(), read.text("name"), read.texts("unlocked", 100), read.text("seat"))


def _summary(data: object) -> Summary | None:
    if data is None:
        return None
    read, most = Reader(data, "summary"), limits.NUMBER
    lines, counters = read.pairs("lines", limits.LINES), read.pairs("counters", limits.COUNTERS)
    return Summary(
        read.number("entries", 1, most),
        read.number("digest", 0, 2**32),
        read.number_map("tally", -most),
        read.text_map("settings"),
        tuple((name, line(text, "lines")) for name, text in lines),
        tuple((name, bounded(value, "counters", -most, most)) for name, value in counters),
    )


def _character(read: Reader) -> Character:
    log = tuple(read.array("log", limits.LOG))
    if set(map(type, log)) - {str} or one_line(rows := "".join(log)) != rows:
        raise damaged("log")
    table, summary = _membership(read.raw("table")), _summary(read.raw("summary"))
    choices, dice = read.text_map("choices"), read.text_map("dice")
    return Character(*_game(read), read.id(), choices, dice, table, summary, log)


def _table(read: Reader) -> Table:
    unlocked, seats = read.texts("unlocked", 100), read.texts("seats", limits.SEATS)
    choices = read.text_map("choices")
    return Table(*_game(read), read.id(), read.text("name"), choices, unlocked, seats)


def _batch(read: Reader) -> Batch:
    size, table = read.number("size", 1, limits.BATCH), _membership(read.raw("table"))
    choices, rerolls = read.text_map("choices"), read.number_map("rerolls", 1)
    return Batch(*_game(read), size, read.id(), read.text("name"), choices, table, rerolls)


def _party(read: Reader) -> Party:
    members = tuple(_character(Reader(m, "party")) for m in read.array("members", limits.PARTY))
    table = read.raw("table")
    rules = None if table is None else _table(Reader(table, "table"))
    return Party(read.id(), read.text("name"), members, rules)


def from_json(data: object) -> Record:
    read = Reader(data, "content")
    if read.number("format", 1, limits.NUMBER) > FORMAT:
        raise too_new()
    readers: dict[str, Callable[[Reader], Record]] = {
        "character": _character,
        "table": _table,
        "batch": _batch,
        "party": _party,
    }
    if (kind := read.text("kind")) not in readers:
        raise unknown("kind", kind) if kind else damaged("kind")
    return readers[kind](read)


def expect(record: Record, kind: type[T]) -> T:
    if not isinstance(record, kind):
        raise Refusal(f"That is a {kind_of(record)}, and a {kind.__name__.lower()} is needed here.")
    return record
