"""Dice as the page draws them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from rollsheet.dice.rolls import Roll

if TYPE_CHECKING:
    from rollsheet.door import shapes


def dice_view(rolls: Iterable[Roll]) -> list[shapes.Die]:
    return [
        {"sides": hand.sides, "face": face, "dropped": at in hand.dropped(faces)}
        for roll in rolls
        if roll.faces
        for hand, faces in roll.wanted.dice.split(roll.faces)
        for at, face in enumerate(faces)
    ]


def pad_view(rolls: Iterable[Roll], placed: Mapping[str, str]) -> list[shapes.Wanted]:
    """The rolls that real dice are given for, with whatever has been given so far."""
    return [
        {
            "key": roll.wanted.key,
            "label": roll.wanted.label,
            "goesTo": placed.get(roll.wanted.name, ""),
            "dice": str(dice),
            "sides": dice.sides,
            "low": dice.low,
            "high": dice.high,
            "given": (roll.stored if roll.faces else f"total {roll.total}") if roll.entered else "",
        }
        for roll, dice in ((roll, roll.wanted.dice) for roll in rolls)
    ]
