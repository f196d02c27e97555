"""The chance that each die button shows beforehand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rollsheet.character.playing import Preview, preview
from rollsheet.character.sheet import Sheet
from rollsheet.dice.chance import percent
from rollsheet.dice.tree import is_test
from rollsheet.errors import Refusal
from rollsheet.rules.line_kinds import level_of

if TYPE_CHECKING:
    from rollsheet.door import shapes


def chance_view(found: Preview) -> str | None:
    """None where it needs icepool, which only the page's worker for odds has."""
    try:
        return percent(found.chance()) if found.chance else ""
    except Refusal:  # Dice too large for exact odds can still be rolled.
        return ""
    except ModuleNotFoundError as error:
        if error.name != "icepool":
            raise
        return None


def chances_view(sheet: Sheet, options: Mapping[str, str]) -> shapes.Chances | None:
    """Each action takes those of the options that it asks for."""
    state, book, stats = sheet.state, sheet.book, sheet.stats
    known: dict[object, str | None] = {}

    def chance(alike: object, action: str, answers: Mapping[str, str]) -> str | None:
        if None in known.values():  # The other worker is to be asked for them all.
            return None
        if alike not in known:
            known[alike] = chance_view(preview(sheet.actions[action], answers, state, book))
        return known[alike]

    checks = {
        id: chance(id, sheet.system.check, {**options, "stat": id}) for id in book.checkable(state)
    }
    skills, dice = {}, {}
    for name, line in state.lines.items():
        if line.stat in checks:
            rating = stats[line.stat].result, level_of(line.text)
            skills[name] = chance(rating, "use", {**options, "name": name, "as": "skill"})
        if line.roll and is_test(book.formula(line.roll).root):
            dice[name] = chance((line.roll,), "use", {"name": name})
    if None in known.values():
        return None
    shown = [[(key, text) for key, text in each.items() if text] for each in (checks, skills, dice)]
    return {"stats": shown[0], "skills": shown[1], "dice": shown[2]}
