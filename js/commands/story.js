// The log and its evenings, and the actions that are taken too rarely to stay in view.

import { ask } from "../engine/engine.js";
import { showDialog, update } from "../state/changes.js";
import { openAction } from "./action-forms.js";
import { addCounter } from "./writing.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc @param {Evening} evening @param {number} count */
export async function loadLog(doc, { first, last }, count) {
  const { view } = doc;
  const wanted = { count: Math.min(count, last - first + 1), last };
  const rows = await ask({ op: "log", record: view.record, ...wanted });
  if (doc.view === view) update(doc.logs, { [first]: rows });
}

/** @param {Character} doc */
export async function loadEvenings(doc) {
  const { view } = doc;
  const evenings = await ask({ op: "evenings", record: view.record });
  if (doc.view === view) update(doc, { evenings });
}

/** Where the player is, and not in UTC. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Character} doc */
export const newEvening = (doc) =>
  openAction(doc, doc.view.play.newEvening, { filled: { date: today() } });

/** @param {Character} doc */
export function showRare(doc) {
  const { rare, newEvening: marks } = doc.view.play;
  const buttons = rare.map((action) => ({
    label: action.label,
    run: () => (action.id === marks.id ? newEvening(doc) : openAction(doc, action)),
  }));
  buttons.push({ label: "Add a counter", run: () => addCounter(doc) });
  showDialog({ kind: "choose", title: "More actions", buttons });
}
