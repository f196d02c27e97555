// The library: copies, deleting, backups and exports.
import * as desk from "../desk.js";
import { ask } from "../engine.js";
import { base, copy, download } from "../files.js";
import { create, go, openSaved } from "../router.js";
import { messageOf, showDialog, state, toast, update } from "../state.js";
import * as backup from "../storage/backup.js";
import * as journal from "../storage/journal.js";
import * as library from "../storage/library.js";
import { nameOf } from "../views/parts.js";

/** @param {Pick<Content, "record" | "notes" | "marks">} content */
export async function duplicate({ record, notes, marks }) {
  const doc = await create({ op: "duplicate", record }, "Your copy is next");
  if (!doc) return;
  await desk.keep(Object.assign(doc, { notes, marks }));
  if (!doc.unsaved) toast("This is the copy.");
}

/** @param {IDBValidKey} key @param {string} name */
export async function remove(key, name) {
  showDialog(null);
  await desk.settled();
  const putBack = await library.remove(key);
  journal.forget(key);
  if (state.doc?.key === key) await go("#/library");
  toast(`Deleted ${name}.`, { label: "Undo", run: putBack });
}

/**
 * The link takes the saved copy's place, which keeps its notes.
 * @param {Doc} doc
 * @param {Entry} saved
 */
export async function replaceSaved(doc, saved) {
  const { key, rev } = await library.save({ ...saved, view: doc.view, updated: Date.now() });
  await openSaved(key, "replaceState");
  const run = async () => {
    const { view } = await ask({ op: "view", record: saved.record });
    await openSaved((await library.save({ ...saved, key, rev, view })).key, "replaceState");
  };
  toast("Your saved copy is updated.", { label: "Undo", run });
}

export async function backUp() {
  await desk.settled();
  download(`rollsheet-backup-${new Date().toISOString().slice(0, 10)}.json`, await backup.write());
}

/** @param {File} file */
export async function restore(file) {
  const say = (/** @type {string} */ report) => update(state.library, { report });
  try {
    const { added, updated, skipped, damaged, left, problem } = await backup.restore(
      file,
      (done, all) => {
        if (done % 25 === 0) say(`Restoring ${done} of ${all}…`);
      },
    );
    const parts = [
      `Added ${added}.`,
      updated && `Updated ${updated}.`,
      `Skipped ${skipped} already here.`,
      damaged && `Set aside ${damaged} that could not be read.`,
      left && `Did not restore the last ${left}. ${problem}`,
    ];
    say(parts.filter(Boolean).join(" "));
  } catch (error) {
    say(messageOf(error));
  }
}

/**
 * @param {Doc} doc
 * @param {string} format
 * @returns {Promise<string>}
 */
async function exported(doc, format) {
  if (doc.view.kind === "batch") toast("Writing out the NPCs…");
  await desk.keep(doc);
  return ask({ op: "export", record: doc.view.record, format, base: base() });
}

/** @param {Doc} doc @param {string} format */
export const copyAs = (doc, format) => copy(exported(doc, format));

/** @param {Doc} doc @param {string} format */
export async function downloadAs(doc, format) {
  const name = nameOf(doc.view.card)
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  download(`${name.slice(0, 50) || "rollsheet"}.${format}`, [await exported(doc, format)]);
}
