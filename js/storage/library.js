// Saved characters, tables, batches, parties and fights.

import built from "built";
import { messageOf } from "../platform/errors.js";
import { update } from "../state/changes.js";
import { state } from "../state/state.js";
import { withDatabase } from "./database.js";
import { textOf, writing } from "./ledger.js";

/** @param {any} raw @returns {raw is Entry} */
export function isSound(raw) {
  const texts = [raw?.key, raw?.notes, raw?.card?.name, raw?.card?.line, raw?.record?.kind];
  const numbers = [raw?.rev, raw?.updated];
  return (
    texts.every((text) => typeof text === "string") && numbers.every(Number.isFinite) && !!raw.marks
  );
}

/** @param {Entry} entry */
export const hasOldMarks = ({ marks }) =>
  Object.values(marks).some((mark) => Object.keys(mark ?? {}).some((name) => name !== "pinned"));

/** @param {any[]} all @returns {Damaged[]} */
const damagedIn = (all) =>
  all
    .filter((raw) => !isSound(raw))
    .map((raw) => ({ key: raw.key, raw: "setAside" in raw ? raw.setAside : raw }));

export async function load() {
  try {
    const [all, deleted] = await withDatabase((database) =>
      Promise.all([database.getAll("entries"), database.count("deleted")]),
    );
    const [entries, damaged] = [all.filter(isSound), damagedIn(all)];
    update(state.library, { entries, damaged, deleted, loaded: true, problem: "" });
  } catch (error) {
    update(state.library, { loaded: true, problem: messageOf(error) });
  }
}

/**
 * Entries with their earlier versions, the latest first, all as they stood at one moment.
 * @param {(entry: Entry) => boolean} wanted
 */
export const snapshot = (wanted) =>
  withDatabase(async (database) => {
    const transaction = database.transaction(["entries", "earlier", "totals"]);
    const [all, changes = 0] = await Promise.all([
      transaction.objectStore("entries").getAll(),
      transaction.objectStore("totals").get("changes"),
    ]);
    const entries = all.filter(isSound).filter(wanted);
    /** @type {(Entry & {earlier: Version[]})[]} */
    const saved = await Promise.all(
      entries.map(async (entry) => ({
        ...entry,
        earlier:
          (entry.earlierSize && (await transaction.objectStore("earlier").get(entry.key))) || [],
      })),
    );
    return { saved: saved.sort((a, b) => b.updated - a.updated), damaged: damagedIn(all), changes };
  });

/** @param {string} key @returns {Promise<{entry: Entry, view: View | null} | null>} */
export async function get(key) {
  const [entry, cached] = await withDatabase((database) =>
    Promise.all([database.get("entries", key), database.get("views", key)]),
  );
  if (!isSound(entry)) return null;
  const usable = cached?.rev === entry.rev && cached.shape === built.shape && !hasOldMarks(entry);
  return { entry, view: usable ? { ...cached.view, record: entry.record } : null };
}

/** @param {string} key @returns {Promise<Version[]>} */
export const earlierOf = async (key) =>
  (await withDatabase((database) => database.get("earlier", key))) ?? [];

/**
 * Finds a saved copy by its exact link, which needs no Python.
 * @param {string} link
 */
export async function keyOfLink(link) {
  const key = await withDatabase((database) => database.getKeyFromIndex("views", "link", link));
  return typeof key === "string" && (await get(key))?.view ? key : null;
}

/** @param {View} view @param {number} rev */
const cached = (view, rev) => ({ rev, shape: built.shape, view: { ...view, record: null } });

/** @param {Entry} entry @param {View} view */
export const cacheView = ({ key, rev }, view) =>
  withDatabase((database) => database.put("views", cached(view, rev), key));

/**
 * A card is only a cache, so this is no change to the entry.
 * @param {Entry} entry
 * @param {Card} card
 */
export async function replaceCard(entry, card) {
  await writing(async ({ entries }) => {
    const stored = await entries.get(entry.key);
    if (stored?.rev === entry.rev) await entries.put({ ...stored, card });
  });
  update(entry, { card });
}

/**
 * The same entry in today's format, so it keeps its revision and its date.
 * @param {Entry} entry
 * @param {Upgraded} content
 */
export async function respell({ key, rev }, content) {
  await writing(async (ledger) => {
    const stored = await ledger.entries.get(key);
    if (stored?.rev !== rev) return;
    await ledger.put({ ...stored, ...content }, stored);
    await ledger.views.delete(key);
  });
  await load();
}

/**
 * One that was deleted meanwhile comes back, with its earlier versions.
 * @param {Omit<Content, "record"> & {view: View, stamp: string}} content
 * @param {Version[]} [earlier] If they have changed.
 * @returns {Promise<Entry | null>} Null if the stored copy has moved on, which is then left alone.
 */
export async function save({ key, rev, notes, marks, view, stamp }, earlier) {
  const content = { key, record: view.record, notes, marks, card: view.card };
  const entry = await writing(async (ledger) => {
    const stored = await ledger.entries.get(key);
    if (isSound(stored) && textOf(stored) === textOf(content)) return stored;
    const last = stored ?? (await ledger.deleted.get(key))?.entry;
    if (last && (last.rev !== rev || !isSound(last))) return null;
    const facts = { rev: rev + 1, updated: Date.now(), stamp, earlierSize: last?.earlierSize };
    const entry = await ledger.put({ ...content, ...facts }, stored, earlier);
    if (last && !stored) await ledger.deleted.delete(key);
    await ledger.views.put(cached(view, entry.rev), key);
    return entry;
  });
  const others = state.library.entries.filter((other) => other.key !== key);
  if (entry) update(state.library, { entries: [...others, entry] });
  return entry;
}

/** @param {string} key @param {(earlier: Version[]) => Version[]} change */
export const changeEarlier = (key, change) =>
  writing(async (ledger) => {
    const [stored, earlier = []] = await Promise.all([
      ledger.entries.get(key),
      ledger.earlier.get(key),
    ]);
    if (isSound(stored)) await ledger.put(stored, stored, change(earlier));
  });
