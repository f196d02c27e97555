// Runs one function of precompile.py inside Pyodide: node in_pyodide.mjs FUNCTION FOLDER
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [name, folder] = process.argv.slice(2);
// Bytecode without column numbers is smaller, and tracebacks still give lines.
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
pyodide.mountNodeFS("/scratch", folder);
pyodide.FS.writeFile("precompile.py", readFileSync(new URL("precompile.py", import.meta.url)));
await pyodide.pyimport("precompile")[name]();
