// Changes that are not in the library yet. They are written during the tap itself, so that closing
// the tab a moment later loses nothing. Each open copy has a page of its own, whatever its key.
import * as local from "./local.js";

const NAME = "journal:";
/** @typedef {Content & Pick<Doc, "pending" | "stamp">} Page */

/**
 * This tab's own.
 * @type {Map<string, Doc>}
 */
const byPage = new Map();

export const unsettled = () => [...byPage.values()];

/** @param {Doc} doc */
export function write(doc) {
  const { page, key, rev, stamp, notes, marks, pending, view } = doc;
  byPage.set(page, doc);
  local.write(NAME + page, { key, rev, stamp, notes, marks, pending, record: view.record });
}

/** @param {string} page */
function drop(page) {
  byPage.delete(page);
  local.remove(NAME + page);
}

/** @param {Doc} doc */
export const settle = (doc) => (doc.pending.length || doc.unsaved ? write(doc) : drop(doc.page));

/** @param {string} page @returns {Page | null} */
export const read = (page) => local.read(NAME + page);

/** The pages of other tabs, open or closed. */
export const others = () =>
  local
    .names(NAME)
    .map((name) => name.slice(NAME.length))
    .filter((page) => !byPage.has(page));

/**
 * Drops this tab's changes to an entry that it has deleted.
 * @param {IDBValidKey} key
 */
export function forget(key) {
  for (const doc of unsettled()) if (doc.key === key) drop(doc.page);
}
