"""Exact odds for a game's rolls, from the same dice definitions that make characters."""

from collections.abc import Container, Iterator
from fractions import Fraction

from rollsheet.dice.distributions import TooWide, die_of
from rollsheet.rules.questions import COPIED, Question
from rollsheet.rules.system import Rolled

from .sheet import Sheet


def rolled_values(sheet: Sheet) -> list[Rolled]:
    """Without the total, if it has too many outcomes to work out."""
    values: list[Rolled] = []
    try:
        for value in sheet.system.odds(sheet.hero, die_of):
            values.append(value)  # noqa: PERF402 (keeps what came before a refusal)
    except TooWide:
        pass
    return values


def chances(value: Rolled) -> dict[int, Fraction]:
    ways = value.die.denominator()
    return {outcome: Fraction(count, ways) for outcome, count in value.die.items() if count}


def mean(value: Rolled) -> Fraction:
    weighted = sum(outcome * count for outcome, count in value.die.items())
    return Fraction(weighted, value.die.denominator())


def beaten(value: Rolled) -> Fraction:
    """The share of rolls that come out lower than this one did."""
    return Fraction(value.die.quantity("<", value.value), value.die.denominator())


def decimal(number: Fraction) -> str:
    """To two places, for reading."""
    hundredths = (abs(number) * 200 + 1) // 2
    text = f"{hundredths // 100}.{hundredths % 100:02}".rstrip("0").removesuffix(".")
    return f"−{text}" if number < 0 else text


def _asked(sheet: Sheet, look: str) -> Question | None:
    questions = sheet.form.questions.values()
    return next((q for q in questions if q.look.get(look) and not q.look.get("hidden")), None)


def subject(sheet: Sheet) -> str:
    """The player's answers that these odds hold for, such as a race and a column."""
    asked = (_asked(sheet, "samples"), _asked(sheet, "compare"))
    return ", ".join(q.spoken(q.answer) for q in asked if q and q.owner == "player")


def alternatives(sheet: Sheet, chosen: Container[str]) -> Iterator[tuple[str, bool, Sheet]]:
    """Each method's label, whether it is in use, and a sample under the same house rules.

    A question that is not in `chosen` has a sample's answer, which nobody gave.
    """
    kinds, kind = [sheet], _asked(sheet, "samples")
    if kind and kind.id not in chosen:
        kinds = [sheet.answering(kind.id, id) for id in kind.detail["options"]]
    for each in kinds:
        if question := _asked(each, "compare"):
            for id, label in question.detail["options"].items():
                sample = each.answering(question.id, id)
                heading = subject(sample) if question.owner == "player" else label
                yield heading, question.id in chosen and id == question.answer, sample
        else:
            yield subject(each) or sheet.system.name, False, each.answering(COPIED, "")
