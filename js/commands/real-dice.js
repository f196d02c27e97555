// Asking for real dice until the rules have all that they need. Rolls are given in any order.
import { ask } from "../engine/engine.js";
import { pad } from "../screens/dialogs/pad.js";
import { Refusal, redraw, showDialog, state, toast } from "../state/state.js";
import * as unfinished from "../storage/unfinished.js";
import { Pad } from "./pad.js";

/**
 * Sends a request, and again with more dice for as long as it asks for them.
 * @template T
 * @param {(dice: Answers | undefined) => Promise<T>} send
 * @param {import("./pad.js").How} how
 * @returns {Promise<T | null>} Null if the pad is closed, which changes nothing and loses nothing.
 */
export async function withRealDice(send, how) {
  const entry = new Pad(how);
  const dialog = { title: "Your dice", body: () => pad(entry), closed: () => entry.wake() };

  /** @param {Wanted[]} rolls */
  function open(rolls) {
    entry.entered = unfinished.recall(how.about);
    entry.list(rolls);
    // Which rolls come next may depend on those that were typed before.
    entry.due ||=
      !how.given && !entry.finished && rolls.some((roll) => !roll.given && entry.isWhole(roll));
    showDialog(dialog);
  }

  /** @param {unknown} error */
  function refused(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.dice) return entry.rolls.length ? entry.list(error.dice) : open(error.dice);
    if (entry.rolls.some(({ key }) => key === error.field))
      return Object.assign(entry, { key: error.field, problem: error.message });
    if (!how.totals) unfinished.remember(how.about, null); // Or they would be sent again unasked.
    throw error;
  }

  if (how.given) open(how.given);
  try {
    for (;;) {
      const opened = entry.rolls.length > 0;
      if (opened && !entry.due && state.dialog === dialog) {
        await new Promise((resolve) => {
          entry.wake = () => resolve(null);
        });
      }
      if (opened && state.dialog !== dialog) {
        if (entry.corrected) toast("Your corrections are kept, and count once you tap Done.");
        return null;
      }
      entry.due = false;
      try {
        const reply = await send(opened || how.real ? entry.whole() : undefined);
        if (opened) unfinished.remember(how.about, null);
        return reply;
      } catch (error) {
        refused(error);
        redraw();
      }
    }
  } finally {
    if (state.dialog === dialog) showDialog(null);
  }
}

/**
 * The same, for a request that changes nothing that is open.
 * @param {Ask} request
 * @param {boolean} real
 */
export const askWithDice = (request, real) =>
  withRealDice((dice) => ask({ ...request, dice }), { real, about: ["dice", request] });
