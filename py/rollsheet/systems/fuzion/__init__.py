"""Fuzion. rules.md has the rules, the rulings and the credits."""

from rollsheet.rules import System

from .creation import create, objections
from .play import actions, reminder
from .sheet import MAXIMA, counters, odds, possible, sheet

SYSTEM = System(
    id="fuzion",
    name="Fuzion",
    blurb="Ten characteristics, or a list of your own.",
    hue=320,
    package=__name__,
    revision=1,
    create=create,
    sheet=sheet,
    odds=odds,
    actions=actions,
    check="check",
    counters=counters,
    maxima=lambda _: MAXIMA,
    reminder=reminder,
    possible=possible,
    objections=objections,
)
