"""The Python that browsers get: the rules, and only the library modules in use, all precompiled."""

import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from .paths import CACHE, HERE, PYODIDE

WHEELS = {
    "micropip-0.11.1": "768de165adb8e66906039d8fec4127a57f522dfdf8e6fbff877a4616941ecfd3",
    "icepool-2.1.3": "fe9e662dff4c015019e5698c6a2760bdb09db99a7522ee4c96c581ffc565fd78",
    "tomli_w-1.2.0": "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90",
}
MICROPIP, ICEPOOL, TOMLI_W = WHEELS
ARCHIVES = ("library.zip", "late.zip", "editor.zip", "rules.zlib")
_SCRIPTS = ("in_pyodide.mjs", "precompile.py", "first_of_all.py")
_NOT_FOR_BROWSERS = tuple(
    f"rollsheet/{name}" for name in ("cli/", "__main__", "door/shapes/", "api/notebook")
)
_KEPT = 6


def wheel(name: str) -> Path:
    path = CACHE / "wheels" / f"{name}-py3-none-any.whl"
    if not path.exists():
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps"]
        options = ["--python-version", "3.14", "--only-binary", ":all:", "-d", str(path.parent)]
        subprocess.run([*download, *options, name.replace("-", "==")], check=True)
    if sha256(path.read_bytes()).hexdigest() != WHEELS[name]:
        raise SystemExit(f"{path} is not the pinned wheel. Delete it and try again.")
    return path


def _app_files(source: Path) -> dict[str, bytes]:
    found = [source / "rollsheet_worker.py", *(source / "rollsheet").rglob("*")]
    names = (
        path.relative_to(source).as_posix()
        for path in found
        if path.suffix in (".py", ".md", ".toml")
    )
    return {
        name: (source / name).read_bytes()
        for name in sorted(names)
        if not name.startswith(_NOT_FOR_BROWSERS)
    }


def build(source: Path) -> Path:
    """A folder with the archives in it, reused while nothing that they come from changes."""
    files = _app_files(source)
    inputs = [
        files,
        WHEELS,
        [(HERE / name).read_bytes() for name in _SCRIPTS],
        (PYODIDE / "package.json").read_bytes(),
    ]
    folder = CACHE / "python" / sha256(repr(inputs).encode()).hexdigest()[:16]
    if not folder.exists():
        _compile(files, folder)
    folder.touch()
    for old in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def _compile(files: dict[str, bytes], folder: Path) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        work = Path(scratch)
        for name, content in files.items():
            (work / "app" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "app" / name).write_bytes(content)
        shutil.copy(wheel(MICROPIP), work / "micropip.whl")
        shutil.copy(wheel(TOMLI_W), work / "tomli_w.whl")
        shutil.copy(wheel(ICEPOOL), work)
        shutil.copy(HERE / "first_of_all.py", work)
        for step in ("trace", "pack"):
            subprocess.run(["node", str(HERE / "in_pyodide.mjs"), step, scratch], check=True)
        (work / "done").mkdir()
        for name in ARCHIVES:
            (work / name).rename(work / "done" / name)
        # All at once, since another build may be making the same folder.
        with suppress(OSError):
            (work / "done").rename(folder)
