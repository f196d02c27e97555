// Deleted entries, which wait for a while outside the library's limits.
import built from "built";
import { withDatabase } from "./database.js";
import { writing } from "./ledger.js";
import { load } from "./library.js";

const { DELETED_DAYS, LIBRARY_ENTRIES, LIBRARY_BYTES } = built.limits;
const DAY = 24 * 60 * 60 * 1000;

/** @typedef {import("./ledger.js").Ledger} Ledger */

/** @returns {Promise<Deleted[]>} The latest first. */
export async function list() {
  const all = await withDatabase((database) => database.getAll("deleted"));
  return all.sort((a, b) => b.at - a.at);
}

/** @param {Ledger} ledger @param {IDBValidKey} key */
const erase = (ledger, key) =>
  Promise.all([ledger.deleted.delete(key), ledger.earlier.delete(key)]);

/** Erases those whose time is up, and the oldest of any more than a library could hold. */
export async function expire() {
  let bytes = 0;
  const due = (await list()).filter(({ entry, at }, later) => {
    bytes += entry.size || 0;
    return (
      Date.now() - at > DELETED_DAYS * DAY || later >= LIBRARY_ENTRIES || bytes > LIBRARY_BYTES
    );
  });
  if (due.length) await destroy(due.map(({ entry }) => entry.key));
}

/** @param {IDBValidKey} key */
export async function remove(key) {
  await writing(async (ledger) => {
    const entry = await ledger.entries.get(key);
    if (!entry) return;
    await Promise.all([ledger.take(entry), ledger.deleted.put({ entry, at: Date.now() }, key)]);
  });
  await Promise.all([expire(), load()]);
}

/** @param {IDBValidKey} key */
export async function bringBack(key) {
  await writing(async (ledger) => {
    const deleted = await ledger.deleted.get(key);
    if (!deleted) return;
    await ledger.putRaw(deleted.entry, undefined);
    await ledger.deleted.delete(key);
  });
  await load();
}

/** @param {IDBValidKey[]} keys */
export async function destroy(keys) {
  await writing(async (ledger) => {
    for (const key of keys) if (await ledger.deleted.getKey(key)) await erase(ledger, key);
  });
  await load();
}

/**
 * For when storage is too full to hold it for a while.
 * @param {IDBValidKey} key
 */
export async function removeForGood(key) {
  await writing(async (ledger) => {
    const entry = await ledger.entries.get(key);
    if (entry) await Promise.all([ledger.take(entry), erase(ledger, key)]);
  });
  await load();
}
