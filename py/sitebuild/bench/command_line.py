"""Whether a batch's time grows in step with its count while its memory stays flat."""

import subprocess
import sys
import time
from collections.abc import Iterator

from .harness import Bench, Figure

# A small Python starts the command, because a child's peak memory counts its parent's at the fork.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
unit = 1 if sys.platform == "darwin" else 1024
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit)
"""


def batches(_: Bench) -> Iterator[Figure]:
    for count in (1_000, 10_000, 100_000):
        roll = [
            "-m",
            "rollsheet",
            "roll",
            "world-of-empire",
            "--count",
            str(count),
            "--format",
            "csv",
        ]
        start = time.perf_counter()
        peak = int(subprocess.check_output([sys.executable, "-c", _MEASURE, sys.executable, *roll]))
        seconds = time.perf_counter() - start
        yield Figure(
            f"Command line, {count:,} NPCs as CSV",
            seconds,
            "s",
            None,
            f"{peak / 1e6:.0f} MB at most",
        )
