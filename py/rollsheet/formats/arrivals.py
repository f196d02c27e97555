"""Who joins a fight, as its log holds them."""

import json
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from rollsheet import limits

from .fields import Reader, bounded, damaged, line, parse_json, typed

Side = Literal["party", "saved", "npc", "extra"]


class Arrival(NamedTuple):
    """One character, some rows of a batch, or so many extras of one name."""

    side: Side
    name: str  # Of the party, the batch or the extras.
    source: str = ""  # The id of the party, the batch or the saved character.
    link: str = ""
    rows: tuple[int, ...] = (1,)
    dice: str = ""  # An extra's initiative: a number or a formula.
    health: int = 0  # An extra's, if they have any.


def write(arrivals: Iterable[Arrival]) -> str:
    usual = Arrival._field_defaults
    objects = [{k: v for k, v in each._asdict().items() if v != usual.get(k)} for each in arrivals]
    return json.dumps(objects, ensure_ascii=False, separators=(",", ":"))


def _arrival(data: object) -> Arrival:
    read, part = Reader(data, "combatants"), "combatants"
    sides: list[Side] = [side for side in get_args(Side) if side == read.raw("side")]
    if not sides:
        raise damaged(part)
    return Arrival(
        sides[0],
        read.text("name"),
        read.text("source"),
        line(read.raw("link") or "", part, limits.LINK),
        tuple(bounded(row, part, 1, limits.BATCH) for row in read.array("rows", limits.COMBATANTS))
        or (1,),
        line(read.raw("dice") or "", part, limits.STORED_FORMULA),
        bounded(read.raw("health") or 0, part, 0, limits.NUMBER),
    )


def read(text: str) -> list[Arrival]:
    try:
        data = parse_json(text)
    except ValueError:
        raise damaged("combatants") from None
    return list(map(_arrival, typed(data, list, "combatants")))
