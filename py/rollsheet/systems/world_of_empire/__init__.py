"""World of Empire. rules.md has the rules, the rulings and the credits."""

from rollsheet.rules import Action, System

from .budgets import PAYERS, counters, offers
from .creation import create
from .odds import odds
from .play import actions, judge_guess, possible, recall
from .sheet import sheet

SYSTEM = System(
    id="world-of-empire",
    name="World of Empire",
    blurb="Eleven 2d10 stats, and two dozen that follow.",
    hue=45,
    package=__name__,
    revision=1,
    create=create,
    sheet=sheet,
    odds=odds,
    actions=actions,
    check="roll-off",
    counters=counters,
    payers=PAYERS,
    offers=offers,
    rounding=lambda hero: hero.rounding,
    possible=possible,
    recall=recall,
    tools=(Action("judge-guess", "Judge a Guess", judge_guess),),
)
