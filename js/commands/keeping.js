// The library: duplicates, deleting, backups and exports.

import { ask } from "../engine/engine.js";
import { inChatApp, installed, onWebKit } from "../platform/browser.js";
import { messageOf } from "../platform/errors.js";
import { base } from "../platform/files.js";
import * as local from "../platform/local.js";
import * as desk from "../session/desk.js";
import { create, go } from "../session/router.js";
import { nameOf } from "../state/cards.js";
import { showDialog, toast } from "../state/changes.js";
import { PAGE, state } from "../state/state.js";
import * as backup from "../storage/backup.js";
import * as deleted from "../storage/deleted.js";
import * as drafts from "../storage/drafts.js";
import * as journal from "../storage/journal.js";
import { copy, download } from "./files.js";

/** @param {Pick<Content, "record" | "notes" | "marks">} content */
export async function duplicate({ record, notes, marks }) {
  const doc = await create({ op: "duplicate", record }, "Your copy is next");
  if (!doc) return;
  await desk.keep(Object.assign(doc, { notes, marks }));
  if (!doc.unsaved) toast("This is the copy.");
}

/** @param {IDBValidKey} key @param {string} name */
export async function remove(key, name) {
  showDialog(null);
  await journal.own(key)?.queue;
  /** @param {Toast["action"]} [undo] */
  const done = async (undo) => {
    journal.forget(key);
    drafts.handOver(key);
    if (state.doc?.key === key) await go("#/library");
    toast(`Deleted ${name}.`, undo);
  };
  try {
    await deleted.remove(key);
  } catch (error) {
    const run = () => deleted.removeForGood(key).then(() => done());
    const why = `${name} could not be moved to Recently deleted. ${messageOf(error)}`;
    return toast(why, { label: "Delete for good", run });
  }
  await done({ label: "Undo", run: () => deleted.bringBack(key) });
}

export async function backUp() {
  await desk.settled();
  const { parts, lacks } = await backup.write();
  const name = `rollsheet-backup-${new Date().toISOString().slice(0, 10)}.json`;
  await download(name, parts, () => lacks && toast(lacks));
}

/** @param {Damaged} damaged */
export const downloadDamaged = ({ raw }) =>
  download("rollsheet-entry.json", [JSON.stringify(raw, null, 2)]);

/**
 * Until it is answered once, and only where the browser is known to erase sites' data.
 * @param {Doc} doc
 */
export const needsWarning = (doc) =>
  (inChatApp || onWebKit) && doc.rev > 0 && !installed() && !local.read("warned");

/** @param {Dialog | null} next */
export function answerWarning(next) {
  local.write("warned", true);
  showDialog(next);
}

/** @param {Card} card @param {string} format */
export function fileName(card, format) {
  // In many scripts the vowels are marks, and some letters are joined by an unseen sign.
  const words = nameOf(card).match(/[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|\p{Join_Control})*/gu);
  return `${[...(words?.join("-") ?? "rollsheet")].slice(0, 50).join("")}.${format}`;
}

/**
 * Like every export, it is safe to pass on: notes and marks are in backups alone.
 * @param {Entry} entry
 */
export function downloadEntry({ key, card, record }) {
  drafts.handOver(key);
  return download(fileName(card, "json"), [JSON.stringify({ record }, null, 2), "\n"]);
}

/**
 * @param {Doc} doc
 * @param {string} format
 */
async function exported(doc, format) {
  if (doc.view.kind === "batch" && doc.view.size > PAGE) toast("Writing out the NPCs…");
  await desk.handOver(doc);
  return ask({ op: "export", record: doc.view.record, format, base: base() });
}

/** @param {Doc} doc @param {string} format */
export const copyAs = (doc, format) => copy(exported(doc, format));

/** @param {Doc} doc @param {string} format */
export async function downloadAs(doc, format) {
  await download(fileName(doc.view.card, format), [await exported(doc, format)]);
}
