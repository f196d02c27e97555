// Actions in play, and the chances that their buttons show.

import { ask } from "../engine/engine.js";
import { askForOdds, cancelOdds } from "../engine/odds.js";
import { edit } from "../session/desk.js";
import { announce, showDialog, toast, update } from "../state/changes.js";
import { NO_CHANCES } from "../state/doc.js";
import { state } from "../state/state.js";
import { statsOf } from "../state/stats.js";
import { aboutDice } from "./choices.js";
import { withRealDice } from "./real-dice.js";

/** @typedef {Doc<CharacterView>} Character */

/**
 * What was typed for an action waits only until another is taken.
 * @param {Character} doc
 */
export const moment = (doc) => [...aboutDice(doc), doc.view.play.played];

/** @param {Outcome} result */
export function announceOutcome({ title, verdict, total, detail }) {
  announce([title, verdict, total ?? "", detail].filter((part) => part !== "").join(". "));
}

/**
 * @param {Character} doc
 * @param {string} action
 * @param {Answers} [set]
 * @returns {Promise<Change | null>}
 */
export async function act(doc, action, set = {}) {
  const send = (/** @type {Answers | undefined} */ dice) =>
    edit(doc, { op: "act", action, set, dice });
  const about = ["dice", ...moment(doc), action, set];
  const edited = await withRealDice(send, { about, real: state.realDice });
  if (!edited) return null;
  const { record, play } = doc.view;
  announceOutcome(play.log[0]);
  // Play has Undo under the thumb, and the sheet does not.
  const stale = () => doc.view.record !== record || doc.tab === "play";
  if (doc.tab !== "play" && action !== "undo")
    toast(`${play.log[0].title}.`, { label: "Undo", run: () => act(doc, "undo"), stale });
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

/**
 * A skill that has no stat yet is asked for one, which it keeps.
 * @param {Character} doc
 * @param {Line} line
 */
export function useSkill(doc, { name, base }) {
  const { action, questions } = doc.view.play.use;
  const set = { ...answersTo(questions, doc.check), name, as: "skill" };
  if (base) return act(doc, action, set);
  const stats = statsOf(doc.view).filter((stat) => stat.checkable);
  const buttons = stats.map(({ id, label, value }) => ({
    label: `${label} ${value}`,
    run: () => act(doc, action, { ...set, stat: id }),
  }));
  showDialog({ kind: "choose", title: `Which stat is ${name} based on?`, buttons });
}

/** @param {Character} doc @param {Line} line */
export const useDice = (doc, { name }) => act(doc, doc.view.play.use.action, { name });

/** @param {Character} doc */
export async function loadChances(doc) {
  const { view } = doc;
  const { check, use } = view.play;
  const set = answersTo([...check.questions, ...use.questions], doc.check);
  /** @type {Ask<"chances">} */
  const request = { op: "chances", record: view.record, set };
  cancelOdds("chances");
  let found = await ask(request);
  if (!found) {
    update(doc, { chances: NO_CHANCES });
    found = await askForOdds("chances", request).catch(() => null);
  }
  if (!found || doc.view !== view) return;
  const { stats, skills, dice } = found;
  update(doc, { chances: { stats: new Map(stats), skills: new Map(skills), dice: new Map(dice) } });
}
