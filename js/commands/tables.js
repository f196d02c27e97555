// Tables and the party.

import { ask } from "../engine/engine.js";
import { applyPreview } from "../screens/table.js";
import { edit, handOver } from "../session/desk.js";
import { askOfRelatives, findCopy } from "../session/merging.js";
import { create, openSaved } from "../session/router.js";
import { Refusal, showDialog, state, toast, update } from "../state/state.js";
import * as drafts from "../storage/drafts.js";
import * as library from "../storage/library.js";
import { answer, editWithUndo, roll } from "./choices.js";
import { withRealDice } from "./real-dice.js";

/** @param {Omit<Ask, "op">} rules */
export const newTable = (rules) => create({ op: "new-table", ...rules }, "Your table is next");

/** @param {Stored} [table] */
export const newParty = (table) => create({ op: "new-party", table }, "Your party is next");

/**
 * Opens the table's party, or starts one.
 * @param {Doc<TableView>} doc
 */
export async function openParty(doc) {
  await handOver(doc);
  update(state, { waiting: "Your party is next" });
  const { record } = doc.view;
  const { answer: key } = await askOfRelatives({ kind: "party" }, { op: "party-of", record });
  if (state.doc === doc) return key ? openSaved(key) : newParty(record);
}

/**
 * Opens the character that is saved in this seat, or rolls one.
 * @param {Doc<TableView>} doc
 * @param {string} seat
 */
export async function takeSeat(doc, seat) {
  const rules = { table: doc.view.record, seat };
  update(state, { waiting: "Your roll is next" });
  const copies = await findCopy((await ask({ op: "roll", ...rules })).view.record);
  if (state.doc !== doc) return;
  if (!copies) return roll(rules);
  await openSaved(copies.key);
  const again = { label: "Start another", run: () => roll(rules) };
  toast(`This is your saved character in seat ${seat}.`, again);
}

/**
 * Shows what would change, and changes it only when the player agrees.
 * @param {TableView} table
 * @param {string} key
 */
export async function applyTable(table, key) {
  const saved = await library.get(key);
  if (!saved) throw new Refusal({ refused: "That character is no longer in the library." });
  /** @type {Ask} */
  const request = { op: "apply-table", table: table.record };
  const preview = (/** @type {Answers | undefined} */ dice) =>
    ask({ ...Object.assign(request, { dice }), record: saved.entry.record });
  const result = await withRealDice(preview, { about: ["table", key], totals: true });
  if (!result) return;
  const apply = async () => {
    await openSaved(key);
    if (state.doc?.key !== key) return;
    await editWithUndo(
      state.doc,
      request,
      result.frozen.length
        ? "Applied, but for what can no longer change."
        : "The table's rules now apply.",
    );
  };
  showDialog({
    title: saved.entry.card.name || "Your character",
    body: () => applyPreview(result, apply),
  });
}

/** @param {Doc<TableView>} doc */
export async function claimTable(doc) {
  await edit(doc, { op: "claim-table" });
  toast("Your changes now revise this table, for all its players.");
}

/** @param {Doc<PartyView>} doc @param {string} links */
export async function addToParty(doc, links) {
  if (await answer(doc, "links", { op: "change-party", links })) update(state.pasted, { text: "" });
}

/**
 * @param {Doc<PartyView>} doc
 * @param {{record: Stored | null, key?: string}} table With its key, if it is in the library.
 */
export function checkAgainst(doc, { record, key }) {
  if (key) drafts.handOver(key);
  return edit(doc, { op: "change-party", own: { table: "" }, table: record });
}

/** @type {WeakSet<Doc>} */
const followed = new WeakSet();

/**
 * A party's copy of its table catches up with the GM's own on opening. Without proof, it asks.
 * @param {Doc<PartyView>} doc
 */
export async function followTable(doc) {
  const { table, record } = doc.view;
  if (followed.has(doc) || !table || doc.copies) return;
  followed.add(doc);
  /** @type {{answer: Offer | null}} */
  const { answer: offer } = await askOfRelatives(table.record, { op: "latest-table", record });
  if (!offer || doc.view.table?.id !== table.id) return;
  if (offer.proven) await checkAgainst(doc, offer);
  else update(doc, { offer });
}
