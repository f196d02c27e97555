"""Running a game's creation, from a record's seed, choices and real dice."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from rollsheet import systems
from rollsheet.dice.real_dice import Entered
from rollsheet.dice.rolls import Roll, Source, Wanted, seeded
from rollsheet.rules.asker import Asker
from rollsheet.rules.maker import Maker
from rollsheet.rules.questions import Form


class Recipe(NamedTuple):
    """All that creation depends on."""

    system: str
    revision: int
    seed: str
    choices: Mapping[str, str]
    dice: Mapping[str, str]


class Made(NamedTuple):
    form: Form
    hero: Any
    rolls: list[Roll]
    missing: list[Wanted]  # Real dice that have not been entered yet.


def make(recipe: Recipe, source: Source | None = None) -> Made:
    form, real = Form(recipe.choices), bool(source or recipe.dice)
    source = source or (Entered(recipe.dice) if recipe.dice else seeded(recipe.seed))
    maker = Maker(recipe.seed, form, source, real, recipe.revision)
    Asker(form, timing="free").text("name", "Name")
    maker.table_at_any_time.definition()
    hero = systems.for_record(recipe.system, recipe.revision, recipe.choices).create(maker)
    return Made(form, hero, maker.rolls, source.missing if isinstance(source, Entered) else [])
