// The party: who is in it, and which table it follows.

import { ask } from "../engine/engine.js";
import { edit, handOver } from "../session/desk.js";
import { savedLike } from "../session/merging.js";
import { create, openSaved } from "../session/router.js";
import { announce, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as drafts from "../storage/drafts.js";
import { answer, editWithUndo } from "./choices.js";

/** @param {Stored} [table] */
export const newParty = (table) => create({ op: "new-party", table }, "Your party is next");

/** @param {Entry} table The party has a copy of it from now on. */
export function partyAt({ key, record }) {
  drafts.handOver(key);
  return newParty(record);
}

/**
 * Opens the table's party, or starts one.
 * @param {Doc<TableView>} doc
 */
export async function openParty(doc) {
  await handOver(doc);
  update(state, { waiting: "Your party is next" });
  const { record } = doc.view;
  const key = await ask({ op: "party-of", record, saved: await savedLike({ kind: "party" }) });
  if (state.doc === doc) return key ? openSaved(key) : newParty(record);
}

/** @param {Doc<PartyView>} doc @param {string} links */
export async function addToParty(doc, links) {
  if (await answer(doc, "links", { op: "change-party", links })) update(state.pasted, { text: "" });
}

/**
 * @param {Doc<PartyView>} doc
 * @param {{record: Stored | null, key?: string}} table With its key, if it is in the library.
 */
export function checkAgainst(doc, { record, key }) {
  if (key) drafts.handOver(key);
  return edit(doc, { op: "change-party", own: { table: "" }, table: record });
}

/** @param {Doc<PartyView>} doc */
export const declineOffer = (doc) => update(doc, { offer: null });

/** @param {Doc<PartyView>} doc @param {string} drop The member's mark. @param {string} name */
export const dropMember = (doc, drop, name) =>
  editWithUndo(doc, { op: "change-party", drop }, `${name} left the party.`);

/** @param {Doc<PartyView>} doc @param {string} apart The member's mark. */
export const tellApart = (doc, apart) =>
  editWithUndo(doc, { op: "change-party", apart }, "Each has a row of their own.");

/** @type {WeakSet<Doc>} */
const followed = new WeakSet();

/**
 * A party's copy of its table catches up with the GM's own on opening.
 * @param {Doc<PartyView>} doc
 */
export async function followTable(doc) {
  const { table, record } = doc.view;
  if (followed.has(doc) || !table || doc.copies) return;
  followed.add(doc);
  const offer = await ask({ op: "latest-table", record, saved: await savedLike(table.record) });
  if (!offer || doc.view.table?.id !== table.id) return;
  if (offer.follows) await checkAgainst(doc, offer);
  else update(doc, { offer });
}

/**
 * Who is best at what is chosen. A roll for them all is shown here, and stored nowhere.
 * @param {Doc<PartyView>} doc
 */
export async function rank(doc, roll = false) {
  const { subject, ...set } = doc.check;
  const { record, subjects } = doc.view;
  const offered = subjects.some(([, each]) => each.some(([id]) => id === subject));
  const ranking = offered ? await ask({ op: "best-at", record, subject, set, roll }) : null;
  if (doc.check.subject === subject) update(doc, { ranking });
  const said = ranking?.ranks.map(
    ({ name, result }) => `${name} ${result?.total} ${result?.verdict}`,
  );
  if (roll && said) announce(said.join(". "));
}

/** @param {Doc<PartyView>} doc @param {string} subject */
export function chooseSubject(doc, subject) {
  update(doc, { check: { subject } });
  return rank(doc);
}
