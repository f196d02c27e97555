"""The editor of own games and house formulas."""

from typing import NotRequired, TypedDict

from .documents import StoredJson
from .parts import Mistake, Question, Section


class Target(TypedDict):
    """The field of a definition that something is typed into."""

    part: str
    row: int
    field: str


class EditorField(TypedDict):
    """A formula has the `names` that it can use. `reading` is what was made of a passage."""

    target: Target
    question: Question
    example: str
    problem: str
    mistake: Mistake | None
    names: NotRequired[list[str]]
    reading: NotRequired[list[tuple[str, str]]]


class EditorRow(TypedDict):
    """`result` is what it comes to for the sample, and `why` if that is nothing.

    Only the open row has `fields`.
    """

    name: str
    text: str
    result: str
    why: str
    wrong: bool
    fields: list[EditorField]


class EditorPart(TypedDict):
    """Only the open part has `fields` and `rows`. Its rows are those of the part `of`."""

    id: str
    title: str
    about: str
    summary: str
    wrong: bool
    of: str
    adding: str
    example: str
    fields: list[EditorField]
    rows: list[EditorRow]


class ToMend(TypedDict):
    text: str
    part: str
    row: int | None


class Editor(TypedDict):
    """`charted` are the sample's values whose odds go with what is open."""

    name: EditorField | None
    parts: list[EditorPart]
    mistakes: list[ToMend]
    sample: StoredJson
    identity: str
    given: str
    sections: list[Section]
    counters: list[tuple[str, str]]
    charted: list[str]
    chances: bool


class Starter(TypedDict):
    id: str
    name: str
    blurb: str
