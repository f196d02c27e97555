// Watches the start-up downloads. Pyodide reports neither their progress nor their failure.
import built from "built";
import { FILES } from "../platform/names.js";
import { answersInTime, lookUp } from "./stored.js";

/** @param {string} name */
export const address = (name) => new URL(name, location.href).href;

const sizes = new Map(Object.entries(built.sizes).map(([name, size]) => [address(name), size]));
const total = [...sizes.values()].reduce((sum, size) => sum + size);
/** @type {Map<string, {chunks: BlobPart[], type: string}>} */
const downloaded = new Map();
let received = 0;
let reported = 0;

/** @param {number} bytes @param {(share: number) => void} progress */
function advance(bytes, progress) {
  received += bytes;
  if (received < total && performance.now() - reported < 250) return;
  reported = performance.now();
  progress(received / total);
}

/**
 * What is stored already arrives at once, and is not worth reading twice.
 * @param {string} url
 */
async function isStored(url) {
  if (!sizes.has(url)) return false;
  const lookup = lookUp(url);
  return (await answersInTime(lookup)) && Boolean(await lookup);
}

/**
 * @param {string} url
 * @param {Response} response
 * @param {(share: number) => void} progress
 */
async function follow(url, response, progress) {
  const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    advance(part.value.length, progress);
  }
  downloaded.set(url, { chunks, type: response.headers.get("Content-Type") ?? "" });
}

/**
 * @param {(share: number) => void} progress
 * @param {(cause: "download" | "damaged") => void} fail
 * @param {boolean} afresh Passes over the HTTP cache, which may hold what failed last time.
 */
export function watch(progress, fail, afresh) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = async (input) => {
    try {
      const [response, stored] = await Promise.all([
        fetch(input, { cache: afresh ? "reload" : "default" }),
        isStored(`${input}`),
      ]);
      if (!response.ok) throw new Error(`${input}: ${response.status}`);
      if (stored) advance(sizes.get(`${input}`) ?? 0, progress);
      else if (sizes.has(`${input}`)) {
        follow(`${input}`, response.clone(), progress).catch(() => fail("download"));
      }
      return response;
    } catch (error) {
      if (sizes.has(`${input}`)) fail("download");
      throw error;
    }
  };
  WebAssembly.instantiateStreaming = (...args) =>
    instantiateStreaming(...args)
      .finally(() => performance.mark("wasm compiled"))
      .catch((error) => {
        fail(error instanceof WebAssembly.CompileError ? "damaged" : "download");
        throw error;
      });
}

/**
 * Hands the big files to the service worker's cache, so that a first visit fetches them once.
 * @param {boolean} wanted
 */
export async function handOver(wanted) {
  const files = [...downloaded];
  downloaded.clear();
  if (!wanted) return;
  const cache = await caches.open(FILES);
  for (const [url, { chunks, type }] of files) {
    await cache.put(url, new Response(new Blob(chunks), { headers: { "Content-Type": type } }));
  }
}
