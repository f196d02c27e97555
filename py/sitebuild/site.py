"""Assembling the static site. Every name but index.html and sw.js carries a hash of its content."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path, PurePath
from string import Template
from typing import Any

from . import library
from .notices import notices
from .paths import HERE, MODULES, PYODIDE, ROOT, node_tool

Json = dict[str, Any]
TYPES = PurePath(".build", "door.d.ts")
_BROWSERS = "safari16.4,chrome112,firefox121"
_ANY_BROWSER = "es2015"  # For the script that tells an old one so.
_INTERPRETER = ("pyodide.asm.wasm", "pyodide.asm.mjs")


def _short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:10]


class Site:
    def __init__(self, source: Path) -> None:
        self.source = source
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        path = PurePath(name)
        hashed = f"{path.stem}-{_short_hash(content)}{path.suffix}"
        self.files[hashed] = content
        return hashed

    def copy(self, path: Path) -> str:
        return self.add(path.name, path.read_bytes())

    def _esbuild(self, entry: str, facts: Json, target: str, *options: str) -> bytes:
        """The script imports `facts` as "built"."""
        # Its path goes into the names of a split bundle, so that must be the same in every build.
        content = json.dumps(facts).encode()
        built = self.source / TYPES.with_name(f"built-{PurePath(entry).name}.json")
        with tempfile.NamedTemporaryFile(dir=built.parent, delete=False) as whole:
            whole.write(content)
        Path(whole.name).replace(built)
        usual = ["--bundle", "--minify", "--legal-comments=none", "--charset=utf8"]
        usual += [f"--alias:built={built}", "--external:node:*", "--external:ws"]
        usual += [f"--target={target}", "--log-level=warning"]
        return subprocess.check_output(
            [node_tool("esbuild"), entry, *usual, *options],
            cwd=self.source,
            env=os.environ | {"NODE_PATH": str(MODULES)},
        )

    def bundle(
        self, entry: str, facts: Json, format: str = "esm", target: str = _BROWSERS
    ) -> bytes:
        return self._esbuild(entry, facts, target, f"--format={format}")

    def add_page(self, facts: Json) -> dict[str, str]:
        """The page's script, what it shares with the editor, and the editor, which loads late."""
        with tempfile.TemporaryDirectory() as out:
            names = "--entry-names=[name]-[hash]", "--chunk-names=[name]-[hash]"
            options = "--format=esm", "--splitting", f"--outdir={out}", *names
            self._esbuild("js/main.js", facts, _BROWSERS, *options)
            scripts = {path.name: path.read_bytes() for path in Path(out).iterdir()}
        self.files |= scripts
        (script,), (shared,) = (
            [n for n in scripts if n.startswith(s)] for s in ("main-", "chunk-")
        )
        return {"script": script, "shared": shared}

    def add_python(self) -> Json:
        """What the worker needs to know of the files that it loads."""
        interpreter = {name: (PYODIDE / name).read_bytes() for name in _INTERPRETER}
        folder = f"pyodide-{_short_hash(b''.join(interpreter.values()))}/"
        self.files |= {folder + name: content for name, content in interpreter.items()}
        archives = library.build(self.source / "py")
        names = {PurePath(name).stem: self.copy(archives / name) for name in library.ARCHIVES}
        wheel = library.wheel(library.ICEPOOL)
        first = [folder + "pyodide.asm.wasm", names["library"], names["rules"]]
        return names | {
            "pyodide": folder,
            "wheel": self.copy(wheel),
            "wheelName": wheel.name,
            "sizes": {name: len(self.files[name]) for name in first},
            "lock": {
                "info": json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"],
                "packages": {},
            },
        }

    def add_icons(self) -> dict[str, str]:
        folder = self.source / "css" / "icons"
        icons = {
            name: self.copy(folder / name) for name in sorted(p.name for p in folder.iterdir())
        }
        manifest = json.loads((self.source / "manifest.json").read_bytes())
        for icon in manifest["icons"]:
            icon["src"] = icons[icon["src"]]
        return {
            "icon": icons["icon.svg"],
            "touch_icon": icons["icon-180.png"],
            "manifest": self.add("app.webmanifest", json.dumps(manifest).encode()),
        }

    def catalog(self) -> Json:
        """In another process, so that the games come from this site's own source."""
        environment = os.environ | {"PYTHONPATH": str(self.source / "py")}
        script = [sys.executable, "-P", str(HERE / "catalog.py")]
        found: Json = json.loads(subprocess.check_output(script, env=environment))
        (types := self.source / TYPES).parent.mkdir(exist_ok=True)
        types.write_text(found.pop("types"), encoding="utf-8")
        # A stored view is drawn only by a release whose views have the same shape.
        found["shape"] = _short_hash(found["shape"].encode())
        for game in found["games"]:
            # In files of their own, since Home does not need them.
            game["rules"] = self.add(f"{game['id']}.html", game["rules"].encode())
        return found


def build(out: Path, source: Path = ROOT) -> str:
    """Writes the site and returns its version."""
    site = Site(source)
    reader = site.copy(MODULES / "zxing-wasm/dist/reader/zxing_reader.wasm")
    facts = site.catalog() | {
        "worker": site.add("python.js", site.bundle("js/workers/python.js", site.add_python())),
        "scanner": site.add(
            "scanner.js", site.bundle("js/platform/scanner.js", {"reader": reader})
        ),
        "editorStyle": site.add("editor.css", site.bundle("css/editor.css", {})),
        "notices": site.add("licences.txt", notices()),
    }
    names = (
        site.add_icons()
        | site.add_page(facts)
        | {
            "boot": site.add(
                "boot.js",
                site.bundle("js/boot.js", {"worker": facts["worker"]}, "iife", _ANY_BROWSER),
            ),
            "style": site.add("style.css", site.bundle("css/main.css", {})),
        }
    )
    page = (source / "index.html").read_text(encoding="utf-8")
    version = f"{facts['version']}+{_short_hash(repr([sorted(site.files), page]).encode())[:7]}"
    site.files["index.html"] = Template(page).substitute(names, version=version).encode()
    hashes = {name: sha256(content).hexdigest() for name, content in site.files.items()}
    site.files["sw.js"] = site.bundle("js/workers/offline.js", {"hashes": hashes}, "iife")

    shutil.rmtree(out, ignore_errors=True)
    for name, content in site.files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
    return version
