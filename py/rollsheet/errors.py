"""The one kind of failure that users see."""


class Refusal(ValueError):
    """Input that cannot be used. The message is one line, written for the user.

    `usage` says what to type on the command line, and is no help beside a form.
    """

    def __init__(self, message: str, field: str = "", usage: str = "") -> None:
        super().__init__(message)
        self.field, self.usage = field, usage

    def __reduce__(self) -> tuple[object, ...]:
        """So that one from any subclass can cross between processes."""
        return Refusal, (str(self), self.field, self.usage)

    def at(self, field: str) -> "Refusal":
        return Refusal(str(self), field, self.usage)


def too_new() -> Refusal:
    return Refusal("This was made by a newer Rollsheet. Update the app, then try again.")
