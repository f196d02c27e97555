// What to do with something that is open, and is a copy of a saved entry.

import { edit, keep } from "../session/desk.js";
import { bringOneIn, findCopy, undo } from "../session/merging.js";
import { openSaved } from "../session/router.js";
import { become, contentOf } from "../session/saving.js";
import { showDialog, toast, update } from "../state/changes.js";
import { bringBack, showEarlier } from "./earlier.js";

/**
 * @param {Doc} doc
 * @param {string} key
 * @param {true} [replace] Even without proof that it holds all of the saved copy.
 */
async function updateSaved(doc, key, replace) {
  // The notes on show are the saved copy's, so whatever has been typed is an edit of those.
  const content = { ...contentOf(doc), notes: doc.copies?.entry.notes ?? "" };
  try {
    const { writes } = await bringOneIn(content, { op: "update", only: key, replace });
    await become(doc, key, content.notes);
    if (doc.notes !== writes[0]?.entry.notes) await keep(doc);
    return writes;
  } catch (error) {
    update(doc, { copies: await findCopy(doc.view.record) });
    throw error;
  }
}

/** @param {Doc} doc @param {string} key @param {true} [replace] */
async function updateWithUndo(doc, key, replace) {
  const writes = await updateSaved(doc, key, replace);
  async function run() {
    await doc.queue;
    if (!(await undo(writes)).length) return openSaved(key, "replaceState");
    const earlier = { label: "Earlier versions", run: () => showEarlier(key) };
    toast("That can no longer be undone, because more has changed since.", earlier);
  }
  toast(`Your saved copy is ${replace ? "replaced" : "updated"}.`, { label: "Undo", run });
}

/** @param {Doc} doc @param {"keep-both" | "make-mine"} op */
function keepApart(doc, op) {
  update(doc, { copies: null, fromLink: false });
  return edit(doc, { op });
}

/** @type {Record<Decision, (doc: Doc, key: string) => Promise<unknown>>} */
const CHOICES = {
  update: (doc, key) => updateWithUndo(doc, key),
  replace: (doc, key) => updateWithUndo(doc, key, true),
  both: (doc) => keepApart(doc, "keep-both").then(() => toast("Both are now in your library.")),
  revert: (doc, key) => bringBack(key, { record: doc.view.record }, "replaceState"),
  open: (_doc, key) => openSaved(key, "replaceState"),
  back: (doc, key) => bringBack(key, { record: doc.view.record, marks: doc.marks }, "replaceState"),
};

/**
 * One at a time, however many taps ask for it.
 * @param {Doc} doc
 * @param {(copies: Copies) => Promise<unknown>} work
 */
async function once(doc, work) {
  if (!doc.copies) return;
  doc.deciding ??= work(doc.copies).finally(() => update(doc, { deciding: null }));
  await doc.deciding;
}

/** @param {Doc} doc @param {Decision} choice */
export const choose = (doc, choice) => once(doc, ({ key }) => CHOICES[choice](doc, key));

/**
 * Before the first change. A saved copy that simply follows on is updated, and otherwise it asks.
 * @param {Doc} doc
 */
export const decide = (doc) =>
  once(doc, async (copies) => {
    if (copies.updates) {
      await updateSaved(doc, copies.key);
      const earlier = { label: "Earlier versions", run: () => showEarlier(copies.key) };
      return toast("Your saved copy is updated.", earlier);
    }
    /** @type {Decision | null} */
    const choice = await new Promise((resolve) => {
      const [title, closed] = ["Before you change it", () => resolve(null)];
      showDialog({ kind: "copies", title, copies, chosen: resolve, closed });
    });
    if (!choice) return;
    showDialog(null);
    await CHOICES[choice](doc, copies.key);
  });

/** @param {Doc} doc */
export async function makeMine(doc) {
  await keepApart(doc, "make-mine");
  toast("This is now your own character, and no copy of anyone else's.");
}
