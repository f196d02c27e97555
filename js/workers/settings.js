// What the page tells its worker. This must run before Pyodide's module does.
export const { lock, afresh, odds, touchPoints } = JSON.parse(self.name);

// Pyodide avoids a WebAssembly fault on iOS, and tells an iPad from a Mac by this. Workers lack it.
Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
