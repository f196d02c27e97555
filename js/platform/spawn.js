// Starts a worker for the rules, and keeps what it says until the engine is listening.
import built from "built";
import { PREFIX, randomHex } from "./names.js";

/**
 * @param {boolean} afresh Passes over the HTTP cache.
 * @param {boolean} [odds] Installs icepool too.
 */
export function spawn(afresh, odds) {
  const lock = `${PREFIX}worker:${randomHex()}`;
  const worker = new Worker(built.worker, {
    type: "module",
    name: JSON.stringify({ lock, afresh, odds, touchPoints: navigator.maxTouchPoints }),
  });
  /** @type {Event[]} */
  const early = [];
  worker.onmessage = (event) => early.push(event);
  worker.onerror = (event) => early.push(event);
  return { worker, lock, early };
}
