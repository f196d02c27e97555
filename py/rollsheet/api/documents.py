"""What the library's characters, tables, batches and fights have in common."""

from collections.abc import Iterable
from typing import Generic, Self, TypeVar

from rollsheet.formats import link, records
from rollsheet.formats.ancestry import fingerprint

R = TypeVar("R", bound=records.Linked | records.Fight)
L = TypeVar("L", bound=records.Linked)


class Document(Generic[R]):
    """It cannot be changed, and is equal to any other with the same record."""

    __slots__ = ("_notices", "_record")

    def __init__(self, record: R, notices: Iterable[str] = ()) -> None:
        self._record: R = record
        self._notices = tuple(notices)

    @classmethod
    def from_json(cls, data: object, notices: Iterable[str] = ()) -> Self:
        """From a record as it is stored."""
        return cls(records.from_json(data), notices)  # type: ignore[arg-type]

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds the stored record, so it opens in later releases as a link does."""
        return self.from_json, (records.to_json(self._record), self._notices)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._record == other._record

    def __hash__(self) -> int:
        return hash(fingerprint(self._record))

    def __repr__(self) -> str:
        facts = {name: getattr(self._record, name, "") for name in ("name", "system", "seed")}
        shown = " ".join(f"{name}={text!r}" for name, text in facts.items() if text)
        return f"<{type(self).__name__} {shown}>"

    @property
    def record(self) -> R:
        return self._record

    @property
    def name(self) -> str:
        return self._record.name


class Linked(Document[L]):
    """One that is of one game, and travels as a link."""

    __slots__ = ()

    @property
    def system(self) -> str:
        return self._record.system

    @property
    def seed(self) -> str:
        return self._record.seed

    @property
    def link(self) -> str:
        """The fragment, from "#" on. After the address of any copy of the app, it opens there."""
        return link.write(self._record)

    @property
    def notices(self) -> tuple[str, ...]:
        """What else the change that made this one did."""
        return self._notices
