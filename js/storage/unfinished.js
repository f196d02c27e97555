// What has been typed into a dialog that was closed before it was finished.
import * as local from "../platform/local.js";

const NAME = "unfinished";
const MOST = 20;

/** @type {Map<string, Answers>} */
let kept = new Map();

/** Web storage has other tabs' too. Where it is blocked, this tab's last while it is open. */
function current() {
  const stored = local.read(NAME);
  if (stored) kept = local.attempt(() => new Map(stored)) ?? kept;
  return kept;
}

/** @param {unknown[]} about Names the dialog, and what it is for. @returns {Answers} */
export const recall = (about) => ({ ...current().get(JSON.stringify(about)) });

/** @param {unknown[]} about @param {Answers | null} typed Null once it is finished. */
export function remember(about, typed) {
  const name = JSON.stringify(about);
  if (!current().delete(name) && !typed) return;
  if (typed) kept.set(name, { ...typed });
  local.write(NAME, [...kept].slice(-MOST));
}
