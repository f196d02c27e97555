// Starting the rules again, storing the app, updating it and repairing it.
import { handOverDownloads, start } from "../engine/engine.js";
import { check, downloadAfresh, reloadAsNewest } from "../offline/offline.js";
import { settled } from "../session/desk.js";
import { toast, update } from "../state/changes.js";
import { state } from "../state/state.js";

export const startAgain = () => start(true);

export async function storeApp() {
  const workers = navigator.serviceWorker;
  if (state.engine.status === "ready")
    await handOverDownloads(Boolean(workers && !workers.controller));
  await check();
}

export const applyUpdate = () => settled().then(reloadAsNewest);

export async function repair() {
  if (state.offline.repairing) return;
  update(state.offline, { repairing: true });
  const problem = await downloadAfresh();
  if (!problem) return applyUpdate();
  update(state.offline, { repairing: false });
  toast(problem);
}
