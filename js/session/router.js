// From the address bar and history to a screen.

import { ask, started } from "../engine/engine.js";
import { messageOf } from "../platform/errors.js";
import * as local from "../platform/local.js";
import { showDialog, update } from "../state/changes.js";
import { docOf } from "../state/doc.js";
import { state } from "../state/state.js";
import * as drafts from "../storage/drafts.js";
import * as journal from "../storage/journal.js";
import * as library from "../storage/library.js";
import * as recent from "../storage/recent.js";
import * as desk from "./desk.js";
import { bringOneIn, findCopy } from "./merging.js";
import { contentOf, upToDate } from "./saving.js";
import { asLeft, events, leave, replaceView, showAddress } from "./showing.js";

const PAGES = ["", "library", "open", "gm", "about", "rules", "dice", "odds", "write", "muster"];
/** Counts navigations, so that a slow one can tell that it has been overtaken. */
let latest = 0;
/** @type {Promise<unknown>} */
let recovered = Promise.resolve();

/**
 * How long storage is waited for before the screen moves on without it.
 * @returns {Promise<null>}
 */
const moment = () => new Promise((resolve) => setTimeout(resolve, 300, null));

/** @param {string} screen @param {Partial<typeof state>} [more] */
function arrive(screen, more, inPlace = false) {
  const [visit, left] = [state.visit + (inPlace ? 0 : 1), state.doc];
  showDialog(null);
  if (!inPlace) state.odds.open = false;
  update(state, { screen, visit, detail: "", doc: null, waiting: "", toast: null, ...more });
  if (left !== state.doc) leave(left);
  events.dispatchEvent(new Event("arrived"));
}

/** @param {Doc} doc @param {"pushState" | "replaceState"} how */
function show(doc, how, inPlace = false) {
  arrive("doc", { doc }, inPlace);
  showAddress(doc, how);
  events.dispatchEvent(new CustomEvent("changed", { detail: doc }));
}

/**
 * @param {string} key
 * @param {() => boolean} current
 * @returns {Promise<boolean>} Whether it is saved.
 */
async function showSaved(key, current) {
  if (!journal.own(key) && journal.others().some((page) => journal.read(page)?.key === key)) {
    if (current()) arrive("opening");
    await recovered;
  }
  const ahead = journal.own(key);
  if (ahead) {
    if (current()) show(ahead, "replaceState");
    return true;
  }
  const saved = await library.get(key).catch(() => null);
  if (!saved || !current()) return saved !== null;
  const cached = saved.view;
  if (!cached) arrive("opening");
  const entry = await upToDate(saved.entry);
  const fresh = ask({ op: "view", record: entry.record });
  const doc = asLeft(docOf(cached ?? (await fresh).view, entry));
  if (current()) show(doc, "replaceState");
  const { view } = await fresh;
  const stale = JSON.stringify({ ...view, record: 0 }) !== JSON.stringify({ ...cached, record: 0 });
  if (stale && doc.view.record === entry.record) replaceView(doc, view);
  if (stale) library.cacheView(entry, view).catch(console.warn);
  return true;
}

/**
 * Something from outside. If it is saved already, the saved copy is shown. It replaces nothing.
 * @param {Ask<"open" | "view">} request
 * @param {() => boolean} current
 * @param {"pushState" | "replaceState"} how
 * @param {Partial<Doc>} [known]
 */
async function showIncoming(request, current, how, known) {
  const fromLink = how === "pushState" || !history.state?.mine;
  const revisit = how === "replaceState" && Boolean(history.state);
  const { view } = await ask({ ...request, received: fromLink });
  await recovered;
  const copies = known?.copies ?? (await findCopy(view.record));
  if (!current()) return;
  const { notes, marks } = copies?.entry ?? {};
  const doc = { ...docOf(view, { notes, marks }), copies, fromLink, ...known };
  // The link may have more of the log than the saved copy has. If that cannot be stored, it is shown.
  const fill = () =>
    bringOneIn(contentOf(doc), { op: "update", only: copies?.key }).catch(() => null);
  if (!copies?.opens || (copies.updates && !(await fill()))) {
    if (current()) show(revisit ? asLeft(doc) : doc, how);
    return;
  }
  drafts.handOver(copies.key);
  if (!current()) return;
  history[how]({ key: copies.key }, "", view.link);
  await showSaved(copies.key, current);
}

function navigation() {
  const own = ++latest;
  return () => own === latest;
}

/**
 * A saved copy with this very link needs no Python, so whichever of the two answers first is shown.
 * @param {string} link
 * @param {() => boolean} current
 */
async function showLink(link, current) {
  const saved = library.keyOfLink(link).catch(() => null);
  let key = await Promise.race([saved, moment()]);
  if (!key && current()) {
    arrive("opening");
    key = await Promise.race([saved, started().then(() => null)]);
  }
  if (!current() || (key && (await showSaved(key, current)))) return;
  await showIncoming({ op: "open", link }, current, "replaceState");
}

async function route() {
  const current = navigation();
  const { hash } = location;
  const [path, query] = hash.slice(2).split(/\?(.*)/);
  const [page, detail = query ?? ""] = path.split("/");
  try {
    if (history.state?.key && (await showSaved(history.state.key, current))) return;
    if (!current()) return;
    if (hash.length < 2 || hash.startsWith("#/")) {
      return arrive(PAGES.includes(page) ? page || "home" : "home", { detail });
    }
    await showLink(hash, current);
  } catch (error) {
    if (current()) arrive("problem", { detail: messageOf(error) });
  }
}

export function start() {
  recovered = desk.recover();
  // Chromium drops history.state if the address changes while a reload is under way.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type === "reload" && !history.state) {
    history.replaceState(local.read("place", "sessionStorage"), "");
  }
  addEventListener("pagehide", () => local.write("place", history.state, "sessionStorage"));
  addEventListener("popstate", route);
  route();
  moment().then(() => state.screen || arrive("opening"));
}

/** @param {string} hash @param {{mine: boolean}} [place] */
export function go(hash, place) {
  history.pushState(place ?? null, "", hash);
  return route();
}

/** @param {string} key */
export function openSaved(key, how = /** @type {"pushState" | "replaceState"} */ ("pushState")) {
  history[how]({ key, mine: true }, "", "#/saved");
  return route();
}

export const recentRolls = recent.list;

/** @param {Stored} record @param {Partial<Doc>} [known] */
export const openRecord = (record, known) =>
  showIncoming({ op: "view", record }, navigation(), "pushState", known);

/**
 * Shows something new. A tap made while Python is starting waits here.
 * @param {Ask<"roll" | "duplicate" | "new-table" | "new-game" | "new-batch" | "new-party" | "new-fight">} request
 * @param {string} waiting
 */
export async function create(request, waiting) {
  const current = navigation();
  update(state, { waiting });
  try {
    /** @type {Shown} */
    const { view, marks } = await ask(request);
    const doc = docOf(view, { marks });
    if (!current()) return null;
    if (!doc.view.card.id && doc.view.link) recent.add(doc.view);
    // Rolling again keeps the page where it is, and the focus on its button.
    const how = state.screen === "muster" ? "replaceState" : "pushState";
    show(doc, how, doc.view.kind === state.doc?.view.kind);
    return doc;
  } finally {
    if (current()) update(state, { waiting: "" });
  }
}
