"""A GM's table: house rules that a link hands to every player."""

from collections.abc import Iterable, Mapping

from rollsheet import limits
from rollsheet.character import editing
from rollsheet.character.moves import Move
from rollsheet.character.sheet import Sheet, replay
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import DEFINITION, OWN
from rollsheet.formats.records import Character, Membership, Table
from rollsheet.formats.words import readable_seed
from rollsheet.rules.questions import Question
from rollsheet.text import (
    by_setting,
    choose,
    listed,
    quoted,
    setting_name,
    short_text,
    squashed,
    typed_seed,
)

from . import seats

_SAMPLE_SEED = "sample"


def sample(table: Table) -> Sheet:
    return replay(Character(table.system, table.revision, _SAMPLE_SEED, choices=table.choices))


def settings(sheet: Sheet) -> dict[str, Question]:
    return {
        id: question for id, question in sheet.form.questions.items() if question.owner == "table"
    }


def on_show(sheet: Sheet) -> dict[str, Question]:
    """The settings that have a field, and can be left to the players."""
    return {id: question for id, question in settings(sheet).items() if id != DEFINITION}


def called(table: Table) -> str:
    """With no name of its own, an own game's table goes by the game's."""
    return table.name or (sample(table).system.name if table.system == OWN else "")


def same_game(table: Table, sheet: Sheet) -> bool:
    """Own games all have one system. They are told apart by name, or by the table they are from."""
    at_it = table.id and sheet.record.table and sheet.record.table.id == table.id
    alike = at_it or squashed(sample(table).system.name) == squashed(sheet.system.name)
    return table.system == sheet.record.system and bool(alike)


def sound(table: Table) -> Sheet:
    """Its sample, unless it is a draft that nobody can play yet."""
    for objection in (rules := sample(table)).objections:
        raise Refusal(f"These rules have a mistake for their GM to mend. {objection}")
    return rules


def change(table: Table, typed: Mapping[str, str]) -> tuple[Table, tuple[str, ...]]:
    sheet, notices, _ = editing.change(sample(table), typed)
    for id in by_setting(typed, sheet.form.questions):
        if id not in settings(sheet):
            names = ", ".join(on_show(sheet))
            raise Refusal(f"{quoted(id)} is the player's choice. A table can set: {names}.", id)
    return table._replace(choices=sheet.record.choices), notices


def described(table: Table, typed: Mapping[str, str]) -> Table:
    """With another name or seed."""
    if "name" in typed:
        table = table._replace(name=short_text(typed["name"], "A name"))
    return table._replace(seed=typed_seed(typed["seed"])) if "seed" in typed else table


def lockable(table: Table) -> dict[str, str]:
    """Each thing that can be locked, with its label."""
    labels: dict[str, str] = {}
    for id, question in on_show(sample(table)).items():
        label = question.label if id == question.family else question.look.get("group")
        labels.setdefault(question.family, label or question.label)
    return labels


def family(table: Table, typed: str) -> str:
    return choose(setting_name(typed.partition(".")[0]), lockable(table), "An unlocked setting")


def unlocking(table: Table, names: Iterable[str]) -> Table:
    return table._replace(unlocked=tuple(sorted({family(table, name) for name in names})))


def moved(table: Table, move: Move) -> Table:
    """After a tap on its seats or its locks."""
    if move.id == "seats":
        return seats.moved(table, move)
    free = {*table.unlocked, family(table, move.item)}
    return table._replace(
        unlocked=tuple(sorted(free if move.verb == "add" else free - {move.item}))
    )


def ready(table: Table, entropy: str) -> Table:
    """Seats need a seed."""
    return table._replace(seed=readable_seed(entropy)) if table.seats and not table.seed else table


def overruled(table: Table) -> str:
    """What the GM left to the players, and the seats keep locked."""
    labels, free = lockable(table), unlocked(table)
    locked = [labels[name] for name in table.unlocked if name in labels and name not in free]
    return (
        f"With seats, whatever could change the dice stays locked: {listed(locked)}."
        if locked
        else ""
    )


def own_version(received: Table, changed: Table) -> Table:
    """Other rules must not go under the name of the GM's table."""
    if changed.name != received.name or not received.name:
        return changed
    return changed._replace(name=f"{received.name[: limits.TEXT - 13].strip()} (my version)")


def fixed(table: Table) -> set[str]:
    """With seats, whatever could change the dice is locked, whatever the GM ticked."""
    questions = settings(sample(table)).values() if table.seats else ()
    return {
        question.family for question in questions if question.timing in ("creation", "revision")
    }


def unlocked(table: Table) -> tuple[str, ...]:
    held = fixed(table)
    return tuple(family for family in table.unlocked if family not in held)


def membership(table: Table, seat: str = "") -> Membership:
    return Membership(table.id, table.name, unlocked(table), seat)


def join(table: Table, seed: str, seat: str = "") -> Sheet:
    if seat or table.seats:
        seat = seats.named(table, seat)
        seed = seats.seed_of(table, seat)
    rules = sound(table)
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
    lost += [
        action.label
        for id, action in sheet.actions.items()
        if action.barred and not whole.actions[id].barred
    ]
    return f"This also takes away {listed(lost)}." if lost else ""
