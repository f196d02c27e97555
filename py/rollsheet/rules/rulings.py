"""A game's rules.md is the one place that words its rulings, for the sheet and the rules page."""

from functools import cache
from pkgutil import get_data


def rules_page(package: str) -> str:
    return (get_data(package, "rules.md") or b"").decode().replace("\r\n", "\n")


@cache
def rulings(package: str) -> dict[str, str]:
    """Each "###" heading under "## Rulings", with its paragraph."""
    section = rules_page(package).partition("\n## Rulings\n")[2].partition("\n## ")[0]
    parts = (part.partition("\n") for part in section.split("\n### ")[1:])
    return {title: " ".join(text.split()) for title, _, text in parts}
