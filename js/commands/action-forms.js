// The forms that ask for an action's details.

import { ask } from "../engine/engine.js";
import { askForOdds, cancelOdds } from "../engine/odds.js";
import { messageOf, Refusal } from "../platform/errors.js";
import { announce, showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as formulas from "../storage/formulas.js";
import * as unfinished from "../storage/unfinished.js";
import { act, announceOutcome, answersTo, moment } from "./play.js";
import { askWithDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

/**
 * @typedef {object} Start
 * @property {Answers} [filled] What the fields hold at first.
 * @property {Answers} [fixed] Answers that are not asked for.
 * @property {Button[]} [others] More buttons, such as Remove.
 * @property {Meaning[]} [recent] For a formula, which can then be thrown several times too.
 * @property {Special} [special] For a form with a layout of its own.
 */

/**
 * @param {string} title
 * @param {Ask<"preview" | "preview-tool"> | null} previewRequest
 * @param {(set: Answers, typed: Answers) => Promise<unknown>} run
 * @param {Start & {about: unknown[]}} start With what to keep the form under, until it is sent.
 */
export async function openForm(title, previewRequest, run, { about, filled, ...start }) {
  const { fixed = {}, others = [], recent, special } = start;
  const typed = { ...filled, ...unfinished.recall(about), ...fixed };
  let previewed = Promise.resolve();
  let due = false;
  let busy = false;
  /** @type {Form} */
  const form = {
    drafts: { ...typed },
    problems: {},
    eager: true,
    place: "action",
    repeats: Boolean(recent),
    set,
  };
  /** @type {DialogOf<"action">} */
  const dialog = {
    kind: "action",
    title,
    fixed,
    others,
    recent,
    special,
    form,
    preview: null,
    closed: () => cancelOdds("preview"),
    async submit(more) {
      if (busy) return; // A double tap must not act twice.
      busy = true;
      try {
        await previewed;
        if (await run(answersTo(dialog.preview?.questions ?? [], typed), { ...typed, ...more }))
          unfinished.remember(about, null);
        if (state.dialog === dialog) showDialog(null);
      } catch (error) {
        const { field = "", mistake = null } = error instanceof Refusal ? error : {};
        busy = false;
        showDialog(dialog);
        update(form, { problems: { [field]: messageOf(error) }, mistakes: { [field]: mistake } });
      }
    },
  };

  async function preview() {
    due = false;
    if (!previewRequest) return update(form, { problems: {} });
    const request = { ...previewRequest, set: { ...typed } };
    cancelOdds("preview");
    const found = await ask(request);
    dialog.preview = found;
    update(form, { problems: found.problems, mistakes: found.mistakes });
    if (found.chance !== null) return;
    // The form is ready without its chance.
    askForOdds("preview", request).then(
      (full) => update(found, { chance: full?.chance ?? "" }),
      console.warn,
    );
  }
  /**
   * Keys that are pressed during one preview share the next.
   * @param {string} id
   * @param {string} text
   * @returns {undefined}
   */
  function set(id, text) {
    update(typed, { [id]: text });
    unfinished.remember(about, typed);
    if (!due) previewed = previewed.then(preview, preview);
    due = true;
  }
  showDialog(dialog);
  previewed = preview();
  await previewed;
}

/**
 * @param {string} name
 * @param {unknown[]} about
 * @param {(name: string) => Promise<unknown>} rename
 */
export const openNaming = (name, about, rename) =>
  openForm(`Rename ${name}`, null, (_, typed) => rename(typed.name), {
    about: ["name", ...about],
    filled: { name },
    special: { naming: true },
  });

/**
 * @param {Character} doc
 * @param {Offered} action
 * @param {Start & {about?: unknown[]}} [start]
 */
export function openAction(doc, { id, label }, start = {}) {
  /** @type {Ask<"preview">} */
  const request = { op: "preview", record: doc.view.record, action: id };
  const about = start.about ?? [...moment(doc), id, start.fixed];
  if (id !== "roll")
    return openForm(label, request, (set) => act(doc, id, set), { ...start, about });
  const recent = formulas.list(doc.view.card.game?.name ?? doc.view.card.system);
  return openForm(label, request, (set, { times }) => rollDice(doc, set, times), {
    ...start,
    about,
    recent,
  });
}

/**
 * Each throw is a row of the log.
 * @param {Character} doc
 * @param {Answers} set
 * @param {string} [times]
 */
async function rollDice(doc, set, times) {
  const count = times ? await ask({ op: "repeats", times }) : 1;
  const results = [];
  while (results.length < count && (await act(doc, "roll", set)))
    results.push(doc.view.play.log[0]);
  if (results.length)
    formulas.add(doc.view.card.game?.name ?? doc.view.card.system, set.expression.trim(), count);
  if (results.length > 1)
    showDialog({
      kind: "outcomes",
      title: `${results[0].title}, ${results.length} times`,
      results,
    });
  return results.length;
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
