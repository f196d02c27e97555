// What things are called.
import built from "built";

const UNNAMED = {
  character: "Unnamed character",
  table: "Unnamed table",
  batch: "NPCs",
  party: "The party",
};

/** @param {string} id */
export const gameOf = (id) => built.games.find((game) => game.id === id);

/** @param {Card} card */
export const nameOf = ({ name, kind }) => name || UNNAMED[kind] || "Unnamed";
