// Whatever is open, and the one path by which it changes: journal, rules, screen, storage.
import { ask } from "./engine.js";
import { randomHex } from "./names.js";
import { messageOf, state, toast, update } from "./state.js";
import * as journal from "./storage/journal.js";
import * as library from "./storage/library.js";
import * as local from "./storage/local.js";
import * as recent from "./storage/recent.js";

/** Fires "changed" with a doc whose view has been replaced. */
export const events = new EventTarget();

/**
 * @template {View} V
 * @param {V} view
 * @param {Partial<Content>} [content]
 * @returns {Doc<V>}
 */
export function docOf(view, { key = randomHex(), rev = 0, notes = "", marks = {} } = {}) {
  return {
    view,
    key,
    rev,
    notes,
    marks,
    fromLink: false,
    page: randomHex(),
    stamp: randomHex(),
    pending: [],
    queue: Promise.resolve(),
    unsaved: "",
    copies: null,
    drafts: {},
    problems: {},
    notices: [],
    changed: new Set(),
    arranging: false,
    picked: null,
    check: {},
    chances: {},
    log: null,
    result: null,
    tab: view.kind === "character" && view.play.entries ? "play" : "",
    npcs: { basis: "", rows: [], loading: false, shown: 50, sort: -1, up: false },
  };
}

/**
 * The address bar holds the link to what is on screen, and history the way to its saved copy.
 * @param {Doc} doc
 * @param {"pushState" | "replaceState"} how
 */
export function showAddress(doc, how = "replaceState") {
  if (state.doc !== doc) return;
  try {
    const place = { key: doc.key, mine: !doc.fromLink };
    history[how](place, "", doc.view.link || "#/party");
  } catch {
    // Safari allows only so many of these a minute.
    setTimeout(() => showAddress(doc, how), 3000);
  }
}

/** @param {Doc} doc @param {string} key */
function rekey(doc, key) {
  doc.key = key;
  showAddress(doc);
}

/** @param {Doc} doc */
async function store(doc) {
  doc.stamp = randomHex();
  journal.write(doc);
  try {
    const { key, rev } = await library.save(doc, doc.stamp);
    if (key !== doc.key) {
      rekey(doc, key);
      const see = { label: "See them", run: () => location.assign("#/library") };
      toast("This was changed in another tab too. Both versions are in the library.", see);
    }
    if (!local.read("asked-to-persist")) navigator.storage?.persist?.();
    local.write("asked-to-persist", true);
    update(doc, { rev, unsaved: "", copies: null });
  } catch (error) {
    update(doc, { unsaved: messageOf(error) });
  }
}

/** @param {View} view @returns {Map<string, number>} */
const valuesIn = (view) =>
  new Map(
    view.kind === "character"
      ? view.sections.flatMap(({ stats }) => stats.map(({ id, value }) => [id, value]))
      : [],
  );

/** @param {Doc} doc @param {View} view */
export function replaceView(doc, view) {
  const before = valuesIn(doc.view);
  const changed = [...valuesIn(view)].filter(([id, value]) => before.get(id) !== value);
  update(doc, { view, changed: new Set(changed.map(([id]) => id)), log: null });
  showAddress(doc);
  events.dispatchEvent(new CustomEvent("changed", { detail: doc }));
}

/** @param {Doc} doc @param {Edited} edited */
function accept(doc, { view, notices = [], copied }) {
  if (!doc.rev) recent.forget(doc.view.link);
  if (copied) {
    // Back leads to the original, which stays as it was.
    showAddress(doc, "pushState");
    rekey(doc, randomHex());
    doc.rev = 0;
  }
  doc.notices = notices;
  replaceView(doc, view);
}

/**
 * Changes run one after another, each on the result of the last. It resolves when the screen has
 * the result, and rejects with the rules' refusal. Saving follows.
 * @param {Doc} doc
 * @param {Ask} request
 * @returns {Promise<Edited>}
 */
export function edit(doc, request) {
  const pending = { entropy: randomHex(), ...request };
  doc.pending.push(pending);
  journal.write(doc);
  const edited = doc.queue.then(async () => {
    try {
      const reply = await ask({ record: doc.view.record, ...pending });
      accept(doc, reply);
      return reply;
    } finally {
      doc.pending.shift();
    }
  });
  doc.queue = edited
    .then(
      () => store(doc),
      () => {},
    )
    .then(() => journal.settle(doc));
  return edited;
}

/**
 * Saves it as it stands, with its notes and marks.
 * @param {Doc} doc
 */
export async function keep(doc) {
  if (!doc.view.card.id) await edit(doc, { op: "keep" });
  else {
    journal.write(doc);
    doc.queue = doc.queue.then(() => store(doc)).then(() => journal.settle(doc));
  }
  await doc.queue;
}

export const settled = () => state.doc?.queue;

/**
 * Each request carries its own dice, so asking again gives what the closed tab would have got.
 * @param {string} page
 */
async function finish(page) {
  const left = journal.read(page);
  if (!left) return;
  const { view } = await ask({ op: "view", record: left.record });
  const stored = (await library.get(left.key))?.entry;
  // Its tab may still be open, and have moved on by now.
  if (JSON.stringify(journal.read(page)) !== JSON.stringify(left)) return;
  const doc = { ...docOf(view, left), page, pending: left.pending };
  // The tab may have closed between a save and word of it.
  if (stored?.stamp === left.stamp) doc.rev = stored.rev;
  while (doc.pending.length) {
    const reply = await ask({ record: doc.view.record, ...doc.pending[0] }).catch(() => null);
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
  for (const doc of journal.unsettled()) if (doc.unsaved) keep(doc);
  for (const page of journal.others()) await finish(page).catch(console.warn);
}

/**
 * Follows another tab's save, unless this one has changes of its own.
 * @param {string} key
 */
export async function follow(key) {
  const { doc } = state;
  if (doc?.key !== key) return;
  const [before, saved] = [doc.queue, await library.get(key)];
  await before;
  if (!saved?.view || saved.entry.rev <= doc.rev || doc.queue !== before || doc.unsaved) return;
  const { rev, notes, marks } = saved.entry;
  update(doc, { rev, notes, marks });
  replaceView(doc, saved.view);
  toast("Updated from another tab.");
}
