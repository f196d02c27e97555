"""A request from the page, with its fields checked as they are read."""

from collections.abc import Callable

from rollsheet.character.moves import Move, answer_after
from rollsheet.character.sheet import Sheet, replay
from rollsheet.dice.draws import new_id
from rollsheet.dice.rolls import Entered, Source, seeded
from rollsheet.formats.fields import Json, bounded, damaged, parse_json, typed
from rollsheet.formats.records import Character, R, Record, expect, from_json, replaced
from rollsheet.formats.words import readable_seed
from rollsheet.text import typed_seed


class Request:
    def __init__(self, text: str) -> None:
        try:
            self._data: Json = typed(parse_json(text), dict, "request")
        except ValueError:
            raise damaged("request") from None
        self._records: dict[str, Record] = {}

    def raw(self, name: str) -> object:
        return self._data.get(name)

    def array(self, name: str) -> list[object]:
        return typed(self._data.get(name, []), list, name)

    def has(self, name: str) -> bool:
        return self._data.get(name) is not None

    def text(self, name: str) -> str:
        return typed(self._data.get(name, ""), str, name)

    def number(self, name: str, low: int, high: int) -> int:
        return bounded(self._data.get(name), name, low, high)

    def texts(self, name: str) -> dict[str, str]:
        pairs = typed(self._data.get(name, {}), dict, name).items()
        return {key: typed(text, str, name) for key, text in pairs}

    def move(self, part: str) -> Move | None:
        """The tap, if it is for this part: a game's questions ("set"), or the record's "own"."""
        tap = self.texts("move")
        return (
            Move(*(tap.get(field, "") for field in Move._fields))
            if tap.get("part") == part
            else None
        )

    def answers(self, sheet: Sheet) -> dict[str, str]:
        typed, move = self.texts("set"), self.move("set")
        return typed | {move.id: answer_after(move, sheet.form.questions)} if move else typed

    def record(self, name: str = "record") -> Record:
        if name not in self._records:
            self._records[name] = from_json(self._data.get(name))
        return self._records[name]

    def of(self, kind: type[R], name: str = "record") -> R:
        return expect(self.record(name), kind)

    def sheet(self) -> Sheet:
        return replay(self.of(Character))

    @property
    def entropy(self) -> str:
        """Fresh randomness from the edge. Seeds, ids and the dice of play all come from it."""
        if not (entropy := self.text("entropy")) or not entropy.isascii():
            raise damaged("request")
        return entropy

    @property
    def now(self) -> int:
        return self.number("now", 0, 2**52)

    def seed(self) -> str:
        return typed_seed(self.text("seed")) or readable_seed(self.entropy)

    def real_dice(self) -> dict[str, str] | None:
        return self.texts("dice") if self.has("dice") else None

    def dice_for_play(self) -> Source:
        return Entered(self.texts("dice")) if self.has("dice") else seeded(self.entropy)

    def identified(self, record: R) -> R:
        """With an id, as everything that is saved has."""
        return record if record.id else replaced(record, id=new_id(self.entropy))


Operations = dict[str, Callable[[Request], object]]
