// Writing an own game or house formulas. It is loaded with the editor.

import { ask } from "../engine/engine.js";
import { askForOdds } from "../engine/odds.js";
import { messageOf } from "../platform/errors.js";
import { readBase64 } from "../platform/files.js";
import { randomHex } from "../platform/names.js";
import { edit, handOver } from "../session/desk.js";
import { redraw, showDialog, toast, update } from "../state/changes.js";
import { state } from "../state/state.js";
import { answer, roll } from "./choices.js";
import { download } from "./files.js";
import { fileName } from "./keeping.js";
import { newGame } from "./tables.js";

/** @typedef {Doc<TableView>} Table */

const PREFIX = "game.";
const UNDONE = 50;

/** @type {WeakMap<Table, {asked: unknown[], busy: boolean, typingIn: string}>} */
const sessions = new WeakMap();

/** @param {Table} doc */
function sessionOf(doc) {
  const session = sessions.get(doc) ?? { asked: [], busy: false, typingIn: "" };
  sessions.set(doc, session);
  return session;
}

/** @param {Table} doc @param {Editor} view */
async function loadOdds({ editing }, { sample: record, charted: stats, chances }) {
  if (!stats.length && !chances) return update(editing, { spreads: [], chances: [] });
  const found = await (chances
    ? askForOdds("editor", { op: "chances", record })
    : askForOdds("editor", { op: "spreads", record, stats }));
  if (Array.isArray(found)) update(editing, { spreads: found, chances: [] });
  else if (found) update(editing, { spreads: [], chances: found.stats });
}

/**
 * Keeps the editor in step with the table and with what is open. Only the latest is asked for.
 * @param {Table} doc
 */
export async function follow(doc) {
  const [session, { part, row, seed }] = [sessionOf(doc), doc.editing];
  const wanted = [doc.view.record, part, row, seed];
  if (session.busy || wanted.every((each, at) => each === session.asked[at])) return;
  Object.assign(session, { asked: wanted, busy: true });
  try {
    const view = await ask({ op: "editor", record: doc.view.record, part, row, seed });
    update(doc.editing, { view, problem: "" });
    loadOdds(doc, view).catch(() => update(doc.editing, { spreads: [], chances: [] }));
  } catch (error) {
    update(doc.editing, { problem: messageOf(error) });
  } finally {
    session.busy = false;
  }
}

/** @param {Table} doc */
export function tryAgain(doc) {
  sessionOf(doc).asked = [];
  redraw();
}

/** What was typed belongs to a row's place, so it goes when the rows move. @param {Table} doc */
function forgetTyping(doc) {
  for (const send of doc.unsent.values()) send();
  for (const typed of [doc.drafts, doc.problems])
    for (const key of Object.keys(typed)) if (key.startsWith(PREFIX)) delete typed[key];
  sessionOf(doc).typingIn = "";
}

/** @param {Table} doc @param {string} part @param {number | null} [row] */
export function open(doc, part, row = null) {
  forgetTyping(doc);
  update(state, { keysFor: "" });
  update(doc.editing, { part, row, spreads: [], chances: [] });
}

/** @param {Table} doc */
export const anotherSample = (doc) => update(doc.editing, { seed: randomHex() });

/** By key, so that they outlast a trip to another screen. @type {Map<string, Stored[]>} */
const undone = new Map();

/** The records from before each change, the latest last. @param {Table} doc */
export const undoable = ({ key }) => undone.get(key) ?? [];

/** @param {Table} doc @param {Stored} before */
function noteForUndo(doc, before) {
  undone.set(doc.key, [...undoable(doc), before].slice(-UNDONE));
  redraw();
}

/** @param {Table} doc */
export async function undo(doc) {
  forgetTyping(doc);
  await doc.queue;
  const to = undoable(doc).pop();
  if (to) await edit(doc, { op: "go-back", to });
  open(doc, doc.editing.part);
}

/**
 * All that is typed into one field at a stretch is one step of Undo.
 * @param {Table} doc
 * @param {string} key
 * @param {Omit<Fields<"edit-game">, "record">} change
 */
async function send(doc, key, change) {
  const [session, before] = [sessionOf(doc), doc.queue.then(() => doc.view.record)];
  const done = await answer(doc, key, { op: "edit-game", ...change });
  const same = JSON.stringify(await before) === JSON.stringify(doc.view.record);
  if (!done || same) return done;
  if (session.typingIn !== key) noteForUndo(doc, await before);
  session.typingIn = change.verb === "set" ? key : "";
  return done;
}

/** The keys of the fields whose last keystroke is still with Python. @type {Set<string>} */
const inFlight = new Set();

/**
 * A name is sent when it is whole, since it rewrites formulas. Anything else is sent as it is typed.
 * @param {Table} doc
 * @param {Target} target
 * @returns {Form}
 */
export function formFor(doc, target) {
  const { drafts, problems, mistakes, unsent } = doc;
  const eager = target.field !== "name" || target.part === "game";
  /** @param {string} id @param {string} text */
  async function set(id, text) {
    const key = PREFIX + id;
    const now = () => {
      unsent.delete(key);
      return send(doc, key, { verb: "set", ...target, text });
    };
    // Of the keystrokes that come meanwhile, only the last is worth sending.
    if (inFlight.has(key)) return void unsent.set(key, now);
    inFlight.add(key);
    let done = await now();
    while (unsent.has(key) && eager) done = Boolean(await unsent.get(key)?.());
    inFlight.delete(key);
    return done;
  }
  return { drafts, problems, mistakes, unsent, eager, prefix: PREFIX, set };
}

/** @param {EditorPart} part */
export const addKey = ({ id }) => `${PREFIX}add.${id}`;

/** @param {Table} doc @param {EditorPart} part The new row opens, unless a name is all that it has. */
export async function add(doc, part) {
  const key = addKey(part);
  if (!(await send(doc, key, { verb: "add", part: part.of, text: doc.drafts[key] ?? "" }))) return;
  const { parts } = await ask({ op: "editor", record: doc.view.record, part: part.id });
  const rows = parts.find(({ id }) => id === part.id)?.rows ?? [];
  const added = rows.findIndex(({ name }) => !part.rows.some((old) => old.name === name));
  open(doc, part.id, part.of === "stats" ? null : added);
}

/**
 * @param {Table} doc
 * @param {EditorPart} part
 * @param {number} row
 * @param {"up" | "down" | "remove"} verb
 */
export async function shift(doc, part, row, verb) {
  const [key, text] = [`${PREFIX}row`, doc.drafts[`${PREFIX}${part.of}.${row}.name`]];
  const name =
    text && !doc.problems[`${PREFIX}${part.of}.${row}.name`] ? text.trim() : part.rows[row].name;
  forgetTyping(doc);
  if (!(await send(doc, key, { verb, part: part.of, row, text: name })))
    return toast(doc.problems[key]);
  open(doc, part.id, verb === "remove" ? null : row + (verb === "up" ? -1 : 1));
  if (verb === "remove") offerUndo(doc, `${name} is removed.`);
}

/** @param {Table} doc @param {string} text */
function offerUndo(doc, text) {
  const { view } = doc;
  toast(text, { label: "Undo", run: () => undo(doc), stale: () => doc.view !== view });
}

/** @param {Table} doc @param {File} file */
async function loadFile(doc, file) {
  forgetTyping(doc);
  const { before } = await edit(doc, { op: "load-game", base64: await readBase64(file) });
  noteForUndo(doc, before);
  open(doc, "");
  offerUndo(doc, "The file has replaced what was here.");
}

/** @param {Table} doc @param {File} file House formulas can only be replaced. */
export function offerFile(doc, file) {
  const { game } = doc.view.card;
  if (!game) return loadFile(doc, file);
  const buttons = [
    { label: "Open it as a new game", run: () => startFromFile(file) },
    { label: `Replace ${game.name}`, run: () => loadFile(doc, file) },
  ];
  showDialog({ kind: "choose", title: file.name, buttons });
}

/** @param {Table} doc */
export async function saveFile(doc) {
  await handOver(doc);
  const text = await ask({ op: "game-file", record: doc.view.record });
  await download(
    fileName({ ...doc.view.card, name: doc.view.card.game?.name ?? doc.view.card.name }, "toml"),
    [text],
  );
}

/** @param {Table} doc */
export async function rollOne(doc) {
  forgetTyping(doc);
  await handOver(doc);
  await roll({ table: doc.view.record });
}

/** @param {File} file */
export const startFromFile = async (file) => newGame({ base64: await readBase64(file) });

export const starters = () => ask({ op: "starters" });
