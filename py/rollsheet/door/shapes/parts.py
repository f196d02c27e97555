"""The parts that views are made of."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from rollsheet.rules.questions import Kind


class Move(TypedDict):
    """What a tap means. Python applies it to the answer as it stands by then."""

    id: str
    verb: Literal["raise", "lower", "swap", "again", "pick", "add", "remove", "rename"]
    item: str
    other: NotRequired[str]
    part: NotRequired[Literal["own"]]


class Tap(TypedDict):
    label: str
    move: Move
    allowed: bool


class Badge(Tap):
    """A mark that one stat has, and that a tap moves."""

    text: str
    given: bool


Fate = Literal["", "replaced", "exploded", "limited"]


class Die(TypedDict):
    """One that exploded adds to the next. `passes` is for dice that are counted."""

    sides: int | Literal["F"]
    face: int
    dropped: bool
    fate: Fate
    passes: NotRequired[bool]


class Meaning(TypedDict):
    formula: str
    words: str
    times: int


class Mistake(TypedDict):
    """`pieces` is the formula before its mistake, at it and after it."""

    cause: str
    pieces: tuple[str, str, str]
    meanings: list[Meaning]


class Replaced(TypedDict):
    dice: list[Die]
    working: str


class Ruling(TypedDict):
    title: str
    text: str


class Stat(TypedDict):
    id: str
    label: str
    value: int | str
    start: int | str
    exact: str
    about: str
    aside: str
    lead: str
    maximum: int | None
    condition: str
    notes: Sequence[str]
    steps: list[str]
    dice: list[Die]
    rest: str
    replaced: list[Replaced]
    rulings: list[Ruling]
    checkable: bool
    hasOdds: bool
    less: NotRequired[Tap]
    more: NotRequired[Tap]
    reroll: NotRequired[Tap]
    badge: NotRequired[Badge]
    swaps: NotRequired[bool]


class Left(TypedDict):
    """Points or re-rolls that are still to be used."""

    text: str
    some: bool


class Section(TypedDict):
    title: str
    style: Literal["rolled", "derived", "facts", "pair"]
    firstInPlay: bool
    stats: list[Stat]
    left: NotRequired[Left]


class Arranging(TypedDict):
    id: str
    help: str
    spare: list[tuple[str, int]]


class Wanted(TypedDict):
    """Real dice that are thrown together. A total will do for them only within `totals`."""

    key: str
    label: str
    continues: bool
    goesTo: str
    dice: str
    sides: Sequence[int | Literal["F"]]
    totals: tuple[int, int] | None
    given: str


class Question(TypedDict):
    """A field. On a sheet, `place` is the part that draws it, if any does."""

    id: str
    label: str
    kind: Kind
    answer: str
    options: list[tuple[str, str]]
    place: NotRequired[Literal["rules", "about"]]
    frozen: NotRequired[bool]
    hidden: NotRequired[bool]
    hint: NotRequired[str]
    group: NotRequired[str]
    withOdds: NotRequired[bool]
    signs: NotRequired[tuple[str, str]]
    rungs: NotRequired[list[tuple[int, str]]]
    other: NotRequired[str]
    usual: NotRequired[Sequence[str]]
    parts: NotRequired[Sequence[str]]
    low: NotRequired[int]
    high: NotRequired[int]
    items: NotRequired[list[tuple[str, str]]]


class Result(TypedDict):
    title: str
    detail: str
    total: int | str | None
    verdict: str
    success: bool | None


class Throw(Result):
    """Each line of its working is text, with the dice in their places."""

    lines: list[list[str | list[Die]]]


class Outcome(Result):
    """Where several rolled at once, `parts` has the title and the working of each."""

    dice: list[Die]
    entered: bool
    rulings: list[Ruling]
    parts: NotRequired[list[tuple[str, str]]]


class LogRow(Outcome):
    number: int
    struck: bool


class Evening(TypedDict):
    """Its rows of the log are numbered from `first` to `last`."""

    title: str
    date: str
    note: str
    changes: list[str]
    first: int
    last: int


class Counter(TypedDict):
    """`stat` is the one that is its maximum. The two are drawn as one.

    It is `health` if it is one of the game's own, and has a maximum.
    """

    name: str
    value: int
    maximum: int | None
    stat: str
    condition: str
    health: bool


class Line(TypedDict):
    """One that rolls as a skill has a `base`, which is blank until its stat has been asked for."""

    name: str
    text: str
    level: NotRequired[int]
    base: NotRequired[str]
    dice: NotRequired[str]
    bought: NotRequired[bool]


class LineList(TypedDict):
    title: str
    lines: list[Line]


class Suggested(TypedDict):
    """With no `action`, `set` is a change of choices."""

    why: str
    label: str
    action: str
    set: dict[str, str]


class Chances(TypedDict):
    stats: list[tuple[str, str]]
    skills: list[tuple[str, str]]
    dice: list[tuple[str, str]]


class Check(TypedDict):
    """The action behind the die buttons, and what it asks besides the stat."""

    action: str
    questions: list[Question]


class Offered(TypedDict):
    id: str
    label: str


class Game(TypedDict):
    """What the page knows before Python starts. `rules` is the file of its rules page."""

    id: str
    name: str
    blurb: str
    hue: int
    tools: list[Offered]
    rules: str
