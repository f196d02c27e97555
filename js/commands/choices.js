// Rolling a character, and changing the choices of whatever is open.
import { edit } from "../session/desk.js";
import { create } from "../session/router.js";
import { announce, Refusal, redraw, state, toast, update } from "../state/state.js";
import { withRealDice } from "./real-dice.js";

/** @param {Omit<Ask, "op">} rules A system, a character to be like, or a table. */
export async function roll(rules) {
  const doc = await create({ op: "roll", ...rules }, "Your roll is next");
  if (!doc) return;
  state.rolls++;
  announce(`Rolled. ${doc.view.card.line}`);
}

/**
 * @param {Doc} doc
 * @param {Edited} edited
 * @param {string} text
 * @param {() => unknown} [undoMore] For what the record does not hold.
 */
export function offerUndo(doc, { before, view, copied }, text, undoMore) {
  if (copied) return toast(text); // Back leads to the original.
  const run = () => Promise.all([edit(doc, { op: "go-back", to: before }), undoMore?.()]);
  // Otherwise it would undo later changes too.
  const stale = () => doc.view.record !== view.record || doc.pending.length > 0;
  toast(text, { label: "Undo", run, stale });
}

/**
 * @param {Doc} doc
 * @param {Ask} request
 * @param {string} text
 * @param {() => unknown} [undoMore]
 */
export async function editWithUndo(doc, request, text, undoMore) {
  offerUndo(doc, await edit(doc, request), text, undoMore);
}

/**
 * What a character's real dice are kept under while they are being typed.
 * @param {Doc} doc
 */
export const aboutDice = ({ view }) => [view.card.system, "seed" in view && view.seed];

/** @param {Doc} doc */
function announceChanges({ view, changed }) {
  if (view.kind !== "character") return;
  const stats = view.sections.flatMap(({ stats }) => stats).filter(({ id }) => changed.has(id));
  const values = stats.map(({ label, value }) => `${label} ${value}`).join(", ");
  if (values) announce(`${values}. ${view.unfinished}`);
}

/**
 * A refusal is shown beside its field, which keeps what was typed.
 * @param {Doc} doc
 * @param {string} field
 * @param {Ask} request
 */
export async function answer(doc, field, request) {
  try {
    const how = { about: [...aboutDice(doc), request], totals: true };
    const edited = await withRealDice((dice) => edit(doc, { ...request, dice }), how);
    delete doc.problems[field];
    announceChanges(doc);
    const notices = edited?.notices ?? [];
    if (edited && notices.length && doc.view.kind !== "party") {
      offerUndo(doc, edited, notices.join(" "));
      doc.notices = [];
    }
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    doc.problems[field] = error.message;
    return false;
  } finally {
    redraw();
  }
}

const CHANGE = {
  character: "change",
  table: "change-table",
  batch: "change-batch",
  party: "change-party",
};

/**
 * A tap goes as what it means, since the answer on screen may be out of date by the time it counts.
 * @param {Doc} doc
 * @param {Move} move
 * @param {"set" | "own"} part
 */
export const requestFor = ({ view }, move, part) => ({
  op: CHANGE[view.kind],
  move: { ...move, part },
});

/**
 * The fields of a game's questions ("set"), or of a table's, batch's or party's own ("own").
 * @param {Doc} doc
 * @param {"set" | "own"} part
 * @returns {Form}
 */
export function formOf(doc, part = "set") {
  const prefix = part === "own" ? "own." : "";
  const { view, drafts, problems, unsent } = doc;
  const playing = view.kind === "character" && view.play.entries > 0;
  return {
    drafts,
    problems,
    unsent,
    prefix,
    set: (id, text) => answer(doc, prefix + id, { op: CHANGE[view.kind], [part]: { [id]: text } }),
    move: (move) => answer(doc, prefix + move.id, requestFor(doc, move, part)),
    frozen: ({ locked, timing }) => locked || (playing && timing === "creation"),
  };
}

/**
 * For controls with no field to show a refusal beside.
 * @param {Doc} doc
 * @param {string} id
 * @param {Ask} request
 */
async function withoutField(doc, id, request) {
  if (await answer(doc, id, request)) return;
  toast(doc.problems[id]);
  delete doc.problems[id];
}

/** @param {Doc} doc @param {string} id @param {string} text */
export const choose = (doc, id, text) =>
  withoutField(doc, id, { op: "change", set: { [id]: text } });

/** @param {Doc} doc @param {Move} move @param {"set" | "own"} part */
export const tap = (doc, move, part = "set") =>
  withoutField(doc, move.id, requestFor(doc, move, part));

/**
 * Two taps swap two rolls.
 * @param {Doc} doc
 * @param {Question} question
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
