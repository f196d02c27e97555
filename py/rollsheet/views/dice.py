"""Dice as the page draws them."""

from collections.abc import Iterable

from ..fields import Json
from ..rolling import Roll, Wanted


def dice_view(rolls: Iterable[Roll]) -> list[Json]:
    return [
        {"sides": hand.sides, "face": face, "dropped": at in hand.dropped(faces)}
        for roll in rolls
        if roll.faces
        for hand, faces in roll.wanted.dice.split(roll.faces)
        for at, face in enumerate(faces)
    ]


def wanted_view(wanted: Wanted) -> Json:
    dice = wanted.dice
    described = {"key": wanted.key, "label": wanted.label, "dice": str(dice)}
    return described | {"sides": dice.sides, "low": dice.low, "high": dice.high}
