// Links and files that are pasted or picked. Each is read alike, wherever it is given.
import { ask } from "../engine/engine.js";
import { attempt } from "../platform/local.js";
import { bringIn, undo } from "../session/merging.js";
import { go, openRecord } from "../session/router.js";
import { worked } from "../session/saving.js";
import { messageOf, Refusal, state, update } from "../state/state.js";
import { nameOf } from "../widgets/parts.js";
import { readBase64 } from "./files.js";

const AT_ONCE = 100;
/** How many restored entries get a stored view, which lets them open before Python starts. */
const READY_TO_SHOW = 5;

/** @typedef {{found: Found[], backup: boolean}} Contents */

/** @param {File} file @returns {Promise<Contents>} */
const readFile = async (file) => ask({ op: "read-file", base64: await readBase64(file) });

/**
 * Works each record out, which gives its card or its problem.
 * @param {Found[]} found
 * @param {(done: number, all: number) => void} [progress]
 */
async function checked(found, progress) {
  /** @type {Found[]} */
  const all = [];
  while (all.length < found.length) {
    progress?.(all.length, found.length);
    const some = found.slice(all.length, all.length + AT_ONCE);
    const records = some.map((each) => ("record" in each ? each.record : null));
    const cards = await ask({ op: "cards", records });
    for (const [at, each] of some.entries()) {
      const [{ card, problem }, { raw, ...entry }] = [cards[at], each];
      if (card) all.push({ ...entry, card });
      else all.push({ problem, raw: raw ?? JSON.stringify(each), ...("problem" in each && each) });
    }
  }
  return all;
}

/** @param {Contents | Promise<Contents>} contents */
async function restoreFrom(contents) {
  const say = (/** @type {Restore} */ restore) => update(state, { restore });
  say({ done: 0, all: 0 });
  try {
    const { found, backup } = await contents;
    const all = await checked(found, (done, all) => say({ done, all }));
    const entries = all.flatMap((each) => ("record" in each ? [each] : []));
    const bad = all.flatMap((each) => ("problem" in each ? [each] : []));
    if (!backup && !entries.length) {
      throw new Refusal({ refused: bad[0]?.problem ?? "That file is empty." });
    }
    say({ done: all.length, all: all.length });
    const unreadable = bad.map(({ raw = "" }) => attempt(() => JSON.parse(raw)) ?? raw);
    const merged = await bringIn(entries, { unreadable });
    say(merged);
    for (const { entry } of merged.writes.slice(0, READY_TO_SHOW))
      worked(entry.key).catch(console.warn);
  } catch (error) {
    say({ message: `${messageOf(error)} Nothing was restored.` });
  }
}

/** @param {File} file */
export const restore = (file) => restoreFrom(readFile(file));

/** @param {import("../session/merging.js").Merged} merged */
export async function undoRestore({ writes }) {
  update(state, { restore: null });
  const changed = (await undo(writes)).map(nameOf).join(", ");
  const rest = changed && ` What has changed since stays as it is: ${changed}.`;
  update(state, { restore: { message: `The restore is undone.${rest}` } });
}

/**
 * One thing opens at once, and several are listed. A backup has more than a sheet can show.
 * @param {Promise<Contents>} reading
 */
async function bring(reading) {
  update(state, { waiting: "Your link is next" });
  /** @type {Contents} */
  const contents = await reading.catch((error) => ({
    found: [{ problem: messageOf(error) }],
    backup: false,
  }));
  const found = contents.backup ? [] : await checked(contents.found);
  update(state, { waiting: "" });
  const [first] = found;
  if (contents.backup || (found.length === 1 && "record" in first)) {
    update(state.pasted, { text: "", found: [] });
    if (first && "record" in first) return openRecord(first.record);
    return Promise.all([go("#/library"), restoreFrom(contents)]);
  }
  update(state.pasted, { found: first ? found : [{ problem: "That file is empty." }] });
}

/** @param {string} text */
export const openLinks = (text) => bring(ask({ op: "read-links", text }));

/** @param {File} file */
export const openFile = (file) => bring(readFile(file));
