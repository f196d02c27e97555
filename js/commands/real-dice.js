// Asking for real dice until the rules have all that they need. Rolls are given in any order.

import { ask } from "../engine/engine.js";
import { Refusal } from "../platform/errors.js";
import { redraw, showDialog, toast } from "../state/changes.js";
import { state } from "../state/state.js";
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
  const pad = new Pad(how);
  /** @type {Dialog} */
  const dialog = { kind: "pad", title: "Your dice", pad, closed: () => pad.wake() };

  /** @param {Wanted[]} rolls */
  function open(rolls) {
    pad.entered = unfinished.recall(how.about);
    pad.list(rolls);
    // Which rolls come next may depend on those that were typed before.
    pad.due ||=
      !how.given && !pad.finished && rolls.some((roll) => !roll.given && pad.isWhole(roll));
    showDialog(dialog);
  }

  /** @param {unknown} error */
  function refused(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.dice) return pad.rolls.length ? pad.list(error.dice) : open(error.dice);
    if (pad.rolls.some(({ key }) => key === error.field))
      return Object.assign(pad, { key: error.field, problem: error.message });
    if (!how.totals) unfinished.remember(how.about, null); // Or they would be sent again unasked.
    throw error;
  }

  if (how.given) open(how.given);
  try {
    for (;;) {
      const opened = pad.rolls.length > 0;
      if (opened && !pad.due && state.dialog === dialog) {
        await new Promise((resolve) => {
          pad.wake = () => resolve(null);
        });
      }
      if (opened && state.dialog !== dialog) {
        if (pad.corrected) toast("Your corrections are kept, and count once you tap Done.");
        return null;
      }
      pad.due = false;
      try {
        const reply = await send(opened || how.real ? pad.whole() : undefined);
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
 * @template {"use-tool" | "throw"} O
 * @param {Ask<O>} request
 * @returns {Promise<Answer<O> | null>}
 */
export const askWithDice = (request) =>
  withRealDice((dice) => ask({ ...request, dice }), {
    real: state.realDice,
    about: ["dice", request],
  });
