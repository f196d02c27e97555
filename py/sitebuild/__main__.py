"""build.py's steps, once set-up is done."""

import subprocess
import sys
from contextlib import suppress

from . import site
from .paths import DIST, node_tool
from .server import Server


def serve(port: int) -> None:
    try:
        server = Server(DIST, port=port, max_age=0)
    except OSError as error:
        raise SystemExit(f"Port {port} cannot be used ({error.strerror}). Try --port N.") from None
    print(f"Rollsheet is at {server.url}", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


def test(arguments: list[str]) -> int:
    python = [sys.executable, "-m"]
    checks = [
        [*python, "ruff", "check"],
        [*python, "ruff", "format", "--check"],
        [*python, "mypy"],
        [node_tool("biome"), "ci", "--error-on-warnings"],
        [node_tool("tsc"), "-p", "tsconfig.json"],
        [node_tool("tsc"), "-p", "js/workers/tsconfig.json"],
        [*python, "pytest", "-n", "2", *arguments],
    ]
    failed = [" ".join(check) for check in checks if subprocess.call(check)]
    for check in failed:
        print(f"Failed: {check}")
    return 1 if failed else 0


def main(step: str, *arguments: str) -> int:
    version = site.build(DIST)
    print(f"Built version {version} in {DIST.name}/", flush=True)
    if step == "serve":
        serve(int(arguments[0]))
    if step in ("build", "serve"):
        return 0
    # These need packages that only the tests and the benchmark install.
    from . import bench, browser  # noqa: PLC0415

    browser.install()
    return test(list(arguments)) if step == "test" else bench.main(arguments)


sys.exit(main(*sys.argv[1:]))
