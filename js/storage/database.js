// The IndexedDB connection. "entries" is the truth, with their "earlier" versions and the "deleted"
// under the same keys. "views" is a cache, and "totals" the library's size.

import { openDB } from "idb";
import { Refusal } from "../platform/errors.js";
import { PREFIX } from "../platform/names.js";

const STORES = ["entries", "earlier", "deleted", "views", "totals"];
const PATIENCE = 5000;
/** @typedef {import("idb").IDBPDatabase} Database */
/** @typedef {import("idb").IDBPTransaction<unknown, string[], "readwrite">} Transaction */

/** @type {Promise<Database> | null} */
let connection = null;

/** Fires "back" when storage answers after it was given up on. */
export const events = new EventTarget();

const blocked = () => new Refusal("This browser's storage is blocked or not answering.");

/**
 * An open can be held up for any time. Until it answers, everything fails at once and play goes on.
 * @returns {Promise<Database>}
 */
function connect() {
  const opening = openDB(`${PREFIX}library`, 2, {
    upgrade(database, from) {
      if (from < 1) {
        database.createObjectStore("entries", { keyPath: "key" });
        database.createObjectStore("views").createIndex("link", "view.link");
        database.createObjectStore("totals");
      }
      database.createObjectStore("earlier");
      database.createObjectStore("deleted");
    },
    blocking: (_from, _to, event) => /** @type {IDBDatabase} */ (event.target).close(),
  });
  const answered = opening.finally(() => {
    connection = opening;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  return Promise.race([answered, late]).then((database) => {
    if (database) return database;
    answered.then(() => events.dispatchEvent(new Event("back")), console.warn);
    throw blocked();
  });
}

/**
 * iOS drops the connection while the app is in the background, so a failure gets a second try.
 * @template T
 * @param {(database: Database) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withDatabase(work, again = true) {
  try {
    connection ??= connect();
    return await work(await connection);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (error instanceof DOMException && error.name === "QuotaExceededError") {
      throw new Refusal("This browser's storage is full.");
    }
    connection = null;
    if (again) return withDatabase(work, false);
    throw blocked();
  }
}

/**
 * All of the work or none of it. It resolves once the change is on disk.
 * @template T
 * @param {(transaction: Transaction) => Promise<T>} work
 */
export const changing = (work) =>
  withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [result] = await Promise.all([work(transaction), transaction.done]).catch((error) => {
      throw transaction.error ?? error;
    });
    return result;
  });
