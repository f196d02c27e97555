// The roller that needs no character.
import { messageOf, Refusal } from "../platform/errors.js";
import { go } from "../session/router.js";
import { announce, redraw, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as formulas from "../storage/formulas.js";
import * as unfinished from "../storage/unfinished.js";
import { oddsAddress } from "./calculator.js";
import { askWithDice } from "./real-dice.js";

const ABOUT = ["roller"];
const { roller } = state;

export const recentFormulas = formulas.list;

export function openRoller() {
  update(roller, { drafts: { ...unfinished.recall(ABOUT), ...roller.drafts } });
}

export async function throwDice() {
  const { formula = "", times = "1" } = roller.drafts;
  update(state, { waiting: "Your dice are next" });
  try {
    const throws = await askWithDice({ op: "throw", formula, times });
    if (!throws) return;
    formulas.add("", formula.trim(), throws.length);
    update(roller, { throws, count: roller.count + 1, problems: {} });
    announce(
      throws.map(({ verdict, total, detail }) => `${total ?? ""} ${verdict}. ${detail}`).join(". "),
    );
  } catch (error) {
    const { field = "", mistake = null } = error instanceof Refusal ? error : {};
    const id = field === "times" ? field : "formula";
    update(roller, {
      throws: [],
      problems: { [id]: messageOf(error) },
      mistakes: { [id]: mistake },
    });
  } finally {
    update(state, { waiting: "" });
  }
}

/** @returns {Form} */
export const rollerForm = () => ({
  ...roller,
  eager: true,
  place: "roller",
  repeats: true,
  set(id, text) {
    // Leaving a field sets it again, which must not wipe the refusal of what it holds.
    if (unfinished.recall(ABOUT)[id] !== text) roller.problems = {};
    unfinished.remember(ABOUT, roller.drafts);
    redraw();
  },
  take({ formula, times }) {
    unfinished.remember(ABOUT, Object.assign(roller.drafts, { formula, times: `${times}` }));
    return throwDice();
  },
});

/** @param {string} formula */
export const seeOdds = (formula) => go(oddsAddress([formula], "exactly"));
