// A question as a field: its label, its control, its draft and its refusal.

import built from "built";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { commit, keyOf, type } from "../commands/forms.js";
import { showKeys, useRealDice } from "../commands/screen.js";
import { state } from "../state/state.js";
import {
  area,
  date,
  input,
  leaning,
  list,
  pickOrOther,
  radios,
  select,
  several,
  stepper,
} from "./controls.js";
import { keys, marked } from "./formula.js";
import { fieldOf, when } from "./parts.js";

/**
 * @typedef {object} Field
 * @property {Question} question
 * @property {Form} form
 * @property {string} id Of its element.
 * @property {string} text What it shows: a draft, or else the answer.
 * @property {boolean} frozen
 * @property {boolean} invalid
 * @property {(text: string) => void} type
 * @property {(text: string) => unknown} commit
 * @property {() => unknown} leave Text that was typed and then put back fires no change.
 */

/**
 * A question of the page's own. One that is `literal` is not prose, so a keyboard leaves it alone.
 * @param {Partial<Question> & {id: string, label: string, literal?: true, focused?: true}} parts
 * @returns {Question}
 */
export const question = (parts) => ({ kind: "text", answer: "", options: [], ...parts });

/**
 * @param {Question} question
 * @param {Form} form
 * @returns {Field}
 */
export function bind(question, form) {
  const key = keyOf(form, question.id);
  return {
    question,
    form,
    id: `${form.place ?? "field"}-${key}`,
    text: form.drafts[key] ?? question.answer,
    frozen: question.frozen ?? false,
    invalid: Boolean(form.problems[key]),
    type: (text) => type(form, question, text),
    commit: (text) => commit(form, question, text),
    leave: () => form.unsent?.get(key)?.(),
  };
}

/** @param {Field} field */
const hint = ({ question, text }) =>
  question.rungs?.find(([rung]) => `${rung}` === text)?.[1] ?? question.hint;

/** @param {Field} field @param {string} [refusal] */
export const notesOf = (field, refusal) => html`
  <span class="notes" id="${field.id}-notes">
    ${when(hint(field), () => html`<small class=${field.question.rungs ? "named" : ""}>${hint(field)}</small>`)}
    ${when(refusal, () => html`<span class="problem" role="alert">${refusal}</span>`)}
  </span>
`;

/**
 * Without `keys`, they come with the focus. They stay when it goes, so nothing moves under a tap.
 * @param {Question} question
 * @param {Form} form
 * @param {{keys?: boolean, labelled?: boolean, before?: Html, beside?: Html, placeholder?: string}} how
 */
export function formulaField(
  question,
  form,
  { before = nothing, beside = nothing, placeholder, ...how },
) {
  const [bound, key] = [bind(question, form), keyOf(form, question.id)];
  const mistake = form.problems[key] ? form.mistakes?.[key] : null;
  return html`
    <div class="field ${how.keys ? "wide" : ""}">
      <label for=${bound.id} class=${how.labelled ? "" : "unseen"}>${question.label}</label>
      <span class="formula">${before}${input(bound, { placeholder, focus: () => showKeys(bound.id) })}${beside}</span>
      ${notesOf(bound, mistake ? "" : form.problems[key])}
    </div>
    ${when(how.keys || state.keysFor === bound.id, () => keys(bound))}
    ${mistake ? marked(bound, mistake) : nothing}
  `;
}

/** @param {Form} form */
export function timesField(form) {
  const high = built.limits.PAGE_THROWS;
  const times = bind(
    question({ id: "times", label: "Times", kind: "number", answer: "1", low: 1, high }),
    form,
  );
  return html`
    <div class="times"><label for=${times.id}>Times</label>${stepper(times)}</div>
    ${when(form.problems.times, () => notesOf(times, form.problems.times))}
  `;
}

/**
 * @param {Question} question
 * @param {Form} form
 * @param {(field: Field) => Html} [control] In place of the kind's own group.
 * @param {(field: Field) => Html} [text] For a plain line of text.
 */
export function field(question, form, control, text = input) {
  if (question.kind === "dice")
    return formulaField(question, form, { keys: form.repeats, labelled: true });
  const bound = bind(question, form);
  const { id } = bound;
  const { kind, label, options } = question;
  const few = kind === "pick" && options.length <= 3;
  const notes = notesOf(bound, form.problems[keyOf(form, question.id)]);
  if (kind === "passage") {
    const rows = Math.min(8, bound.text.split("\n").length + 1);
    return html`<div class="field wide">${area(bound, { example: "", rows })}${notes}</div>`;
  }
  const grouped =
    control ??
    { several, list }[/** @type {string} */ (kind)] ??
    (question.other ? pickOrOther : question.signs ? leaning : few && radios);
  if (grouped)
    return html`
      <fieldset
        class="field ${question.signs || (few && !question.other && options.map(([, words]) => words).join("").length < 8) ? "" : "wide"}"
      >
        <legend>${label}</legend>
        ${grouped(bound)}${notes}
      </fieldset>
    `;
  const single = { pick: select, number: stepper, date }[/** @type {string} */ (kind)] ?? text;
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      ${single(bound)}${notes}
    </div>
  `;
}

/**
 * Those with a group fold away under its name.
 * @param {Question[]} questions
 * @param {(question: Question) => Html} draw
 */
export function fields(questions, draw) {
  const shown = questions.filter(({ hidden }) => !hidden);
  const grid = (/** @type {string} */ name) => {
    const own = shown.filter(({ group = "" }) => group === name);
    return when(
      own.length,
      () => html`<div class="fields">${repeat(own, ({ id }) => id, draw)}</div>`,
    );
  };
  const groups = [...new Set(shown.map(({ group = "" }) => group))].filter(Boolean);
  return html`
    ${grid("")}${repeat(
      groups,
      (name) => name,
      (name) => html`
        <details class="group">
          <summary>${name}</summary>
          ${grid(name)}
        </details>
      `,
    )}
  `;
}

const flip = (/** @type {Event} */ event) => useRealDice(fieldOf(event).checked);

export const realDiceSwitch = () => html`
  <label class="tick">
    <input type="checkbox" .checked=${live(state.realDice)} @change=${flip} />
    Roll my own dice
  </label>
`;

/**
 * The options that a die button rolls with.
 * @param {Doc} doc
 * @param {Question[]} questions
 * @param {() => unknown} [changed]
 */
export function checkOptions({ check: drafts }, questions, changed) {
  /** @type {Form} */
  const form = { drafts, problems: {}, eager: true, place: "check", set: () => void changed?.() };
  return html`
    <div class="check-options">${questions.map((each) => field(each, form))}</div>
  `;
}
