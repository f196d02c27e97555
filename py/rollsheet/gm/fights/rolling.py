"""What a combatant can roll, and how a tap on one of those becomes an action."""

from collections.abc import Mapping

from rollsheet.character.checks import Check, as_row, checks
from rollsheet.errors import Refusal
from rollsheet.formats import log_rows
from rollsheet.rules.questions import joined

from .state import State


def checks_of(state: State, who: int) -> list[Check]:
    """A skill that was written with no stat has the one that it was last rolled with."""
    if not (sheet := state.everyone[who].sheet):
        return []
    stats = sheet.book.checkable(sheet.state)
    return [
        check._replace(stat=state.based[check.name])
        if check.needs_stat and state.based.get(check.name) in stats
        else check
        for check in checks(sheet, sheet.state)
    ]


def fellows(state: State, who: int) -> list[int]:
    """The NPCs of their batch who are standing, and they themselves."""
    own = state.everyone[who]
    if own.group.side != "npc":
        return [who]
    everyone = ((other, state.everyone[other]) for other in state.order)
    return [at for at, each in everyone if at == who or (each.group == own.group and not each.down)]


def roll_answers(
    state: State, who: int, key: str, typed: Mapping[str, str], all: bool
) -> dict[str, str]:
    """With `all`, it is for each of their fellows who has the same thing to roll."""
    found = (check for check in checks_of(state, who) if check.key == key)
    if not (check := next(found, None)) or not (sheet := state.everyone[who].sheet):
        raise Refusal("That is no longer on their sheet.")

    def has(other: int) -> bool:
        theirs = state.everyone[other].sheet or sheet
        stats, line = theirs.book.checkable(theirs.state), theirs.state.lines.get(check.name)
        if check.kind == "stat":
            return check.name in stats
        own = sheet.state.lines[check.name]
        return line is not None and line[1:] == own[1:] and check.stat in ("", *stats)

    rollers = filter(has, fellows(state, who)) if all else [who]
    return {"who": joined(rollers), "as": log_rows.write(as_row(sheet, sheet.state, check, typed))}
