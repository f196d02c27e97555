// What goes with a field for a formula: the keys that a phone hides, a marked mistake, recent ones.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { takeMeaning } from "../commands/forms.js";
import { reveal, when } from "./parts.js";

/** @typedef {import("./fields.js").Field} Field */

const KEYS = { d: "d", "+": "plus", "−": "minus", "(": "open bracket", ")": "close bracket" };
const USUAL = ["d20", "2d6", "3d6", "d100", "4d6kh3"];

/**
 * @param {string} id
 * @param {string} key
 * @param {number} [over] How many characters before the caret it takes the place of.
 */
export function press(id, key, over = 0) {
  const input = /** @type {HTMLInputElement} */ (document.getElementById(id));
  const { selectionStart, selectionEnd, value } = input;
  const [start, end] = document.activeElement === input ? [selectionStart, selectionEnd] : [];
  input.setRangeText(key, (start ?? value.length) - over, end ?? value.length, "end");
  input.focus();
  input.dispatchEvent(new Event("input"));
}

/** The field keeps the focus, so the phone's keyboard stays up. */
export const keepFocus = (/** @type {Event} */ event) => event.preventDefault();

/** @param {Field} field @param {Answers} [more] Signs, with their names. */
export const keys = ({ id }, more = {}) => html`
  <div class="formula-keys" role="group" aria-label="Keys for a formula" @mousedown=${keepFocus}>
    ${Object.entries({ ...KEYS, ...more }).map(
      ([key, name]) =>
        html`<button type="button" aria-label="Type ${name}" @click=${() => press(id, key)}>${key}</button>`,
    )}
  </div>
`;

/** @param {Field} field @param {Meaning} meaning @param {string} [words] */
const offer = (field, meaning, words) => html`
  <button type="button" @click=${() => takeMeaning(field.form, field.question, meaning)}>
    <code>${meaning.formula}</code>${when(words, () => html`<small>${words}</small>`)}
  </button>
`;

/** @param {Field} field @param {Mistake} mistake */
export function marked(field, { cause, pieces: [before, at, after], meanings }) {
  const usable = meanings.filter(({ times }) => times === 1 || field.form.repeats);
  return html`
    <div class="mistake" id="${field.id}-mistake" role="alert" ${ref(reveal)}>
      <code>${before}<mark>${at || "\u00a0"}</mark>${after}</code>
      <p class="problem">${cause}${usable.length ? " Did you mean:" : nothing}</p>
      ${when(usable.length, () => html`<div class="row">${usable.map((each) => offer(field, each, each.words))}</div>`)}
    </div>
  `;
}

/** @param {Field} field @param {Meaning[]} recent They follow the usual ones. */
export function recentRow(field, recent) {
  const own = recent.filter(({ formula, times }) => times > 1 || !USUAL.includes(formula));
  const usual = USUAL.map((formula) => ({ formula, words: "", times: 1 }));
  /** @param {string} label @param {Meaning[]} list */
  const row = (label, list) => html`
    <div class="recent scroller" role="group" aria-label=${label}>
      ${list.map((each) => offer(field, each, each.times > 1 ? `${each.times} times` : ""))}
    </div>
  `;
  return html`${row("Usual formulas", usual)}${when(own.length, () => row("Recent formulas", own))}`;
}
