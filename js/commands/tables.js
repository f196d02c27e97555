// Tables: making, joining and applying them.

import { ask } from "../engine/engine.js";
import { Refusal } from "../platform/errors.js";
import { edit } from "../session/desk.js";
import { findCopy } from "../session/merging.js";
import { create, openSaved } from "../session/router.js";
import { showDialog, toast, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as library from "../storage/library.js";
import { answer, editWithUndo, roll } from "./choices.js";
import { formOf } from "./forms.js";
import { withRealDice } from "./real-dice.js";

/** @param {Fields<"new-table">} rules */
export const newTable = (rules) => create({ op: "new-table", ...rules }, "Your table is next");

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
  if (!saved) throw new Refusal("That character is no longer in the library.");
  /** @type {Edit<"apply-table">} */
  const request = { op: "apply-table", table: table.record };
  const preview = (/** @type {Answers | undefined} */ dice) =>
    ask({ ...Object.assign(request, { dice }), record: saved.entry.record });
  const result = await withRealDice(preview, { about: ["table", key], totals: true });
  if (!result) return;
  const apply = async () => {
    await openSaved(key);
    if (state.doc?.key !== key) return;
    await editWithUndo(state.doc, request, result.done);
  };
  showDialog({ kind: "apply", title: saved.entry.card.name || "Your character", result, apply });
}

/** @param {Doc<TableView>} doc @param {string} item The seat's key. @param {string} name */
export function removeSeat(doc, item, name) {
  /** @type {Move} */
  const move = { id: "seats", verb: "remove", item, part: "own" };
  return editWithUndo(doc, { op: "change-table", move }, `The seat ${name} is removed.`);
}

/** @param {Doc<TableView>} doc @param {string} item @returns {Form} */
export const seatForm = (doc, item) => ({
  ...formOf(doc, "own"),
  set: (id, other) => {
    /** @type {Move} */
    const move = { id: "seats", verb: "rename", item, other, part: "own" };
    return answer(doc, `own.${id}`, { op: "change-table", move });
  },
});

/** @param {Doc<TableView>} doc */
export async function claimTable(doc) {
  await edit(doc, { op: "claim-table" });
  toast("Your changes now revise this table, for all its players.");
}

/** @param {View} view Of an own game. */
export async function showRules({ record, card }) {
  const rules = await ask({ op: "game-rules", record });
  showDialog({ kind: "rules", title: card.game?.name ?? "", rules });
}

/** @param {Fields<"new-game">} from */
export const newGame = (from) => create({ op: "new-game", ...from }, "Your game is next");
