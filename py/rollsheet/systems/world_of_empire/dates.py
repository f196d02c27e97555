"""Days of a common year, as dates and back."""

import re

from rollsheet.rules import folded

MONTHS = {
    "January": 31,
    "February": 28,
    "March": 31,
    "April": 30,
    "May": 31,
    "June": 30,
    "July": 31,
    "August": 31,
    "September": 30,
    "October": 31,
    "November": 30,
    "December": 31,
}


def date(day: int) -> str:
    for month, days in MONTHS.items():
        if day <= days:
            return f"{day} {month}"
        day -= days
    raise ValueError("A common year has 365 days.")


def day_of(text: str) -> str:
    """A date such as "3 May" or "May 3rd" as its day of the year. Other text is left alone."""
    found = re.fullmatch(
        r"([a-z]*)\W*([0-9]{1,2})(?:st|nd|rd|th)?\W*(?:of )?([a-z]*)\W*", folded(text[:200])
    )
    name, day, before = (found[1] + found[3], int(found[2]), 0) if found else ("", 0, 0)
    for month, days in MONTHS.items():
        if len(name) >= 3 and month.lower().startswith(name) and 1 <= day <= days:
            return str(before + day)
        before += days
    return text
