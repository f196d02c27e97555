"""Exact odds for a game's rolls and derived values, from the formulas that make characters."""

from collections.abc import Callable, Container, Iterator

from rollsheet.dice.allowance import Allowance
from rollsheet.dice.odds import Odds
from rollsheet.errors import Refusal
from rollsheet.rules.questions import COPIED, Question
from rollsheet.rules.system import Rolled

from .sheet import Sheet


def odds_of(
    sheet: Sheet, wanted: Callable[[Rolled], bool], allowance: Allowance | None = None
) -> Iterator[tuple[Rolled, Odds | Refusal]]:
    """Odds that are too dear are refused for that value alone."""
    from rollsheet.dice.distributions import spread  # noqa: PLC0415 (icepool is slow to load)

    allowance = allowance or Allowance()
    values = list(sheet.system.odds(sheet.hero))
    names = {v.id: v.formula.root if v.kind == "derived" else v.formula.total for v in values}
    for value in values:
        if value.kind != "given" and wanted(value):
            try:
                yield (
                    value,
                    Odds(spread(value.formula.total, names, value.rolls, value.kept, allowance)),
                )
            except Refusal as refusal:
                yield value, refusal


def _asked(sheet: Sheet, look: str) -> Question | None:
    questions = sheet.form.questions.values()
    return next((q for q in questions if q.look.get(look) and not q.look.get("hidden")), None)


def subject(sheet: Sheet) -> str:
    """The player's answers that these odds hold for, such as a race and a column."""
    asked = (_asked(sheet, "samples"), _asked(sheet, "compare"))
    said = [q.spoken(q.answer) for q in asked if q and q.owner == "player"]
    return ", ".join(said + given(sheet))


def given(sheet: Sheet) -> list[str]:
    """Those of them that no method is compared across."""
    questions = (q for q in sheet.form.questions.values() if q.look.get("shapes_odds"))
    return [
        f"{q.label} {q.answer}" if q.kind == "number" else q.spoken(q.answer) for q in questions
    ]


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
