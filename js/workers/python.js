// Runs the rules. Only JSON text goes in and out, through the module rollsheet_worker.
import "./settings.js";
import built from "built";
import { loadPyodide } from "pyodide";
import { address, handOver, watch } from "./downloads.js";
import { afresh, lock, odds } from "./settings.js";

const NO_EDITOR = JSON.stringify({
  refused: "The editor could not be loaded. Try again with a signal.",
});

/** @param {string} name */
const download = async (name) => new Uint8Array(await (await fetch(address(name))).arrayBuffer());

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function inflate(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  try {
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch (cause) {
    throw new Error("The rules are damaged", { cause }); // A TypeError would pass for a lost signal.
  }
}

async function start() {
  performance.mark("worker running");
  const [pyodide, rules, ...forOdds] = await Promise.all([
    loadPyodide({
      indexURL: address(built.pyodide),
      stdLibURL: address(built.library),
      lockFileContents: built.lock,
      packageBaseUrl: address("."),
    }),
    download(built.rules).then(inflate),
    ...(odds ? [download(built.late), download(built.wheel)] : []),
  ]);
  performance.mark("Pyodide started");
  pyodide.FS.writeFile("/rules.zip", rules);
  pyodide.pyimport("sys").path.insert(0, "/rules.zip");
  const { handle, install_odds, add_archive } = pyodide.pyimport("rollsheet_worker");
  performance.mark("rules imported");
  if (odds) {
    const paths = ["/late.zip", `/${built.wheelName}`];
    for (const [at, path] of paths.entries()) pyodide.FS.writeFile(path, forOdds[at]);
    await install_odds(JSON.stringify(paths));
    await handOver(false);
  }
  /** @type {Promise<unknown> | undefined} */
  let editor;
  const addEditor = async () => {
    pyodide.FS.writeFile("/editor.zip", await download(built.editor));
    add_archive("/editor.zip");
  };
  /** @param {string} text */
  async function withEditor(text) {
    editor ??= addEditor();
    try {
      await editor;
    } catch {
      editor = undefined;
      return NO_EDITOR;
    }
    return handle(text);
  }
  return (/** @type {string} */ text) => handle(text) || withEditor(text);
}

/** @param {(text: string) => string | Promise<string>} handle */
function serve(handle) {
  self.onmessage = async ({ data: { id, text, keep } }) => {
    try {
      if (text) return postMessage({ id, text: await handle(text) });
      // The service worker fetches for itself whatever could not be handed over.
      await handOver(keep).catch(console.warn);
      postMessage({ id, text: '{"ok": null}' });
    } catch (error) {
      console.error(error);
      postMessage({ id, crashed: true });
    }
  };
}

/** @param {"download" | "damaged" | "old"} cause */
const fail = (cause) => postMessage({ failed: cause });

watch((progress) => postMessage({ progress }), fail, afresh);
// Held for life, so that the page learns of this worker's death by getting the lock.
const held = new Promise((resolve) => {
  if (!navigator.locks) return resolve(null);
  navigator.locks.request(lock, () => new Promise(() => resolve(null))).catch(resolve);
});
Promise.all([start(), held]).then(
  ([python, lockProblem]) => {
    serve(python);
    postMessage({ ready: true, locked: Boolean(navigator.locks) && !lockProblem });
  },
  (error) => {
    (odds ? console.warn : console.error)(error);
    if (error instanceof SyntaxError) fail("old");
    else fail(error instanceof TypeError ? "download" : "damaged");
  },
);
