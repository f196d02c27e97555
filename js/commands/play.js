// Actions in play, and the forms that ask for their details.

import { ask } from "../engine/engine.js";
import { edit } from "../session/desk.js";
import { announce, messageOf, Refusal, redraw, showDialog, state, update } from "../state/state.js";
import * as unfinished from "../storage/unfinished.js";
import { actionForm, outcome } from "../widgets/outcomes.js";
import { aboutDice } from "./choices.js";
import { askWithDice, withRealDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

/**
 * What was typed for an action waits only until another is taken.
 * @param {Character} doc
 */
const moment = (doc) => [...aboutDice(doc), doc.view.play.entries];

/** @param {Outcome} result */
export function announceOutcome({ title, verdict, total, detail }) {
  announce([title, verdict, total ?? "", detail].filter((part) => part !== "").join(". "));
}

/**
 * @param {Character} doc
 * @param {string} action
 * @param {Answers} [set]
 */
export async function act(doc, action, set = {}) {
  const send = (/** @type {Answers | undefined} */ dice) =>
    edit(doc, { op: "act", action, set, dice });
  const about = ["dice", ...moment(doc), action, set];
  const edited = await withRealDice(send, { about, real: state.realDice });
  if (edited) announceOutcome(doc.view.play.log[0]);
  return edited;
}

/**
 * @param {Question[]} questions
 * @param {Answers} typed
 * @returns {Answers}
 */
export const answersTo = (questions, typed) =>
  Object.fromEntries(questions.map(({ id, answer }) => [id, typed[id] ?? answer]));

/** @param {Character} doc @param {string} stat */
export function check(doc, stat) {
  const { action, questions } = doc.view.play.check;
  return act(doc, action, { ...answersTo(questions, doc.check), stat });
}

/** @param {Character} doc */
export async function loadChances(doc) {
  const { view } = doc;
  const set = answersTo(view.play.check.questions, doc.check);
  const chances = await ask({ op: "chances", record: view.record, set });
  if (doc.view === view) update(doc, { chances });
}

/** @param {Character} doc @param {number} count */
export async function loadLog(doc, count) {
  const { view } = doc;
  const log = await ask({ op: "log", record: view.record, count });
  if (doc.view === view) update(doc, { log });
}

/**
 * @typedef {object} ActionForm
 * @property {Preview | null} preview
 * @property {Form} form
 * @property {() => Promise<void>} submit
 * @property {Answers} fixed
 * @property {NonNullable<Toast["action"]>[]} others
 */

/**
 * @typedef {object} Start
 * @property {Answers} [filled] What the fields hold at first.
 * @property {Answers} [fixed] Answers that are not asked for.
 * @property {ActionForm["others"]} [others] More buttons, such as Remove.
 */

/**
 * @param {string} title
 * @param {Ask} previewRequest
 * @param {(set: Answers) => Promise<unknown>} run
 * @param {Start & {about: unknown[]}} start With what to keep the form under, until it is sent.
 */
async function openForm(title, previewRequest, run, { about, filled, fixed = {}, others = [] }) {
  const typed = { ...filled, ...unfinished.recall(about), ...fixed };
  let previewed = Promise.resolve();
  let busy = false;
  /** @type {ActionForm} */
  const open = {
    fixed,
    others,
    preview: null,
    form: { drafts: { ...typed }, problems: {}, eager: true, place: "action", set },
    async submit() {
      if (busy) return; // A double tap must not act twice.
      busy = true;
      try {
        await previewed;
        if (await run(answersTo(open.preview?.questions ?? [], typed)))
          unfinished.remember(about, null);
        if (state.dialog === dialog) showDialog(null);
      } catch (error) {
        busy = false;
        update(open.form, {
          problems: { [error instanceof Refusal ? error.field : ""]: messageOf(error) },
        });
        showDialog(dialog);
      }
    },
  };
  const dialog = { title, body: () => actionForm(open) };

  async function preview() {
    open.preview = await ask({ ...previewRequest, set: typed });
    update(open.form, { problems: open.preview?.problems });
  }
  /**
   * @param {string} id
   * @param {string} text
   * @returns {undefined}
   */
  function set(id, text) {
    typed[id] = text;
    unfinished.remember(about, typed);
    previewed = preview();
    redraw();
  }
  showDialog(dialog);
  previewed = preview();
  await previewed;
}

/**
 * @param {Character} doc
 * @param {Offered} action
 * @param {Start} [start]
 */
export function openAction(doc, { id, label }, start = {}) {
  const request = { op: "preview", record: doc.view.record, action: id };
  const about = [...moment(doc), id, start.fixed];
  return openForm(label, request, (set) => act(doc, id, set), { ...start, about });
}

/**
 * The outcome is shown once, and stored nowhere.
 * @param {string} system
 * @param {Offered} tool
 */
export function openTool(system, { id, label }) {
  /** @param {Answers} set */
  async function run(set) {
    const request = { op: "use-tool", system, action: id, set };
    const result = await askWithDice(request, state.realDice);
    if (!result) return;
    showDialog({ title: label, body: () => outcome(result) });
    announceOutcome(result);
    return true;
  }
  return openForm(label, { op: "preview-tool", system, action: id }, run, { about: [system, id] });
}
