// Rolling a character, and changing the choices of whatever is open.
import { edit } from "../desk.js";
import { create } from "../router.js";
import { announce, Refusal, redraw, state, toast, update } from "../state.js";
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
 * @param {Stored} record
 * @param {string} text
 * @param {() => unknown} [undoMore] For what the record does not hold.
 */
function offerUndo(doc, record, text, undoMore) {
  const after = doc.view.record;
  const run = () =>
    doc.view.record === after
      ? Promise.all([edit(doc, { op: "go-back", to: record }), undoMore?.()])
      : toast("That can no longer be undone, because more has changed since.");
  toast(text, { label: "Undo", run });
}

/**
 * @param {Doc} doc
 * @param {Ask} request
 * @param {string} text
 * @param {() => unknown} [undoMore]
 */
export async function editWithUndo(doc, request, text, undoMore) {
  const before = doc.view.record;
  await edit(doc, request);
  offerUndo(doc, before, text, undoMore);
}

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
  const before = doc.view.record;
  try {
    const edited = await withRealDice((dice) => edit(doc, { ...request, dice }), { totals: true });
    delete doc.problems[field];
    announceChanges(doc);
    const notices = edited?.notices ?? [];
    if (notices.length && doc.view.kind !== "party") {
      offerUndo(doc, before, notices.join(" "));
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
    frozen: ({ locked, timing }) => locked || (playing && timing === "creation"),
  };
}

/**
 * For controls with no field to show a refusal beside.
 * @param {Doc} doc
 * @param {string} id
 * @param {string} text
 */
export async function choose(doc, id, text) {
  if (!(await formOf(doc).set(id, text))) toast(doc.problems[id]);
}

/**
 * Two taps swap two rolls.
 * @param {Doc} doc
 * @param {Question} question
 * @param {number} position
 */
export function pickRoll(doc, question, position) {
  const { picked } = doc;
  update(doc, { picked: picked === null ? position : null });
  if (picked === null || picked === position) return;
  const swapped = question.answer
    .split(",")
    .map(Number)
    .map((roll) => (roll === picked ? position : roll === position ? picked : roll));
  return choose(doc, question.id, swapped.join(","));
}

/** @param {Doc} doc @param {boolean} real */
export async function useDice(doc, real) {
  const before = doc.view.record;
  const send = (/** @type {Answers | undefined} */ dice) => edit(doc, { op: "other-dice", dice });
  if (await withRealDice(send, { real, totals: true })) {
    offerUndo(doc, before, real ? "Now using your dice." : "Now using the seed's dice.");
  }
}

/** @param {Doc} doc */
export async function restartInCopy(doc) {
  await edit(doc, { op: "restart" });
  toast("This is a copy. The original keeps its whole log, and Back leads to it.");
}

/** @param {Doc} doc */
export const summarise = (doc) =>
  editWithUndo(doc, { op: "summarise" }, "The whole log is kept under Earlier versions.");
