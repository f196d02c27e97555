// Asking for real dice, one roll after another, until the rules have all that they need.
import { ask } from "../engine.js";
import { Refusal, redraw, showDialog, state } from "../state.js";
import { pad } from "../views/pad.js";

/**
 * @typedef {object} Pad
 * @property {Wanted[]} missing The first is being entered.
 * @property {number} done
 * @property {number[]} faces
 * @property {boolean} totals Whether a total will do in place of the faces.
 * @property {(entered: string | null) => void} finish With null, goes back one roll.
 */

/**
 * Sends a request, and again with more dice for as long as it asks for them.
 * @template T
 * @param {(dice: Answers | undefined) => Promise<T>} send
 * @param {{real?: boolean, totals?: boolean}} how With `real`, none of the dice are random.
 * @returns {Promise<T | null>} Null if the user gives up, which changes nothing.
 */
export async function withRealDice(send, { real = false, totals = false }) {
  /** @type {[string, string][]} */
  const entered = [];
  /** @type {Pad} */
  const entry = { missing: [], done: 0, faces: [], totals, finish() {} };
  let giveUp = () => {};
  const dialog = { title: "Your dice", body: () => pad(entry), closed: () => giveUp() };
  try {
    for (;;) {
      try {
        return await send(real || entered.length ? Object.fromEntries(entered) : undefined);
      } catch (error) {
        if (!(error instanceof Refusal && error.dice)) throw error;
        if (entry.missing.length && state.dialog !== dialog) return null;
        Object.assign(entry, { missing: error.dice, done: entered.length, faces: [] });
      }
      showDialog(dialog);
      redraw();
      const text = await new Promise((resolve) => {
        entry.finish = resolve;
        giveUp = () => resolve(undefined);
      });
      if (text === undefined) return null;
      if (text === null) entered.pop();
      else entered.push([entry.missing[0].key, text]);
    }
  } finally {
    if (state.dialog === dialog) showDialog(null);
  }
}

/**
 * The same, for a request that changes nothing that is open.
 * @param {Ask} request
 * @param {{real?: boolean, totals?: boolean}} how
 */
export const askWithDice = (request, how) => withRealDice((dice) => ask({ ...request, dice }), how);
