"""The licences of everything that the site ships."""

from zipfile import ZipFile

from .library import ICEPOOL, MICROPIP, TOMLI_W, wheel
from .paths import HERE, MODULES, ROOT


def _from_wheel(name: str, ending: str) -> str:
    with ZipFile(wheel(name)) as archive:
        return archive.read(next(n for n in archive.namelist() if n.endswith(ending))).decode()


def notices() -> bytes:
    texts = {"Rollsheet": (ROOT / "LICENSE").read_text()}
    for name in ("lit-html", "idb", "uqr", "zxing-wasm"):
        texts[name] = (MODULES / name / "LICENSE").read_text(encoding="utf-8")
    # The npm package lacks the licence of the library inside it. TypeScript has the same one.
    apache = (MODULES / "typescript" / "LICENSE").read_text(encoding="utf-8")
    texts["zxing-cpp (source: https://github.com/zxing-cpp/zxing-cpp)"] = apache
    # Pyodide's npm package has no licence file. micropip, from the same project, has the same one.
    mozillas = "Pyodide and micropip (source: https://github.com/pyodide)"
    texts[mozillas] = _from_wheel(MICROPIP, "licenses/LICENSE")
    texts["packaging, inside micropip"] = _from_wheel(MICROPIP, "LICENSE.BSD")
    texts["icepool"] = _from_wheel(ICEPOOL, "LICENSE.md")
    texts["tomli-w"] = _from_wheel(TOMLI_W, "LICENSE")
    texts["Python"] = (HERE / "python-licence.txt").read_text(encoding="utf-8")
    return "\n\n".join(
        f"{name}\n{'=' * len(name)}\n\n{text.strip()}" for name, text in texts.items()
    ).encode()
