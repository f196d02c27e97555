// The service worker. Files are stored under names that carry their content's hash, in one cache,
// so two releases never mix and whatever they share is downloaded once.
import built from "built";
import { FILES, hex } from "../platform/names.js";
import { answersInTime, lookUp } from "./stored.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PAGE = "index.html";
const HOME = new URL(".", location.href).href;

/**
 * The page has no hash in its name, so it gets one here.
 * @param {string} name
 */
const keyOf = (name) => `${HOME}${name}${name === PAGE ? `?${built.hashes[PAGE]}` : ""}`;

/** @param {string} name @param {Response} [response] */
async function isSound(name, response) {
  if (!response?.ok) return false;
  const bytes = await response.arrayBuffer();
  return hex(await crypto.subtle.digest("SHA-256", bytes)) === built.hashes[name];
}

/**
 * @param {Cache} cache
 * @param {string} name
 * @param {boolean} afresh
 */
async function store(cache, name, afresh) {
  const key = keyOf(name);
  if (!afresh && (await isSound(name, await cache.match(key)).catch(() => false))) return;
  /** @type {RequestCache[]} */
  const modes = afresh ? ["reload"] : ["force-cache", "reload"];
  for (const mode of modes) {
    const response = await fetch(name === PAGE ? HOME : key, { cache: mode });
    if (!(await isSound(name, response.clone()))) continue;
    // In private browsing, WebKit can keep a dead entry that matches nothing and swallows a put.
    if (!(await cache.match(key))) await cache.delete(key);
    await cache.put(key, response);
    if (await cache.match(key)) return;
  }
  throw new Error(`This release's ${name} could not be stored`);
}

/** Stores every file that it can, and says whether that was all of them. */
async function fill(afresh = false) {
  const cache = await caches.open(FILES);
  const stored = Object.keys(built.hashes).map((name) => store(cache, name, afresh));
  return (await Promise.allSettled(stored)).every(({ status }) => status === "fulfilled");
}

/** Another open tab may still be running an older release, and an update may be on its way. */
async function prune() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (tabs.filter(({ url }) => url.startsWith(HOME)).length > 1 || installing || waiting) return;
  const cache = await caches.open(FILES);
  const current = new Set(Object.keys(built.hashes).map(keyOf));
  for (const request of await cache.keys()) {
    if (!current.has(request.url)) await cache.delete(request);
  }
}

/** @param {ExtendableMessageEvent} event */
async function obey({ data, ports }) {
  if (data.do === "activate") return worker.skipWaiting();
  const whole = await fill(data.do === "repair").catch(() => false);
  // Before answering, since the page then looks for an update, whose files must not be swept away.
  if (whole && data.script in built.hashes) await prune().catch(console.warn);
  ports[0].postMessage(whole);
}

/** @param {Request} request @param {string} name */
async function respond(request, name) {
  const lookup = lookUp(keyOf(name || PAGE));
  if (await answersInTime(lookup)) return (await lookup) ?? fetch(request);
  // The cache may only be slow, so it stays in the race, and wins if the network fails.
  const fetched = fetch(request);
  const late = lookup.then((stored) => stored ?? fetched);
  const sound = fetched.then((response) => (response.ok ? response : late)).catch(() => late);
  return Promise.race([late, sound]);
}

worker.addEventListener("install", (event) => {
  const installed = fill().then((whole) => {
    if (!whole) throw new Error("Some files could not be stored");
  });
  event.waitUntil(installed);
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(obey(event)));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method === "GET" && url.startsWith(HOME)) {
    event.respondWith(respond(event.request, url.slice(HOME.length)));
  }
});
