"""A question that a game has asked, and the form that collects them. Answers are kept as text."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Final, Literal, NamedTuple, TypedDict

from rollsheet.errors import Refusal
from rollsheet.text import (
    items,
    quoted,
    whole,
)

from .pools import Budget

Options = Mapping[str, str]
Kind = Literal[
    "pick",
    "number",
    "amount",
    "text",
    "dice",
    "several",
    "list",
    "redo",
    "arrange",
    "spend",
    "copied",
    "date",
    "passage",
    "definition",
]
Owner = Literal["table", "player"]
# What a change does once play has begun: makes a copy, is logged, takes the character over to the
# new rules, or just happens.
Timing = Literal["creation", "play", "revision", "free"]
LISTS = ("several", "list", "redo")  # The kinds whose answer is any number of items.
COPIED: Final = "copied"
FAVOUR = "favour"


class Look(TypedDict, total=False):
    """How a question is offered. None of it changes what an answer means."""

    hint: str
    group: str  # The heading that it folds away under.
    hidden: bool  # It has no effect under the other answers.
    example: str  # What a form starts with, when there is no default.
    badge: str  # A pick among stats, drawn as this mark on each stat.
    compare: bool  # The odds are compared across this pick's options.
    samples: bool  # A table previews a character for each of this pick's options.
    shapes_odds: bool  # The odds hold for this answer alone.
    gives: Mapping[str, object]  # What each option does, by which it is known under a new name.
    other: str  # The label of a field for an answer that is none of the options.
    varies: bool  # Its default comes from the seed, so NPCs differ.
    npc_range: tuple[int, int]  # NPCs draw this number from a range.
    signs: tuple[str, str]  # Words for a negative and a positive number.
    shown: str  # What a field holds in place of the answer, which is not for people.
    usual: tuple[str, ...]  # Texts to suggest.
    parts: tuple[str, ...]  # The labels of the colon-separated parts of a list's item.


class Blank(NamedTuple):
    """Where one number from a paper sheet goes."""

    label: str
    low: int
    high: int
    hint: str = ""
    optional: bool = False  # Left blank in a form, it stays as the sheet shows it.
    digits: Callable[[str], str] | None = None  # For a number that may be given in words.

    def read(self, text: str) -> int:
        return whole(self.digits(text) if self.digits else text, self.label, self.low, self.high)


class Detail(TypedDict, total=False):
    """What a kind of question needs besides its answer."""

    options: Options
    low: int
    high: int
    rungs: Mapping[int, str]
    rolls: Sequence[int]
    rolled: bool  # They are the character's first rolls, and not given values.
    budget: Budget
    covers: Mapping[str, str]
    blanks: Mapping[str, Blank]


class Question(NamedTuple):
    id: str
    label: str
    kind: Kind
    answer: str
    default: str | None
    owner: Owner
    timing: Timing
    read: Callable[[str], str]
    detail: Detail
    look: Look

    @property
    def family(self) -> str:
        """What a GM locks: "label" stands for every "label.STAT"."""
        return self.id.partition(".")[0]

    @property
    def heading(self) -> str:
        group = self.look.get("group")
        return f"{group}, {self.label}" if group else self.label

    def objection(self, answer: str) -> str:
        try:
            self.read(answer)
        except Refusal as refusal:
            return str(refusal)
        return ""

    def spoken(self, answer: str) -> str:
        options = self.detail.get("options", {})
        if self.kind == "definition":
            return "as it now stands" if answer else "none"
        if self.kind in LISTS:
            return ", ".join(map(self.spoken_item, items(answer))) or "none"
        return options.get(answer, answer) or "none"

    def spoken_item(self, item: str) -> str:
        if len(self.look.get("parts", ())) > 1:
            name, _, last = item.rpartition(":")
            return f"{name} ({last})"
        return self.detail.get("options", {}).get(item, item)


class Form:
    """The answers given, and the questions that the rules turn out to ask.

    A strict form refuses a bad answer. Any other notes the problem and uses the default.
    """

    def __init__(self, given: Mapping[str, str], strict: bool = False) -> None:
        self.given = given
        self.strict = strict
        self.questions: dict[str, Question] = {}
        self.problems: dict[str, Refusal] = {}

    def unknown(self, name: str, what: str) -> Refusal:
        names = (
            ", ".join(id for id, q in self.questions.items() if q.kind != "definition") or "nothing"
        )
        return Refusal(f"{quoted(name)} does not apply to {what}. You can set: {names}.", name)


def joined(parts: Iterable[object]) -> str:
    return ",".join(map(str, parts))


def by_stat(question: Question) -> dict[str, int]:
    """An arrangement, a spending or a copied sheet, as a number for each stat."""
    return dict(zip(question.detail["options"], map(int, parts_of(question.answer)), strict=True))


def favouring(
    stats: Iterable[str], favoured: Collection[str], taken: Sequence[int], rolls: Sequence[int]
) -> list[int]:
    """The same rolls, counted from 1, with the best of them moved to the favoured stats."""
    best = sorted(taken, key=lambda position: -rolls[position - 1])[: len(favoured)]
    rest = [position for position in taken if position not in best]
    return [(best if stat in favoured else rest).pop(0) for stat in stats]


def unspent(form: Form) -> int:
    question = form.questions.get("spend")
    return question.detail["budget"].unspent(by_stat(question)) if question else 0


def filled_in(question: Question, typed: Mapping[str, str], shown: Mapping[str, int]) -> str:
    """A copied sheet's answer, from a field for each of its numbers."""
    numbers = []
    for id, blank in question.detail["blanks"].items():
        if not (text := typed.get(id, "").strip() or (str(shown[id]) if blank.optional else "")):
            raise Refusal(f"Fill in “{blank.label}”.", id)
        try:
            numbers.append(blank.read(text))
        except Refusal as refusal:
            raise refusal.at(id) from None
    return joined(numbers)


def roll_names(question: Question) -> list[str]:
    """An arrangement's rolls: each stat's own, then any extra ones."""
    stats = list(question.detail["options"])
    return [*stats, *(f"+{n}" for n in range(len(question.detail["rolls"]) - len(stats)))]


def parts_of(answer: str) -> list[str]:
    return answer.split(",") if answer else []
