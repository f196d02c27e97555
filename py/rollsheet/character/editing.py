"""Making a character and changing its choices."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rollsheet.dice.real_dice import Entered, Listed
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION
from rollsheet.formats.records import Character, Table
from rollsheet.rules.questions import COPIED, FAVOUR, LISTS, Form, Question, filled_in
from rollsheet.rules.system import METHOD
from rollsheet.text import by_setting, setting_among, squashed

from . import playing
from .fitting import Fitted, cleared, fitted, went_back
from .remaking import with_writing
from .renaming import Renaming
from .revisions import with_play
from .sheet import Sheet

Typed = Mapping[str, str]
RealDice = Typed | Listed | None
# Answers that make sense only for the rolls that they were given for.
_ABOUT_ROLLS = ("arrange", "spend", "redo", COPIED)
_HOUSE_FORMULA = re.compile(r"(?i)\s*(?:(?:value|table|counter)s?\s*\.|initiative\s*$)")


class Changed(NamedTuple):
    sheet: Sheet
    notices: tuple[str, ...] = ()
    copied: bool = False  # Play had begun, so this has an empty log, and is to be set apart.


def blank(game: Table, seed: str) -> Sheet:
    """A character of that game who is at no table."""
    return Sheet(Character(game.system, game.revision, seed, choices=game.choices))


def like(record: Character, seed: str, again: bool = False) -> Sheet:
    """A new character under the same rules and, for a player who rolls again, with their picks."""
    refuse_if_seated(record)
    sheet = Sheet(record)
    choices = {
        id: sheet.answer(question)
        for id, question in sheet.form.questions.items()
        if question.owner == "table" or (again and _is_pick(question))
        if id in record.choices or sheet.answer(question) != question.default
    }
    system = sheet.system
    return Sheet(Character(system.id, system.revision, seed, choices=choices, table=record.table))


def _is_pick(question: Question) -> bool:
    return question.timing == "creation" and question.kind not in _ABOUT_ROLLS


def refuse_if_seated(record: Character) -> None:
    if record.table and record.table.seat:
        raise Refusal("This table gives each seat its own dice, so they cannot be changed.")


def gathered(sheet: Sheet, pairs: Iterable[tuple[str, str]], *lists: str) -> dict[str, str]:
    """A list that is set twice takes both values. Anything else takes the last.

    House formulas become a change to the one setting that holds them all.
    """
    lists += tuple(id for id, question in sheet.form.questions.items() if question.kind in LISTS)
    typed, formulas, questions = dict[str, str](), [], sheet.form.questions
    for name, text in pairs:
        if (id := setting_among(name, questions)) not in questions and _HOUSE_FORMULA.match(name):
            formulas.append((name, text))
        else:
            typed[id] = f"{typed[id]},{text}" if id in typed and id in lists else text
    if formulas:
        from rollsheet.own.settings import with_settings  # noqa: PLC0415 (rarely needed)

        definition = typed.get(DEFINITION, questions[DEFINITION].answer)
        typed[DEFINITION] = with_settings(definition, formulas)
    return typed


def shown_defaults(sheet: Sheet, *kinds: str) -> dict[str, str]:
    """Answers that nobody gave, but that the player has been looking at."""
    return {
        id: question.answer
        for id, question in sheet.form.questions.items()
        if question.owner == "player" and question.kind in kinds
        if id not in sheet.record.choices and not question.look.get("hidden")
    }


def change(before: Sheet, typed: Typed, dice: RealDice = None, seen: bool = False) -> Changed:
    """Apply typed answers. `dice` adds real dice by name, or gives all of them as a list.

    On a sheet that someone has `seen`, a pick that came from the seed stays as it was.
    """
    same_dice = dice is None or bool(before.record.dice)
    changed = revise(
        before, typed, dice, shown_defaults(before, "pick") if seen and same_dice else {}
    )
    questions = changed.sheet.form.questions
    if settings := [id for id in by_setting(typed, questions) if questions[id].owner == "table"]:
        known = set(map(str, before.objections))
        for objection in (why for why in changed.sheet.objections if str(why) not in known):
            raise objection.at(objection.field if objection.field in settings else settings[0])
        for label in _namesakes(changed.sheet, before):
            raise Refusal(f"Two stats would be called {label}. Give one another name.", settings[0])
    return changed


def _namesakes(after: Sheet, before: Sheet) -> list[str]:
    """Only new ones, since a stored sheet may have some."""
    now, then = (
        Counter(squashed(stat.label) for stat in sheet.starting_stats.values())
        for sheet in (after, before)
    )
    labels = (stat.label for stat in after.starting_stats.values())
    return [label for label in labels if now[squashed(label)] > max(1, then[squashed(label)])]


def revise(before: Sheet, typed: Typed, dice: RealDice, shown: Typed) -> Changed:
    """`shown` has the defaults to hold on to, if the change would move them."""
    questions = before.form.questions
    typed = by_setting(typed, questions)
    for_play = {
        id: typed.pop(id)
        for id in list(typed)
        if id in questions and questions[id].timing == "play" and before.in_play
    }
    timings = {id: questions[id].timing for id in typed if id in questions}
    if "revision" not in timings.values() or isinstance(dice, Listed):
        sheet, notices, copied = _remade(before, typed, dice, shown)
    elif before.in_play and "creation" in timings.values():
        first = {id: typed.pop(id) for id, timing in timings.items() if timing == "creation"}
        sheet, notices, copied = _remade(before, first, dice, shown)
        sheet, more = _revised(sheet, typed, dice, {})
        notices += more
    else:
        (sheet, notices), copied = _revised(before, typed, dice, shown), False
    if not sheet.in_play:
        return Changed(
            _settled(sheet.form, sheet.record, for_play, None, {})[0] if for_play else sheet,
            notices,
            copied,
        )
    for id, text in for_play.items():
        sheet = playing.change_setting(sheet, id, text or questions[id].default or "")
    return Changed(sheet, notices)


def _remade(before: Sheet, typed: Typed, dice: RealDice, shown: Typed) -> Changed:
    record, replaced = _making_way(before, typed)
    sheet, notices = _settled(before.form, record, typed, dice, shown)
    if record.played and creation_of(sheet) != creation_of(before):
        sheet, copied = with_writing(before, sheet)
        return Changed(sheet, notices + replaced, copied)
    return Changed(sheet, notices + replaced)


def _revised(
    before: Sheet, typed: Typed, dice: RealDice, shown: Typed
) -> tuple[Sheet, tuple[str, ...]]:
    """Under rules that may change at any time. In play, no default moves with them."""
    record, replaced = _making_way(before, typed)
    if before.in_play:
        shown = shown_defaults(before, "pick", "number", "arrange", "spend")
        shown |= {METHOD: ""} if METHOD in before.form.questions else {}
    definition = {id: text for id, text in typed.items() if id == DEFINITION}
    renaming = Renaming(before, Sheet(_answering(record, definition)))
    record = record._replace(choices=renaming.answers(before.form, record.choices))
    held = renaming.answers(before.form, shown)
    sheet, notices = _settled(renaming.form(before.form), record, typed, dice, held)
    if record.played and creation_of(sheet) != creation_of(before):
        sheet, summed_up = with_play(before, sheet, renaming)
        notices += summed_up
    return sheet, notices + replaced


def _making_way(before: Sheet, typed: Typed) -> tuple[Character, tuple[str, ...]]:
    """Newly favoured stats are placed afresh, in place of any placing by hand."""
    record, old = before.record, before.form.questions.get(FAVOUR)
    by_hand = [id for id in ("arrange", "spend") if id in record.choices and id not in typed]
    if not (old and by_hand and typed.get(FAVOUR)) or old.objection(typed[FAVOUR]):
        return record, ()
    if old.read(typed[FAVOUR]) in (old.answer, ""):
        return record, ()
    notice = "The stats were placed afresh, to suit those that you favour."
    return _answering(record, dict.fromkeys(by_hand, "")), (notice,)


def with_other_dice(before: Sheet, dice: Typed | None, copied: str = "") -> Changed:
    """From real dice, from the numbers of a paper sheet, or else from the seed's dice."""
    refuse_if_seated(before.record)
    record, questions = before.record, before.form.questions
    correcting = dice is not None and before.entered
    rerolls = [] if correcting else [q for q in questions.values() if q.kind == "redo" and q.answer]
    dropped = {COPIED, *(question.id for question in rerolls)}
    in_use = {key for roll in before.rolls for key in roll.stored}
    record = record._replace(
        choices={id: answer for id, answer in record.choices.items() if id not in dropped},
        dice={key: faces for key, faces in record.dice.items() if correcting and key not in in_use},
    )
    shown = shown_defaults(before, "pick")
    kept = {id: answer for id, answer in shown.items() if questions[id].look.get("varies")}
    sheet, notices = _settled(before.form, record, {COPIED: copied} if copied else {}, dice, kept)
    notices += tuple(
        f"{question.label} is yours to place, under Arrange."
        for id, question in sheet.form.questions.items()
        if sheet.entered and shown.get(id, question.answer) != question.answer
    )
    if rerolls and not copied:
        notices += ("Your re-rolls were of the other dice, so you have them back.",)
    sheet, copied_apart = with_writing(before, sheet)
    return Changed(sheet, notices, copied_apart)


def copied_in(before: Sheet, typed: Typed) -> Changed:
    """From a field for each number of a paper sheet."""
    if not (question := before.form.questions.get(COPIED)):
        raise Refusal(f"A {before.system.name} character cannot be copied in.")
    shown = {id: int(stat.value) for id, stat in before.starting_stats.items()}
    return with_other_dice(before, None, filled_in(question, typed, shown))


def creation_of(sheet: Sheet) -> object:
    """All that play depends on: equal for two copies that were made the same way."""
    answers = {
        id: question.answer
        for id, question in sheet.form.questions.items()
        if question.timing != "free"
    }
    rolls = [(roll.stored, roll.entered) for roll in sheet.rolls]
    return sheet.record.system, sheet.record.seed, answers, rolls


def _answering(record: Character, answers: Typed) -> Character:
    choices = {id: text for id, text in {**record.choices, **answers}.items() if text}
    return record._replace(choices=choices)


def _settled(
    before: Form, record: Character, typed: Typed, dice: RealDice, shown: Typed
) -> tuple[Sheet, tuple[str, ...]]:
    """`record` with the typed answers, and with its others as `before` meant them."""
    if typed.get(COPIED) or dice is not None:
        refuse_if_seated(record)
    # Every answer is settled before any dice are asked for or stored, since it may change which.
    sheet, notices = _draft(_answering(record, typed), dice), []
    for id, problem in sheet.form.problems.items():
        if id in typed and sheet.form.questions[id].kind != "spend":
            raise problem
    # In the order of asking, since one answer may set the limits of a later one.
    for id in [id for id in sheet.form.questions if id not in typed]:
        if id in sheet.form.questions and (id in record.choices or id in shown):
            answer, notice = _carried_over(before, sheet, id)
            if id in record.choices or answer != sheet.form.questions[id].answer:
                notices += [notice] if answer or id in record.choices else []
                if (carried := _answering(sheet.record, {id: answer})) != sheet.record:
                    sheet = _draft(carried, dice)
    sheet = _with_dice(sheet, dice)
    for id in typed:
        _check_typed(before, sheet, id)
    questions, old = sheet.form.questions, before.questions
    notices.append(cleared(old[id] for id in record.choices if id in old and id not in questions))
    answers = {id: questions[id].answer if id in questions else "" for id in sheet.record.choices}
    record = _answering(sheet.record, answers)._replace(revision=sheet.system.revision)
    return sheet if record == sheet.record else Sheet(record), tuple(filter(None, notices))


def _carried_over(before: Form, after: Sheet, id: str) -> Fitted:
    old, new = before.questions.get(id), after.form.questions[id]
    if old is None or id in before.problems:
        refusal = after.form.problems.get(id)
        return Fitted("", went_back(new, str(refusal))) if refusal else Fitted(new.answer)
    problem = (
        str(after.form.problems.get(id, ""))
        if id in after.record.choices
        else new.objection(old.answer)
    )
    if problem and ((new.kind in LISTS and id != FAVOUR) or after.locked(new)):
        raise Refusal(problem)  # Nothing says which item should go.
    return fitted(old, new, problem)


def _draft(record: Character, dice: RealDice) -> Sheet:
    """With stand-ins for any dice that are missing."""
    return Sheet(record, Entered({**record.dice, **dice}) if isinstance(dice, Mapping) else None)


def _with_dice(draft: Sheet, dice: RealDice) -> Sheet:
    sheet, record = draft, draft.record
    if isinstance(dice, Listed):
        sheet = Sheet(record, dice)
        dice.finish()
    sheet.require_dice()
    if dice is None:
        return sheet
    stored = {key: faces for roll in sheet.rolls for key, faces in roll.stored.items()}
    return Sheet(record._replace(dice={**record.dice, **stored}))


def nothing_to_favour() -> Refusal:
    return Refusal("Stats can be favoured only where rolls are arranged or points spent.", FAVOUR)


def _check_typed(before: Form, after: Sheet, id: str) -> None:
    question, old = after.form.questions.get(id), before.questions.get(id)
    if question is None and id == FAVOUR:
        raise nothing_to_favour()
    if question is None:
        raise after.form.unknown(id, f"this {after.system.name} character")
    if id in after.form.problems:
        raise after.form.problems[id]
    if after.locked(question) and (old is None or old.answer != question.answer):
        raise playing.locked_by_table(question)
    if (
        old
        and old.kind == "redo"
        and old.answer
        and not f"{question.answer},".startswith(f"{old.answer},")
    ):
        raise Refusal("A re-roll stands, and cannot be withdrawn.", id)
