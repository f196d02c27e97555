// Putting a view on screen, and its link in the address bar.
import { update } from "../state/changes.js";
import { state } from "../state/state.js";

/** Fires "changed" with a doc whose view has been replaced. */
export const events = new EventTarget();

/**
 * The address bar holds the link to what is on screen, and history the way to its saved copy.
 * @param {Doc} doc
 * @param {"pushState" | "replaceState"} how
 */
export function showAddress(doc, how = "replaceState") {
  if (state.doc !== doc) return;
  try {
    const place = { key: doc.key, mine: !doc.fromLink };
    history[how](place, "", doc.view.link || "#/party");
  } catch {
    // Safari allows only so many of these a minute.
    setTimeout(() => showAddress(doc, how), 3000);
  }
}

/** @param {View} view @returns {Map<string, number>} */
const valuesIn = (view) =>
  new Map(
    view.kind === "character"
      ? view.sections.flatMap(({ stats }) => stats.map(({ id, value }) => [id, value]))
      : [],
  );

/** @param {Doc} doc @param {View} view */
export function replaceView(doc, view) {
  const before = valuesIn(doc.view);
  const changed = [...valuesIn(view)].filter(([id, value]) => before.get(id) !== value);
  update(doc, { view, changed: new Set(changed.map(([id]) => id)), log: null });
  showAddress(doc);
  events.dispatchEvent(new CustomEvent("changed", { detail: doc }));
}

/**
 * Sends whatever has been typed into a field that the user has not yet left.
 * @param {Doc | null} doc
 */
export function sendTyped(doc) {
  if (doc && !doc.copies) for (const send of doc.unsent.values()) send();
}
