// A batch's rows, and what a GM does with one of them.

import { ask } from "../engine/engine.js";
import { edit, keep } from "../session/desk.js";
import { bringOneIn } from "../session/merging.js";
import { create, openRecord, openSaved } from "../session/router.js";
import { contentOf } from "../session/saving.js";
import { nameOf } from "../state/cards.js";
import { redraw, showDialog, toast, update } from "../state/changes.js";
import { docOf } from "../state/doc.js";
import { state } from "../state/state.js";
import { openNaming } from "./action-forms.js";
import { editWithUndo } from "./choices.js";

/** @typedef {Doc<BatchView>} Batch */

/** Few enough that Cancel, and any other request, gets its turn soon. */
const AT_ONCE = 100;

/** @param {Fields<"new-batch">} rules */
export const newBatch = (rules) => create({ op: "new-batch", ...rules }, "Your NPCs are next");

/**
 * The table is saved first, so that GM lists the batch under it.
 * @param {Doc<TableView>} doc
 */
export async function batchAt(doc) {
  if (!doc.rev && !doc.copies) await keep(doc);
  return newBatch({ table: doc.view.record });
}

/**
 * Pinned NPCs come along, and pins are always saved.
 * @param {Batch} doc
 */
export async function nextBatch(doc) {
  await doc.queue;
  const next = await newBatch({ record: doc.view.record, marks: doc.marks });
  if (next && Object.keys(next.marks).length) await keep(next);
}

/**
 * The next run of rows that are missing or have changed.
 * @param {Batch} doc
 */
function nextWanted({ view, npcs: { rows } }) {
  const stale = rows.find(({ row, changes }) => changes !== (view.changes[row] ?? ""));
  if (stale) return { first: stale.row, last: stale.row };
  const last = Math.min(view.size, rows.length + AT_ONCE);
  return rows.length < view.size ? { first: rows.length + 1, last } : null;
}

/** @param {Batch} doc */
export async function loadNpcs(doc) {
  const { view } = doc;
  const rows = view.basis === doc.npcs.basis ? doc.npcs.rows.slice(0, view.size) : [];
  const npcs = { ...doc.npcs, basis: view.basis, rows, loading: true };
  update(doc, { npcs });
  const wanted = () => state.doc === doc && doc.npcs === npcs && npcs.loading && nextWanted(doc);
  for (let range = wanted(); range; range = wanted()) {
    for (const [at, npc] of (await ask({ op: "rows", record: view.record, ...range })).entries()) {
      const row = range.first + at;
      rows[row - 1] = { ...npc, row, changes: view.changes[row] ?? "" };
    }
    redraw();
  }
  update(npcs, { loading: false });
}

/** @param {Batch} doc */
export const stopLoading = ({ npcs }) => update(npcs, { loading: false });

/** @param {Batch} doc @param {string} sort A column's id. @param {boolean} up */
export const sortNpcs = ({ npcs }, sort, up) => update(npcs, { sort, up });

/** @param {Batch} doc @param {number} row @param {boolean} pinned */
export function pin(doc, row, pinned) {
  update(doc, { marks: { ...doc.marks, [row]: { pinned } } });
  return keep(doc);
}

/** @param {Batch} doc @param {Npc} npc */
export function reroll(doc, { row, name }) {
  showDialog(null);
  return editWithUndo(doc, { op: "change-batch", reroll: row }, `${name} was rolled again.`);
}

/** @param {Batch} doc @param {Npc} npc */
export const renameNpc = (doc, { row, name }) =>
  openNaming(name, [doc.view.seed, row], (name) => edit(doc, { op: "rename-npc", row, name }));

/** @param {Batch} doc @param {Npc} [npc] With none, all of them. */
export function heal(doc, npc) {
  showDialog(null);
  const said = npc ? `${npc.name} is healed.` : "They are all healed.";
  return editWithUndo(doc, { op: "heal-npcs", row: npc?.row }, said);
}

/** @param {Batch} doc @param {Card} card Of another batch. */
export const useKit = (doc, card) =>
  editWithUndo(doc, { op: "change-batch", set: card.kit }, `They have the kit of ${nameOf(card)}.`);

/** @param {Batch} doc @param {Npc} npc */
const sheetOf = async (doc, { row }) =>
  (await ask({ op: "npc", record: doc.view.record, row })).view;

/** @param {Batch} doc @param {Npc} npc */
export const openNpc = async (doc, npc) =>
  openRecord((await sheetOf(doc, npc)).record, { fromLink: false });

/** @param {Batch} doc @param {Npc} npc */
export async function keepNpc(doc, npc) {
  const { key, writes } = await bringOneIn(contentOf(docOf(await sheetOf(doc, npc))));
  showDialog(null);
  const open = { label: "Open", run: () => openSaved(key) };
  toast(`${npc.name} is ${writes.length ? "now" : "already"} in your library.`, open);
}
