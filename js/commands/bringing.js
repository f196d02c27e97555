// Links and files that are pasted or picked. Each is read alike, wherever it is given.

import { ask } from "../engine/engine.js";
import { startCamera } from "../platform/camera.js";
import { messageOf, Refusal } from "../platform/errors.js";
import { readBase64 } from "../platform/files.js";
import { attempt } from "../platform/local.js";
import { bringIn, undo } from "../session/merging.js";
import { go, openRecord } from "../session/router.js";
import { worked } from "../session/saving.js";
import { nameOf } from "../state/cards.js";
import { showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";
import { newGame } from "./tables.js";

const AT_ONCE = 100;
/** How many restored entries get a stored view, which lets them open before Python starts. */
const READY_TO_SHOW = 5;

/** @param {File} file */
const readFile = async (file) => ask({ op: "read-file", base64: await readBase64(file) });

/**
 * Works each record out, which gives its card or its problem.
 * @param {Contents["found"]} found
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
      const [result, { raw, ...entry }] = [cards[at], each];
      if ("problem" in entry) all.push({ ...entry, raw });
      else if ("card" in result) all.push({ ...entry, ...result });
      else all.push({ ...result, raw: raw ?? JSON.stringify(each) });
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
      throw new Refusal(bad[0]?.problem ?? "That file is empty.");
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
  closeReport();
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
    if (first && "record" in first)
      return contents.game ? newGame({ record: first.record }) : openRecord(first.record);
    return Promise.all([go("#/library"), restoreFrom(contents)]);
  }
  update(state.pasted, { found: first ? found : [{ problem: "That file is empty." }] });
}

export const closeReport = () => update(state, { restore: null });

/** @param {string} text */
export const typeLinks = (text) => update(state.pasted, { text });

/** @param {(text: string) => unknown} use What to do with one QR code. */
export async function scan(use) {
  const { video, stop, code } = await startCamera();
  showDialog({ kind: "camera", title: "Scan a QR code", video, closed: stop });
  const text = await code();
  if (!text) return;
  showDialog(null);
  return use(text);
}

/** @param {string} text */
export function openLinks(text) {
  const [odds] = text.match(/#\/odds\?\S*/) ?? [];
  if (!odds || /#r\d/.test(text)) return bring(ask({ op: "read-links", text }));
  update(state.pasted, { text: "", found: [] });
  return go(odds);
}

/** @param {File} file */
export const openFile = (file) => bring(readFile(file));
