"""The one module that the page's worker imports. It is shipped to browsers only."""

import gc
import importlib
import json
import sys

from rollsheet.door import Door

__all__ = ["handle", "install_odds"]

handle = Door().handle

# Start-up's objects live for ever, so the collector need never look at them again.
gc.freeze()
gc.enable()


async def install_odds(paths: str) -> None:
    """Takes the JSON paths of the late half of the library and of icepool's wheel."""
    library, wheel = json.loads(paths)
    sys.path.append(library)
    # A package may be split between the two halves, so each one in use must look in both.
    for name, module in list(sys.modules.items()):
        if isinstance(folders := getattr(module, "__path__", None), list):
            folders.append(f"{library}/{name.replace('.', '/')}")
    await importlib.import_module("micropip").install(f"emfs:{wheel}", deps=False)
