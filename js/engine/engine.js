// The page's side of the door to Python. Requests wait while it starts, and outlive a crash.

import built from "built";
import { Refusal } from "../platform/errors.js";
import { randomHex } from "../platform/names.js";
import { lacksFeatures, saysItIsOld } from "../platform/needs.js";
import { spawn } from "../platform/spawn.js";
import { update } from "../state/changes.js";
import { state } from "../state/state.js";

const PROBLEMS = {
  unsupported:
    "This browser has no WebAssembly, which Rollsheet's rules run on. On an iPhone, turn off Lockdown Mode for this site, or try another browser.",
  download: "The rules could not be downloaded. Check your signal, then try again.",
  damaged: "The rules could not start, perhaps because a download was damaged. Try again.",
  old: document.getElementById("too-old")?.textContent ?? "",
  stalled: "The download has stalled. Check your signal, then try again.",
};
const CRASHED = "The rules could not work that out, and nothing was changed.";
// A slow download still reports progress. A slow phone then needs time to start Python.
const PATIENCE = { downloading: 20_000, starting: 60_000 };

/** @type {Map<number, {message: object, crashes: number, settle: (text: string) => void}>} */
const waiting = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let watchdog = 0;

/** Fires "ready" and "failed". */
export const events = new EventTarget();

export function start(afresh = false) {
  worker?.terminate();
  if (lacksFeatures()) return fail("old");
  if (typeof WebAssembly !== "object") return fail("unsupported");
  const { worker: own, lock, early } = (!worker && globalThis.firstWorker) || spawn(afresh);
  worker = own;
  update(state.engine, { status: "loading", problem: "" });
  progressed(0);
  own.onerror = () => (state.engine.status === "ready" ? restart() : wouldNotLoad(own));
  own.onmessage = ({ data }) => {
    if (data.failed) fail(data.failed);
    else if (data.ready) ready(own, data.locked && lock);
    else if (data.crashed) restart(data.id);
    else if (data.id) settle(data.id, data.text);
    else if (state.engine.status === "loading") progressed(data.progress);
  };
  for (const event of early) own.dispatchEvent(event);
}

/**
 * A script that is missing and one that cannot be parsed give the same event.
 * @param {Worker} own
 */
async function wouldNotLoad(own) {
  const response = await fetch(built.worker, {
    cache: "only-if-cached",
    mode: "same-origin",
  }).catch(() => null);
  if (worker === own) fail(response?.ok ? "old" : "download");
}

/** @param {number} progress */
function progressed(progress) {
  clearTimeout(watchdog);
  const cause = progress < 1 ? "stalled" : "damaged";
  watchdog = setTimeout(() => fail(cause), progress < 1 ? PATIENCE.downloading : PATIENCE.starting);
  update(state.engine, { progress });
}

/**
 * The worker is left running: a stalled download may yet finish.
 * @param {keyof typeof PROBLEMS} cause
 */
function fail(cause) {
  clearTimeout(watchdog);
  if (state.engine.status === "failed") return;
  const problem = PROBLEMS[cause !== "stalled" && saysItIsOld() ? "old" : cause];
  update(state.engine, { status: "failed", problem });
  events.dispatchEvent(new Event("failed"));
}

/** @param {Worker} own @param {string | false} lock */
function ready(own, lock) {
  clearTimeout(watchdog);
  update(state.engine, { status: "ready", problem: "" });
  for (const { message } of waiting.values()) own.postMessage(message);
  if (lock) navigator.locks.request(lock, () => worker === own && restart());
  events.dispatchEvent(new Event("ready"));
}

/**
 * A request that was in hand for two crashes is given up.
 * @param {number} [id]
 */
function restart(id = [...waiting.keys()][0]) {
  const suspect = waiting.get(id);
  if (suspect && ++suspect.crashes > 1) settle(id, JSON.stringify({ refused: CRASHED }));
  start();
}

/** @param {number} id @param {string} text */
function settle(id, text) {
  waiting.get(id)?.settle(text);
  waiting.delete(id);
}

export async function started() {
  if (state.engine.status === "ready") return;
  await new Promise((resolve) => events.addEventListener("ready", resolve, { once: true }));
}

/** Until Python has failed to start, which may be never. */
export async function failed() {
  if (state.engine.status === "failed") return;
  await new Promise((resolve) => events.addEventListener("failed", resolve, { once: true }));
}

/** @param {object} content @returns {Promise<string>} */
function send(content) {
  return new Promise((resolve) => {
    const message = { id: ++lastId, ...content };
    waiting.set(message.id, { message, crashes: 0, settle: resolve });
    if (state.engine.status === "ready") worker?.postMessage(message);
  });
}

/** @param {object} request */
export const textOf = (request) => JSON.stringify({ entropy: randomHex(), ...request });

/** @param {string} text */
export function answerIn(text) {
  /** @type {Refused | {ok: any}} */
  const reply = JSON.parse(text);
  if ("refused" in reply) throw new Refusal(reply.refused, reply);
  return reply.ok;
}

/**
 * @template {Op} O
 * @param {Ask<O>} request
 * @returns {Promise<Answer<O>>}
 */
export const ask = async (request) => answerIn(await send({ text: textOf(request) }));

/**
 * Frees the worker's copies of its downloads, first storing them if asked.
 * @param {boolean} keep
 */
export const handOverDownloads = (keep) => send({ keep });
