// The baseline: stock Pyodide, started in a module worker, doing nothing.
if (globalThis.document) {
  new Worker("stock.js", { type: "module" }).onmessage = () => {
    document.body.innerHTML = "<p data-stat>Ready</p>";
  };
} else {
  const { loadPyodide } = await import("./pyodide.mjs");
  await loadPyodide();
  postMessage("ready");
}
