"""Runs inside Pyodide, whose bytecode no other Python can write. See library.py."""

import __future__

import json
import marshal
import sys
import zlib
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

SCRATCH = Path("/scratch")
STDLIB = f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip"
# Imported as Pyodide starts, by modules that do without them if they are missing.
OPTIONAL = ("ssl.", "_ssl.", "bz2.", "lzma.", "compression/")
EDITOR = ("rollsheet/editor/", "rollsheet/door/editor.py", "rollsheet/door/views/editor.py")
PYODIDES_OWN = ("pyodide/", "_pyodide/")


def _loaded() -> set[str]:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    origins = (spec.origin or "" for spec in specs if spec)
    names = {path.removeprefix(f"{STDLIB}/") for path in origins if path.startswith(f"{STDLIB}/")}
    return {name for name in names if not name.startswith(OPTIONAL)}


def _import_all(late: bool, editor: bool = False) -> None:
    for path in sorted((SCRATCH / "app").rglob("*.py")):
        name = path.relative_to(SCRATCH / "app").as_posix()
        try:
            if name.startswith(EDITOR) == editor:
                import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        except ModuleNotFoundError as error:
            if late or error.name != "icepool":
                raise


async def trace() -> None:
    """List the library modules that the app needs at once, for the editor, and for the odds."""
    sys.path += [str(SCRATCH / "app"), str(SCRATCH / "micropip.whl"), str(SCRATCH / "tomli_w.whl")]
    _import_all(late=False)
    # Zip files' names are read in the first, and users' files in the others.
    for codec in ("cp437", "utf_8_sig", "utf_16_be", "utf_16_le", "utf_32_be", "utf_32_le"):
        import_module(f"encodings.{codec}")
    worker = import_module("rollsheet_worker")
    games = import_module("rollsheet.systems").GAMES
    for game in games:
        worker.handle(json.dumps({"op": "roll", "system": game, "entropy": "trace"}))
    early, before = _loaded(), set(sys.modules)
    _import_all(late=False, editor=True)
    games_of = import_module("rollsheet.editor.games")
    for starter in games_of.STARTERS:
        rules = games_of.rules_of(games_of.from_file(games_of.starter_file(starter)))
        import_module("rollsheet.editor.writing_files").as_file(rules)
    editor = _loaded() - early
    # The worker for odds never has the editor, so it needs its own copy of what they share.
    for name in sys.modules.keys() - before:
        del sys.modules[name]
    await import_module("micropip").install(
        f"emfs:{next(SCRATCH.glob('icepool*.whl'))}", deps=False
    )
    _import_all(late=True)
    for game in games:
        worker.handle(json.dumps({"op": "odds", "system": game, "entropy": "trace"}))
    every_kind = ["3d6!kh2", "4d6ro1kh3cs>3", "(1d4)d6/2", "if(1d2=1, 3dF, 2)"]
    worker.handle(json.dumps({"op": "compare-odds", "formulas": every_kind}))
    (SCRATCH / "modules.json").write_text(
        json.dumps(list(map(sorted, (early, editor, _loaded() - early))))
    )


def _write(
    name: str, sources: dict[str, bytes], flags: int = 0, method: int = ZIP_DEFLATED
) -> None:
    with ZipFile(SCRATCH / name, "w") as archive:
        for path, content in sorted(sources.items()):
            entry, stored = path, content
            if path.endswith(".py"):
                # Pyodide reads its own docstrings as it starts.
                level = 1 if path.startswith(PYODIDES_OWN) else 2
                code = compile(content, path, "exec", flags, dont_inherit=True, optimize=level)
                entry, stored = f"{path}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(entry), stored, method, compresslevel=9)


def pack() -> None:
    """In a fresh Python, and the library first, so that its bytes do not depend on the app's."""
    early, editor, late = json.loads((SCRATCH / "modules.json").read_text())
    with ZipFile(STDLIB) as stdlib, ZipFile(SCRATCH / "micropip.whl") as micropip:
        own = [n for n in stdlib.namelist() if n.startswith(PYODIDES_OWN) and n.endswith(".py")]
        first = {"sitecustomize.py": (SCRATCH / "first_of_all.py").read_bytes()}
        _write("library.zip", {name: stdlib.read(name) for name in early} | first)
        rest = {name: stdlib.read(name) for name in {*late, *own} - {*early}}
        installer = [name for name in micropip.namelist() if name.endswith(".py")]
        _write("late.zip", rest | {name: micropip.read(name) for name in installer})
        for_editor = {name: stdlib.read(name) for name in editor}
    with ZipFile(SCRATCH / "tomli_w.whl") as writer:
        for_editor |= {
            name: writer.read(name) for name in writer.namelist() if name.endswith(".py")
        }
    app = SCRATCH / "app"
    files = (path for path in app.rglob("*") if path.is_file())
    rules = {path.relative_to(app).as_posix(): path.read_bytes() for path in files}
    for_editor |= {name: rules.pop(name) for name in list(rules) if name.startswith(EDITOR)}
    _write("editor.zip", for_editor, __future__.annotations.compiler_flag)
    # As text, annotations take less room and less time than as code.
    _write("rules.zip", rules, __future__.annotations.compiler_flag, ZIP_STORED)
    # Many small modules deflate better as one, and the browser inflates them while Pyodide starts.
    (SCRATCH / "rules.zlib").write_bytes(zlib.compress((SCRATCH / "rules.zip").read_bytes(), 9))
