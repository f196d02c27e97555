// Small things in web storage. None is the only copy of anything saved, so failures are let pass.
import { PREFIX } from "./names.js";

/**
 * @template T
 * @param {() => T} action
 * @returns {T | null}
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @typedef {"localStorage" | "sessionStorage"} Area */

/**
 * @param {string} name
 * @param {Area} [area]
 * @returns {any}
 */
export const read = (name, area = "localStorage") =>
  attempt(() => JSON.parse(window[area][PREFIX + name]));

/**
 * @param {string} name
 * @param {unknown} value
 * @param {Area} [area]
 */
export const write = (name, value, area = "localStorage") =>
  attempt(() => window[area].setItem(PREFIX + name, JSON.stringify(value)));

/** @param {string} name */
export const remove = (name) => attempt(() => localStorage.removeItem(PREFIX + name));

/** @param {string} start */
export const names = (start) =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
