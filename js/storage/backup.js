// One file that holds the whole library, and merging one back in.
import built from "built";
import { ask } from "../engine.js";
import { readText } from "../files.js";
import { randomHex } from "../names.js";
import { Refusal, state } from "../state.js";
import * as library from "./library.js";

/** @typedef {"added" | "updated" | "skipped" | "damaged" | "left"} Result */

/**
 * One entry a line.
 * @returns {Promise<string[]>}
 */
export async function write() {
  await library.load();
  const { entries, damaged, problem } = state.library;
  if (problem) throw new Refusal({ refused: `No backup was made. ${problem}` });
  const sound = entries.map(({ record, notes, marks, updated }) => ({
    record,
    notes,
    marks,
    updated,
  }));
  const all = [...sound, ...damaged.map(({ raw }) => raw)];
  const lines = all.map((entry, at) => `${at ? "," : ""}\n${JSON.stringify(entry)}`);
  return [`{"rollsheet": "backup", "format": ${built.format}, "entries": [`, ...lines, "\n]}\n"];
}

/** @param {File} file @returns {Promise<unknown[]>} */
async function entriesIn(file) {
  const text = await readText(file);
  /** @param {string} why */
  const refuse = (why) => new Refusal({ refused: `${why} Nothing was changed.` });
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw refuse("That file is not a Rollsheet backup, or is cut short.");
  }
  if (data?.rollsheet !== "backup" || !Array.isArray(data.entries)) {
    throw refuse(
      "That file is not a Rollsheet backup. An exported character opens from Open a link.",
    );
  }
  if (data.format > built.format)
    throw refuse("That backup needs a newer Rollsheet. Update the app.");
  return data.entries;
}

/**
 * Only what the page itself would have written.
 * @param {unknown} raw
 */
function marksIn(raw) {
  const rows = Object.entries(raw ?? {}).filter(([row]) => /^\d{1,4}$/.test(row));
  return Object.fromEntries(
    rows.map(([row, mark]) => {
      const wounds = Number.isSafeInteger(mark?.wounds) ? mark.wounds : 0;
      return [row, { pinned: mark?.pinned === true, wounds, down: mark?.down === true }];
    }),
  );
}

/** @param {any} raw @returns {Promise<View | null>} */
async function viewOf(raw) {
  const notes = raw?.notes ?? "";
  if (typeof notes !== "string" || notes.length > built.limits.NOTES) return null;
  return ask({ op: "view", record: raw?.record }).then(
    ({ view }) => view,
    () => null,
  );
}

/** @param {unknown} raw @returns {Promise<Result>} */
async function keepDamaged(raw) {
  const text = JSON.stringify(raw);
  const { damaged } = state.library;
  if (!damaged.some((known) => JSON.stringify(known.raw) === text)) await library.setAside(raw);
  return "damaged";
}

/** @param {any} raw @returns {Promise<Result>} */
async function merge(raw) {
  const view = await viewOf(raw);
  if (!view) return keepDamaged(raw);
  const updated = Number.isFinite(raw.updated) ? raw.updated : Date.now();
  const incoming = { view, notes: raw.notes ?? "", marks: marksIn(raw.marks), updated };
  let outdated;
  for (const saved of state.library.entries.filter(({ card }) => card.id === view.card.id)) {
    const request = { op: "compare", saved: saved.record, record: view.record };
    /** @type {Comparison | null} */
    const comparison = await ask(request).catch(() => null);
    const sameMarks = JSON.stringify(marksIn(saved.marks)) === JSON.stringify(incoming.marks);
    const nothingNew =
      saved.notes.includes(incoming.notes) && (sameMarks || !Object.keys(incoming.marks).length);
    const same = comparison?.relation === "same";
    if (nothingNew && (same || comparison?.relation === "older")) return "skipped";
    const follows = same || (comparison?.relation === "newer" && comparison.mayReplace);
    if (follows && sameMarks && incoming.notes.includes(saved.notes)) outdated = saved;
  }
  await library.save({ ...incoming, key: outdated?.key ?? randomHex(), rev: outdated?.rev ?? 0 });
  return outdated ? "updated" : "added";
}

/**
 * @param {File} file
 * @param {(done: number, all: number) => void} progress
 * @returns {Promise<Record<Result, number> & {problem: string}>}
 */
export async function restore(file, progress) {
  const entries = await entriesIn(file);
  const report = { added: 0, updated: 0, skipped: 0, damaged: 0, left: 0, problem: "" };
  await library.load();
  for (const [at, raw] of entries.entries()) {
    progress(at, entries.length);
    try {
      report[await merge(raw)]++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      Object.assign(report, { left: entries.length - at, problem: error.message });
      break;
    }
  }
  await library.load();
  return report;
}
