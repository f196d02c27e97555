// A batch's rows, and what a GM does with one of them.

import { ask } from "../engine/engine.js";
import { keep } from "../session/desk.js";
import { bringOneIn } from "../session/merging.js";
import { create, openRecord, openSaved } from "../session/router.js";
import { contentOf } from "../session/saving.js";
import { redraw, showDialog, toast, update } from "../state/changes.js";
import { docOf } from "../state/doc.js";
import { state } from "../state/state.js";
import { editWithUndo } from "./choices.js";
import { announceOutcome, answersTo } from "./play.js";
import { askWithDice } from "./real-dice.js";

/** @typedef {Doc<BatchView>} Batch */

/** Few enough that Cancel, and any other request, gets its turn soon. */
const AT_ONCE = 100;

/** @param {Fields<"new-batch">} rules */
export const newBatch = (rules) => create({ op: "new-batch", ...rules }, "Your NPCs are next");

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
 * The next run of rows that are missing or have been re-rolled.
 * @param {Batch} doc
 */
function nextWanted({ view, npcs: { rows } }) {
  const stale = rows.find(({ row, rerolls }) => rerolls !== (view.rerolls[row] ?? 0));
  if (stale) return { first: stale.row, last: stale.row };
  const last = Math.min(view.size, rows.length + AT_ONCE);
  return rows.length < view.size ? { first: rows.length + 1, last } : null;
}

/** @param {Batch} doc */
export async function loadNpcs(doc) {
  const { view } = doc;
  const rows = view.basis === doc.npcs.basis ? doc.npcs.rows.slice(0, view.size) : [];
  const sort = doc.npcs.sort < view.columns.length ? doc.npcs.sort : -1;
  const npcs = { ...doc.npcs, basis: view.basis, rows, sort, loading: true };
  update(doc, { npcs });
  const wanted = () => state.doc === doc && doc.npcs === npcs && npcs.loading && nextWanted(doc);
  for (let range = wanted(); range; range = wanted()) {
    for (const [at, npc] of (await ask({ op: "rows", record: view.record, ...range })).entries()) {
      const row = range.first + at;
      rows[row - 1] = { ...npc, row, rerolls: view.rerolls[row] ?? 0 };
    }
    redraw();
  }
  update(npcs, { loading: false });
}

/** @param {Batch} doc */
export const stopLoading = ({ npcs }) => update(npcs, { loading: false });

/** @param {Batch} doc @param {number} sort A column. @param {boolean} up */
export const sortNpcs = ({ npcs }, sort, up) => update(npcs, { sort, up });

/**
 * @param {Batch} doc
 * @param {number} row
 * @param {Mark} changes
 */
export function mark(doc, row, changes) {
  update(doc, { marks: { ...doc.marks, [row]: { ...doc.marks[row], ...changes } } });
  return keep(doc);
}

/** @param {Batch} doc @param {Npc} npc */
export async function reroll(doc, { row, name }) {
  showDialog(null);
  const { wounds = 0, down = false } = doc.marks[row] ?? {};
  const putBack = () => mark(doc, row, { wounds, down });
  await editWithUndo(
    doc,
    { op: "change-batch", reroll: row },
    `${name} was rolled again.`,
    putBack,
  );
  if (wounds || down) await mark(doc, row, { wounds: 0, down: false });
}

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

/**
 * The roll is shown, and logged nowhere.
 * @param {Batch} doc
 * @param {Npc} npc
 * @param {string} stat
 */
export async function checkNpc(doc, npc, stat) {
  const { record } = await sheetOf(doc, npc);
  const { action, questions } = doc.view.check;
  const set = { ...answersTo(questions, doc.check), stat };
  const edited = await askWithDice({ op: "act", record, action, set });
  if (edited?.view.kind !== "character") return;
  const [latest] = edited.view.play.log;
  const result = { ...latest, title: `${npc.name}: ${latest.title}` };
  update(doc, { result });
  announceOutcome(result);
}
