"""The odds of the first rolls, and of all that derives from them."""

from collections.abc import Iterator

from rollsheet.rules import Rolled, added, derived_odds, parse

from . import sheet
from .creation import D365, Hero
from .formulas import at_the_table
from .races import LABELS, PRIMARIES

BIRTHDAY = parse("if(1d4 = 4, 300 + 1d65, (1d3 - 1) * 100 + 1d100)")


def odds(hero: Hero) -> Iterator[Rolled]:
    first = {id: int(rolls[0]) for id, rolls in hero.rolls.items()}
    total = added(*(hero.column[id] for id in PRIMARIES))
    rolled = [
        *(Rolled(id, LABELS[id], dice, first[id]) for id, dice in hero.column.items()),
        Rolled("age", "Age", hero.race.age, int(hero.age)),
        Rolled(
            "birthday", "Birthday", D365 if hero.even_birthday else BIRTHDAY, int(hero.birthday)
        ),
        Rolled("total", "Total of the primaries", total, sum(first[id] for id in PRIMARIES)),
        Rolled("endurance", "Endurance", parse(str(hero.endurance)), kind="given"),
    ]
    yield from rolled
    yield from derived_odds(at_the_table(hero.skill_bonus, hero.rounding), rolled, sheet.LABELS)
