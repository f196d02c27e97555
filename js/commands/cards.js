// Keeping the library's entries and their cards as the rules would write them now.

import { ask } from "../engine/engine.js";
import { upToDate } from "../session/saving.js";
import { state } from "../state/state.js";
import * as library from "../storage/library.js";

/** So few that a tap never waits long behind them. */
const AT_ONCE = 4;

/** Release 1.0's cards name no table, and a character's has its maximum for its health. */
export async function refreshCards() {
  for (const entry of state.library.entries) await upToDate(entry).catch(console.warn);
  const old = state.library.entries.filter(({ card }) => card.table === undefined);
  for (let at = 0; at < old.length; at += AT_ONCE) {
    const some = old.slice(at, at + AT_ONCE);
    const found = await ask({ op: "cards", records: some.map(({ record }) => record) });
    for (const [place, each] of found.entries())
      if ("card" in each) await library.replaceCard(some[place], each.card);
  }
}
