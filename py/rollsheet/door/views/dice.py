"""Dice as the page draws them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal

from rollsheet.dice.hands import FUDGE, Thrown
from rollsheet.dice.rolls import Roll
from rollsheet.dice.values import Value
from rollsheet.dice.working import shown, steps, verdict
from rollsheet.errors import Refusal
from rollsheet.text import listed

if TYPE_CHECKING:
    from rollsheet.door import shapes


def _sides(die: range) -> int | Literal["F"]:
    return "F" if die == FUDGE else len(die)


def _handful(thrown: Thrown) -> Iterator[shapes.Die]:
    """Every face that was shown, and after one that a limit changed, what it counts as."""
    hand, sides = thrown.hand, _sides(thrown.hand.die)
    for at, total in enumerate(thrown.totals):
        replaced, added = thrown.faces[at] if thrown.faces else ([], [total])
        dropped = at in thrown.dropped
        counted: list[tuple[int, shapes.Fate]] = [(face, "exploded") for face in added[:-1]]
        counted.append((added[-1], ""))
        if sum(added) != total:
            replaced, counted = [*replaced, *added], [(total, "limited")]
        for face in replaced:
            yield {"sides": sides, "face": face, "dropped": True, "fate": "replaced"}
        for face, fate in counted:
            die: shapes.Die = {"sides": sides, "face": face, "dropped": dropped, "fate": fate}
            if hand.counts and not dropped:
                die["passes"] = bool(hand.counts.holds(total))
            yield die


def dice_view(value: Value | None) -> list[shapes.Die]:
    return [die for thrown in (value.details("dice") if value else ()) for die in _handful(thrown)]


def headline(value: Value | None) -> int | str | None:
    """A fraction goes as text."""
    number = value.headline if value else None
    return None if number is None else int(number) if number.denominator == 1 else str(number)


def throw_view(title: str, value: Value, detail: str) -> shapes.Throw:
    handfuls: list[Thrown] = []

    def draw(thrown: Thrown) -> str:
        handfuls.append(thrown)
        return f"\0{len(handfuls) - 1}\0"  # No name or label can hold a control character.

    return {
        "title": title,
        "detail": detail,
        "total": headline(value),
        "verdict": verdict(value.passed),
        "success": value.passed,
        "lines": [
            [
                list(_handful(handfuls[int(piece)])) or "0" if at % 2 else piece
                for at, piece in enumerate(line.split("\0"))
            ]
            for line in steps(value, draw)
        ],
    }


def pad_view(rolls: Iterable[Roll], placed: Mapping[str, str]) -> list[shapes.Wanted]:
    """The dice that are asked for, with whatever has been given so far."""
    return [wanted for roll in rolls for wanted in _stages(roll, placed.get(roll.wanted.name, ""))]


def _why(after: Sequence[int]) -> str:
    return f"after the {listed(map(shown, after))}" if 0 < len(after) <= 4 else "continued"


def _stages(roll: Roll, goes_to: str) -> Iterator[shapes.Wanted]:
    """As far as the first that is missing, since the rest depend on it."""
    formula, label, stages = roll.wanted.formula, roll.wanted.label, roll.stages
    for at, (key, dice, faces, after) in enumerate(
        stages if roll.entered else stages[: roll.given + 1]
    ):
        given = f"total {roll.total}" if roll.total_only else " ".join(map(str, faces))
        yield {
            "key": key,
            "label": f"{label}, {_why(after)}" if at else label,
            "continues": at > 0,
            "goesTo": goes_to,
            "dice": roll.wanted.spelled,
            "sides": [_sides(die) for die in dice],
            "totals": (formula.low, formula.high) if formula.is_sum else None,
            "given": given if roll.entered or at < roll.given else "",
        }


def mistake_view(refusal: Refusal) -> shapes.Mistake | None:
    if not refusal.mistake:
        return None
    text, start, end, cause, meanings, _ = refusal.mistake
    return {
        "cause": cause,
        "pieces": (text[:start], text[start:end], text[end:]),
        "meanings": [
            {"formula": formula, "words": words, "times": n} for formula, words, n in meanings
        ],
    }
