// Rolls that nobody has touched yet, newest first.
import * as local from "../platform/local.js";

const MOST = 10;

/** @returns {{link: string, card: Card}[]} */
export function list() {
  const stored = local.read("recent");
  return Array.isArray(stored) ? stored.filter((roll) => roll?.link && roll.card) : [];
}

/** @param {string} link */
export const forget = (link) =>
  local.write(
    "recent",
    list().filter((roll) => roll.link !== link),
  );

/** @param {View} view */
export function add({ link, card }) {
  const others = list().filter((roll) => roll.link !== link);
  local.write("recent", [{ link, card }, ...others].slice(0, MOST));
}
