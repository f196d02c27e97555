"""Lead and Chrome. rules.md has the rules, the rulings and the credits."""

from rollsheet.rules import System

from .creation import create, odds
from .ledger import age, possible
from .play import actions
from .sheet import sheet

SYSTEM = System(
    id="lead-and-chrome",
    name="Lead and Chrome",
    blurb="Eight stats, and a Sanity that only falls.",
    hue=240,
    package=__name__,
    revision=1,
    create=create,
    sheet=sheet,
    odds=odds,
    actions=actions,
    check="check",
    possible=possible,
    now=lambda hero, state: {"age": str(age(hero, state))},
)
