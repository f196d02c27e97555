// The formulas that were rolled lately, on Home and in each game.
import * as local from "../platform/local.js";

const MOST = 8;

/** @param {string} game Blank for Home. @returns {(Meaning & {used: number})[]} */
export function list(game) {
  const stored = local.read(`formulas:${game}`);
  return Array.isArray(stored) ? stored.filter((each) => typeof each?.formula === "string") : [];
}

/**
 * One that is there already keeps its place, so that it stays under the finger.
 * @param {string} game
 * @param {string} formula
 * @param {number} times
 */
export function add(game, formula, times) {
  const [all, used] = [list(game), Date.now()];
  const known = all.find((each) => each.formula === formula && each.times === times);
  if (known) known.used = used;
  else all.unshift({ formula, times, words: "", used });
  const kept = all.toSorted((a, b) => b.used - a.used).slice(0, MOST);
  local.write(
    `formulas:${game}`,
    all.filter((each) => kept.includes(each)),
  );
}
