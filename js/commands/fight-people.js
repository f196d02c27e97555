// Between a fight and those it came from: players' newer links in, and NPCs' wounds out.

import { ask } from "../engine/engine.js";
import { Refusal } from "../platform/errors.js";
import { edit } from "../session/desk.js";
import { worked } from "../session/saving.js";
import { nameOf } from "../state/cards.js";
import { showDialog, toast, update } from "../state/changes.js";
import { docOf } from "../state/doc.js";
import { state } from "../state/state.js";
import * as library from "../storage/library.js";
import { answer } from "./choices.js";

/** @typedef {Doc<FightView>} Fight */

/** @param {string[]} ids */
const savedWith = async (ids) =>
  (await library.snapshot(({ card }) => ids.includes(card.id)).catch(() => null))?.saved ?? [];

/** @param {string} key @param {Edit} request @returns {Promise<string>} Its name, if it is there. */
async function editSaved(key, request) {
  const saved = await worked(key);
  if (!saved) return "";
  const doc = docOf(saved.view, saved.entry);
  await edit(doc, request);
  await doc.queue;
  const name = nameOf(doc.view.card);
  if (doc.unsaved) throw new Refusal(`The change to ${name} is not saved. ${doc.unsaved}`);
  return name;
}

/** The party gets them too, so that the next fight starts from them. @param {Fight} doc */
export function openLinks(doc) {
  /** @param {string} links */
  async function use(links) {
    if (!(await answer(doc, "links", { op: "change-fight", links }))) return showDialog(dialog);
    update(state.pasted, { text: "" });
    showDialog(null);
    if (doc.notices.length) toast(doc.notices.join(" "));
    for (const { key } of await savedWith(doc.view.parties))
      await editSaved(key, { op: "update-members", links });
  }
  /** @type {Dialog} */
  const dialog = { kind: "links", title: "Players' links", doc, use };
  showDialog(dialog);
}

/** @type {WeakSet<Doc>} */
const followed = new WeakSet();

/**
 * On opening, its players catch up with any newer copy in their party or the library.
 * @param {Fight} doc
 */
export async function followPlayers(doc) {
  const { players, record } = doc.view;
  if (followed.has(doc) || doc.copies) return;
  followed.add(doc);
  if (!doc.rev || !players.length) return;
  const saved = (await savedWith(players)).map((entry) => ({ ...entry, earlier: [] }));
  for (const links of await ask({ op: "newer-players", record, saved }))
    await edit(doc, { op: "change-fight", links });
}

/** @param {Fight} doc */
export async function keepWounds(doc) {
  const names = [];
  for (const { key } of await savedWith(doc.view.batches)) {
    const name = await editSaved(key, { op: "keep-wounds", fight: doc.view.record });
    if (name) names.push(name);
  }
  if (!names.length) throw new Refusal("Their batch is no longer in the library.");
  toast(`The wounds are kept in ${names.join(" and ")}.`);
}
