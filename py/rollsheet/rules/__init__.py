"""All that a game needs, as one import. docs/adding-a-game.md walks through a whole game."""

from rollsheet import limits
from rollsheet.dice.book_tables import row_for
from rollsheet.dice.chance import chance, chance_to_beat, chance_to_outlast
from rollsheet.dice.formulas import Formula, added, derivable, derive, formulas, parse
from rollsheet.dice.names import KEYS
from rollsheet.dice.real_dice import recalled
from rollsheet.dice.rolls import rolls_in
from rollsheet.dice.values import Value, number, total
from rollsheet.dice.working import shown, signed, working
from rollsheet.errors import Refusal
from rollsheet.text import (
    choose,
    counted,
    folded,
    name_id,
    quoted,
    short_text,
    slug,
    squashed,
    titled,
    whole,
)

from .common_actions import (
    ADJUSTED,
    AGED,
    INITIATIVE,
    NEW_EVENING,
    adjust,
    ask_stat,
    birthday,
    initiative,
    mark_evening,
)
from .counters import restore
from .free_rolls import free_roll, outcome_of, thrown
from .line_kinds import ATTRIBUTES, GEAR, SKILLS, level_of
from .maker import Maker
from .pools import Budget, Pool
from .questions import Blank
from .state import State
from .stats import Section, Stat, stats_of, term
from .system import Action, Offer, Rolled, System, derived_odds
from .tasks import Rating, ask_modifier, ask_use, task, use
from .turn import Outcome, Turn

__all__ = [
    "ADJUSTED",
    "AGED",
    "ATTRIBUTES",
    "GEAR",
    "INITIATIVE",
    "KEYS",
    "NEW_EVENING",
    "SKILLS",
    "Action",
    "Blank",
    "Budget",
    "Formula",
    "Maker",
    "Offer",
    "Outcome",
    "Pool",
    "Rating",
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
    "ask_modifier",
    "ask_stat",
    "ask_use",
    "birthday",
    "chance",
    "chance_to_beat",
    "chance_to_outlast",
    "choose",
    "counted",
    "derivable",
    "derive",
    "derived_odds",
    "folded",
    "formulas",
    "free_roll",
    "initiative",
    "level_of",
    "limits",
    "mark_evening",
    "name_id",
    "number",
    "outcome_of",
    "parse",
    "quoted",
    "recalled",
    "restore",
    "rolls_in",
    "row_for",
    "short_text",
    "shown",
    "signed",
    "slug",
    "squashed",
    "stats_of",
    "task",
    "term",
    "thrown",
    "titled",
    "total",
    "use",
    "whole",
    "working",
]
