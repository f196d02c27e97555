"""What operations answer with, and what the page sends for their parameters."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from rollsheet.character import moves
from rollsheet.copies import merging
from rollsheet.formats import backups, records
from rollsheet.formats.fields import Json

from .documents import Card, CharacterView, Stored, StoredJson, View
from .parts import Mistake, Move, Outcome, Question, Wanted

Choice = Literal["update", "replace", "both", "open", "revert"]


class Done(TypedDict):
    ok: object


class Refused(TypedDict):
    """With `dice`, the request is to be sent again with those real dice."""

    refused: str
    field: NotRequired[str]
    dice: NotRequired[list[Wanted]]
    mistake: NotRequired[Mistake | None]


Reply = Done | Refused


class Mark(TypedDict):
    """What a GM notes about one NPC. Like notes, it is saved and backed up but is in no link."""

    pinned: bool


MarkJson = Annotated[Json, Mark]


class Version(TypedDict):
    record: Stored
    marks: dict[str, Mark]
    cause: backups.Cause
    until: int


class Saved(TypedDict):
    """An entry, as a backup holds it."""

    record: Stored
    notes: str
    marks: dict[str, Mark]
    updated: int
    earlier: list[Version]


class Keyed(Saved):
    key: str


VersionJson = Annotated[Json, Version]
SavedJson = Annotated[Json, Saved]


class Shown(TypedDict):
    view: View
    marks: NotRequired[Mapping[str, MarkJson]]


class ShownCharacter(TypedDict):
    view: CharacterView


class Offer(TypedDict):
    """A table that a party could follow. With `follows`, it does so with no question asked."""

    name: str
    record: StoredJson
    follows: bool
    differences: list[str]
    key: NotRequired[str]


class Edited(TypedDict):
    """With a `cause`, the page keeps what it sent as an earlier version.

    `draft` names a version that nobody else has yet. The page sends it with the next change, unless
    it has handed that version over by then.
    """

    view: View
    draft: str
    cause: backups.Cause | None
    notices: list[str]
    copied: bool
    offer: NotRequired[Offer]


class Applied(Edited):
    """A table's rules, on a character. `done` is what to say once it is agreed."""

    changes: list[str]
    frozen: list[str]
    done: str


class Preview(TypedDict):
    """With no `chance`, the worker for odds is to be asked."""

    questions: list[Question]
    problems: dict[str, str]
    mistakes: dict[str, Mistake | None]
    forecast: str
    chance: str | None
    listing: list[tuple[str, str]]
    rolls: bool


class NpcRow(TypedDict):
    name: str
    health: str
    hurt: bool
    down: bool
    values: list[str | int | None]


class Rank(TypedDict):
    name: str
    rating: int
    working: str
    result: Outcome | None


class Ranking(TypedDict):
    """A skill that is `unbased` cannot be rolled until one of the questions gives its stat."""

    ranks: list[Rank]
    questions: list[Question]
    unbased: bool


class Readable(Saved):
    raw: NotRequired[str]


class Problem(TypedDict):
    """`raw` is what the page sets aside."""

    problem: str
    raw: NotRequired[str]


FoundJson = Annotated[Json, Readable | Problem]


class Contents(TypedDict):
    found: list[FoundJson]
    backup: bool
    game: NotRequired[bool]


class Sound(TypedDict):
    card: Card


class Upgraded(Sound):
    record: StoredJson
    marks: Mapping[str, MarkJson]


class Relative(TypedDict):
    """What something is to the saved entry with this key, and the choices, the best first.

    `opens`: the saved copy is shown in its place. `updates`: it may take this with no question.
    """

    key: str
    opens: bool
    updates: bool
    what: str
    remark: str
    choices: list[tuple[Choice, str]]
    differences: list[str]


class Placing(TypedDict):
    """What is to become of an entry. There is no card where its own still holds."""

    outcome: merging.Outcome
    key: str | None
    remarks: Sequence[str]
    entry: NotRequired[SavedJson]
    card: NotRequired[Card | None]


class VersionView(TypedDict):
    cause: str
    play: str
    holdsLog: bool
    differences: list[str]


SENT_AS: dict[object, object] = {
    **dict.fromkeys((records.Character, records.Table, records.Batch, records.Party), Stored),
    records.Fight: Stored,
    moves.Move: Move,
    backups.Marks: dict[str, Mark],
    backups.Saved: Saved,
    Mapping[str, backups.Saved]: list[Keyed],
}
