// Actions in play, and the forms that ask for their details.
import { edit } from "../desk.js";
import { ask } from "../engine.js";
import { announce, messageOf, redraw, showDialog, state, update } from "../state.js";
import { actionForm, outcome } from "../views/outcomes.js";
import { askWithDice, withRealDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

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
  if (await withRealDice(send, { real: state.realDice })) announceOutcome(doc.view.play.log[0]);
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
 * @param {Start} start
 */
async function openForm(title, previewRequest, run, { filled, fixed = {}, others = [] }) {
  const typed = { ...filled, ...fixed };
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
        await run(answersTo(open.preview?.questions ?? [], typed));
        if (state.dialog === dialog) showDialog(null);
      } catch (error) {
        busy = false;
        update(open.form, { problems: { "": messageOf(error) } });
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
  return openForm(label, request, (set) => act(doc, id, set), start);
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
    const result = await askWithDice(request, { real: state.realDice });
    if (!result) return;
    showDialog({ title: label, body: () => outcome(result) });
    announceOutcome(result);
  }
  return openForm(label, { op: "preview-tool", system, action: id }, run, {});
}
