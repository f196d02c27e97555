// What happens to text as it is typed: it is a draft until the rules have accepted it.
import built from "built";
import { keep } from "../session/desk.js";
import { redraw, update } from "../state/changes.js";
import { answer, CHANGE } from "./choices.js";

const PAUSE = 400;
let pause = 0;

/** A party holds every member's log. @param {Doc} doc */
const isHeavy = ({ view }) => view.kind === "party";

/**
 * Leaving the field or the page sends it sooner.
 * @param {Doc["unsent"]} unsent
 * @param {string} key
 * @param {() => unknown} send
 */
function afterPause(unsent, key, send) {
  unsent.set(key, () => unsent.delete(key) && send());
  clearTimeout(pause);
  pause = setTimeout(() => {
    for (const each of unsent.values()) each();
  }, PAUSE);
}

/**
 * The fields of a game's questions ("set"), or of a record's own ("own").
 * @param {Doc} doc
 * @param {"set" | "own"} part
 * @returns {Form}
 */
export function formOf(doc, part = "set") {
  const { view, drafts, problems, mistakes, unsent } = doc;
  const [op, own] = [CHANGE[view.kind], part === "own"];
  const prefix = own ? "own." : "";
  return {
    drafts,
    problems,
    mistakes,
    unsent,
    prefix,
    heavy: isHeavy(doc),
    set: (id, text) =>
      answer(doc, prefix + id, own ? { op, own: { [id]: text } } : { op, set: { [id]: text } }),
    move: (move) =>
      answer(doc, prefix + move.id, { op, move: own ? { ...move, part: "own" } : move }),
  };
}

/** @param {Form} form @param {string} id */
export const keyOf = ({ prefix = "" }, id) => prefix + id;

/** @param {Form} form @param {Question} question @param {string} text */
export async function commit(form, { id, kind, other }, text) {
  const key = keyOf(form, id);
  update(form.drafts, { [key]: text });
  form.unsent?.delete(key);
  const accepted = await form.set(id, text);
  const typed = other || ["text", "dice", "number", "passage"].includes(kind);
  const done = accepted || (accepted === false && !typed);
  if (done && form.drafts[key] === text) delete form.drafts[key];
  redraw();
}

/** @param {Form} form @param {Question} question @param {string} text */
export function type(form, question, text) {
  const key = keyOf(form, question.id);
  update(form.drafts, { [key]: text });
  const set = () => form.set(question.id, text);
  if (!form.eager) form.unsent?.set(key, () => commit(form, question, text));
  else if (form.heavy && form.unsent) afterPause(form.unsent, key, set);
  else set();
}

/** @param {Form} form @param {Question} question @param {Meaning} meaning */
export function takeMeaning(form, question, meaning) {
  if (form.take) return form.take(meaning);
  if (form.repeats) commit(form, { ...question, id: "times" }, `${meaning.times}`);
  return commit(form, question, meaning.formula);
}

/** @param {Pick<Form, "drafts">} form @param {string} key @param {string} text Part of a list's next item. */
export const typePart = ({ drafts }, key, text) => update(drafts, { [key]: text });

/**
 * What is typed is kept until it is accepted.
 * @param {Form} form
 * @param {string} id
 * @param {string[]} keys Of the drafts of its parts.
 */
export async function addItem({ drafts, move }, id, keys) {
  const [item, other = ""] = keys.map((key) => drafts[key]);
  for (const key of keys) delete drafts[key];
  if (await move?.({ id, verb: "add", item, other })) return;
  for (const [at, key] of keys.entries()) drafts[key] ||= [item, other][at];
  redraw();
}

export const NOTES = "own.notes";

/**
 * Notes that are too long stay on screen, unsaved, and are not cut.
 * @param {Doc} doc
 * @param {string} notes
 */
export function writeNotes(doc, notes) {
  const most = built.limits.NOTES;
  for (const form of [doc.drafts, doc.problems]) delete form[NOTES];
  if (notes.length <= most) {
    update(doc, { notes });
    return isHeavy(doc) ? afterPause(doc.unsent, NOTES, () => keep(doc)) : keep(doc);
  }
  const why = `Notes can be at most ${most.toLocaleString("en")} characters. Shorten them to save this change.`;
  update(doc.drafts, { [NOTES]: notes });
  update(doc.problems, { [NOTES]: why });
}
