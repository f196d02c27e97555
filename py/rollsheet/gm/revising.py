"""A character beside a table's rules: where it breaks them, and bringing it into line."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollsheet.character import editing
from rollsheet.character.sheet import Sheet
from rollsheet.dice.real_dice import NeedsDice
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION
from rollsheet.formats.records import Membership, Table
from rollsheet.rules.questions import Question

from . import previews, seats, tables

_PLAYERS_KINDS = ("pick", "arrange", "spend")


def _mismatches(table: Table, sheet: Sheet) -> dict[str, Question]:
    """The table's locked settings that a character does not have."""
    free, theirs = tables.unlocked(table), sheet.form.questions
    locked = {
        id: q for id, q in tables.settings(tables.sample(table)).items() if q.family not in free
    }
    differing = {
        id: question
        for id, question in locked.items()
        if id in theirs
        # A default may follow from a setting that the player is free to change.
        if sheet.answer(theirs[id])
        != (question.answer if id in table.choices else theirs[id].default)
    }
    # Such as the dice of a race that the character's rules do not have yet.
    unheard_of = {id: q for id, q in locked.items() if id in table.choices and id not in theirs}
    return differing | unheard_of if differing else {}


def _made(sheet: Sheet) -> object:
    """All that creation's rules have done to a character."""
    rolls = [(roll.wanted.name, str(roll.wanted.formula)) for roll in sheet.rolls]
    stats = [
        (section.title, stat.id, stat.label, stat.result)
        for section in sheet.starting
        for stat in section.stats
    ]
    return rolls, stats, sheet.form.problems.keys(), sheet.unfinished


def broken(table: Table, sheet: Sheet) -> dict[str, Question]:
    """Those that touch the character: under the table's, it would be different, or illegal."""
    wanted, made = _mismatches(table, sheet), _made(sheet)
    choices = editing.shown_defaults(sheet, *_PLAYERS_KINDS) | dict(sheet.record.choices)

    def touching(ids: Sequence[str]) -> Sequence[str]:
        """By halves, since a table with races has hundreds of settings and few of them matter."""
        under = choices | {id: table.choices.get(id, "") for id in ids}
        if not ids or _made(Sheet(sheet.record._replace(choices=under))) == made:
            return []
        half = len(ids) // 2
        return (half and [*touching(ids[:half]), *touching(ids[half:])]) or ids

    always = {DEFINITION, *(id for id, question in wanted.items() if question.timing == "play")}
    found = touching([id for id in wanted if id not in always])
    return {id: q for id, q in wanted.items() if id in always or id in found}


class Applied(NamedTuple):
    sheet: Sheet
    changes: list[str]
    frozen: list[str]  # What cannot apply to this character, and why.


def apply(table: Table, before: Sheet, dice: Mapping[str, str] | None = None) -> Applied:
    record, theirs = before.record, before.form.questions
    if not tables.same_game(table, before):
        raise Refusal("That character is for another game.")
    tables.sound(table)
    wanted = _mismatches(table, before)
    # A revision can bring a stat, and with it a name for that stat.
    grows = any(q.timing == "revision" and id != DEFINITION for id, q in wanted.items())
    too_late = [
        id
        for id, question in wanted.items()
        if before.in_play
        if question.timing == "creation" or (id not in theirs and not grows)
    ]
    typed = {id: table.choices.get(id, "") for id in wanted if id not in too_late}
    (sheet, notices, _), refused = _all_that_fits(Sheet(record._replace(table=None)), typed, dice)
    refused |= {
        id: "Play has begun, so only a copy can follow this."
        for id in too_late and broken(table, before)
        if id in too_late
    }
    member = tables.membership(table, seats.seat_of(table, record))
    sheet = Sheet(sheet.record._replace(table=member))
    changes = _belonging(record.table, member, tables.lockable(table))
    changes += [
        _rule(q)
        for id, q in wanted.items()
        if id in typed and id not in refused and not q.look.get("hidden")
    ]
    changes += [*previews.told(before, sheet), *notices, sheet.unfinished]
    frozen = [f"{_rule(wanted[id])}. {why}" for id, why in refused.items()]
    return Applied(sheet, list(filter(None, changes)), frozen)


def _rule(question: Question) -> str:
    return f"{question.heading}: {question.spoken(question.answer)}"


def _all_that_fits(
    sheet: Sheet, typed: Mapping[str, str], dice: Mapping[str, str] | None
) -> tuple[editing.Changed, dict[str, str]]:
    """With the reason for each setting that had to be left out."""
    shown = editing.shown_defaults(sheet, *_PLAYERS_KINDS)

    def objection(settings: Mapping[str, str]) -> str:
        try:
            editing.revise(sheet, settings, None, shown)
        except Refusal as refusal:
            return "" if isinstance(refusal, NeedsDice) else str(refusal)
        return ""

    refused: dict[str, str] = {}
    if objection(typed):
        fits: dict[str, str] = {}
        for id, text in typed.items():
            if why := objection(fits | {id: text}):
                refused[id] = why
            else:
                fits[id] = text
        typed = fits
    return editing.revise(sheet, typed, dice, shown), refused


def _belonging(old: Membership | None, new: Membership, labels: Mapping[str, str]) -> list[str]:
    def called(table: Membership) -> str:
        return f"the table “{table.name}”" if table.name else "an unnamed table"

    lines = []
    if old is None:
        lines.append(f"Joins {called(new)}.")
    elif old.id != new.id:
        alike = "another table of that name" if new.name and new.name == old.name else called(new)
        lines.append(f"Leaves {called(old)}, and joins {alike}.")
    elif old.name != new.name:
        lines.append(f"The table's name: {old.name or 'none'} → {new.name or 'none'}")
    if (seat := old.seat if old else "") != new.seat:
        gone = f"Leaves the seat {seat}: no seat at this table has those dice."
        lines.append(
            f"Seat: {seat or 'none'} → {new.seat}, with the same dice" if new.seat else gone
        )
    if old and old.unlocked != new.unlocked:
        free = ", ".join(labels.get(name, name) for name in new.unlocked)
        lines.append(f"Yours to choose: {free or 'nothing'}")
    return lines
