// Tables and the party.
import { docOf, edit, keep } from "../desk.js";
import { create, openSaved } from "../router.js";
import { Refusal, showDialog, state, toast, update } from "../state.js";
import * as library from "../storage/library.js";
import { applyPreview } from "../views/table.js";
import { answer } from "./choices.js";
import { askWithDice } from "./real-dice.js";

/** @param {Omit<Ask, "op">} rules */
export const newTable = (rules) => create({ op: "new-table", ...rules }, "Your table is next");

/** @param {Doc<TableView>} [table] */
export async function newParty(table) {
  if (table) await keep(table);
  return create({ op: "new-party", table: table?.view.record }, "Your party is next");
}

/**
 * Shows what would change, and changes it only when the player agrees.
 * @param {TableView} table
 * @param {string} key
 */
export async function applyTable(table, key) {
  const saved = await library.get(key);
  if (!saved) throw new Refusal({ refused: "That character is no longer in the library." });
  const request = { op: "apply-table", table: table.record, record: saved.entry.record };
  const result = await askWithDice(request, { totals: true });
  if (!result) return;
  const apply = async () => {
    const doc = docOf(result.view, saved.entry);
    await keep(doc);
    if (doc.unsaved) throw new Refusal({ refused: `The change is not saved. ${doc.unsaved}` });
    await openSaved(doc.key);
    toast("The table's rules now apply.");
  };
  showDialog({
    title: saved.entry.card.name || "Your character",
    body: () => applyPreview(result, apply),
  });
}

/** @param {Doc<PartyView>} doc @param {string} links */
export async function addToParty(doc, links) {
  if (await answer(doc, "links", { op: "change-party", links })) update(state.pasted, { text: "" });
}

/** @param {Doc<PartyView>} doc @param {Stored | null} table */
export const checkAgainst = (doc, table) =>
  edit(doc, { op: "change-party", own: { table: "" }, table });

/** @type {WeakSet<Doc>} */
const followed = new WeakSet();

/**
 * A party's copy of its table catches up with the GM's own on opening.
 * @param {Doc<PartyView>} doc
 */
export async function followTable(doc) {
  if (followed.has(doc)) return;
  followed.add(doc);
  if (!state.library.loaded) await library.load();
  const { table } = doc.view;
  const copies = state.library.entries.filter(({ card }) => table?.id && card.id === table.id);
  const text = JSON.stringify(table?.record);
  if (copies.length === 1 && JSON.stringify(copies[0].record) !== text) {
    checkAgainst(doc, copies[0].record);
  }
}
