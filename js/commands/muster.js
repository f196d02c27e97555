// Choosing who is in a fight: for a new one, or as reinforcements.

import { ask } from "../engine/engine.js";
import { messageOf, Refusal } from "../platform/errors.js";
import { edit, keep, notSaved } from "../session/desk.js";
import { create, go } from "../session/router.js";
import { contentOf } from "../session/saving.js";
import { redraw, update } from "../state/changes.js";
import { state } from "../state/state.js";
import * as library from "../storage/library.js";
import * as unfinished from "../storage/unfinished.js";
import { announceOutcome } from "./play.js";

/** @typedef {Pick<Entry, "key" | "card" | "record" | "marks" | "updated">} Source */

const KINDS = ["party", "batch", "character"];

/** @returns {Source[]} All that can bring combatants, the latest first, saved or not. */
export function sources() {
  const unsaved = notSaved().map((doc) => ({ ...contentOf(doc), key: doc.key }));
  const all = new Map([...state.library.entries, ...unsaved].map((each) => [each.key, each]));
  return [...all.values()]
    .filter(({ card }) => KINDS.includes(card.kind))
    .sort((a, b) => b.updated - a.updated);
}

/** @param {string} key */
export const isTicked = (key) => Boolean(state.muster.drafts[`in-${key}`]);

/** @param {Source} source */
const keyed = ({ key, record, marks }) => ({
  key,
  record,
  marks,
  notes: "",
  updated: 0,
  earlier: [],
});

const remember = () => unfinished.remember(["muster", state.muster.into], state.muster.drafts);

/** @param {Source} source */
async function findCandidates(source) {
  const { muster, doc } = state;
  const fight = muster.into ? doc?.view.record : null;
  const found = await ask({ op: "candidates", entry: keyed(source), fight });
  update(muster.candidates, { [source.key]: found });
}

/** @param {Doc<FightView>} [doc] The fight that they join. */
export async function openMuster(doc) {
  const into = doc?.key ?? "";
  const drafts = unfinished.recall(["muster", into]);
  update(state, { muster: { into, drafts, problems: {}, candidates: {}, busy: false } });
  if (!state.library.loaded) await library.load();
  await Promise.all(
    sources()
      .filter(({ key }) => isTicked(key))
      .map(findCandidates),
  );
}

/** @param {string[]} keys Of the entries that are ticked at first. */
export function musterFrom(keys) {
  const ticks = Object.fromEntries(keys.map((key) => [`in-${key}`, "yes"]));
  if (keys.length) unfinished.remember(["muster", ""], ticks);
  return go("#/muster");
}

/**
 * It is saved first, so that the fight can find it again.
 * @param {Doc} doc A party or a batch.
 */
export async function startFrom(doc) {
  update(state, { waiting: "Your fight is next" });
  await keep(doc).finally(() => update(state, { waiting: "" }));
  if (state.doc === doc) return musterFrom([doc.key]);
}

/** @param {Source} source @param {boolean} ticked */
export function tick(source, ticked) {
  musterForm().set(`in-${source.key}`, ticked ? "yes" : "");
  return ticked && findCandidates(source);
}

/** @returns {Form} A count and a list of names for one entry each take the other's place. */
export const musterForm = () => ({
  drafts: state.muster.drafts,
  problems: state.muster.problems,
  eager: true,
  place: "muster",
  set(id, text) {
    const [part, key] = id.split("-");
    if (part === "who" || part === "many")
      delete state.muster.drafts[`${part === "who" ? "many" : "who"}-${key}`];
    update(state.muster.drafts, { [id]: text });
    update(state.muster, { problems: {} });
    remember();
    return undefined;
  },
});

/** @param {Doc<FightView>} [doc] The fight that they join. */
export async function muster(doc) {
  const { muster } = state;
  if (muster.busy) return; // A double tap must not bring them twice.
  muster.busy = true;
  const saved = sources()
    .filter(({ key }) => isTicked(key))
    .map(keyed);
  const fields = { saved, set: { ...muster.drafts } };
  try {
    if (doc) {
      await edit(doc, { op: "reinforce", ...fields });
      update(doc, { tab: "" });
      announceOutcome(doc.view.log[0]);
    } else {
      const fight = await create({ op: "new-fight", ...fields }, "Your fight is next");
      if (!fight) return;
      keep(fight);
    }
    unfinished.remember(["muster", muster.into], null);
  } catch (error) {
    const field = (error instanceof Refusal && error.field) || "";
    muster.problems = { [field]: messageOf(error) };
  } finally {
    muster.busy = false;
    redraw();
  }
}
