// Rolling a character, and changing the choices of whatever is open.

import { Refusal } from "../platform/errors.js";
import { edit } from "../session/desk.js";
import { create } from "../session/router.js";
import { announce, redraw, toast, update } from "../state/changes.js";
import { state } from "../state/state.js";
import { statsOf } from "../state/stats.js";
import { withRealDice } from "./real-dice.js";

/** @param {Fields<"roll">} rules A system, a character to be like, or a table. */
export async function roll(rules) {
  const doc = await create({ op: "roll", ...rules }, "Your roll is next");
  if (!doc) return;
  state.rolls++;
  announce(`Rolled. ${doc.view.card.line}`);
}

/**
 * @param {Doc} doc
 * @param {Change} edited
 * @param {string} text
 */
export function offerUndo(doc, { before, view, copied }, text) {
  if (copied) return toast(text); // Back leads to the original.
  const run = () => edit(doc, { op: "go-back", to: before });
  // Otherwise it would undo later changes too.
  const stale = () => doc.view.record !== view.record || doc.pending.length > 0;
  toast(text, { label: "Undo", run, stale });
}

/**
 * @param {Doc} doc
 * @param {Edit} request
 * @param {string} text
 */
export async function editWithUndo(doc, request, text) {
  offerUndo(doc, await edit(doc, request), text);
}

/**
 * What a character's real dice are kept under while they are being typed.
 * @param {Doc} doc
 */
export const aboutDice = ({ view }) => [view.card.system, "seed" in view && view.seed];

/** @param {Doc} doc */
function announceChanges({ view, changed }) {
  if (view.kind !== "character") return;
  const stats = statsOf(view).filter(({ id }) => changed.has(id));
  const values = stats.map(({ label, value }) => `${label} ${value}`).join(", ");
  if (values) announce(`${values}. ${view.unfinished}`);
}

/**
 * A refusal is shown beside its field, which keeps what was typed.
 * @param {Doc} doc
 * @param {string} field
 * @param {Edit<"change" | "change-table" | "change-batch" | "change-party" | "change-fight" | "edit-game">} request
 */
export async function answer(doc, field, request) {
  try {
    const how = { about: [...aboutDice(doc), request], totals: true };
    const edited = await (request.op === "change"
      ? withRealDice((dice) => edit(doc, { ...request, dice }), how)
      : edit(doc, request));
    delete doc.problems[field];
    announceChanges(doc);
    const notices = edited?.notices ?? [];
    if (edited && notices.length && doc.view.link) {
      offerUndo(doc, edited, notices.join(" "));
      doc.notices = [];
    }
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    doc.problems[field] = error.message;
    doc.mistakes[field] = error.mistake;
    return false;
  } finally {
    redraw();
  }
}

export const CHANGE = /** @type {const} */ ({
  character: "change",
  table: "change-table",
  batch: "change-batch",
  party: "change-party",
  fight: "change-fight",
});

/**
 * A tap goes as what it means, since the answer on screen may be out of date by the time it counts.
 * It has no field to show a refusal beside.
 * @param {Doc} doc
 * @param {Move} move
 */
export async function tap(doc, move) {
  if (await answer(doc, move.id, { op: CHANGE[doc.view.kind], move })) return;
  toast(doc.problems[move.id]);
  delete doc.problems[move.id];
}

/** @param {Doc} doc */
export const toggleArranging = (doc) => update(doc, { arranging: !doc.arranging, picked: null });

/**
 * Two taps swap two rolls.
 * @param {Doc} doc
 * @param {Arranging} arranging
 * @param {string} item A stat, or a roll that is left out.
 */
export function pickRoll(doc, { id }, item) {
  const { picked } = doc;
  update(doc, { picked: picked === null ? item : null });
  if (picked !== null && picked !== item)
    return tap(doc, { id, verb: "swap", item, other: picked });
}

/** @param {Doc} doc */
export async function restartInCopy(doc) {
  await edit(doc, { op: "restart" });
  toast("This is a copy. The original keeps its whole log, and Back leads to it.");
}

/** @param {Doc} doc */
export const summarise = (doc) =>
  editWithUndo(doc, { op: "summarise" }, "The whole log is kept under Earlier versions.");
