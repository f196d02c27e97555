// The odds calculator. Its address holds all that it shows, so the address is the link to share.
import built from "built";
import { askForOdds, cancelOdds } from "../engine/odds.js";
import { messageOf } from "../platform/errors.js";
import { base } from "../platform/files.js";
import { toast, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as unfinished from "../storage/unfinished.js";
import { copy } from "./files.js";
import { shareSheet } from "./sharing.js";

/** @type {Record<Asking, string>} */
export const ASKINGS = { exactly: "Exactly", "at-least": "At least", "at-most": "At most" };
const ABOUT = ["calculator"];
const AT_FIRST = "f=3d6&f=4d6kh3";
const PAUSE = 250;
const { calculator } = state;
let typing = 0;

/** @param {string[]} formulas @param {Asking} show */
export function oddsAddress(formulas, show) {
  const query = new URLSearchParams([...formulas.map((f) => ["f", f]), ["show", show]]);
  // A chat app would read these as emphasis.
  return `#/odds?${query}`.replaceAll("*", "%2A").replaceAll("_", "%5F");
}

export const isCounted = () =>
  JSON.stringify(calculator.counted?.of) === JSON.stringify(calculator.formulas);

async function count() {
  const formulas = [...calculator.formulas];
  try {
    const result = await askForOdds("calculator", { op: "compare-odds", formulas });
    if (result) update(calculator, { counted: { ...result, of: formulas }, problem: "" });
  } catch (error) {
    update(calculator, { counted: null, problem: messageOf(error) });
  }
}

/** @param {Partial<typeof calculator>} changes */
function change(changes, pause = 0) {
  update(calculator, changes);
  clearTimeout(typing);
  typing = setTimeout(() => {
    const address = oddsAddress(calculator.formulas, calculator.asking);
    history.replaceState(null, "", address);
    if (!isCounted()) count();
  }, pause);
  const query = oddsAddress(calculator.formulas, calculator.asking).split("?")[1];
  unfinished.remember(ABOUT, { query });
}

export function openCalculator() {
  const query = new URLSearchParams(state.detail || unfinished.recall(ABOUT).query || AT_FIRST);
  const [formulas, show, most] = [
    query.getAll("f"),
    query.get("show") ?? "",
    built.limits.COMPARED,
  ];
  if (formulas.length > most) toast(`Only the first ${most} formulas of that link are charted.`);
  change({
    formulas: formulas.length ? formulas.slice(0, most) : [""],
    asking: Object.hasOwn(ASKINGS, show) ? /** @type {Asking} */ (show) : "exactly",
    counted: null,
    problem: "",
  });
}

export function closeCalculator() {
  clearTimeout(typing);
  cancelOdds("calculator");
}

/** @returns {Form} */
export function calculatorForm() {
  const { formulas, counted } = calculator;
  /** @type {Required<Pick<Form, "problems" | "mistakes">>} */
  const { problems, mistakes } = { problems: {}, mistakes: {} };
  for (const [at, { problem, mistake, unfinished }] of counted?.formulas.entries() ?? []) {
    const typing = unfinished && document.activeElement?.id === `odds-${at}`;
    if (counted?.of[at] === formulas[at] && !typing)
      [problems[at], mistakes[at]] = [problem, mistake];
  }
  return {
    drafts: {},
    problems,
    mistakes,
    eager: true,
    place: "odds",
    set: (id, text) => void change({ formulas: calculator.formulas.with(Number(id), text) }, PAUSE),
  };
}

export function addFormula() {
  change({ formulas: [...calculator.formulas, ""] });
  queueMicrotask(() => document.getElementById(`odds-${calculator.formulas.length - 1}`)?.focus());
}

/** @param {number} at */
export const removeFormula = (at) => change({ formulas: calculator.formulas.toSpliced(at, 1) });

/** @param {Asking} asking */
export const chooseAsking = (asking) => change({ asking });

export const countAgain = () => change({ problem: "" });

export function shareOdds() {
  const url = base() + oddsAddress(calculator.formulas.filter(Boolean), calculator.asking);
  return "share" in navigator ? shareSheet(url, "Odds") : copy(url);
}
