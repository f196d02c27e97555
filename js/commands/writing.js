// Writing a character's own lines and counters.

import { showDialog, update } from "../state/changes.js";
import { statsOf } from "../state/stats.js";
import { openAction, openForm } from "./action-forms.js";
import { aboutDice, answer } from "./choices.js";
import { act, moment } from "./play.js";

/** @typedef {Doc<CharacterView>} Character */

/**
 * @param {Character} doc
 * @param {"line" | "counter"} kind
 * @param {string} name
 * @param {boolean} [asks] Whether removing it has something to ask.
 * @returns {Button[]}
 */
function removeOrRename(doc, kind, name, asks) {
  const [id, fixed] = [`remove-${kind}`, { name }];
  const asked = () => openAction(doc, { id, label: `Remove ${name}` }, { fixed });
  const remove = () => {
    showDialog(null);
    return act(doc, id, fixed);
  };
  const rename = () =>
    openAction(doc, { id: `rename-${kind}`, label: `Rename ${name}` }, { fixed });
  return [
    { label: "Remove", run: asks ? asked : remove },
    { label: "Rename", run: rename },
  ];
}

/** @param {Character} doc @param {Line} line */
export function openLine(doc, { name, text, bought }) {
  const others = removeOrRename(doc, "line", name, bought);
  return openAction(
    doc,
    { id: "line", label: name },
    { filled: { text }, fixed: { name }, others },
  );
}

/**
 * A long list may take several sittings, so what is typed outlasts other actions.
 * @param {Character} doc
 * @param {string} list
 */
export const addLines = (doc, list) =>
  openAction(
    doc,
    { id: "lines", label: `Add to ${list}` },
    { filled: { list }, about: [...aboutDice(doc), "lines", list], special: { lines: doc.view } },
  );

/** @param {Character} doc */
export const addCounter = (doc) => openAction(doc, { id: "counter", label: "Add a counter" });

/** @param {Character} doc @param {Counter} counter */
export function openCounter(doc, counter) {
  const { name, value } = counter;
  const start = {
    fixed: { name },
    filled: { value: `${value}` },
    others: removeOrRename(doc, "counter", name),
  };
  const set = () => openAction(doc, { id: "counter", label: `Edit ${name}` }, start);
  const stat = statsOf(doc.view).find(({ id }) => id === counter.stat);
  return openForm(name, null, (_, { way, by = "" }) => act(doc, way, { name, by }), {
    about: [...moment(doc), "amount", name],
    others: [{ label: "Edit", run: set }],
    special: { counter, working: stat?.steps ?? [] },
  });
}

/** @param {Character} doc @param {Suggested} offer */
export const takeOffer = (doc, { action, set }) =>
  action ? act(doc, action, set) : answer(doc, "offer", { op: "change", set });

/** @param {Character} doc @param {Partial<Doc["lists"]>} how */
export const showLists = (doc, how) => update(doc.lists, how);
