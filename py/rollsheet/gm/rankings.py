"""Who in a party is best at something, and rolling it for them all."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from rollsheet.character.checks import Check, as_row, asked, checks, rolled
from rollsheet.character.playing import preview
from rollsheet.character.sheet import Sheet
from rollsheet.dice.rolls import seeded
from rollsheet.dice.working import shown
from rollsheet.errors import Refusal
from rollsheet.formats.definitions import OWN
from rollsheet.formats.writing import Line
from rollsheet.rules.line_kinds import level_of
from rollsheet.rules.questions import Question
from rollsheet.rules.state import State
from rollsheet.rules.turn import Outcome
from rollsheet.text import squashed


def subject_of(check: Check) -> str:
    """Players spell one skill in different ways."""
    return f"{check.kind}:{squashed(check.name) if check.kind == 'skill' else check.name}"


def by_subject(sheet: Sheet) -> dict[str, Check]:
    return {subject_of(each): each for each in checks(sheet, sheet.state) if each.kind != "dice"}


class Entrant(NamedTuple):
    at: int  # Their place in the party.
    sheet: Sheet
    state: State  # With the skill at level 0, if they lack it.
    check: Check
    trained: bool = True
    borrowed: bool = False  # Its stat is the one that the GM has chosen.

    @property
    def terms(self) -> list[tuple[str, int]]:
        check, stats = self.check, self.sheet.stats
        if check.kind == "stat":
            return [(check.label, int(stats[check.name].value))]
        base = [(stats[check.stat].label, int(stats[check.stat].value))] if check.stat else []
        level = level_of(self.state.lines[check.name].text) or 0
        return [(check.label if self.trained else "untrained", level), *base]

    @property
    def rating(self) -> int:
        return sum(amount for _, amount in self.terms)

    @property
    def working(self) -> str:
        terms = [f"{name} {shown(amount)}" for name, amount in self.terms]
        return " + ".join(terms) if self.check.kind == "skill" else ""

    def chance(self) -> Fraction | None:
        """An own game's check need not add a skill to its stat, so this says more than a rating."""
        action, answers, _ = asked(self.sheet, self.state, self.check, {})
        chance = preview(action, answers, self.state, self.sheet.book).chance
        try:
            return chance() if chance and not self.check.needs_stat else None
        except Refusal:
            return None

    def questions(self) -> list[Question]:
        check = self.check._replace(stat="") if self.borrowed else self.check
        return asked(self.sheet, self.state, check, {})[2]

    def roll(self, typed: Mapping[str, str], entropy: str) -> Outcome:
        row = as_row(self.sheet, self.state, self.check, typed)
        return rolled(self.sheet, self.state, row, seeded(f"{entropy}/{self.at}"))


def _entrants(sheets: Sequence[Sheet], subject: str) -> Iterator[Entrant]:
    """One who lacks a skill, or its stat, goes by the stat that most of the others base it on."""
    found = [by_subject(sheet).get(subject) for sheet in sheets]
    known = [check for check in found if check]
    if not known:
        raise Refusal("Nobody in the party has that any more.")
    usual = [stat for stat, _ in Counter(each.stat for each in known if each.stat).most_common()]
    for at, (sheet, check) in enumerate(zip(sheets, found, strict=True)):
        stats, state = sheet.book.checkable(sheet.state), sheet.state
        stat = next((stat for stat in usual if stat in stats), "")
        if check:
            yield Entrant(
                at, sheet, state, check._replace(stat=stat) if check.needs_stat else check
            )
        elif known[0].kind == "skill" and stats:
            state = state._replace(lines={**state.lines, known[0].name: Line("0", stat)})
            yield Entrant(at, sheet, state, known[0]._replace(stat=stat), trained=False)


def ranked(sheets: Sequence[Sheet], subject: str, stat: str = "") -> list[Entrant]:
    """The best first. `stat` is for a skill that nobody has based on one."""
    entrants = [
        each._replace(check=each.check._replace(stat=stat), borrowed=True)
        if each.check.needs_stat and stat in each.sheet.book.checkable(each.state)
        else each
        for each in _entrants(sheets, subject)
    ]
    own = all(each.sheet.record.system == OWN for each in entrants)
    chances = {each.at: each.chance() if own else None for each in entrants}
    by_chance = None not in chances.values()
    return sorted(entrants, key=lambda each: (by_chance and -(chances[each.at] or 0), -each.rating))
