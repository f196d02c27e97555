// Actions in play, and the forms that ask for their details.

import { ask } from "../engine/engine.js";
import { messageOf, Refusal } from "../platform/errors.js";
import { edit } from "../session/desk.js";
import { announce, redraw, showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as unfinished from "../storage/unfinished.js";
import { aboutDice } from "./choices.js";
import { askWithDice, withRealDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

/**
 * What was typed for an action waits only until another is taken.
 * @param {Character} doc
 */
const moment = (doc) => [...aboutDice(doc), doc.view.play.played];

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
  if (doc.view === view) update(doc, { chances: new Map(chances) });
}

/** @param {Character} doc @param {number} count */
export async function loadLog(doc, count) {
  const { view } = doc;
  const log = await ask({ op: "log", record: view.record, count });
  if (doc.view === view) update(doc, { log });
}

/**
 * @typedef {object} Start
 * @property {Answers} [filled] What the fields hold at first.
 * @property {Answers} [fixed] Answers that are not asked for.
 * @property {Button[]} [others] More buttons, such as Remove.
 */

/**
 * @param {string} title
 * @param {Ask<"preview" | "preview-tool">} previewRequest
 * @param {(set: Answers) => Promise<unknown>} run
 * @param {Start & {about: unknown[]}} start With what to keep the form under, until it is sent.
 */
async function openForm(title, previewRequest, run, { about, filled, fixed = {}, others = [] }) {
  const typed = { ...filled, ...unfinished.recall(about), ...fixed };
  let previewed = Promise.resolve();
  let busy = false;
  /** @type {DialogOf<"action">} */
  const dialog = {
    kind: "action",
    title,
    fixed,
    others,
    preview: null,
    form: { drafts: { ...typed }, problems: {}, eager: true, place: "action", set },
    async submit() {
      if (busy) return; // A double tap must not act twice.
      busy = true;
      try {
        await previewed;
        if (await run(answersTo(dialog.preview?.questions ?? [], typed)))
          unfinished.remember(about, null);
        if (state.dialog === dialog) showDialog(null);
      } catch (error) {
        busy = false;
        update(dialog.form, {
          problems: { [error instanceof Refusal ? error.field : ""]: messageOf(error) },
        });
        showDialog(dialog);
      }
    },
  };

  async function preview() {
    dialog.preview = await ask({ ...previewRequest, set: typed });
    update(dialog.form, { problems: dialog.preview?.problems });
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
  /** @type {Ask<"preview">} */
  const request = { op: "preview", record: doc.view.record, action: id };
  const about = [...moment(doc), id, start.fixed];
  return openForm(label, request, (set) => act(doc, id, set), { ...start, about });
}

/**
 * The form for one of the player's own lines or counters, with Remove and Rename.
 * @param {Character} doc
 * @param {"line" | "counter"} kind
 * @param {string} name
 * @param {Answers} [filled]
 */
export function openOwn(doc, kind, name, filled) {
  const fixed = { name };
  const remove = () => {
    showDialog(null);
    return act(doc, `remove-${kind}`, fixed);
  };
  const rename = () =>
    openAction(doc, { id: `rename-${kind}`, label: `Rename ${name}` }, { fixed });
  const others = [
    { label: "Remove", run: remove },
    { label: "Rename", run: rename },
  ];
  const id = kind === "counter" ? "count" : "line";
  return openAction(doc, { id, label: name }, { filled, fixed, others });
}

/**
 * The outcome is shown once, and stored nowhere.
 * @param {string} system
 * @param {Offered} tool
 */
export function openTool(system, { id, label }) {
  /** @param {Answers} set */
  async function run(set) {
    const result = await askWithDice({ op: "use-tool", system, action: id, set });
    if (!result) return;
    showDialog({ kind: "outcome", title: label, result, closed: () => announce("") });
    announceOutcome(result);
    return true;
  }
  return openForm(label, { op: "preview-tool", system, action: id }, run, { about: [system, id] });
}
