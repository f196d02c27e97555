// What is fetched after a view is on screen, so that it never holds the view up.

import { state } from "../state/state.js";
import { followPlayers } from "./fight-people.js";
import { openMuster } from "./muster.js";
import { loadNpcs } from "./npcs.js";
import { loadOdds } from "./odds.js";
import { followTable, rank } from "./party.js";
import { loadChances } from "./play.js";

/** @param {Doc} doc */
export function refresh(doc) {
  if (doc !== state.doc) return;
  if (doc.view.kind === "batch") loadNpcs(/** @type {Doc<BatchView>} */ (doc));
  if (doc.view.kind === "character" && doc.tab === "play") {
    loadChances(/** @type {Doc<CharacterView>} */ (doc));
  }
  if (doc.view.kind === "fight") {
    if (doc.tab) openMuster(/** @type {Doc<FightView>} */ (doc));
    followPlayers(/** @type {Doc<FightView>} */ (doc));
  } else if (doc.view.kind === "party") {
    followTable(/** @type {Doc<PartyView>} */ (doc));
    rank(/** @type {Doc<PartyView>} */ (doc));
  } else if (state.odds.open || (doc.view.kind === "table" && !doc.tab)) loadOdds(doc.view);
}
