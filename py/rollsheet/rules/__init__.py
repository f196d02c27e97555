"""All that a game needs, as one import. docs/adding-a-game.md walks through a whole game."""

from rollsheet import limits
from rollsheet.dice.book_tables import row_for
from rollsheet.dice.chance import chance, chance_to_beat, chance_to_outlast
from rollsheet.dice.formulas import Formula, added, derive, formulas, parse
from rollsheet.dice.names import KEYS
from rollsheet.dice.real_dice import recalled
from rollsheet.dice.rolls import rolls_in
from rollsheet.dice.values import Value, number, total
from rollsheet.dice.working import shown, signed, working
from rollsheet.errors import Refusal
from rollsheet.text import choose, counted, folded, quoted, short_text, slug, titled, whole

from .common_actions import ADJUSTED, adjust, ask_stat, term
from .free_rolls import free_roll, outcome_of
from .maker import Maker
from .pools import Budget, Pool
from .questions import Blank
from .system import Action, Rolled, Section, Stat, System, derived_odds, stats_of
from .turn import Outcome, State, Turn

__all__ = [
    "ADJUSTED",
    "KEYS",
    "Action",
    "Blank",
    "Budget",
    "Formula",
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
    "added",
    "adjust",
    "ask_stat",
    "chance",
    "chance_to_beat",
    "chance_to_outlast",
    "choose",
    "counted",
    "derive",
    "derived_odds",
    "folded",
    "formulas",
    "free_roll",
    "limits",
    "number",
    "outcome_of",
    "parse",
    "quoted",
    "recalled",
    "rolls_in",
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
