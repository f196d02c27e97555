// Small things in localStorage. None is the only copy of anything saved, so failures are let pass.
import { PREFIX } from "../names.js";

/** @template T @param {() => T} action @returns {T | null} */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {string} name @returns {any} */
export const read = (name) => attempt(() => JSON.parse(localStorage[PREFIX + name]));

/** @param {string} name @param {unknown} value */
export const write = (name, value) =>
  attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify(value)));

/** @param {string} name */
export const remove = (name) => attempt(() => localStorage.removeItem(PREFIX + name));

/** @param {string} start */
export const names = (start) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
