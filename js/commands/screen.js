// What changes the screen alone: dialogs, tabs, folds and searches.
import * as local from "../platform/local.js";
import { showDialog, update } from "../state/changes.js";
import { PAGE, state } from "../state/state.js";
import { closeCalculator, openCalculator } from "./calculator.js";
import { openMuster } from "./muster.js";
import { loadOdds } from "./odds.js";
import { refresh } from "./refresh.js";
import { openRoller } from "./roller.js";

/** @param {Dialog | null} dialog */
export const show = (dialog) => showDialog(dialog);

export const dismissToast = () => update(state, { toast: null });

/** @param {Doc} doc @param {string} tab */
export function chooseTab(doc, tab) {
  update(doc, { tab });
  refresh(doc);
}

/** @param {Doc} doc @param {boolean} open */
export function unfoldRules(doc, open) {
  update(state.odds, { open });
  if (open) loadOdds(doc.view);
}

export function arrived() {
  update(state, { keysFor: "" });
  if (state.screen === "muster") openMuster();
  if (state.screen === "dice") openRoller();
  if (state.screen === "odds") openCalculator();
  else closeCalculator();
}

/** @param {string} keysFor */
export const showKeys = (keysFor) => update(state, { keysFor });

/** @param {boolean} realDice */
export function useRealDice(realDice) {
  update(state, { realDice });
  local.write("real-dice", realDice, "sessionStorage");
}

/** A reload must not turn the next roll into a random one. */
export const recallRealDice = () =>
  update(state, { realDice: local.read("real-dice", "sessionStorage") === true });

/** @param {{search: string} | {sort: string}} how */
export function findInLibrary(how) {
  update(state.library, { ...how, shown: PAGE });
  local.write("library-sort", state.library.sort);
}

export const recallSort = () => update(state.library, { sort: local.read("library-sort") ?? "" });

/** @param {{shown: number}} list */
export const showMore = (list) => update(list, { shown: list.shown + PAGE });
