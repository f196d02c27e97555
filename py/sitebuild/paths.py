"""Where things are, and how to run the tools that set-up installs."""

import os
import shutil
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
CACHE = ROOT / ".build"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
MODULES = ROOT / "node_modules"
PYODIDE = MODULES / "pyodide"


def node_tool(name: str) -> str:
    found = shutil.which(name, path=MODULES / ".bin")
    if found is None:
        raise SystemExit(f"{name} is not installed. Delete node_modules and run build.py again.")
    return found
