// Taking a character's numbers from somewhere other than its seed: real dice, or a paper sheet.

import { copyInForm } from "../screens/dialogs/copy-in.js";
import { edit } from "../session/desk.js";
import { messageOf, Refusal, showDialog, state, update } from "../state/state.js";
import * as unfinished from "../storage/unfinished.js";
import { aboutDice, offerUndo } from "./choices.js";
import { withRealDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc @param {Edited | null} edited @param {string} text */
function report(doc, edited, text) {
  if (edited) offerUndo(doc, edited, [text, ...doc.notices.splice(0)].join(" "));
}

/** @param {Character} doc */
export const blanksOf = ({ view }) => view.questions.find(({ blanks }) => blanks)?.blanks;

/** @param {Character} doc */
export async function useOwnDice(doc) {
  const { entered } = doc.view;
  const edited = await withRealDice((dice) => edit(doc, { op: "other-dice", dice }), {
    about: aboutDice(doc),
    real: true,
    totals: true,
    given: entered.length ? entered : undefined,
    other: blanksOf(doc) && { label: "I have no dice", run: () => copyIn(doc) },
  });
  report(doc, edited, entered.length ? "Your dice are corrected." : "Now using your dice.");
}

/** @param {Character} doc */
export const useSeed = async (doc) =>
  report(doc, await edit(doc, { op: "other-dice" }), "Now using the seed's dice.");

/** @param {Character} doc */
export function copyIn(doc) {
  const blanks = blanksOf(doc) ?? [];
  const about = ["copied", ...aboutDice(doc)];
  const drafts = unfinished.recall(about);
  /** @type {Form} */
  const form = {
    drafts,
    problems: {},
    eager: true,
    place: "copied",
    set(id) {
      delete form.problems[id];
      unfinished.remember(about, drafts);
    },
  };
  async function submit() {
    const set = Object.fromEntries(blanks.map(({ id, answer }) => [id, drafts[id] ?? answer]));
    try {
      const edited = await edit(doc, { op: "copy-in", set });
      unfinished.remember(about, null);
      if (state.dialog === dialog) showDialog(null);
      report(doc, edited, "Copied in.");
    } catch (error) {
      const field = error instanceof Refusal && error.field in set ? error.field : "";
      update(form, { problems: { [field]: messageOf(error) } });
      document.getElementById(`copied-${field}`)?.focus();
    }
  }
  const dialog = { title: "Copy in a sheet", body: () => copyInForm(blanks, form, submit) };
  showDialog(dialog);
}
