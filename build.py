#!/usr/bin/env python3
"""Set up, then build, serve, test or benchmark Rollsheet. Needs Python 3.11+ and Node 20+."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "py"))

from sitebuild import setup

STEPS = {
    "build": "build the static site into dist/ (the default)",
    "serve": "build, and serve it on localhost",
    "test": "run every check and test; further arguments go to pytest",
    "bench": "print the speed figures",
}


def main() -> int:
    steps = "\n".join(f"  {name:6} {about}" for name, about in STEPS.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=steps, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("step", nargs="?", choices=STEPS, default="build")
    parser.add_argument("--port", type=int, default=8000, help="for serve (default: 8000)")
    args, rest = parser.parse_known_args()
    if rest and args.step not in ("test", "bench"):
        parser.error(f"unrecognised arguments: {' '.join(rest)}")
    setup.prepare(args.step if args.step in ("test", "bench") else "build")
    return setup.run_step(args.step, [str(args.port)] if args.step == "serve" else rest)


if __name__ == "__main__":
    sys.exit(main())
