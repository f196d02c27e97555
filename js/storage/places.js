// How each thing's screen was left: its tab, its options and its sort.
import * as local from "../platform/local.js";

const MOST = 50;

/** @returns {Map<string, Place>} */
const all = () => local.attempt(() => new Map(local.read("places"))) ?? new Map();

/** @param {string} key */
export const recall = (key) => all().get(key);

/** @param {string} key @param {Place} place */
export function remember(key, place) {
  const places = all();
  places.delete(key);
  local.write("places", [...places, [key, place]].slice(-MOST));
}
