// Its own tiny bundle, which runs first. A worker cannot start while the page is busy drawing.
import { lacksFeatures } from "./platform/needs.js";
import { spawn } from "./platform/spawn.js";

// This shows index.html's own message, for as long as the app has drawn nothing.
const tooOld = () => document.documentElement.setAttribute("data-old", "");
addEventListener("error", ({ error }) => error instanceof SyntaxError && tooOld());

if (lacksFeatures()) tooOld();
else if (typeof WebAssembly === "object") globalThis.firstWorker = spawn(false);
