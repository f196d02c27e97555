// Storing what is open, and keeping it in step with its saved copy.

import { ask } from "../engine/engine.js";
import { askToPersist } from "../platform/browser.js";
import { messageOf } from "../platform/errors.js";
import { randomHex } from "../platform/names.js";
import { toast, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as journal from "../storage/journal.js";
import * as library from "../storage/library.js";
import { bringOneIn } from "./merging.js";
import { replaceView } from "./showing.js";

/** @param {Doc} doc @returns {Brought} */
export const contentOf = ({ view: { record, card }, notes, marks, replaced }) => ({
  record,
  card,
  notes,
  marks,
  earlier: replaced,
  updated: Date.now(),
});

/**
 * Python moves the wounds of release 1.0's marks into their batch.
 * @param {Entry} entry
 */
export async function upToDate(entry) {
  if (!library.hasOldMarks(entry)) return entry;
  const content = await ask({ op: "upgrade", entry: { ...entry, earlier: [] } });
  await library.respell(entry, content).catch(console.warn);
  return { ...entry, ...content };
}

/**
 * A saved entry with its view, which is stored if it was not.
 * @param {string} key
 */
export async function worked(key) {
  const saved = await library.get(key);
  if (!saved) return null;
  const entry = await upToDate(saved.entry);
  const view = saved.view ?? (await ask({ op: "view", record: entry.record })).view;
  if (!saved.view) library.cacheView(entry, view).catch(console.warn);
  return { entry, view };
}

/**
 * What is open becomes the saved entry that it has been merged into.
 * @param {Doc} doc
 * @param {string} key
 * @param {string} sent Its notes as they were merged. Typing may have gone on since.
 */
export async function become(doc, key, sent) {
  const saved = await worked(key);
  if (!saved) return;
  const { rev, marks } = saved.entry;
  const notes = saved.entry.notes.replace(sent, () => doc.notes);
  update(doc, { key, rev, notes, marks, copies: null, fromLink: false });
  replaceView(doc, saved.view);
}

/**
 * Another tab has changed the saved copy, so the two are merged as a restore would merge them.
 * @param {Doc} doc
 */
async function reconcile(doc) {
  const content = contentOf(doc);
  const { key, outcome } = await bringOneIn(content, { only: doc.key });
  await become(doc, key, content.notes);
  if (outcome !== "both") return;
  const see = { label: "See them", run: () => location.assign("#/library") };
  toast("This was changed in another tab too. Both versions are in the library.", see);
}

/** @param {Doc} doc @returns {Promise<Version[]>} */
async function earlierVersions(doc) {
  const earlier = [...doc.replaced, ...(await library.earlierOf(doc.key))];
  return ask({ op: "keep-earlier", entry: { ...contentOf(doc), earlier } });
}

/** @param {Doc} doc */
export async function store(doc) {
  doc.stamp = randomHex();
  journal.write(doc);
  try {
    const entry = await library.save(
      doc,
      doc.replaced.length ? await earlierVersions(doc) : undefined,
    );
    if (entry) doc.rev = entry.rev;
    else await reconcile(doc);
    askToPersist().catch(console.warn);
    update(doc, { unsaved: "", gone: false, replaced: [] });
  } catch (error) {
    update(doc, { unsaved: messageOf(error) });
  }
}

/** Follows what another tab did to the saved copy, unless this one has changes of its own. */
export async function follow() {
  const { doc } = state;
  if (!doc?.rev) return;
  const before = doc.queue;
  await before;
  const saved = await worked(doc.key);
  if (doc.queue !== before || doc.unsaved) return;
  update(doc, { gone: !saved });
  if (!saved || saved.entry.rev <= doc.rev) return;
  const { rev, notes, marks } = saved.entry;
  update(doc, { rev, notes, marks });
  replaceView(doc, saved.view);
  toast("Updated from another tab.");
}
