// Saved entries as rows.
import { gameOf } from "../state/cards.js";
import { state } from "../state/state.js";
import { cardRow, moment } from "./parts.js";

/** @param {(entry: Entry) => boolean} wanted */
export const savedEntries = (wanted) =>
  state.library.entries.filter(wanted).sort((a, b) => b.updated - a.updated);

/** @param {Entry} entry */
const lookOf = ({ card }) => `${card.kind} ${gameOf(card)?.name} ${card.name}`;

/** @type {WeakMap<Entry[], Map<string, number>>} */
const tallies = new WeakMap();

/**
 * Only for one that has a look-alike.
 * @param {Entry} entry
 */
export function lastChanged(entry) {
  const { entries } = state.library;
  let tally = tallies.get(entries);
  if (!tally) {
    tally = new Map();
    for (const look of entries.map(lookOf)) tally.set(look, (tally.get(look) ?? 0) + 1);
    tallies.set(entries, tally);
  }
  return (tally.get(lookOf(entry)) ?? 0) > 1 ? `Changed ${moment(entry.updated)}` : "";
}

/** @param {Entry} entry @param {() => unknown} open @param {Html} [beside] */
export const savedRow = (entry, open, beside) =>
  cardRow(entry.card, open, beside, lastChanged(entry));
