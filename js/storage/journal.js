// Changes that are not in the library yet. They are written during the tap itself, so that closing
// the tab a moment later loses nothing.
import * as local from "./local.js";

const NAME = "journal:";
/** @typedef {Content & {pending: Ask[]}} Page */

/**
 * This tab's own, by key.
 * @type {Map<string, Doc>}
 */
export const unsettled = new Map();

/** @param {Doc} doc */
export function write(doc) {
  const { key, rev, notes, marks, pending, view } = doc;
  unsettled.set(key, doc);
  local.write(NAME + key, { key, rev, notes, marks, pending, record: view.record });
}

/** @param {string} key */
export function drop(key) {
  unsettled.delete(key);
  local.remove(NAME + key);
}

/** @param {Doc} doc */
export const settle = (doc) => (doc.pending.length || doc.unsaved ? write(doc) : drop(doc.key));

/** @param {string} key @returns {Page | null} */
export const read = (key) => local.read(NAME + key);

export const keys = () => local.names(NAME).map((name) => name.slice(NAME.length));
