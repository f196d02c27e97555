"""The few kinds of question that a game can ask, and how each reads what is typed."""

import re
from collections.abc import Callable, Mapping, Sequence, Sized
from datetime import date
from typing import Unpack

from rollsheet import limits
from rollsheet.dice.formulas import Formula, parse
from rollsheet.dice.names import Names
from rollsheet.dice.tree import has_dice
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION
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
from .questions import (
    COPIED,
    FAVOUR,
    Blank,
    Detail,
    Form,
    Kind,
    Look,
    Options,
    Owner,
    Question,
    Timing,
    by_stat,
    favouring,
    joined,
    parts_of,
)

_YES_OR_NO = dict.fromkeys(("y", "true", "on", "1"), "yes") | dict.fromkeys(
    ("n", "false", "off", "0"), "no"
)


class Asker:
    """Asks on behalf of one owner. Each method records a question and returns its answer."""

    def __init__(self, form: Form, owner: Owner = "player", timing: Timing = "creation") -> None:
        self._form, self._owner, self._timing = form, owner, timing

    def _ask(
        self,
        kind: Kind,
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

    def pick_or_dice(
        self, id: str, label: str, options: Options, default: str, **look: Unpack[Look]
    ) -> str:
        """One of the options, or any other dice, which then stand among them."""

        def read(text: str) -> str:
            if found := find(text, options):
                return found
            if not re.search(r"[0-9%(]|^\W*df", folded(text)):
                return choose(text, options, f"{label}, if not dice,")
            dice = str(_dependable(text, label))
            return find(dice, options) or dice

        offered, look["other"] = dict(options), "Or any dice"
        answer = self._ask("pick", id, label, default, read, {"options": offered}, look)
        offered.setdefault(answer, answer)
        return answer

    def definition(self) -> None:
        """An own game or house formulas. Whatever made the game has read it already."""
        self._ask("definition", DEFINITION, "The GM's rulebook", "", str, {}, {"hidden": True})

    def yes(self, id: str, label: str, default: bool = False, **look: Unpack[Look]) -> bool:
        options = {"no": "No", "yes": "Yes"}

        def read(text: str) -> str:
            return _YES_OR_NO.get(folded(text)) or choose(text, options, label)

        start = "yes" if default else "no"
        return self._ask("pick", id, label, start, read, {"options": options}, look) == "yes"

    def number(
        self, id: str, label: str, low: int, high: int, default: int | None, **look: Unpack[Look]
    ) -> int:
        start = None if default is None else str(default)
        return int(self._number(id, label, {"low": low, "high": high}, start, look))

    def optional_number(
        self,
        id: str,
        label: str,
        low: int,
        high: int,
        rungs: Mapping[int, str] = {},
        **look: Unpack[Look],
    ) -> int | None:
        """`rungs` are its usual values. The name of one will do for its number."""
        answer = self._number(id, label, {"low": low, "high": high, "rungs": rungs}, "", look)
        return int(answer) if answer else None

    def _number(self, id: str, label: str, detail: Detail, default: str | None, look: Look) -> str:
        def read(text: str) -> str:
            if not text[-1:].isdigit():
                text = _in_digits(text, detail.get("rungs", {}), look.get("signs", ()))
            return str(whole(text, label, detail["low"], detail["high"]))

        return self._ask("number", id, label, default, read, detail, look)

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
        look["other"] = "Or a number"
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

    def text(
        self,
        id: str,
        label: str,
        default: str | None = "",
        most: int = limits.TEXT,
        tidy: Callable[[str], str] = str,
        **look: Unpack[Look],
    ) -> str:
        def read(text: str) -> str:
            if line := short_text(text, label, most) or default:
                return tidy(line)
            if default is None:
                raise Refusal(f"{label} cannot be blank.")
            return ""

        return self._ask("text", id, label, default, read, {}, look)

    def passage(self, id: str, label: str, read: Callable[[str], str]) -> str:
        """Many lines of text, which `read` turns into the one line that is stored."""
        return self._ask("passage", id, label, None, read, {}, {})

    def date(self, id: str, label: str) -> str:
        """Blank, or a day as 2027-01-31."""

        def read(text: str) -> str:
            parts = re.fullmatch(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})", folded(text))
            try:
                return date(*map(int, parts.groups() if parts else (0, 0, 0))).isoformat()
            except ValueError:
                why = f"{label} must be a day with its year first, as in 2027-01-31"
                raise Refusal(f"{why}, and not {quoted(text)}.") from None

        return self._ask("date", id, label, "", read, {}, {})

    def dice(
        self,
        id: str,
        label: str,
        default: str | None,
        vary: bool = False,
        rounding: str = "down",
        **look: Unpack[Look],
    ) -> Formula:
        """Dice that the rules go on to use, so no roll of them may be refused."""

        def read(text: str) -> str:
            return str(_dependable(text, label, vary, rounding))

        return parse(self._ask("dice", id, label, default, read, {}, look), rounding=rounding)

    def formula(
        self,
        id: str,
        label: str,
        names: Names,
        rounding: str,
        check: Callable[[Formula, str], None],
        default: str | None,
        **look: Unpack[Look],
    ) -> Formula | None:
        """Its answer holds the key of each name. None if it has no answer that can be used."""
        found: list[Formula] = []  # So that a failed roll is marked in what was typed.

        def read(text: str) -> str:
            check(formula := parse(text, names, rounding).tidied, text)
            found.append(formula)
            return str(formula)

        self._ask("dice", id, label, default, read, {}, look)
        return found[0] if found else None

    def several(
        self, id: str, label: str, options: Options, most: int, **look: Unpack[Look]
    ) -> list[str]:
        """Any of the options, each at most once."""

        def read(text: str) -> str:
            chosen = _choose_each(text, options, label)
            if len(set(chosen)) > most:
                raise Refusal(f"{label}: choose at most {most}, since one must be left.")
            return joined(option for option in options if option in chosen)

        return parts_of(self._ask("several", id, label, "", read, {"options": options}, look))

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
        return parts_of(self._ask("redo", id, label, "", read, detail, {}))

    def entries(
        self, id: str, label: str, tidy: Callable[[list[str]], list[str]], **look: Unpack[Look]
    ) -> list[str]:
        """A list of the GM's own wording, which `tidy` checks."""

        def read(text: str) -> str:
            return joined(tidy(items(text)))

        return parts_of(self._ask("list", id, label, "", read, {}, look))

    def favour(self, stats: Options) -> list[str]:
        """The stats that get the best rolls, or the most points."""
        hint = "They get the best rolls, or the most points"
        return self.several(FAVOUR, "Favour", stats, len(stats), hint=hint)

    def arrange(
        self, stats: Options, rolls: Sequence[int], default: Sequence[int], rolled: bool = True
    ) -> list[int]:
        """The position, from 0, of the roll that each stat takes. Answers count from 1."""

        def read(text: str) -> str:
            taken = _numbers(text, "Arrange", "roll number", stats, 1, len(rolls))
            if len(set(taken)) < len(taken):
                raise Refusal("Arrange can give each roll to one stat only.")
            return joined(taken)

        start = joined(favouring(stats, self.favour(stats), [at + 1 for at in default], rolls))
        detail = Detail(options=stats, rolls=rolls, rolled=rolled)
        answer = self._ask("arrange", "arrange", "Arrangement", start, read, detail, {})
        return [int(position) - 1 for position in parts_of(answer)]

    def spend(self, stats: Options, budget: Budget, seed: str) -> dict[str, int]:
        def read(text: str) -> str:
            levels = _numbers(text, "Spend", "level", stats, budget.low, budget.cap)
            budget.check(dict(zip(stats, levels, strict=True)))
            return joined(levels)

        spread = budget.spread(seed, self.favour(stats))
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


def _in_digits(text: str, rungs: Mapping[int, str], signs: Sequence[str]) -> str:
    """From a rung's name, or from such words as "2 harder". Other text is left alone."""
    amount, _, word = folded(text[:200]).rpartition(" ")
    if word in signs and amount.isdecimal():
        return amount if signs.index(word) else f"-{amount}"
    return find(text[:200], {str(rung): name for rung, name in rungs.items() if name}) or text


def _dependable(text: str, label: str, vary: bool = False, rounding: str = "down") -> Formula:
    check_dependable(formula := parse(str(parse(text).tidied), rounding=rounding), label, vary)
    return formula


def check_dependable(formula: Formula, label: str, vary: bool = False) -> None:
    if not has_dice(formula.root):
        raise Refusal(f"{quoted(str(formula))} has no dice in it. Try 3d6+2, d100 or 4d6kh3.")
    if risk := formula.span.risk:
        raise Refusal(f"{label} must work on every roll, and some might be refused. {risk}")
    if max(-formula.low, formula.high) > limits.TABLE_ROLL:
        raise Refusal(f"{label} must stay within {limits.TABLE_ROLL:,} of 0.")
    if vary and formula.low == formula.high:
        raise Refusal(f"{label} must be able to give different totals.")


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
