"""The three links of a character."""

from rollsheet.formats import link
from rollsheet.formats.ancestry import first_rolled
from rollsheet.formats.records import Character

from .sheet import Sheet

SHARES = {"now": "As they are now", "log": "With the whole log", "first": "As first rolled"}


def shared_record(sheet: Sheet, share: str) -> Character:
    if share == "now":
        return sheet.summed_up()
    return first_rolled(sheet.record) if share == "first" else sheet.record


def shared_link(sheet: Sheet, share: str) -> str:
    return link.write(shared_record(sheet, share))


def fullest_link(sheet: Sheet) -> tuple[str, bool]:
    """The link with the whole log if that fits, and whether it did."""
    try:
        return shared_link(sheet, "log"), True
    except link.TooLong:
        return shared_link(sheet, "now"), False
