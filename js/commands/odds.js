// Exact odds. The first request installs icepool, so none is made until odds are looked at.
import { ask } from "../engine/engine.js";
import { messageOf } from "../platform/errors.js";
import { showDialog, update } from "../state/changes.js";
import { state } from "../state/state.js";

/** @param {View} view The odds that go beside its methods. */
export async function loadOdds({ odds: key, record }) {
  if (!key || key === state.odds.key) return;
  update(state.odds, { key, methods: [], problem: "" });
  try {
    const methods = await ask({ op: "odds", record });
    if (key === state.odds.key) update(state.odds, { methods });
  } catch (error) {
    update(state.odds, { key: "", problem: messageOf(error) });
  }
}

/** @param {string} title @param {Promise<Partial<DialogOf<"odds">>>} loading */
async function showWhenLoaded(title, loading) {
  /** @type {DialogOf<"odds">} */
  const dialog = { kind: "odds", title };
  showDialog(dialog);
  update(dialog, await loading.catch((error) => ({ problem: messageOf(error) })));
}

/** @param {Fields<"odds">} rules */
export const showOdds = (rules) =>
  showWhenLoaded(
    "The odds",
    ask({ op: "odds", ...rules }).then((methods) => ({ methods })),
  );

/** @param {CharacterView} view */
export const showLuck = ({ record }) =>
  showWhenLoaded(
    "How lucky was this?",
    ask({ op: "luck", record }).then((luck) => ({ luck })),
  );
