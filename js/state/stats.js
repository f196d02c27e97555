// Reading the stats of a character's view.

/** @param {CharacterView} view */
export const statsOf = ({ sections }) => sections.flatMap(({ stats }) => stats);

/** What a stat's aside says after the part that leads its tile. @param {Stat} stat */
export const restOfAside = ({ aside, lead }) => aside.slice(lead.length).replace(/^, /, "");

/** The class of a value that is text, which is set smaller than a number. @param {Stat} stat */
export const worded = ({ value }) =>
  typeof value === "string" && value.length > 1 ? "worded" : "";
