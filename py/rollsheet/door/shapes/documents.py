"""The views of the five things that users keep. The page stores them, to draw before Python."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from rollsheet.formats.fields import Json

from .fights import Fighter, Group, Rollable
from .parts import (
    Arranging,
    Check,
    Counter,
    Evening,
    LineList,
    LogRow,
    Offered,
    Outcome,
    Question,
    Section,
    Suggested,
    Wanted,
)

RecordKind = Literal["character", "table", "batch", "party", "fight"]
Source = Literal["dice", "paper", "seed"]


class Stored(TypedDict):
    """A record. The page never looks inside one."""

    kind: str


StoredJson = Annotated[Json, Stored]


class OwnGame(TypedDict):
    """One that is `ready` rolls in one tap."""

    name: str
    blurb: str
    hue: int
    ready: NotRequired[bool]


class Card(TypedDict):
    """`table` is the id of the table that it is, or is at.

    For use elsewhere, a character's has each line that is `written`, after its list, and a batch's
    has its `kit` as it would be typed.
    """

    kind: RecordKind
    id: str
    name: str
    system: str
    line: str
    table: str
    kit: NotRequired[dict[str, str]]
    game: NotRequired[OwnGame]
    written: NotRequired[list[tuple[str, str]]]


class Viewed(TypedDict):
    """`odds` changes only when the odds beside its methods do. It is empty if there are none."""

    record: StoredJson
    card: Card
    link: str
    subtitle: str
    notices: list[str]
    firstTab: str
    odds: str


class Share(TypedDict):
    label: str
    link: str


class Play(TypedDict):
    """`full` says why the log should be summed up, if it should."""

    actions: list[Offered]
    rare: list[Offered]
    newEvening: Offered
    adjustable: list[str]
    afterRoll: list[Offered]
    again: bool
    check: Check
    use: Check
    lists: list[LineList]
    examples: list[str]
    counters: list[Counter]
    offers: list[Suggested]
    log: list[LogRow]
    evenings: list[Evening]
    latest: Outcome | None
    begun: bool
    played: int
    summarised: int
    summaryHides: int
    canUndo: bool
    canRedo: bool
    full: str


class CharacterView(Viewed):
    """`sources` are where else its numbers may come from. A seat has `fixedDice` in their place."""

    kind: Literal["character"]
    shares: list[Share]
    seed: str
    fixedDice: str
    sources: list[tuple[Source, str]]
    blanks: list[Question]
    origin: list[str]
    particulars: list[tuple[str, str]]
    identity: list[str]
    rulesLine: str
    canMakeTable: bool
    hasDice: bool
    entered: list[Wanted]
    unfinished: str
    sections: list[Section]
    arranging: Arranging | None
    questions: list[Question]
    play: Play


class Locking(TypedDict):
    family: str
    label: str
    free: bool
    fixed: bool


class Sample(TypedDict):
    label: str
    set: dict[str, str]
    sections: list[Section]


class TableView(Viewed):
    kind: Literal["table"]
    questions: list[Question]
    houseRules: list[str]
    rulebook: list[tuple[str, str]]
    locks: list[Locking]
    draft: bool
    received: bool
    seed: str
    seats: Sequence[str]
    seatKeys: list[str]
    samples: list[Sample]


class Column(TypedDict):
    id: str
    label: str


class BatchView(Viewed):
    """A row that was worked out under the same `basis`, and its own `changes`, still holds."""

    kind: Literal["batch"]
    size: int
    most: int
    seed: str
    rulesLine: str
    columns: list[Column]
    questions: list[Question]
    kit: list[Question]
    kitLine: str
    hurt: int
    basis: str
    changes: Mapping[str, str]


class Member(TypedDict):
    name: str
    mark: str
    hue: int
    seat: str
    line: str
    record: StoredJson
    counters: str
    conditions: list[str]
    marks: list[str]


class Doubt(TypedDict):
    """Two members who may be one character."""

    names: list[str]
    marks: list[str]
    differences: list[str]


class PartyRow(TypedDict):
    label: str
    headline: bool
    values: list[int | str | None]


class PartyTable(TypedDict):
    id: str
    name: str
    record: StoredJson


class PartyView(Viewed):
    kind: Literal["party"]
    members: list[Member]
    doubts: list[Doubt]
    rows: list[PartyRow]
    subjects: list[tuple[str, list[tuple[str, str]]]]
    table: PartyTable | None


class FightView(Viewed):
    """`rolls` are those of the one whose turn it is, who can wait for any of `later`.

    `players`, `parties` and `batches` are the ids of what its combatants came from. `weapon` is
    the name and total of one that was rolled this turn.
    """

    kind: Literal["fight"]
    hue: int | None
    round: int
    turn: int | None
    fighters: list[Fighter]
    groups: list[Group]
    rolls: list[Rollable]
    later: list[int]
    words: list[str]
    log: list[LogRow]
    canUndo: bool
    canRedo: bool
    summary: str
    players: list[str]
    parties: list[str]
    batches: list[str]
    weapon: tuple[str, str] | None


View = CharacterView | TableView | BatchView | PartyView | FightView
