// Changes that are not in the library yet. They are written during the tap itself, so that closing
// the tab a moment later loses nothing. Each open copy has a page of its own, whatever its key.

import * as local from "../platform/local.js";
import { PREFIX, randomHex } from "../platform/names.js";

const NAME = "journal:";
/** How long a tab that has been closed or reloaded may take to let go of its lock. */
const CLOSING = 1000;
/** @typedef {Content & Pick<Doc, "pending" | "stamp"> & {replaced?: Version[], tab?: string}} Page */

// Held for life, so that no other tab takes this one's pages for abandoned.
const tab = randomHex();
navigator.locks?.request(PREFIX + tab, () => new Promise(() => {})).catch(console.warn);

/**
 * This tab's own.
 * @type {Map<string, Doc>}
 */
const byPage = new Map();

export const unsettled = () => [...byPage.values()];

/** @param {IDBValidKey} key */
export const own = (key) => unsettled().find((doc) => doc.key === key);

/** @param {Doc} doc */
export const holds = (doc) => byPage.has(doc.page);

/** @param {Doc} doc @returns {Page} */
function pageOf({ key, rev, stamp, notes, marks, pending, replaced, view }) {
  return { key, rev, stamp, notes, marks, pending, replaced, tab, record: view.record };
}

/** @param {Doc} doc */
export function write(doc) {
  byPage.set(doc.page, doc);
  local.write(NAME + doc.page, pageOf(doc));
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

/** Every tab's. */
export const pages = () => [
  ...unsettled().map(pageOf),
  ...others().flatMap((page) => read(page) ?? []),
];

/**
 * Hands the page over once its tab has closed, to one tab only. It resolves when that is done, or
 * as soon as it is clear that the tab is still open.
 * @param {string} page
 * @param {(left: Page) => Promise<void>} finish
 * @returns {Promise<void>}
 */
export function whenAbandoned(page, finish) {
  const owner = read(page)?.tab;
  return new Promise((resolve) => {
    const stillOpen = setTimeout(resolve, CLOSING);
    const take = async () => {
      clearTimeout(stillOpen);
      const left = read(page);
      if (left && left.tab === owner) await finish(left).catch(console.warn);
      resolve();
    };
    if (navigator.locks) navigator.locks.request(PREFIX + (owner ?? page), take).catch(take);
    else take();
  });
}

/**
 * Drops this tab's changes to an entry that it has deleted.
 * @param {IDBValidKey} key
 */
export function forget(key) {
  for (const doc of unsettled()) if (doc.key === key) drop(doc.page);
}
