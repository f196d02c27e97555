// The page's side of the service worker: readiness, updates and Repair.
import { STILL_STORING } from "../platform/browser.js";
import { update } from "../state/changes.js";
import { state } from "../state/state.js";

const script = import.meta.url.split("/").pop();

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
    const ready = active !== null && (await command(active, "check"));
    update(state.offline, { checked: true, ready });
    if (first) return;
    await lookForUpdate(registration);
    if (registration.waiting) update(state.offline, { update: true });
  } catch (error) {
    console.warn("Rollsheet cannot be stored for offline use.", error);
  }
}

/** Starts the release that is waiting, if there is one. */
export async function reloadAsNewest() {
  const worker = (await navigator.serviceWorker?.getRegistration())?.waiting ?? null;
  worker?.postMessage({ do: "activate" });
  await beyond(worker, "installed", "activating");
  location.reload();
}

/** Nothing is replaced until its fresh copy has arrived and been checked. Gives what went wrong. */
export async function downloadAfresh() {
  const registration = await navigator.serviceWorker?.getRegistration();
  // In WebKit a first install can be stuck, and every call on it with it: see docs/architecture.md.
  if (registration?.installing && !registration.active) return STILL_STORING;
  if (registration) await lookForUpdate(registration);
  const newest = registration?.waiting ?? registration?.active;
  if (!newest || (await command(newest, "repair"))) return "";
  return "Repair could not download every file. Nothing was lost. Try again with a signal.";
}
