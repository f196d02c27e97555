// Saved characters, tables, batches and parties.
import built from "built";
import { PREFIX, randomHex } from "../names.js";
import { messageOf, Refusal, state, update } from "../state.js";
import { changing, withDatabase } from "./database.js";
import { attempt } from "./local.js";

const { LIBRARY_ENTRIES, LIBRARY_BYTES } = built.limits;
/** Carries the key of each entry that a tab changes. Firefox has none if cookies are blocked. */
export const otherTabs = attempt(() => new BroadcastChannel(`${PREFIX}library`));

/** @param {any} raw @returns {raw is Entry} */
function isSound(raw) {
  const texts = [raw?.key, raw?.notes, raw?.card?.name, raw?.card?.line, raw?.record?.kind];
  const numbers = [raw?.rev, raw?.updated];
  return (
    texts.every((text) => typeof text === "string") && numbers.every(Number.isFinite) && !!raw.marks
  );
}

/** @param {Pick<Content, "record" | "notes" | "marks">} content */
const textOf = ({ record, notes, marks }) => JSON.stringify({ record, notes, marks });

/** @param {string} text */
const bytesIn = (text) => new TextEncoder().encode(text).length;

export async function load() {
  try {
    const all = await withDatabase((database) => database.getAll("entries"));
    const damaged = all
      .filter((raw) => !isSound(raw))
      .map((raw) => ({ key: raw.key, raw: "setAside" in raw ? raw.setAside : raw }));
    update(state.library, { entries: all.filter(isSound), damaged, loaded: true, problem: "" });
  } catch (error) {
    update(state.library, { loaded: true, problem: messageOf(error) });
  }
}

/** @param {string} key @returns {Promise<{entry: Entry, view: View | null} | null>} */
export async function get(key) {
  const [entry, cached] = await withDatabase((database) =>
    Promise.all([database.get("entries", key), database.get("views", key)]),
  );
  if (!isSound(entry)) return null;
  const usable = cached?.rev === entry.rev && cached.shape === built.shape;
  return { entry, view: usable ? { ...cached.view, record: entry.record } : null };
}

/**
 * Finds a saved copy by its exact link, which needs no Python.
 * @param {string} link
 */
export async function keyOfLink(link) {
  const key = await withDatabase((database) => database.getKeyFromIndex("views", "link", link));
  return typeof key === "string" && (await get(key))?.view ? key : null;
}

/**
 * Refuses, before anything is written, what would make the library too big for one backup.
 * @param {import("./database.js").Transaction} transaction
 * @param {{size: number}} entry
 * @param {{size?: number} | undefined} replaced
 */
async function put(transaction, entry, replaced) {
  const [entries, totals] = [transaction.objectStore("entries"), transaction.objectStore("totals")];
  const bytes = ((await totals.get("bytes")) || 0) + entry.size - (replaced?.size || 0);
  if (bytes > LIBRARY_BYTES || (!replaced && (await entries.count()) >= LIBRARY_ENTRIES)) {
    const limit = `${LIBRARY_ENTRIES.toLocaleString("en")} entries and ${LIBRARY_BYTES / 1e6} MB`;
    throw new Refusal({ refused: `The library is full: it holds ${limit}. Delete something.` });
  }
  await Promise.all([entries.put(entry), totals.put(bytes, "bytes")]);
}

/** @param {View} view @param {number} rev */
const cached = (view, rev) => ({ rev, shape: built.shape, view: { ...view, record: null } });

/** @param {Entry} entry @param {View} view */
export const cacheView = ({ key, rev }, view) =>
  withDatabase((database) => database.put("views", cached(view, rev), key));

/**
 * If the stored copy has moved on since `rev`, it is left alone and this gets a new key.
 * @param {Omit<Content, "record"> & {view: View, updated?: number}} content
 * @param {string} [stamp]
 * @returns {Promise<Entry>}
 */
export async function save({ key, rev, notes, marks, view, updated = Date.now() }, stamp = "") {
  const content = { record: view.record, notes, marks };
  const text = textOf(content);
  const entry = await changing(async (transaction) => {
    const stored = await transaction.objectStore("entries").get(key);
    if (isSound(stored) && textOf(stored) === text) return stored;
    const conflict = stored && (stored.rev !== rev || !isSound(stored));
    const place = conflict ? { key: randomHex(), rev: 1 } : { key, rev: rev + 1 };
    const entry = { ...place, ...content, card: view.card, updated, stamp, size: bytesIn(text) };
    await put(transaction, entry, conflict ? undefined : stored);
    await transaction.objectStore("views").put(cached(view, entry.rev), entry.key);
    return entry;
  });
  const others = state.library.entries.filter((other) => other.key !== entry.key);
  update(state.library, { entries: [...others, entry] });
  otherTabs?.postMessage(entry.key);
  return entry;
}

/**
 * Keeps what a backup held but could not be read, for a later release or a repair.
 * @param {unknown} raw
 */
export const setAside = (raw) =>
  changing((transaction) => {
    const entry = { key: randomHex(), setAside: raw, size: bytesIn(JSON.stringify(raw)) };
    return put(transaction, entry, undefined);
  });

/** @param {IDBValidKey} key */
async function announceChange(key) {
  otherTabs?.postMessage(key);
  await load();
}

/** @param {IDBValidKey} key @returns {Promise<() => Promise<void>>} Puts it back. */
export async function remove(key) {
  const removed = await changing(async (transaction) => {
    const [entries, totals] = [
      transaction.objectStore("entries"),
      transaction.objectStore("totals"),
    ];
    const entry = await entries.get(key);
    const bytes = Math.max(0, ((await totals.get("bytes")) || 0) - (entry?.size || 0));
    const views = transaction.objectStore("views");
    await Promise.all([entries.delete(key), views.delete(key), totals.put(bytes, "bytes")]);
    return entry;
  });
  await announceChange(key);
  return async () => {
    await changing(async (transaction) => {
      // Another tab may have saved under this key since.
      const taken = await transaction.objectStore("entries").getKey(key);
      const entry = { size: 0, ...removed, key: taken ? randomHex() : key };
      if (removed) await put(transaction, entry, undefined);
    });
    await announceChange(key);
  };
}
