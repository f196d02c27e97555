// Every write to the library, and the account of its size that keeps it within one backup.

import built from "built";
import { Refusal } from "../platform/errors.js";
import { attempt } from "../platform/local.js";
import { PREFIX } from "../platform/names.js";
import { changing } from "./database.js";

const { LIBRARY_ENTRIES, LIBRARY_BYTES } = built.limits;
/** Tells of each change to the library. Firefox has none if cookies are blocked. */
export const otherTabs = attempt(() => new BroadcastChannel(`${PREFIX}library`));

/** @param {Pick<Content, "record" | "notes" | "marks">} content */
export const textOf = ({ record, notes, marks }) => JSON.stringify({ record, notes, marks });

/** @param {string} text */
export const bytesIn = (text) => new TextEncoder().encode(text).length;

export class Ledger {
  written = false;
  /** @type {number | undefined} */
  count;

  /**
   * @param {import("./database.js").Transaction} transaction
   * @param {number} bytes
   * @param {number} changes How many transactions have written to the library.
   */
  constructor(transaction, bytes, changes) {
    this.entries = transaction.objectStore("entries");
    this.earlier = transaction.objectStore("earlier");
    this.deleted = transaction.objectStore("deleted");
    this.views = transaction.objectStore("views");
    this.bytes = bytes;
    this.changes = changes;
  }

  /**
   * Refuses before anything is written.
   * @param {{size?: number}} raw
   * @param {{size?: number} | undefined} replaced
   */
  async putRaw(raw, replaced) {
    const more = (raw.size || 0) - (replaced?.size || 0);
    const count = replaced ? 0 : (this.count ?? (await this.entries.count())) + 1;
    if ((more > 0 && this.bytes + more > LIBRARY_BYTES) || count > LIBRARY_ENTRIES) {
      const limit = `${LIBRARY_ENTRIES.toLocaleString("en")} entries and ${LIBRARY_BYTES / 1e6} MB`;
      throw new Refusal(`The library is full: it holds ${limit}. Delete something.`);
    }
    Object.assign(this, { bytes: this.bytes + more, count: count || this.count, written: true });
    await this.entries.put(raw);
  }

  /**
   * @param {Omit<Entry, "size">} unsized
   * @param {Entry | undefined} replaced
   * @param {Version[]} [earlier] If they have changed.
   * @returns {Promise<Entry>}
   */
  async put(unsized, replaced, earlier) {
    const text = earlier?.length ? JSON.stringify(earlier) : "";
    const earlierSize = earlier ? bytesIn(text) : (unsized.earlierSize ?? 0);
    const entry = { ...unsized, earlierSize, size: bytesIn(textOf(unsized)) + earlierSize };
    await this.putRaw(entry, replaced);
    if (text) await this.earlier.put(earlier, entry.key);
    else if (earlier && replaced) await this.earlier.delete(entry.key);
    return entry;
  }

  /**
   * Its earlier versions stay where they are.
   * @param {{key: IDBValidKey, size?: number}} entry
   */
  async take({ key, size }) {
    const bytes = Math.max(0, this.bytes - (size || 0));
    Object.assign(this, { bytes, count: undefined, written: true });
    await Promise.all([this.entries.delete(key), this.views.delete(key)]);
  }
}

/**
 * @template T
 * @param {(ledger: Ledger) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function writing(work) {
  const [result, written] = await changing(async (transaction) => {
    const totals = transaction.objectStore("totals");
    const [bytes, changes] = await Promise.all([totals.get("bytes"), totals.get("changes")]);
    const ledger = new Ledger(transaction, bytes || 0, changes || 0);
    const result = await work(ledger);
    if (ledger.written) {
      await Promise.all([
        totals.put(ledger.bytes, "bytes"),
        totals.put(ledger.changes + 1, "changes"),
      ]);
    }
    return /** @type {const} */ ([result, ledger.written]);
  });
  if (written) otherTabs?.postMessage(null);
  return result;
}
