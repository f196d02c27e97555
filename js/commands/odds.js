// Exact odds. The first request starts their worker, so none is made until odds are looked at.
import { askForOdds, cancelOdds } from "../engine/odds.js";
import { messageOf } from "../platform/errors.js";
import { showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";

/** @param {View} view The odds that go beside its methods. */
export async function loadOdds({ odds: key, record }) {
  if (!key || key === state.odds.key) return;
  update(state.odds, { key, methods: [], problem: "" });
  try {
    const methods = await askForOdds("methods", { op: "odds", record });
    if (methods) update(state.odds, { methods });
  } catch (error) {
    update(state.odds, { key: "", problem: messageOf(error) });
  }
}

/**
 * Closing the dialog ends the count.
 * @param {Dialog<"odds" | "stat">} dialog
 * @param {(fill: (found: Partial<Dialogs["odds"] & Dialogs["stat"]>) => void) => Promise<unknown>} load
 */
async function showWhileLoading(dialog, load) {
  const fill = (/** @type {object} */ found) => update(dialog, found);
  showDialog(Object.assign(dialog, { closed: () => cancelOdds("dialog") }));
  await load(fill).catch((error) => fill({ problem: messageOf(error) }));
}

/** @param {Fields<"odds">} rules The rolls come first, since what derives from them takes longer. */
export const showOdds = (rules) =>
  showWhileLoading({ kind: "odds", title: "The odds" }, async (fill) => {
    for (const derived of [false, true]) {
      const methods = await askForOdds("dialog", { op: "odds", ...rules, derived });
      if (!methods) return;
      fill({ methods });
    }
  });

/** @param {CharacterView} view */
export const showLuck = ({ record }) =>
  showWhileLoading({ kind: "odds", title: "How lucky was this?" }, async (fill) =>
    fill({ luck: await askForOdds("dialog", { op: "luck", record }) }),
  );

/** @param {Stat} stat Of the character that is open. */
export const explain = (stat) =>
  showWhileLoading({ kind: "stat", title: stat.label, stat }, async (fill) => {
    const record = state.doc?.view.record;
    if (!stat.hasOdds || !record) return;
    fill({ rarity: await askForOdds("dialog", { op: "rarity", record, stat: stat.id }) });
  });
