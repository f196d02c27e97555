"""The roller that needs no character."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rollsheet import limits
from rollsheet.api.dice import throws
from rollsheet.api.occasions import Occasion
from rollsheet.dice.rolls import seeded_faces
from rollsheet.errors import Refusal
from rollsheet.text import whole

from .requests import Answers, Operation
from .views.dice import throw_view

if TYPE_CHECKING:
    from . import shapes


def repeats(*, times: str) -> int:
    try:
        return whole(times.strip() or "1", "Times", 1, limits.PAGE_THROWS)
    except Refusal as refusal:
        raise refusal.at("times") from None


def throw(
    *, occasion: Occasion, formula: str, times: str = "1", dice: Answers | None = None
) -> list[shapes.Throw]:
    thrown = throws(formula, repeats(times=times), dice, seeded_faces(occasion.entropy, "throw"))
    return [throw_view(each.formula, each.tree, each.working) for each in thrown]


OPERATIONS: list[Operation] = [throw, repeats]
