// Keeping the library's cards as the rules would draw them now.

import { ask } from "../engine/engine.js";
import { state } from "../state/state.js";
import * as library from "../storage/library.js";

/** So few that a tap never waits long behind them. */
const AT_ONCE = 4;

/** A character's card from release 1.0 has its maximum for its health, and none of its lines. */
export async function refreshCards() {
  const old = state.library.entries.filter(
    ({ card }) => card.kind === "character" && !card.written,
  );
  for (let at = 0; at < old.length; at += AT_ONCE) {
    const some = old.slice(at, at + AT_ONCE);
    const found = await ask({ op: "cards", records: some.map(({ record }) => record) });
    for (const [place, each] of found.entries())
      if ("card" in each) await library.replaceCard(some[place], each.card);
  }
}
