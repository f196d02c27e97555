// Taking a character's numbers from somewhere other than its seed: real dice, or a paper sheet.

import { ask } from "../engine/engine.js";
import { messageOf, Refusal } from "../platform/errors.js";
import { edit } from "../session/desk.js";
import { showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as unfinished from "../storage/unfinished.js";
import { aboutDice, offerUndo } from "./choices.js";
import { answersTo } from "./play.js";
import { withRealDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc @param {Change | null} edited @param {string} text */
function report(doc, edited, text) {
  if (edited) offerUndo(doc, edited, [text, ...doc.notices.splice(0)].join(" "));
}

/** @param {Character} doc */
async function useOwnDice(doc) {
  const { entered, blanks } = doc.view;
  const edited = await withRealDice((dice) => edit(doc, { op: "other-dice", dice }), {
    about: aboutDice(doc),
    real: true,
    totals: true,
    given: entered.length ? entered : undefined,
    relist: (dice) => ask({ op: "list-dice", record: doc.view.record, dice }),
    other: blanks.length ? { label: "I have no dice", run: () => copyIn(doc) } : undefined,
  });
  report(doc, edited, entered.length ? "Your dice are corrected." : "Now using your dice.");
}

/** @param {Character} doc */
const useSeed = async (doc) =>
  report(doc, await edit(doc, { op: "other-dice" }), "Now using the seed's dice.");

/** @param {Character} doc */
function copyIn(doc) {
  const { blanks } = doc.view;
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
  /** Gives the field at fault, if there is one. */
  async function submit() {
    const set = answersTo(blanks, drafts);
    try {
      const edited = await edit(doc, { op: "copy-in", set });
      unfinished.remember(about, null);
      if (state.dialog === dialog) showDialog(null);
      report(doc, edited, "Copied in.");
    } catch (error) {
      const field = error instanceof Refusal && error.field in set ? error.field : "";
      update(form, { problems: { [field]: messageOf(error) } });
      return field;
    }
  }
  /** @type {Dialog} */
  const dialog = { kind: "copyIn", title: "Copy in a sheet", blanks, form, submit };
  showDialog(dialog);
}

/** @param {Character} doc @param {Source} source */
export const useSource = (doc, source) =>
  ({ dice: useOwnDice, paper: copyIn, seed: useSeed })[source](doc);
