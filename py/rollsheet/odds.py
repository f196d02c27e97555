"""Exact odds for a game's rolls, from the same dice definitions that make characters."""

from fractions import Fraction

from .distributions import TooWide, die_of
from .replay import Sheet
from .system import Rolled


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


def alternatives(sheet: Sheet) -> list[tuple[str, bool, Sheet]]:
    """Each method's label, whether it is in use, and a sample under the same house rules."""
    question = next((q for q in sheet.form.questions.values() if q.look.get("compare")), None)
    if question is None:
        return [(sheet.system.name, True, sheet)]
    return [
        (label, id == question.answer, sheet.answering(question.id, id))
        for id, label in question.detail["options"].items()
    ]
