"""Finding or installing a Chromium for the tests and the benchmark."""

import os
import platform
import shutil
import subprocess
import sys
from typing import Any

from playwright.sync_api import Error, sync_playwright

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def launch_options() -> dict[str, Any]:
    """With no path, Playwright uses the Chromium that it downloaded."""
    path = os.environ.get("ROLLSHEET_CHROMIUM") or shutil.which("chromium")
    return {"args": _QUIET} | ({"executable_path": path} if path else {"channel": "chromium"})


def _starts() -> bool:
    try:
        with sync_playwright() as playwright:
            playwright.chromium.launch(**launch_options()).close()
    except Error:
        return False
    return True


def _is_debian() -> bool:
    return sys.platform == "linux" and platform.freedesktop_os_release()["ID"] == "debian"


def install() -> None:
    if _starts():
        return
    print("Installing Chromium", flush=True)
    if _is_debian() and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", "chromium"])
    else:
        subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"])
    if not _starts():
        with_libraries = f"{sys.executable} -m playwright install --with-deps chromium"
        command = "sudo apt-get install chromium" if _is_debian() else with_libraries
        raise SystemExit(f"Chromium does not start. Run this, then try again:\n  {command}")
