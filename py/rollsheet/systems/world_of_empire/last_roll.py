"""The player's latest roll, which luck can still change, and the memo that carries it in a link."""

from collections.abc import Mapping
from typing import NamedTuple

from rollsheet.rules import Dice, Value, limits, number, parse, recalled, whole


class Opponent(NamedTuple):
    """Their total, and what it takes to roll both sides again."""

    total: Value
    rating: Value
    own_rating: Value
    dice: Dice


class LastRoll(NamedTuple):
    title: str
    own: Value  # Dice, and perhaps a stat added to them.
    luck: int
    opponent: Opponent | None = None

    @property
    def total(self) -> Value:
        return self.own.plus(self.luck, "luck")

    @property
    def tied(self) -> bool:
        return self.opponent is not None and int(self.total) == int(self.opponent.total)

    @property
    def won(self) -> bool:
        return self.opponent is not None and int(self.total) > int(self.opponent.total)

    def with_luck(self, by: int) -> "LastRoll":
        return self._replace(luck=self.luck + by)


def _faces(total: Value) -> str:
    return " ".join(map(str, total.rolls[0].faces))


def as_memo(roll: LastRoll) -> dict[str, str]:
    own, other = roll.own, roll.opponent
    memo = {"name": roll.title, "dice": str(own.rolls[0].wanted.dice), "roll": _faces(own)}
    if own.parts:
        memo |= {"stat": str(own.parts[1].detail), "value": str(own.parts[1].exact)}
    if roll.luck:
        memo["luck"] = str(roll.luck)
    if other:
        memo |= {"against": str(other.rating.exact), "theirs": _faces(other.total)}
    return memo


def from_memo(memo: Mapping[str, str]) -> LastRoll:
    dice = parse(memo.get("dice", ""))

    def amount(key: str) -> int:
        return whole(memo.get(key, "0"), "A part of the last roll", -limits.NUMBER, limits.NUMBER)

    def thrown(key: str) -> Value:
        return recalled("The last roll", dice, memo.get(key, ""))

    stat, rating = (
        number(amount("value")).named(memo.get("stat", "")),
        number(amount("against"), "rating"),
    )
    own = thrown("roll") + stat if "stat" in memo else thrown("roll")
    other = Opponent(thrown("theirs") + rating, rating, stat, dice) if "theirs" in memo else None
    return LastRoll(memo.get("name", ""), own, amount("luck"), other)
