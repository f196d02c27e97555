// Exact odds. The first request installs icepool, so none is made until odds are looked at.
import { ask } from "../engine/engine.js";
import { messageOf, state, update } from "../state/state.js";

/**
 * Choosing another method changes no method's odds.
 * @param {Exclude<View, PartyView>} view
 */
export function oddsKey({ card, questions }) {
  const rules = questions.filter(({ owner, compare }) => owner === "table" && !compare);
  return JSON.stringify([card.system, rules.map(({ answer }) => answer)]);
}

/** @param {Exclude<View, PartyView>} view */
export async function loadOdds(view) {
  const key = oddsKey(view);
  const hasMethods = view.questions.some(({ owner, compare }) => owner === "table" && compare);
  if (key === state.odds.key || !hasMethods) return;
  update(state.odds, { key, methods: [], problem: "" });
  try {
    const methods = await ask({ op: "odds", record: view.record });
    if (key === state.odds.key) update(state.odds, { methods });
  } catch (error) {
    update(state.odds, { key: "", problem: messageOf(error) });
  }
}
