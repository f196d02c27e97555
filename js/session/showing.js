// Putting a view on screen, and its link in the address bar.
import { update } from "../state/changes.js";
import { state } from "../state/state.js";
import { statsOf } from "../state/stats.js";
import * as places from "../storage/places.js";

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
    history[how](place, "", doc.view.link || `#/${doc.view.kind}`);
  } catch {
    // Safari allows only so many of these a minute.
    setTimeout(() => showAddress(doc, how), 3000);
  }
}

/** @param {View} view @returns {Map<string, number | string>} */
const valuesIn = (view) =>
  new Map(view.kind === "character" ? statsOf(view).map(({ id, value }) => [id, value]) : []);

/** @param {Doc} doc @param {View} view */
export function replaceView(doc, view) {
  const before = valuesIn(doc.view);
  const changed = [...valuesIn(view)].filter(([id, value]) => before.get(id) !== value);
  update(doc, { view, changed: new Set(changed.map(([id]) => id)), logs: {}, evenings: null });
  showAddress(doc);
  events.dispatchEvent(new CustomEvent("changed", { detail: doc }));
}

/**
 * Sends whatever has been typed into a field that the user has not yet left, and notes the place.
 * @param {Doc | null} doc
 */
export function leave(doc) {
  if (!doc || doc.copies) return;
  for (const send of doc.unsent.values()) send();
  const { tab, check, npcs, lists } = doc;
  const place = { tab, check, sort: npcs.sort, up: npcs.up, whole: lists.whole };
  const untouched = tab === doc.view.firstTab && !npcs.sort && !places.recall(placeOf(doc));
  if (doc.rev || doc.pending.length || !untouched) places.remember(placeOf(doc), place);
}

/**
 * What is not saved goes by the start of its link, which has a checksum of the rest.
 * @param {Doc} doc
 */
const placeOf = ({ rev, pending, key, view }) =>
  rev || pending.length ? key : view.link.split("/")[0] || key;

/** @param {Doc} doc @returns {Doc} */
export function asLeft(doc) {
  const place = places.recall(placeOf(doc));
  if (!place) return doc;
  const { tab, check, sort, up, whole } = place;
  return { ...doc, tab, check, npcs: { ...doc.npcs, sort, up }, lists: { ...doc.lists, whole } };
}
