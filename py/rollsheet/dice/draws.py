"""Named randomness. Each draw depends on its seed and its own name, and on no other draw."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def draw(seed: str, name: str, options: int) -> int:
    """A number from 0 to options - 1. With 256 bits to divide, the modulo bias is unmeasurable."""
    return int.from_bytes(sha256(f"{seed}\n{name}".encode()).digest()) % options


def draw_one(seed: str, name: str, options: Sequence[T]) -> T:
    return options[draw(seed, name, len(options))]


def new_id(entropy: str) -> str:
    return f"{draw(entropy, 'id', 16**14):014x}"
