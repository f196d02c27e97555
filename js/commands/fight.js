// The taps of a fight. Each names a combatant by number, so none can land on another.

import { ask } from "../engine/engine.js";
import { edit } from "../session/desk.js";
import { showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";
import { openForm, openNaming } from "./action-forms.js";
import { announceOutcome } from "./play.js";
import { withRealDice } from "./real-dice.js";

/** @typedef {Doc<FightView>} Fight */

/** What was typed for an action waits only until another is taken. @param {Fight} doc */
const moment = (doc) => [doc.key, doc.view.log[0]?.number];

/** @param {Fight} doc @param {Edit<"fight-act" | "fight-roll">} request @param {boolean} real */
async function take(doc, request, real) {
  const about = ["dice", ...moment(doc), request];
  const edited = await withRealDice((dice) => edit(doc, { ...request, dice }), { about, real });
  if (edited) announceOutcome(doc.view.log[0]);
  return edited;
}

/** @param {Fight} doc @param {string} action @param {Answers} [set] */
export const act = (doc, action, set = {}, real = false) =>
  take(doc, { op: "fight-act", action, set }, real);

/** From a dialog, which it closes. @param {Fight} doc @param {string} action @param {Answers} set */
export function actAndClose(doc, action, set) {
  showDialog(null);
  return act(doc, action, set);
}

/**
 * A skill that has no stat yet is asked for one, which it keeps for the rest of the fight.
 * @param {Fight} doc
 * @param {number} who
 * @param {Rollable} rollable
 * @param {Answers} [options]
 */
export function roll(doc, who, { key, label, stats }, { all, ...set } = {}) {
  /** @param {Answers} more */
  function send(more) {
    const fields = { who, check: key, all: Boolean(all), set: { ...set, ...more } };
    const rolled = take(doc, { op: "fight-roll", ...fields }, state.realDice);
    showDialog(null); // Last, so that the rules work while the dialog closes.
    return rolled;
  }
  if (!stats) return send({});
  const buttons = stats.map(([stat, label]) => ({ label, run: () => send({ stat }) }));
  showDialog({ kind: "choose", title: `Which stat is ${label} based on?`, buttons });
}

/** @param {Fight} doc @param {Fighter} fighter */
export async function openCombatant(doc, { id: who, name }) {
  const sheet = await ask({ op: "combatant", record: doc.view.record, who });
  /** @type {Form} */
  const form = { drafts: {}, problems: {}, eager: true, place: "roll", set: () => undefined };
  if (state.doc === doc) showDialog({ kind: "combatant", title: name, doc, who, sheet, form });
}

/**
 * The button that sends the form says which action it is, as `way`.
 * @param {string} title
 * @param {InFight} special
 * @param {Answers} filled
 * @param {Button[]} [others]
 */
function openAsking(title, special, filled, others) {
  const { doc, fighter, asks } = special;
  const about = [...moment(doc), asks, fighter.id];
  /** @type {Parameters<typeof openForm>[2]} */
  const run = (_, { way, ...set }) => act(doc, way, set, state.realDice);
  return openForm(title, null, run, { about, filled, others, special });
}

/** @param {Fight} doc @param {Fighter} fighter */
export const openHarm = (doc, fighter) =>
  openAsking(fighter.name, { asks: "harm", doc, fighter }, { who: `${fighter.id}` });

/** @param {Fight} doc @param {Fighter} fighter */
export const openCondition = (doc, fighter) =>
  openAsking("A condition", { asks: "condition", doc, fighter }, { who: `${fighter.id}` });

/**
 * @param {Fight} doc
 * @param {number} who
 * @param {string} title
 * @param {[string, string][]} places
 */
function chooseMove(doc, who, title, places) {
  const buttons = places.map(([to, label]) => ({
    label,
    run: () => act(doc, "move", { who: `${who}`, to }),
  }));
  showDialog({ kind: "choose", title, buttons });
}

/** @param {Fighter} fighter @returns {[string, string]} */
const after = ({ id, name }) => [`${id}`, `After ${name}`];

/** @param {Fight} doc */
export function delay(doc) {
  const { fighters, later, turn } = doc.view;
  const places = fighters.filter(({ id }) => later.includes(id)).map(after);
  const name = fighters.find(({ id }) => id === turn)?.name;
  if (turn !== null) chooseMove(doc, turn, `When will ${name} act?`, places);
}

/** @param {Fight} doc @param {Fighter} fighter */
export function openInitiative(doc, fighter) {
  const { id, name } = fighter;
  const places = doc.view.fighters.filter((other) => other.id !== id).map(after);
  return openAsking("Initiative", { asks: "initiative", doc, fighter }, {}, [
    { label: "Roll again", run: () => actAndClose(doc, "initiative", { who: `${id}` }) },
    {
      label: "Move",
      run: () => chooseMove(doc, id, `Move ${name}`, [["top", "To the top"], ...places]),
    },
  ]);
}

/** @param {Fight} doc @param {Fighter} fighter */
export const rename = (doc, { id, name }) =>
  openNaming(name, [doc.key, id], (name) => act(doc, "rename", { who: `${id}`, name }));

/** @param {Fight} doc @param {number} count */
export async function loadLog(doc, count) {
  const { view } = doc;
  const rows = await ask({ op: "fight-log", record: view.record, count });
  if (doc.view === view) update(doc.logs, { 1: rows });
}

/** With each one's working, where several rolled. @param {Fight} doc @param {number} number */
export async function explain(doc, number) {
  const result = await ask({ op: "fight-event", record: doc.view.record, number });
  if (state.doc === doc) showDialog({ kind: "outcome", title: "The roll in full", result });
}
