"""The player's latest roll, which luck can still change, and the memo that carries it in a link."""

from collections.abc import Mapping
from typing import NamedTuple

from rollsheet.rules import (
    KEYS,
    Formula,
    Rating,
    Value,
    choose,
    limits,
    number,
    parse,
    recalled,
    rolls_in,
    whole,
)

from .creation import ROUNDINGS

_TERMS = (("stat", "value"), ("skill", "level"))  # The keys of each one's label and number.


class Opponent(NamedTuple):
    """Their total, and what it takes to roll both sides again."""

    total: Value
    rating: Value
    dice: Formula


class LastRoll(NamedTuple):
    title: str
    own: Value  # The dice alone, or a whole formula.
    luck: int
    rating: Rating = Rating()
    opponent: Opponent | None = None

    @property
    def total(self) -> Value:
        if self.own.passed is None or not self.luck:
            return self.rating.on(self.own).plus(self.luck, "luck")
        _, label, test, names, _ = rolls_in(self.own)[0].wanted
        return recalled(label, test.plus(self.luck, "luck"), _faces(self.own), names)

    @property
    def tied(self) -> bool:
        return self.opponent is not None and int(self.total) == int(self.opponent.total)

    @property
    def won(self) -> bool:
        return self.opponent is not None and int(self.total) > int(self.opponent.total)

    def with_luck(self, by: int) -> "LastRoll":
        return self._replace(luck=self.luck + by)


def _faces(total: Value) -> str:
    return " ".join(map(str, rolls_in(total)[0].faces))


def as_memo(roll: LastRoll) -> dict[str, str]:
    own, other = roll.own, roll.opponent
    _, _, dice, names, _ = rolls_in(own)[0].wanted
    memo = {"name": roll.title, "dice": str(dice), "roll": _faces(own)}
    memo |= {f"={key}": f"{value.exact} {value.detail}" for key, value in names.items()}
    for (label, value), term in zip(_TERMS, roll.rating.terms, strict=False):
        memo |= {label: str(term.detail), value: str(term.exact)}
    if roll.rating.modifier:
        memo["modifier"] = str(roll.rating.modifier)
    if dice.rounding != "nearest":
        memo["rounding"] = dice.rounding
    if roll.luck:
        memo["luck"] = str(roll.luck)
    if other:
        memo |= {"against": str(other.rating.exact), "theirs": _faces(other.total)}
    return memo


def _number(text: str) -> int:
    return whole(text, "A part of the last roll", -limits.VALUE, limits.VALUE)


def from_memo(memo: Mapping[str, str]) -> LastRoll:
    rounding = choose(memo.get("rounding", "nearest"), ROUNDINGS, "The last roll's rounding")
    dice = parse(memo.get("dice", ""), KEYS, rounding)
    noted = {key: memo.get(f"={key}", "").partition(" ") for key in dice.needs}
    names = {key: number(_number(value)).named(label) for key, (value, _, label) in noted.items()}

    def amount(key: str) -> int:
        return _number(memo.get(key, "0"))

    def thrown(key: str) -> Value:
        return recalled("The last roll", dice, memo.get(key, ""), names)

    terms = tuple(number(amount(key)).named(memo[label]) for label, key in _TERMS if label in memo)
    own, theirs = Rating(terms, amount("modifier")), number(amount("against"), "rating")
    other = Opponent(thrown("theirs") + theirs, theirs, dice) if "theirs" in memo else None
    return LastRoll(memo.get("name", ""), thrown("roll"), amount("luck"), own, other)
