"""Roll, load, change and play tabletop characters. docs/python.md is the manual.

>>> import rollsheet
>>> vex = rollsheet.roll("lead-and-chrome", choices={"name": "Vex", "age": 70})
>>> print(vex.act("trauma", {"modifier": 2}))
>>> print(rollsheet.throw("4d6kh3"))
"""

from .api.characters import Character, LastRoll
from .api.dice import Throw, odds, throw
from .api.fights import Fight
from .api.gm import Batch, Table
from .api.loading import Comparison, compare, load
from .api.rolling import npcs, roll
from .api.values import Number
from .dice.odds import Odds
from .errors import Refusal

__version__ = "1.1.0"
__all__ = [
    "Batch",
    "Character",
    "Comparison",
    "Fight",
    "LastRoll",
    "Number",
    "Odds",
    "Refusal",
    "Table",
    "Throw",
    "compare",
    "load",
    "npcs",
    "odds",
    "roll",
    "throw",
]
