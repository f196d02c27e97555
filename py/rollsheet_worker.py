"""The one module that the page's worker imports. It is shipped to browsers only."""

import gc
import importlib
import json
import sys

from rollsheet.door import Door

__all__ = ["add_archive", "handle", "install_odds"]

_door = Door()


def handle(text: str) -> str:
    """The reply is blank if the editor's archive has to be added first."""
    try:
        return _door.handle(text)
    except ModuleNotFoundError as error:
        if error.name not in ("rollsheet.editor", "rollsheet.door.editor"):
            raise
        return ""


# Start-up's objects live for ever, so the collector need never look at them again.
gc.freeze()
gc.enable()


def add_archive(path: str) -> None:
    sys.path.append(path)
    # A package may be split between archives, so each one in use must look in all of them.
    for name, module in list(sys.modules.items()):
        if isinstance(folders := getattr(module, "__path__", None), list):
            folders.append(f"{path}/{name.replace('.', '/')}")


async def install_odds(paths: str) -> None:
    """Takes the JSON paths of the late half of the library and of icepool's wheel."""
    library, wheel = json.loads(paths)
    add_archive(library)
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
