// One file that holds the whole library, and whatever could not be saved to it.

import built from "built";
import { messageOf, Refusal } from "../platform/errors.js";
import * as drafts from "./drafts.js";
import * as journal from "./journal.js";
import { textOf } from "./ledger.js";
import * as library from "./library.js";

/** @typedef {Omit<Brought, "card">} Line */

/** @param {Line} entry */
const line = ({ record, notes, marks, updated, earlier = [] }) => ({
  record,
  notes,
  marks,
  updated,
  ...(earlier.length ? { earlier } : {}),
});

/**
 * Unsaved work stands in for the saved entry that it goes on from. It comes first, so that a restore
 * that runs out of room has it.
 * @param {(Entry & Line)[]} saved
 * @returns {Line[]}
 */
function withUnsaved(saved) {
  const rest = new Map(saved.map((entry) => [entry.key, entry]));
  const unsaved = journal.pages().flatMap((page) => {
    const stored = rest.get(page.key);
    if (stored && textOf(stored) === textOf(page)) return [];
    const follows = stored?.rev === page.rev && rest.delete(page.key);
    const earlier = [...(page.replaced ?? []), ...((follows && stored.earlier) || [])];
    return [{ ...page, updated: Date.now(), earlier }];
  });
  return [...unsaved, ...rest.values()];
}

/** @returns {Promise<{parts: string[], lacks: string}>} One entry a line, and what is not in it. */
export async function write() {
  let lacks = "";
  const { saved, damaged } = await library
    .snapshot(() => true)
    .catch((error) => {
      lacks = messageOf(error);
      return { saved: [], damaged: [] };
    });
  const all = [...withUnsaved(saved).map(line), ...damaged.map(({ raw }) => raw)];
  if (lacks && !all.length) throw new Refusal(`No backup was made. ${lacks}`);
  if (lacks) lacks = `This backup holds only the work that is not saved. ${lacks}`;
  else if (journal.pages().some(({ pending }) => pending.length)) {
    lacks = "This backup lacks changes that are still waiting for the rules to start.";
  }
  drafts.handOverAll();
  const lines = all.map((entry, at) => `${at ? "," : ""}\n${JSON.stringify(entry)}`);
  const start = `{"rollsheet": "backup", "format": ${built.format}, "entries": [`;
  return { parts: [start, ...lines, "\n]}\n"], lacks };
}
