"""Tables as a book prints them."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def row_for(table: Mapping[int, T], number: int) -> T:
    """Each key is the lowest number of its row. Below the first row, the first holds."""
    return table[max((start for start in table if start <= number), default=min(table))]
