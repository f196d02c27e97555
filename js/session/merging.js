// Bringing entries into the library. Python says what becomes of each, and this carries it out.

import built from "built";
import { ask } from "../engine/engine.js";
import { Refusal } from "../platform/errors.js";
import { randomHex } from "../platform/names.js";
import { bytesIn, writing } from "../storage/ledger.js";
import * as library from "../storage/library.js";

/** @typedef {import("../storage/ledger.js").Ledger} Ledger */
/** @typedef {Entry & {earlier: Version[]}} Whole */
/** @typedef {{entry: Entry, before?: Whole}} Write */
/** @typedef {{placed: Placed[], writes: Write[], setAside: number, problem: string}} Merged */

/** @param {Stored} record */
const familyOf = (record) =>
  JSON.stringify([
    record.kind,
    built.family[record.kind]?.map((field) => Reflect.get(record, field) ?? ""),
  ]);

/**
 * All that could be a copy of any of these.
 * @param {Stored[]} records
 */
function relatives(records) {
  const families = new Set(records.map(familyOf));
  return library.snapshot(({ record }) => families.has(familyOf(record)));
}

/**
 * The saved entries that could be copies of this. If storage cannot be read, there are none.
 * @param {Stored} like
 */
export const savedLike = async (like) => (await relatives([like]).catch(() => null))?.saved ?? [];

/**
 * @param {Stored} record
 * @returns {Promise<Copies | null>} The saved copy that it is closest to.
 */
export async function findCopy(record) {
  const saved = await savedLike(record);
  const found = saved.length ? await ask({ op: "find-copy", record, saved }) : null;
  const entry = saved.find(({ key }) => key === found?.key);
  return found && entry ? { ...found, entry } : null;
}

/**
 * Keeps what could not be read, for a later release or a repair.
 * @param {Ledger} ledger
 * @param {unknown} raw
 */
function setAside(ledger, raw) {
  const entry = { key: randomHex(), setAside: raw, size: bytesIn(JSON.stringify(raw)) };
  return ledger.putRaw(entry, undefined);
}

/**
 * All at once, and on the library that Python was shown: if that has changed, Python is asked again.
 * Past the library's limits, the rest is left out.
 * @param {Brought[]} entries
 * @param {{op?: "restore" | "update", only?: string, replace?: true, unreadable?: unknown[]}} how
 * @returns {Promise<Merged>}
 */
export async function bringIn(entries, { op = "restore", only, replace, unreadable = [] } = {}) {
  for (;;) {
    const { saved, damaged, changes } = await (only
      ? library.snapshot(({ key }) => key === only)
      : relatives(entries.map(({ record }) => record)));
    const answers = await ask({ op, entries, saved, replace, now: Date.now() });
    const byKey = new Map(saved.map((entry) => [entry.key, entry]));
    const known = new Set(damaged.map(({ raw }) => JSON.stringify(raw)));
    const strange = unreadable.filter((raw) => !known.has(JSON.stringify(raw)));

    const merged = await writing(async (ledger) => {
      if (ledger.changes !== changes) return null;
      /** @type {Merged} */
      const merged = { placed: [], writes: [], setAside: unreadable.length, problem: "" };
      /** @param {unknown} error */
      const full = (error) => {
        if (!(error instanceof Refusal)) throw error;
        merged.problem = error.message;
      };
      for (const [at, answer] of answers.entries()) {
        const key = answer.key ?? randomHex();
        const before = byKey.get(key);
        const card = answer.card ?? ((!answer.entry && before) || entries[at]).card;
        /** @type {Placed} */
        const placed = { ...answer, key, card };
        merged.placed.push(placed);
        if (!answer.entry) continue;
        const { earlier, ...content } = answer.entry;
        const facts = { key, card, rev: (before?.rev ?? 0) + 1, stamp: "" };
        const entry = await ledger.put({ ...content, ...facts }, before, earlier).catch(full);
        if (entry) merged.writes.push({ entry, before });
        else placed.outcome = "left";
      }
      for (const raw of strange) await setAside(ledger, raw).catch(full);
      return merged;
    });
    if (!merged) continue;
    await library.load();
    return merged;
  }
}

/**
 * @param {Brought} entry
 * @param {Parameters<typeof bringIn>[1]} [how]
 */
export async function bringOneIn(entry, how) {
  const { placed, writes, problem } = await bringIn([entry], how);
  if (problem) throw new Refusal(problem);
  return { ...placed[0], writes };
}

/**
 * Puts the library back as it was, but for any entry that has changed since.
 * @param {Write[]} writes
 * @returns {Promise<Card[]>} Those that stay.
 */
export async function undo(writes) {
  const changed = await writing(async (ledger) => {
    const changed = [];
    for (const { entry, before } of writes) {
      const stored = await ledger.entries.get(entry.key);
      if (!stored) continue;
      if (stored.rev !== entry.rev) changed.push(stored.card);
      else if (before) {
        const { earlier, ...old } = before;
        await ledger.put({ ...old, rev: entry.rev + 1 }, stored, earlier);
      } else await Promise.all([ledger.take(stored), ledger.earlier.delete(entry.key)]);
    }
    return changed;
  });
  await library.load();
  return changed;
}
