"""Browsers, servers and the stock Pyodide that the benchmark compares with."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple, TypeVar

from playwright.sync_api import BrowserContext, Page, Playwright

from ..browser import launch_options
from ..paths import PYODIDE
from ..server import Server

S = TypeVar("S", bound=Server)
HERE = Path(__file__).parent
_STOCK = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    target: float | None = None
    remark: str = ""

    def __str__(self) -> str:
        number = f"{self.value:.2f}" if self.value < 10 else f"{self.value:,.0f}"
        figure = f"{number} {self.unit}".strip() + (f" ({self.remark})" if self.remark else "")
        if self.target is None:
            return f"| {self.name} | {figure} | | |"
        target, met = f"{self.target:,} {self.unit}".strip(), self.value <= self.target
        return f"| {self.name} | {figure} | {target} | {'yes' if met else 'no'} |"


class Bench(ExitStack):
    def __init__(self, playwright: Playwright) -> None:
        super().__init__()
        self._playwright = playwright
        self.stock = self.folder()
        for name in _STOCK:
            shutil.copy(PYODIDE / name, self.stock)
        shutil.copy(HERE / "stock.js", self.stock)
        (self.stock / "index.html").write_text(
            '<body><script type="module" src="stock.js"></script>'
        )

    def folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    def copy(self, folder: Path) -> Path:
        return Path(shutil.copytree(folder, self.folder(), symlinks=True, dirs_exist_ok=True))

    def serve(self, server: S) -> S:
        server.start()
        self.callback(server.stop)
        return server

    @contextmanager
    def browser(self, profile: Path | None = None, *flags: str) -> Iterator[BrowserContext]:
        """A newly launched Chromium at phone size, with a new profile unless one is given."""
        options = launch_options()
        options["args"] = [*options["args"], *flags]
        with self._playwright.chromium.launch_persistent_context(
            profile or self.folder(), viewport={"width": 390, "height": 844}, **options
        ) as context:
            context.set_default_timeout(120_000)
            context.add_init_script(path=HERE / "probes.js")
            yield context

    @contextmanager
    def app(self, url: str) -> Iterator[Page]:
        """With start-up and offline storage out of the way."""
        with self.browser() as context:
            page = context.pages[0]
            page.goto(url)
            page.locator("html[data-offline=ready]").wait_for()
            yield page


def percentile(samples: list[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(share * len(samples)))]
