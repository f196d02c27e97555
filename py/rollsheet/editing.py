"""Making a character and changing its choices."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from . import acting
from .errors import Refusal
from .questions import Question, unspent
from .records import Character
from .replay import Sheet, went_back
from .rolling import Entered, Listed, NeedsDice
from .system import System
from .text import one_line, setting_name

Typed = Mapping[str, str]
# Answers that make sense only for the rolls that they were given for.
_ABOUT_ROLLS = ("arrange", "spend", "redo")


class Changed(NamedTuple):
    sheet: Sheet
    notices: tuple[str, ...] = ()
    copied: bool = False  # Play had begun, so this has an empty log, and is to be set apart.


def blank(system: System[Any], seed: str) -> Sheet:
    return Sheet(Character(system.id, system.revision, seed))


def like(record: Character, seed: str) -> Sheet:
    """A new character under the same rules."""
    refuse_if_seated(record)
    sheet = Sheet(record)
    settings = {
        id: sheet.answer(question)
        for id, question in sheet.form.questions.items()
        if question.owner == "table"
        if id in record.choices or sheet.answer(question) != question.default
    }
    system = sheet.system
    return Sheet(Character(system.id, system.revision, seed, choices=settings, table=record.table))


def refuse_if_seated(record: Character) -> None:
    if record.table and record.table.seat:
        raise Refusal("This table gives each seat its own dice, so they cannot be changed.")


def named(typed: Typed) -> dict[str, str]:
    return {setting_name(name): text if one_line(text) else "" for name, text in typed.items()}


def gathered(sheet: Sheet, pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A list that is set twice takes both values. Anything else takes the last."""
    typed: dict[str, str] = {}
    for name, text in ((setting_name(name), text) for name, text in pairs):
        question = sheet.form.questions.get(name)
        adds = name in typed and question and question.kind in ("several", "list", "redo")
        typed[name] = f"{typed[name]},{text}" if adds else text
    return typed


def change(before: Sheet, typed: Typed, dice: Typed | Listed | None = None) -> Changed:
    """Apply typed answers. `dice` adds real dice by name, or gives all of them as a list."""
    typed, record, questions = named(typed), before.record, before.form.questions
    for_play = {
        id: typed.pop(id)
        for id in list(typed)
        if record.entries and id in questions and questions[id].timing == "play"
    }
    sheet, notices = _settled(before, typed, dice)
    copied = bool(record.entries) and creation_of(sheet) != creation_of(before)
    if copied:
        sheet = Sheet(sheet.record._replace(summary=None, log=()))
        return Changed(_settled(sheet, for_play, None)[0], notices, copied)
    for id, text in for_play.items():
        sheet = acting.change_setting(sheet, id, text or questions[id].default or "")
    return Changed(sheet, notices)


def with_other_dice(before: Sheet, dice: Typed | None) -> Changed:
    """Start again from real dice, or with None from the seed's."""
    refuse_if_seated(before.record)
    record, questions = before.record, before.form.questions
    choices = {
        id: answer
        for id, answer in record.choices.items()
        if id in questions and questions[id].kind not in _ABOUT_ROLLS
    }
    record = record._replace(choices=choices, dice={}, summary=None, log=())
    return change(Sheet(record), {}, dice)._replace(copied=bool(before.record.entries))


def creation_of(sheet: Sheet) -> object:
    """All that play depends on: equal for two copies that were made the same way."""
    answers = {
        id: question.answer
        for id, question in sheet.form.questions.items()
        if question.timing != "free"
    }
    rolls = [(roll.wanted.key, roll.stored, roll.entered) for roll in sheet.rolls]
    return sheet.record.system, sheet.record.seed, answers, rolls


def _settled(
    before: Sheet, typed: Typed, dice: Typed | Listed | None
) -> tuple[Sheet, tuple[str, ...]]:
    choices = {id: text for id, text in {**before.record.choices, **typed}.items() if text}
    sheet = _with_dice(before.record._replace(choices=choices), typed, dice)
    for id in typed:
        _check_typed(before, sheet, id)
    stale = {id: why for id in choices if id not in typed and (why := _stale(before, sheet, id))}
    if stale:
        kept = {id: text for id, text in choices.items() if id not in stale}
        sheet = _with_dice(sheet.record._replace(choices=kept), {}, None)
    questions, old = sheet.form.questions, before.form.questions
    answers = {id: questions[id].answer for id in sheet.record.choices if id in questions}
    kept = {id: text for id, text in answers.items() if text}
    record = sheet.record._replace(choices=kept, revision=sheet.system.revision)
    notices = (went_back(old[id], why) for id, why in stale.items() if _worth_telling(old.get(id)))
    return sheet if record == sheet.record else Sheet(record), tuple(notices)


def _with_dice(record: Character, typed: Typed, dice: Typed | Listed | None) -> Sheet:
    """A mistyped answer is refused before dice are asked for, since it may change which."""
    if dice is not None:
        refuse_if_seated(record)
    named_dice = Entered({**record.dice, **dice}) if isinstance(dice, Mapping) else None
    sheet = Sheet(record, named_dice)
    for id, problem in sheet.form.problems.items():
        if id in typed and sheet.form.questions[id].kind != "spend":
            raise Refusal(problem, id)
    if isinstance(dice, Listed):
        sheet = Sheet(record, dice)
        dice.finish()
    if sheet.missing:
        raise NeedsDice(sheet.missing)
    if dice is None:
        return sheet
    stored = {roll.wanted.key: roll.stored for roll in sheet.rolls}
    return Sheet(record._replace(dice={**record.dice, **stored}))


def _check_typed(before: Sheet, after: Sheet, id: str) -> None:
    question, old = after.form.questions.get(id), before.form.questions.get(id)
    if question is None:
        raise after.form.unknown(id, f"this {after.system.name} character")
    if id in after.form.problems:
        raise Refusal(after.form.problems[id], id)
    if after.locked(question) and (old is None or old.answer != question.answer):
        raise acting.locked_by_table(question)
    if (
        old
        and old.kind == "redo"
        and old.answer
        and not f"{question.answer},".startswith(f"{old.answer},")
    ):
        raise Refusal("A re-roll stands, and cannot be withdrawn.", id)


def _stale(before: Sheet, after: Sheet, id: str) -> str:
    """Why an earlier answer can no longer stand, if it cannot."""
    question, old = after.form.questions.get(id), before.form.questions.get(id)
    if question is None:
        return "It no longer applies."
    if problem := after.form.problems.get(id):
        if id not in before.form.problems and (question.kind == "redo" or after.locked(question)):
            raise Refusal(problem)
        return "It no longer applies." if question.look.get("hidden") else problem
    if old and question.kind in ("arrange", "spend"):
        if list(old.detail["options"]) != list(question.detail["options"]):
            return "The list of stats has changed."
        if question.kind == "spend" and unspent(after.form) not in (0, unspent(before.form)):
            return "There are more points to spend."
    return ""


def _worth_telling(question: Question | None) -> bool:
    return question is not None and not question.look.get("hidden")
