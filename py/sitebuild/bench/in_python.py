"""How long the Python library's calls take, in this Python."""

from collections.abc import Callable, Iterator
from statistics import median
from time import perf_counter

import rollsheet

from .harness import Bench, Figure
from .many_lines import PASTE

_CALLS = 200


def _figure(name: str, call: Callable[[int], object]) -> Figure:
    times = []
    for n in range(_CALLS):
        start = perf_counter()
        call(n)
        times.append(perf_counter() - start)
    return Figure(f"Python library, {name}", median(times) * 1e6, "µs", None, "")


def calls(_: Bench) -> Iterator[Figure]:
    game = "world-of-empire"
    played = [rollsheet.roll(game, seed="rusty-otter-42")]

    def act(_: int) -> None:
        played[0] = played[0].act("roll-off", {"stat": "might", "against": 6})

    yield _figure("a roll and its text", lambda n: str(rollsheet.roll(game, seed=n)))
    yield _figure("an action", act)
    link = played[0].link
    yield _figure(f"loading a link with {_CALLS} actions", lambda _: rollsheet.load(link))
    blank = rollsheet.roll(game, seed="rusty-otter-42")
    full = blank.act("lines", {"text": PASTE})
    yield _figure("a paste of 200 lines", lambda _: blank.act("lines", {"text": PASTE}))
    yield _figure("a skill among them", lambda _: full.act("use", {"name": "Skill 149a"}))
