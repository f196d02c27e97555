"""A GM's table: house rules that a link hands to every player."""

from collections.abc import Mapping
from typing import NamedTuple

from . import editing, limits
from .errors import Refusal
from .questions import Question
from .records import Character, Membership, Table
from .replay import Sheet, replay, value_changes
from .text import choose, folded, items, listed, quoted, setting_name, short_text, typed_seed
from .words import readable_seed

_SAMPLE_SEED = "sample"


def sample(table: Table) -> Sheet:
    return replay(Character(table.system, table.revision, _SAMPLE_SEED, choices=table.choices))


def settings(sheet: Sheet) -> dict[str, Question]:
    return {
        id: question for id, question in sheet.form.questions.items() if question.owner == "table"
    }


def change(table: Table, typed: Mapping[str, str]) -> tuple[Table, tuple[str, ...]]:
    sheet, notices, _ = editing.change(sample(table), typed)
    for id in editing.named(typed):
        if id not in settings(sheet):
            names = ", ".join(settings(sheet))
            raise Refusal(f"{quoted(id)} is the player's choice. A table can set: {names}.", id)
    return table._replace(choices=sheet.record.choices), notices


def describe(table: Table, typed: Mapping[str, str], entropy: str) -> Table:
    """Change the table's own name, seed, seats or unlocked settings."""
    if "name" in typed:
        table = table._replace(name=short_text(typed["name"], "A name"))
    if "seed" in typed:
        table = table._replace(seed=typed_seed(typed["seed"]))
    if "seats" in typed:
        table = table._replace(seats=_seats(typed["seats"]))
    if "unlocked" in typed:
        families = {
            question.family: question.family for question in settings(sample(table)).values()
        }
        names = (setting_name(name).partition(".")[0] for name in items(typed["unlocked"]))
        unlocked = {choose(name, families, "An unlocked setting") for name in names}
        table = table._replace(unlocked=tuple(sorted(unlocked)))
    if table.seats and not table.seed:
        table = table._replace(seed=readable_seed(entropy))
    return table


def _seats(text: str) -> tuple[str, ...]:
    seats = tuple(short_text(seat, "A seat's name") for seat in items(text))
    if len(seats) > limits.SEATS:
        raise Refusal(f"A table can have at most {limits.SEATS} seats.", "seats")
    if len({folded(seat) for seat in seats}) < len(seats):
        raise Refusal("Two seats have the same name, so they would get the same dice.", "seats")
    return seats


def seat_seed(table: Table, seat: str) -> str:
    return readable_seed(f"{table.seed}\nseat {seat}")


def unlocked(table: Table) -> tuple[str, ...]:
    """With seats, whatever could change the dice is locked, whatever the GM ticked."""
    if not table.seats:
        return table.unlocked
    fixed = {q.family for q in settings(sample(table)).values() if q.timing == "creation"}
    return tuple(family for family in table.unlocked if family not in fixed)


def membership(table: Table, seat: str = "") -> Membership:
    return Membership(table.id, table.name, unlocked(table), seat)


def join(table: Table, seed: str, seat: str = "") -> Sheet:
    if table.seats and not seat:
        raise Refusal(f"This table has seats. Choose one of: {', '.join(table.seats)}.")
    if seat and not table.seats:
        raise Refusal("This table has no seats.")
    if seat:
        seat = choose(seat, {name: name for name in table.seats}, "The seat")
        seed = seat_seed(table, seat)
    rules = sample(table)
    choices = {
        id: q.answer for id, q in settings(rules).items() if id in table.choices and q.answer
    }
    revision, member = rules.system.revision, membership(table, seat)
    return Sheet(Character(table.system, revision, seed, choices=choices, table=member))


def losses(sheet: Sheet, question: Question) -> str:
    """What else goes when stats are left out."""
    whole = sheet.answering(question.id, "")
    chosen = question.answer.split(",")
    lost = [s.label for id, s in whole.stats.items() if id not in sheet.stats and id not in chosen]
    lost += [action.label for action in sheet.actions.values() if action.barred]
    return f"This also takes away {listed(lost)}." if lost else ""


def mismatches(table: Table, sheet: Sheet) -> dict[str, Question]:
    """The table's locked settings that a character does not follow."""
    free, theirs = unlocked(table), sheet.form.questions
    locked = {id: q for id, q in settings(sample(table)).items() if q.family not in free}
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


class Applied(NamedTuple):
    sheet: Sheet
    changes: list[str]
    frozen: list[str]  # What play has put beyond changing.


def apply(table: Table, before: Sheet, dice: Mapping[str, str] | None = None) -> Applied:
    record, theirs = before.record, before.form.questions
    if table.system != record.system:
        raise Refusal("That character is for another game.")
    wanted = mismatches(table, before)
    frozen = {
        id: q
        for id, q in wanted.items()
        if record.entries and (id not in theirs or q.timing == "creation")
    }
    typed = {id: table.choices.get(id, "") for id in wanted if id not in frozen}
    sheet, notices, _ = editing.change(Sheet(record._replace(table=None)), typed, dice)
    seat = next((seat for seat in table.seats if seat_seed(table, seat) == record.seed), "")
    sheet = Sheet(sheet.record._replace(table=membership(table, seat)))
    changes = [f"{q.heading}: {q.spoken(q.answer)}" for id, q in wanted.items() if id in typed]
    changes += [*value_changes(before.stats, sheet.stats), *notices]
    return Applied(sheet, changes, [f"{q.heading}: {q.spoken(q.answer)}" for q in frozen.values()])
