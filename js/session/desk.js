// The one path by which anything open changes: journal, rules, screen, storage.

import { ask, failed } from "../engine/engine.js";
import { Refusal } from "../platform/errors.js";
import { randomHex } from "../platform/names.js";
import { redraw } from "../state/changes.js";
import { docOf } from "../state/doc.js";
import * as drafts from "../storage/drafts.js";
import * as journal from "../storage/journal.js";
import * as library from "../storage/library.js";
import * as recent from "../storage/recent.js";
import { store } from "./saving.js";
import { replaceView, showAddress } from "./showing.js";

/** @type {(doc: Doc) => Promise<unknown>} */
let decide;

/** @param {typeof decide} decider Settles what a link is to its saved copy, or leaves it open. */
export function decideWith(decider) {
  decide = decider;
}

/**
 * A link that has a saved copy is neither changed nor saved until that is settled.
 * @param {Doc} doc
 */
async function decided(doc) {
  await decide(doc);
  if (doc.copies) throw new Refusal("That change was not made.");
}

/**
 * @param {Doc} doc
 * @param {Edit} edit
 * @returns {Promise<Change>}
 */
async function send({ view: { record }, key, marks }, edit) {
  const request = { record, marks, draft: drafts.of(key), ...edit };
  return { ...(await ask(request)), before: record };
}

/** @param {Doc} doc @param {Edited} edited */
function accept(doc, { view, notices, copied, draft, cause, offer }) {
  if (!doc.rev) recent.forget(doc.view.link);
  if (copied) {
    // Back leads to the original, which stays as it was.
    showAddress(doc, "pushState");
    Object.assign(doc, { key: randomHex(), rev: 0, replaced: [], fromLink: false });
  }
  if (draft) drafts.note(doc.key, draft);
  if (cause)
    doc.replaced.unshift({ record: doc.view.record, marks: doc.marks, cause, until: Date.now() });
  Object.assign(doc, { notices: [...notices], offer: offer ?? null });
  replaceView(doc, view);
}

/** @param {Doc} doc @param {Promise<unknown>} stored */
function queueUp(doc, stored) {
  doc.queue = stored.then(() => {
    // Whatever has been queued since is not stored yet.
    if (doc.queue === own) journal.settle(doc);
    else journal.write(doc);
    redraw();
  });
  const own = doc.queue;
  redraw();
}

/**
 * Changes run one after another, each on the result of the last. It resolves when the screen has
 * the result, and rejects with the rules' refusal. Saving follows.
 * @param {Doc} doc
 * @param {Edit} request
 * @returns {Promise<Change>}
 */
export function edit(doc, request) {
  if (doc.copies) return decided(doc).then(() => edit(doc, request));
  const pending = { entropy: randomHex(), ...request };
  doc.pending.push(pending);
  journal.write(doc);
  const edited = doc.queue.then(async () => {
    try {
      const reply = await send(doc, pending);
      accept(doc, reply);
      return reply;
    } finally {
      doc.pending.shift();
    }
  });
  const stored = edited.then(
    () => store(doc),
    () => {},
  );
  queueUp(doc, stored);
  return edited;
}

/**
 * Saves it as it stands, with its notes and marks.
 * @param {Doc} doc
 */
export async function keep(doc) {
  if (doc.copies) await decided(doc);
  if (!doc.view.card.id) await edit(doc, { op: "keep" });
  else {
    journal.write(doc);
    queueUp(
      doc,
      doc.queue.then(() => store(doc)),
    );
  }
  await doc.queue;
}

/**
 * Before a link or a file of it goes out. It is kept first, so that a copy that comes back finds it.
 * @param {Doc} doc
 */
export async function handOver(doc) {
  if (!doc.copies && (!doc.rev || doc.pending.length)) await keep(doc);
  drafts.handOver(doc.key);
}

export const isSaving = journal.holds;

/** What is open in this tab, or was, and could not be stored. */
export const notSaved = () => journal.unsettled().filter(({ unsaved }) => unsaved);

/** Until every change made in this tab is stored, or cannot be. */
export const settled = () =>
  Promise.race([Promise.all(journal.unsettled().map(({ queue }) => queue)), failed()]);

/**
 * Each request carries its own dice, so asking again gives what the closed tab would have got.
 * @param {string} page
 * @param {import("../storage/journal.js").Page} left
 */
async function finish(page, left) {
  const { view } = await ask({ op: "view", record: left.record });
  const stored = (await library.get(left.key))?.entry;
  // A browser without locks cannot tell that its tab is still open, unless it has moved on.
  if (JSON.stringify(journal.read(page)) !== JSON.stringify(left)) return;
  const doc = { ...docOf(view, left), page, pending: left.pending, replaced: left.replaced ?? [] };
  // The tab may have closed between a save and word of it.
  if (stored?.stamp === left.stamp) doc.rev = stored.rev;
  while (doc.pending.length) {
    const reply = await send(doc, doc.pending[0]).catch(() => null);
    if (reply?.copied) await store(doc);
    doc.pending.shift();
    if (reply) accept(doc, reply);
  }
  if (doc.view.card.id) await keep(doc);
  else journal.settle(doc);
}

/**
 * Stores what this tab could not, and finishes the changes of tabs that closed too soon. What cannot
 * be finished yet is kept.
 */
export async function recover() {
  for (const doc of notSaved()) keep(doc);
  for (const page of journal.others())
    await journal.whenAbandoned(page, (left) => finish(page, left));
}
