// Its own tiny bundle, which runs first. A worker cannot start while the page is busy drawing.
import { spawn } from "./spawn.js";

if (typeof WebAssembly === "object") globalThis.firstWorker = spawn(false);
