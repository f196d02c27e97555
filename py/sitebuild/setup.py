"""Installing the pinned packages. This runs before they exist, so it uses none of them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from .paths import HERE, MODULES, PYTHON, ROOT, VENV


def prepare(group: str) -> None:
    npm = _check_tools()
    if not PYTHON.exists():
        _make_environment()
    requirements = HERE / f"requirements-{group}.txt"
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]

    def python_packages() -> None:
        _run([*pip, "-r", str(requirements)])
        if group != "build":
            _run([*pip, "--no-deps", "-e", str(ROOT)])

    _when_changed(requirements, VENV, python_packages)
    _when_changed(
        ROOT / "package-lock.json", MODULES, lambda: _run([npm, "ci", "--no-audit", "--no-fund"])
    )


def _check_tools() -> str:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an older Python)
        raise SystemExit("Rollsheet needs Python 3.11 or later.")
    node, npm = shutil.which("node"), shutil.which("npm")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if npm is None or int(version[1:].split(".")[0]) < 20:
        raise SystemExit("Rollsheet needs Node 20 or later, with npm: see https://nodejs.org.")
    return npm


def _make_environment() -> None:
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        raise SystemExit("Python's venv module is missing. Run: sudo apt-get install python3-venv")


def _when_changed(lock: Path, folder: Path, install: Callable[[], None]) -> None:
    installed = folder / f".installed-{lock.name}"
    if not installed.exists() or installed.read_bytes() != lock.read_bytes():
        print(f"Installing the packages in {lock.name}", flush=True)
        install()
        shutil.copyfile(lock, installed)


def _run(command: list[str]) -> None:
    if subprocess.call(command, cwd=ROOT):
        raise SystemExit(f"Set-up failed at: {' '.join(command)}")


def run_step(step: str, arguments: list[str]) -> int:
    """In the virtual environment."""
    command = [str(PYTHON), "-m", "sitebuild", step, *arguments]
    environment = os.environ | {"PYTHONPATH": str(ROOT / "py")}
    os.chdir(ROOT)
    if os.name == "posix":
        # In place of this process, so that a signal meant for it stops the server too.
        os.execve(command[0], command, environment)
    return subprocess.call(command, env=environment)
