"""The few kinds of question that a game can ask. Answers are kept as text, in one spelling."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence, Sized
from typing import Literal, NamedTuple, TypedDict, Unpack

from rollsheet.dice import expressions
from rollsheet.errors import Refusal
from rollsheet.text import (
    arithmetic,
    choose,
    counted,
    find,
    folded,
    items,
    quoted,
    short_text,
    squashed,
    whole,
    words,
)

from .pools import Budget

Options = Mapping[str, str]
Owner = Literal["table", "player"]
# What a change does once play has begun: makes a copy, is logged, or just happens.
Timing = Literal["creation", "play", "free"]
LISTS = ("several", "list", "redo")  # The kinds whose answer is any number of items.
COPIED = "copied"
_YES_OR_NO = dict.fromkeys(("y", "true", "on", "1"), "yes") | dict.fromkeys(
    ("n", "false", "off", "0"), "no"
)


class Look(TypedDict, total=False):
    """How a question is offered. None of it changes what an answer means."""

    hint: str
    group: str  # The heading that it folds away under.
    hidden: bool  # It has no effect under the other answers.
    example: str  # What a form starts with, when there is no default.
    badge: str  # A pick among stats, drawn as this mark on each stat.
    compare: bool  # The odds are compared across this pick's options.
    samples: bool  # A table previews a character for each of this pick's options.
    varies: bool  # Its default comes from the seed, so NPCs differ.
    npc_range: tuple[int, int]  # NPCs draw this number from a range.
    signs: tuple[str, str]  # Words for a negative and a positive number.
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
    rolls: Sequence[int]
    budget: Budget
    covers: Mapping[str, str]
    blanks: Mapping[str, Blank]


class Question(NamedTuple):
    id: str
    label: str
    kind: str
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
        names = ", ".join(self.questions) or "nothing"
        return Refusal(f"{quoted(name)} does not apply to {what}. You can set: {names}.", name)


def joined(parts: Iterable[object]) -> str:
    return ",".join(map(str, parts))


class Asker:
    """Asks on behalf of one owner. Each method records a question and returns its answer."""

    def __init__(self, form: Form, owner: Owner = "player", timing: Timing = "creation") -> None:
        self._form, self._owner, self._timing = form, owner, timing

    def _ask(
        self,
        kind: str,
        id: str,
        label: str,
        default: str | None,
        read: Callable[[str], str],
        detail: Detail,
        look: Look,
    ) -> str:
        form = self._form
        answer = look.get("example", "") if default is None else default
        try:
            if given := form.given.get(id):
                answer = read(given)
            elif default is None and form.strict:
                choices = ", ".join(detail.get("options", ())) or look.get("example", "some text")
                raise Refusal(f"Fill in “{label}”.", usage=f"Use --set {id}=…, such as {choices}.")
        except Refusal as refusal:
            form.problems[id] = refusal.at(id)
            if form.strict:
                raise form.problems[id] from None
        form.questions[id] = Question(
            id, label, kind, answer, default, self._owner, self._timing, read, detail, look
        )
        return answer

    def pick(
        self, id: str, label: str, options: Options, default: str | None, **look: Unpack[Look]
    ) -> str:
        """One of the options. In every kind, a default of None means that an answer is needed."""

        def read(text: str) -> str:
            return choose(text, options, label)

        look.setdefault("example", next(iter(options)))
        return self._ask("pick", id, label, default, read, {"options": options}, look)

    def yes(self, id: str, label: str, **look: Unpack[Look]) -> bool:
        options = {"no": "No", "yes": "Yes"}

        def read(text: str) -> str:
            return _YES_OR_NO.get(folded(text)) or choose(text, options, label)

        return self._ask("pick", id, label, "no", read, {"options": options}, look) == "yes"

    def number(
        self, id: str, label: str, low: int, high: int, default: int | None, **look: Unpack[Look]
    ) -> int:
        start = None if default is None else str(default)
        return int(self._number(id, label, low, high, start, look))

    def optional_number(
        self, id: str, label: str, low: int, high: int, **look: Unpack[Look]
    ) -> int | None:
        answer = self._number(id, label, low, high, "", look)
        return int(answer) if answer else None

    def _number(
        self, id: str, label: str, low: int, high: int, default: str | None, look: Look
    ) -> str:
        def read(text: str) -> str:
            return str(whole(text, label, low, high))

        return self._ask("number", id, label, default, read, {"low": low, "high": high}, look)

    def amount(
        self,
        id: str,
        label: str,
        named: Mapping[str, int],
        low: int,
        high: int,
        default: str,
        **look: Unpack[Look],
    ) -> int:
        """A number, or the name of a usual one."""
        options = {name: f"{name.title()} ({amount})" for name, amount in named.items()}

        def read(text: str) -> str:
            what = f"{label}, if not one of {', '.join(named)},"
            return find(text, options) or str(whole(text, what, low, high))

        detail: Detail = {"options": options, "low": low, "high": high}
        answer = self._ask("amount", id, label, default, read, detail, look)
        return named[answer] if answer in named else int(answer)

    def span(self, id: str, label: str, low: int, high: int, default: tuple[int, int]) -> range:
        """One number, or a range such as 18-60."""

        def read(text: str) -> str:
            ends = re.split("-|to", arithmetic(text[:200]), maxsplit=1)
            return "-".join(map(str, sorted({whole(end, label, low, high) for end in ends})))

        start, look = f"{default[0]}-{default[1]}", Look(hint="One number, or a range")
        ends = self._ask("text", id, label, start, read, {}, look).split("-")
        return range(int(ends[0]), int(ends[-1]) + 1)

    def text(self, id: str, label: str, default: str | None = "", **look: Unpack[Look]) -> str:
        def read(text: str) -> str:
            if line := short_text(text, label) or default:
                return line
            if default is None:
                raise Refusal(f"{label} cannot be blank.")
            return ""

        return self._ask("text", id, label, default, read, {}, look)

    def dice(
        self, id: str, label: str, default: str | None, vary: bool = False, **look: Unpack[Look]
    ) -> expressions.Dice:
        def read(text: str) -> str:
            dice = expressions.parse(text)
            if vary and dice.low == dice.high:
                raise Refusal(f"{label} must be able to give different totals.")
            return short_text(str(dice), "A dice expression")

        return expressions.parse(self._ask("dice", id, label, default, read, {}, look))

    def several(
        self, id: str, label: str, options: Options, most: int, **look: Unpack[Look]
    ) -> list[str]:
        """Any of the options, each at most once."""

        def read(text: str) -> str:
            chosen = _choose_each(text, options, label)
            if len(set(chosen)) > most:
                raise Refusal(f"{label}: choose at most {most}, since one must be left.")
            return joined(option for option in options if option in chosen)

        return _parts(self._ask("several", id, label, "", read, {"options": options}, look))

    def redo(
        self, id: str, label: str, options: Options, most: int, covers: Mapping[str, str]
    ) -> list[str]:
        """Rolls to make again, in order. `covers` gives each stat's option. It can only grow."""

        def read(text: str) -> str:
            chosen = _choose_each(text, options, label)
            if len(chosen) > most:
                raise Refusal(f"The table allows {counted(most, 're-roll')}, not {len(chosen)}.")
            return joined(chosen)

        detail: Detail = {"options": options, "high": most, "covers": covers}
        return _parts(self._ask("redo", id, label, "", read, detail, {}))

    def entries(
        self, id: str, label: str, tidy: Callable[[list[str]], list[str]], **look: Unpack[Look]
    ) -> list[str]:
        """A list of the GM's own wording, which `tidy` checks."""

        def read(text: str) -> str:
            return joined(tidy(items(text)))

        return _parts(self._ask("list", id, label, "", read, {}, look))

    def arrange(self, stats: Options, rolls: Sequence[int], default: Sequence[int]) -> list[int]:
        """The position, from 0, of the roll that each stat takes. Answers count from 1."""

        def read(text: str) -> str:
            taken = _numbers(text, "Arrange", "roll number", stats, 1, len(rolls))
            if len(set(taken)) < len(taken):
                raise Refusal("Arrange can give each roll to one stat only.")
            return joined(taken)

        start, detail = joined(at + 1 for at in default), Detail(options=stats, rolls=rolls)
        answer = self._ask("arrange", "arrange", "Arrangement", start, read, detail, {})
        return [int(position) - 1 for position in _parts(answer)]

    def spend(self, stats: Options, budget: Budget, seed: str) -> dict[str, int]:
        def read(text: str) -> str:
            levels = _numbers(text, "Spend", "level", stats, budget.low, budget.cap)
            budget.check(dict(zip(stats, levels, strict=True)))
            return joined(levels)

        spread = budget.spread(seed)
        start, detail = joined(spread[stat] for stat in stats), Detail(options=stats, budget=budget)
        self._ask("spend", "spend", "Points spent", start, read, detail, {})
        return by_stat(self._form.questions["spend"])

    def copied(self, blanks: Mapping[str, Blank]) -> dict[str, int]:
        """The final numbers of a paper sheet, which take the place of its dice. Usually none."""

        def read(text: str) -> str:
            typed = _one_each(text, "Copying in", "number", blanks)
            return joined(
                blank.read(word) for word, blank in zip(typed, blanks.values(), strict=True)
            )

        detail = Detail(options={id: blank.label for id, blank in blanks.items()}, blanks=blanks)
        answer = self._ask(COPIED, COPIED, "Stats copied in", "", read, detail, {})
        return by_stat(self._form.questions[COPIED]) if answer else {}


def by_stat(question: Question) -> dict[str, int]:
    """An arrangement, a spending or a copied sheet, as a number for each stat."""
    return dict(zip(question.detail["options"], map(int, _parts(question.answer)), strict=True))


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


def _parts(answer: str) -> list[str]:
    return answer.split(",") if answer else []


def _choose_each(text: str, options: Options, what: str) -> list[str]:
    chosen = []
    for item in items(text):
        if found := find(item, options):
            chosen.append(found)
        elif squashed(item) != "none":
            chosen += [choose(word, options, what) for word in words(item)]
    return chosen


def _one_each(text: str, what: str, each: str, stats: Sized) -> list[str]:
    typed = words(text)
    if len(typed) != len(stats):
        raise Refusal(
            f"{what} needs {counted(len(stats), each)}, one a stat, and got {len(typed)}."
        )
    return typed


def _numbers(text: str, what: str, each: str, stats: Options, low: int, high: int) -> list[int]:
    typed = _one_each(text, what, each, stats)
    return [
        whole(word, f"The {each} for {label}", low, high)
        for word, label in zip(typed, stats.values(), strict=True)
    ]
