// Odds are counted by a second Python, so that no tap waits for them and a long count can be ended.

import { spawn } from "../platform/spawn.js";
import { answerIn, started, textOf } from "./engine.js";

/** @typedef {{topic: string, text: string, settle: (reply: string | null) => void}} Job */

/** A count that nobody wants gets this long to finish, since a new worker takes a second or two. */
const GRACE = 400;
const PATIENCE = 90_000;
/** An idle worker gives its memory back. */
const IDLE = 180_000;
const FAILED = JSON.stringify({
  refused: "The odds could not be loaded. Try again with a signal.",
});

/** @type {Map<string, Job>} */
const queue = new Map();
/** @type {Job | undefined} */
let running;
/** @type {Worker | undefined} */
let worker;
let ready = false;
let failedBefore = false;
let timer = 0;

/** @param {() => void} run @param {number} delay */
function after(run, delay) {
  clearTimeout(timer);
  timer = setTimeout(run, delay);
}

function stop() {
  worker?.terminate();
  [worker, running, ready] = [undefined, undefined, false];
}

function fail() {
  for (const job of [running, ...queue.values()]) job?.settle(FAILED);
  queue.clear();
  failedBefore = true;
  stop();
}

function start() {
  worker = spawn(failedBefore, true).worker;
  worker.onerror = fail;
  worker.onmessage = ({ data }) => {
    if (data.failed || data.crashed) return fail();
    if (!data.ready && !data.id) return after(fail, PATIENCE);
    running?.settle(data.text);
    [running, ready, failedBefore] = [undefined, true, false];
    next();
  };
  after(fail, PATIENCE);
}

function next() {
  const [job] = queue.values();
  if (running || (worker && !ready)) return;
  if (!job) return after(stop, IDLE);
  if (!worker) return start();
  queue.delete(job.topic);
  running = job;
  worker.postMessage({ id: 1, text: job.text });
  after(fail, PATIENCE);
}

/** @param {string} topic */
export function cancelOdds(topic) {
  queue.get(topic)?.settle(null);
  queue.delete(topic);
  if (running?.topic !== topic) return;
  running.settle(null);
  running.topic = "";
  if (topic === "chances") return; // Each tap asks again, for the same dice, so their count is kept.
  after(() => {
    stop();
    next();
  }, GRACE);
}

/**
 * @template {Op} O
 * @param {string} topic A later request on it cancels this one.
 * @param {Ask<O>} request
 * @returns {Promise<Answer<O> | null>} Null if it was cancelled.
 */
export async function askForOdds(topic, request) {
  cancelOdds(topic);
  /** @type {string | null} */
  const reply = await new Promise((settle) => {
    queue.set(topic, { topic, text: textOf(request), settle });
    started().then(next); // The rules come first, and bring the files that both need.
  });
  return reply === null ? null : answerIn(reply);
}
