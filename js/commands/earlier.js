// Earlier versions of an entry, and deleted entries.

import { ask } from "../engine/engine.js";
import { Refusal } from "../platform/errors.js";
import { edit, keep } from "../session/desk.js";
import { bringOneIn } from "../session/merging.js";
import { openRecord, openSaved } from "../session/router.js";
import { showDialog, toast } from "../state/changes.js";
import { state } from "../state/state.js";
import * as deleted from "../storage/deleted.js";
import * as journal from "../storage/journal.js";
import * as library from "../storage/library.js";

/** @param {string} key */
export async function showEarlier(key) {
  const open = journal.own(key);
  await open?.queue;
  const [saved, stored] = await Promise.all([library.get(key), library.earlierOf(key)]);
  if (!saved) throw new Refusal("That is no longer in the library.");
  const { entry } = saved;
  const earlier = [...(open?.replaced ?? []), ...stored];
  const views = earlier.length ? await ask({ op: "earlier", entry: { ...entry, earlier } }) : [];
  const versions = views.map((view, at) => ({ ...view, version: earlier[at] }));
  showDialog({ kind: "earlier", title: "Earlier versions", entry, versions });
}

/** @param {Entry} entry @param {Earlier} shown */
export function lookAt(entry, { version, differences }) {
  /** @type {Copies["choices"]} */
  const choices = [
    ["back", "Bring it back"],
    ["open", "Open the current one"],
  ];
  const facts = { key: entry.key, entry, opens: false, updates: false, differences, choices };
  const copies = { ...facts, what: "an earlier version of", remark: "" };
  return openRecord(version.record, { copies, marks: version.marks, fromLink: false });
}

/**
 * @param {string} key
 * @param {{record: Stored, marks?: Version["marks"]}} version
 * @param {"pushState" | "replaceState"} [how]
 */
export async function bringBack(key, { record, marks }, how) {
  showDialog(null);
  if (state.doc?.key !== key) await openSaved(key, how);
  const { doc } = state;
  if (doc?.key !== key) throw new Refusal("That is no longer in the library.");
  await edit(doc, { op: "go-back", to: record });
  if (marks) await keep(Object.assign(doc, { marks }));
  toast("Brought back. The version that you left is under Earlier versions.");
}

/** @param {string} key @param {Version} version */
export async function deleteVersion(key, version) {
  const text = JSON.stringify(version);
  /** @param {(earlier: Version[]) => Version[]} change */
  const apply = (change) => library.changeEarlier(key, change).then(() => showEarlier(key));
  await apply((earlier) => earlier.filter((other) => JSON.stringify(other) !== text));
  const run = () => apply((earlier) => [...earlier, version].sort((a, b) => b.until - a.until));
  toast("That version is deleted.", { label: "Undo", run });
}

export async function showDeleted() {
  await deleted.expire();
  const waiting = await deleted.list();
  showDialog(waiting.length ? { kind: "deleted", title: "Recently deleted", waiting } : null);
}

/**
 * If a restore has brought it back meanwhile, the two are merged.
 * @param {Deleted["entry"]} entry
 * @param {string} name
 */
export async function undelete(entry, name) {
  const { key } = entry;
  const twin = state.library.entries.find(({ card }) => card.id === entry.card?.id);
  if (twin && library.isSound(entry)) {
    await bringOneIn({ ...entry, earlier: await library.earlierOf(entry.key) }, { only: twin.key });
    await deleted.destroy([key]);
  } else await deleted.bringBack(key);
  await showDeleted();
  toast(`${name} is back in the library.`);
}

/** @param {IDBValidKey} key */
export const destroy = (key) => deleted.destroy([key]).then(showDeleted);
