"""Rolling a character's skills, weapons and stats from outside, which its own log never sees."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from rollsheet.dice.rolls import Source, seeded
from rollsheet.dice.working import shown
from rollsheet.formats.log_rows import Row
from rollsheet.rules.line_kinds import is_skill, level_of
from rollsheet.rules.questions import Form, Question
from rollsheet.rules.state import State
from rollsheet.rules.system import Action
from rollsheet.rules.turn import Outcome, Turn

from .history import perform, turn_of
from .playing import find_action, preview, taken
from .sheet import Sheet

Kind = Literal["skill", "dice", "stat"]


class Check(NamedTuple):
    """Something on a sheet that can be rolled."""

    kind: Kind
    name: str  # A line's name, or a stat's id.
    label: str
    figure: str  # Its level, or its dice.
    stat: str = ""  # What a skill is based on, if that is known.

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.name}"

    @property
    def needs_stat(self) -> bool:
        return self.kind == "skill" and not self.stat


def checks(sheet: Sheet, state: State) -> Iterator[Check]:
    book = sheet.book
    stats = book.checkable(state)
    for name, line in state.lines.items():
        dice, stat = book.dice_of(line, state), line.stat if line.stat in stats else ""
        if stats and is_skill(line, bool(stat), dice):
            yield Check("skill", name, name, shown(level_of(line.text) or 0), stat)
        if dice:
            yield Check("dice", name, name, book.spelled(dice, state))
    yield from (Check("stat", id, stats[id], shown(sheet.stats[id].result)) for id in stats)


def asked(
    sheet: Sheet, state: State, check: Check, typed: Mapping[str, str]
) -> tuple[Action, dict[str, str], list[Question]]:
    """The action, its answers, and the questions among them that the roller may answer.

    What is typed for another game's roll, or for another kind of roll, is left out.
    """
    action = find_action(sheet.system.check if check.kind == "stat" else "use", sheet.actions)
    fixed = {"stat": check.name} if check.kind == "stat" else {"name": check.name, "as": check.kind}
    fixed |= {"stat": check.stat} if check.stat else {}
    if check.kind == "dice":
        return action, fixed, []
    questions = preview(action, {**typed, **fixed}, state, sheet.book).form.questions
    free = [q for id, q in questions.items() if id not in fixed and not q.look.get("hidden")]
    examples = {q.id: q.answer for q in free if q.default is None}
    return action, examples | {q.id: typed[q.id] for q in free if typed.get(q.id)} | fixed, free


def as_row(sheet: Sheet, state: State, check: Check, typed: Mapping[str, str]) -> Row:
    """Without its dice. It holds the answers as they were read, so that reading can improve."""
    action, answers, _ = asked(sheet, state, check, typed)
    turn = Turn(state, Form(answers, strict=True), dice := seeded(""), sheet.book)
    return taken(action, turn, dice)[1]._replace(faces=())


def rolled(sheet: Sheet, state: State, row: Row, dice: Source) -> Outcome:
    action = sheet.actions.get(row.action) or find_action(row.action, sheet.actions)
    return perform(action, turn_of(row, state, sheet.book, dice))
