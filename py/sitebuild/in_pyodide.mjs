// Runs one function of precompile.py inside Pyodide: node in_pyodide.mjs FUNCTION FOLDER
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [name, folder] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/work", folder);
pyodide.FS.writeFile("precompile.py", readFileSync(new URL("precompile.py", import.meta.url)));
await pyodide.pyimport("precompile")[name]();
