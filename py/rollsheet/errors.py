"""The one kind of failure that users see."""


class Refusal(Exception):
    """Input that cannot be used. The message is one line, written for the user."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


def too_new() -> Refusal:
    return Refusal("This was made by a newer Rollsheet. Update the app, then try again.")
