"""All that a game needs, as one import. docs/adding-a-game.md walks through a whole game."""

from rollsheet import limits
from rollsheet.dice.chance import chance, chance_to_beat, chance_to_outlast
from rollsheet.dice.expressions import Dice, parse
from rollsheet.dice.values import Value, number, recalled, total
from rollsheet.dice.working import shown, signed, working
from rollsheet.errors import Refusal
from rollsheet.text import counted, folded, quoted, short_text, slug, titled, whole

from .book_tables import row_for
from .common_actions import ADJUSTED, adjust, ask_stat, free_roll, term
from .maker import Maker
from .pools import Budget, Pool
from .questions import Blank
from .system import Action, DieOf, Rolled, Section, Stat, System, stats_of
from .turn import Outcome, State, Turn

__all__ = [
    "ADJUSTED",
    "Action",
    "Blank",
    "Budget",
    "Dice",
    "DieOf",
    "Maker",
    "Outcome",
    "Pool",
    "Refusal",
    "Rolled",
    "Section",
    "Stat",
    "State",
    "System",
    "Turn",
    "Value",
    "adjust",
    "ask_stat",
    "chance",
    "chance_to_beat",
    "chance_to_outlast",
    "counted",
    "folded",
    "free_roll",
    "limits",
    "number",
    "parse",
    "quoted",
    "recalled",
    "row_for",
    "short_text",
    "shown",
    "signed",
    "slug",
    "stats_of",
    "term",
    "titled",
    "total",
    "whole",
    "working",
]
