// What things are called.
import built from "built";

const UNNAMED = {
  character: "Unnamed character",
  table: "Unnamed table",
  batch: "NPCs",
  party: "The party",
  fight: "A fight",
};

/** @param {string} id */
export const builtIn = (id) => built.games.find((game) => game.id === id);

/** @param {Card} [card] */
export const gameOf = (card) => card && (card.game ?? builtIn(card.system));

/**
 * Own games all have one system, and go by their names or by the table that they are from.
 * @param {Card} one
 * @param {Card} other
 */
export const ofOneGame = ({ system, game, table }, other) =>
  system === other.system &&
  (game?.name === other.game?.name || (Boolean(table) && table === other.table));

/** @param {Card} card */
export const nameOf = ({ name, kind, game }) =>
  name || (kind === "table" && game?.name) || UNNAMED[kind] || "Unnamed";
