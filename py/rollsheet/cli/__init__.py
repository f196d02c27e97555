"""The `rollsheet` command."""

import io
import os
import sys
from collections.abc import Sequence

from rollsheet.character.cache import Cache
from rollsheet.errors import Refusal
from rollsheet.text import one_line

from .arguments import parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    try:
        args = parser().parse_args(argv)
        with Cache().in_use():
            sys.stdout.writelines(args.run(args))
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"rollsheet: {one_line(f'{refusal} {refusal.usage}')}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # Whatever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
