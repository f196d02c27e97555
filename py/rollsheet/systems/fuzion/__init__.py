"""Fuzion. rules.md has the rules, the rulings and the credits."""

from rollsheet.rules import System

from .creation import create
from .sheet import actions, counters, odds, possible, sheet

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
    counters=counters,
    possible=possible,
)
