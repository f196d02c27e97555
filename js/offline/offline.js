// The page's side of the service worker: readiness, updates and Repair.

import { handOverDownloads } from "../engine/engine.js";
import { settled } from "../session/desk.js";
import { state, toast, update } from "../state/state.js";

const script = import.meta.url.split("/").pop();
export const STILL_STORING = navigator.serviceWorker
  ? "Not yet stored for use offline. If that lasts while you have a signal, restart the browser."
  : "This browser cannot store Rollsheet for use offline. Open it in Safari, Chrome or Firefox.";
export const version = document.querySelector("meta[name=version]")?.getAttribute("content");

/**
 * @param {ServiceWorker} worker
 * @param {"check" | "repair"} job
 * @returns {Promise<boolean>}
 */
function command(worker, job) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage({ do: job, script }, [port2]);
  });
}

/**
 * Until the worker is past the given states.
 * @param {ServiceWorker | null} worker
 * @param {string[]} states
 */
async function beyond(worker, ...states) {
  while (worker && states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {ServiceWorkerRegistration} registration */
async function lookForUpdate(registration) {
  // With no signal there is no update to find.
  if (!registration.installing) await registration.update().catch(() => {});
  await beyond(registration.installing, "parsed", "installing");
}

/** Stores whatever is missing, and looks for a new release. Safe to call at any time. */
export async function check() {
  const workers = navigator.serviceWorker;
  if (state.engine.status === "ready")
    await handOverDownloads(Boolean(workers && !workers.controller));
  try {
    const known = await workers.getRegistration();
    const ours = known?.scope === new URL(".", location.href).href;
    const registration = ours ? known : await workers.register("sw.js", { updateViaCache: "none" });
    const first = !registration.active;
    if (first) {
      await lookForUpdate(registration);
      await beyond(registration.waiting ?? registration.active, "installed", "activating");
    }
    const { active } = registration;
    update(state.offline, { ready: active !== null && (await command(active, "check")) });
    if (first) return;
    await lookForUpdate(registration);
    if (registration.waiting) update(state.offline, { update: true });
  } catch (error) {
    console.warn("Rollsheet cannot be stored for offline use.", error);
  }
}

export async function applyUpdate() {
  await settled();
  const worker = (await navigator.serviceWorker?.getRegistration())?.waiting ?? null;
  worker?.postMessage({ do: "activate" });
  await beyond(worker, "installed", "activating");
  location.reload();
}

/** @param {string} why */
function stopRepair(why) {
  update(state.offline, { repairing: false });
  toast(why);
}

/** Nothing is replaced until its fresh copy has arrived and been checked. */
export async function repair() {
  update(state.offline, { repairing: true });
  const registration = await navigator.serviceWorker?.getRegistration();
  // In WebKit a first install can be stuck, and every call on it with it: see docs/architecture.md.
  if (registration?.installing && !registration.active) return stopRepair(STILL_STORING);
  if (registration) await lookForUpdate(registration);
  const newest = registration?.waiting ?? registration?.active;
  if (!newest || (await command(newest, "repair"))) return applyUpdate();
  stopRepair("Repair could not download every file. Nothing was lost. Try again with a signal.");
}
