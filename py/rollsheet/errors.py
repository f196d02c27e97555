"""The one kind of failure that users see."""

from typing import NamedTuple


class Meaning(NamedTuple):
    """What a mistaken formula may have meant, spelled so that it is accepted."""

    formula: str
    words: str = ""
    times: int = 1


class Mistake(NamedTuple):
    """The place in a formula that was refused. It is `unfinished` if more typing could mend it."""

    formula: str
    start: int
    end: int
    cause: str
    meanings: tuple[Meaning, ...] = ()
    unfinished: bool = False


class Refusal(ValueError):
    """Input that cannot be used. The message is one line, written for the user.

    `usage` says what to type on the command line, and is no help beside a form.
    """

    def __init__(
        self, message: str, field: str = "", usage: str = "", mistake: Mistake | None = None
    ) -> None:
        super().__init__(message)
        self.field, self.usage, self.mistake = field, usage, mistake

    def __reduce__(self) -> tuple[object, ...]:
        """So that one from any subclass can cross between processes."""
        return Refusal, (str(self), self.field, self.usage, self.mistake)

    def at(self, field: str) -> "Refusal":
        return Refusal(str(self), field, self.usage, self.mistake)


def too_new() -> Refusal:
    return Refusal("This was made by a newer Rollsheet. Update the app, then try again.")
