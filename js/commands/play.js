// Actions in play, and the forms that ask for their details.

import { ask } from "../engine/engine.js";
import { askForOdds, cancelOdds } from "../engine/odds.js";
import { messageOf, Refusal } from "../platform/errors.js";
import { edit } from "../session/desk.js";
import { announce, redraw, showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as formulas from "../storage/formulas.js";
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
export async function check(doc, stat) {
  const { action, questions } = doc.view.play.check;
  const set = { ...answersTo(questions, doc.check), stat };
  try {
    await act(doc, action, set);
  } catch (error) {
    // The form has room to mark the mistake, and to offer what was meant.
    if (!(error instanceof Refusal && error.mistake)) throw error;
    await openAction(doc, { id: action, label: "Roll dice" }, { filled: set }).then(() =>
      refuse(error),
    );
  }
}

/** @param {Character} doc */
export async function loadChances(doc) {
  const { view } = doc;
  const set = answersTo(view.play.check.questions, doc.check);
  /** @type {Ask<"chances">} */
  const request = { op: "chances", record: view.record, set };
  cancelOdds("chances");
  let chances = await ask(request);
  if (!chances) {
    update(doc, { chances: new Map() });
    chances = await askForOdds("chances", request).catch(() => null);
  }
  if (chances && doc.view === view) update(doc, { chances: new Map(chances) });
}

/** @param {Character} doc @param {number} count */
export async function loadLog(doc, count) {
  const { view } = doc;
  const log = await ask({ op: "log", record: view.record, count });
  if (doc.view === view) update(doc, { log });
}

/** @param {unknown} error Shown beside its field, in the form that is open. */
function refuse(error) {
  if (state.dialog?.kind !== "action") return;
  const { field = "", mistake = null } = error instanceof Refusal ? error : {};
  update(state.dialog.form, {
    problems: { [field]: messageOf(error) },
    mistakes: { [field]: mistake },
  });
}

/**
 * @typedef {object} Start
 * @property {Answers} [filled] What the fields hold at first.
 * @property {Answers} [fixed] Answers that are not asked for.
 * @property {Button[]} [others] More buttons, such as Remove.
 * @property {Meaning[]} [recent] For a formula, which can then be thrown several times too.
 */

/**
 * @param {string} title
 * @param {Ask<"preview" | "preview-tool">} previewRequest
 * @param {(set: Answers, times: string) => Promise<unknown>} run
 * @param {Start & {about: unknown[]}} start With what to keep the form under, until it is sent.
 */
async function openForm(
  title,
  previewRequest,
  run,
  { about, filled, fixed = {}, others = [], recent },
) {
  const typed = { ...filled, ...unfinished.recall(about), ...fixed };
  let previewed = Promise.resolve();
  let busy = false;
  /** @type {DialogOf<"action">} */
  const dialog = {
    kind: "action",
    title,
    fixed,
    others,
    recent,
    closed: () => cancelOdds("preview"),
    preview: null,
    form: {
      drafts: { ...typed },
      problems: {},
      eager: true,
      place: "action",
      repeats: Boolean(recent),
      set,
    },
    async submit() {
      if (busy) return; // A double tap must not act twice.
      busy = true;
      try {
        await previewed;
        if (await run(answersTo(dialog.preview?.questions ?? [], typed), typed.times ?? ""))
          unfinished.remember(about, null);
        if (state.dialog === dialog) showDialog(null);
      } catch (error) {
        busy = false;
        showDialog(dialog);
        refuse(error);
      }
    },
  };

  async function preview() {
    const request = { ...previewRequest, set: { ...typed } };
    cancelOdds("preview");
    const found = await ask(request);
    dialog.preview = found;
    update(dialog.form, { problems: found.problems, mistakes: found.mistakes });
    if (found.chance !== null) return;
    // The form is ready without its chance.
    askForOdds("preview", request).then(
      (full) => update(found, { chance: full?.chance ?? "" }),
      console.warn,
    );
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
  if (id !== "roll")
    return openForm(label, request, (set) => act(doc, id, set), { ...start, about });
  const recent = formulas.list(doc.view.card.system);
  return openForm(label, request, (set, times) => rollDice(doc, set, times), {
    ...start,
    about,
    recent,
  });
}

/**
 * Each throw is a row of the log.
 * @param {Character} doc
 * @param {Answers} set
 * @param {string} times
 */
async function rollDice(doc, set, times) {
  const count = times ? await ask({ op: "repeats", times }) : 1;
  const results = [];
  while (results.length < count && (await act(doc, "roll", set)))
    results.push(doc.view.play.log[0]);
  if (results.length) formulas.add(doc.view.card.system, set.expression.trim(), count);
  if (results.length > 1)
    showDialog({
      kind: "outcomes",
      title: `${results[0].title}, ${results.length} times`,
      results,
    });
  return results.length;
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
