// One control for each kind of question. Nothing here knows which game is asking.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { redraw, state } from "../state.js";
import { fieldOf, icon, submitting, when } from "./parts.js";

/**
 * @typedef {object} Field
 * @property {Question} question
 * @property {string} id Of its element.
 * @property {string} text What it shows: a draft, or else the answer.
 * @property {boolean} frozen
 * @property {boolean} invalid
 * @property {(text: string) => void} type
 * @property {(text: string) => Promise<boolean>} commit
 */

/** A question of the page's own. @param {Partial<Question> & {id: string, label: string}} parts @returns {Question} */
export const question = (parts) => ({
  ...{ family: "", kind: "text", answer: "", default: "", locked: false, options: [] },
  ...{ owner: "player", timing: "free" },
  ...parts,
});

/** @param {Question} question @param {Form} form @returns {Field} */
export function bind(question, form) {
  const key = (form.prefix ?? "") + question.id;
  const typed = ["text", "dice", "number", "amount"].includes(question.kind);
  return {
    question,
    id: `${form.place ?? "field"}-${key}`,
    text: form.drafts[key] ?? question.answer,
    frozen: form.frozen?.(question) ?? false,
    invalid: Boolean(form.problems[key]),
    type(text) {
      form.drafts[key] = text;
      if (form.eager) form.set(question.id, text);
    },
    async commit(text) {
      if (question.kind !== "list") form.drafts[key] = text;
      redraw();
      const accepted = await form.set(question.id, text);
      const done = accepted || (accepted === false && !typed);
      if (done && form.drafts[key] === text) delete form.drafts[key];
      redraw();
      return accepted !== false;
    },
  };
}

/** @param {Field} field @param {{numeric?: boolean, placeholder?: string, text?: string}} [how] */
export const input = ({ id, question, frozen, invalid, type, commit, ...field }, how = {}) =>
  html`<input id=${id} type="text" autocomplete="off" spellcheck="false" enterkeyhint="done"
    autocapitalize=${question.kind === "text" ? "sentences" : "off"}
    inputmode=${how.numeric ? "numeric" : "text"} placeholder=${how.placeholder ?? nothing}
    aria-describedby="${id}-notes" aria-invalid=${invalid}
    .value=${live(how.text ?? field.text)} ?disabled=${frozen}
    @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}>`;

/** Its buttons stay focusable at the limits. @param {Field} field */
function stepper(field) {
  const { low = 0, high = 0, label } = field.question;
  const now = Number(field.text.replace("−", "-")) || 0;
  /** @param {number} by @param {string} sign @param {string} verb */
  const step = (by, sign, verb) => {
    const next = Math.min(high, Math.max(low, now + by));
    return html`<button type="button" aria-label="${verb} ${label}" ?disabled=${field.frozen}
      aria-disabled=${next === now} @click=${() => next !== now && field.commit(`${next}`)}>${sign}</button>`;
  };
  // A phone's number pad has no minus sign.
  return html`<span class="stepper">${step(-1, "−", "Lower")}${input(field, { numeric: low >= 0 })}${step(1, "+", "Raise")}</span>`;
}

/** @param {Field} field */
const select = ({ id, question, text, frozen, commit }) =>
  html`<select id=${id} aria-describedby="${id}-notes" ?disabled=${frozen}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}>
    ${question.options.map(([value, label]) => html`<option value=${value} .selected=${live(value === text)}>${label}</option>`)}
  </select>`;

/** @param {Field} field @param {(at: number) => Html} [beside] */
export const radios = ({ id, question, text, frozen, commit }, beside) =>
  html`<span class=${beside ? "radio-list" : "chips"}>${question.options.map(
    ([value, label], at) =>
      html`<label><input type="radio" name=${id} value=${value} .checked=${live(value === text)} ?disabled=${frozen}
        @change=${() => commit(value)}><span>${label}</span>${beside?.(at)}</label>`,
  )}</span>`;

/** @param {Field} field */
function amount(field) {
  const named = field.question.options.some(([value]) => value === field.text);
  return html`${radios(field)}<label class="inline">Or a number
    ${input(field, { numeric: true, text: named ? "" : field.text })}</label>`;
}

/** @param {string} text */
const itemsOf = (text) => text.split(",").filter(Boolean);

/** @param {Field} field */
function several({ question, text, frozen, commit }) {
  const chosen = itemsOf(text);
  const toggled = (/** @type {string} */ id) =>
    chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  return html`<span class="chips">${question.options.map(
    ([id, label]) =>
      html`<label><input type="checkbox" .checked=${live(chosen.includes(id))} ?disabled=${frozen}
        @change=${() => commit(toggled(id).join(","))}><span>${label}</span></label>`,
  )}</span>`;
}

/** @param {Field} field */
function list({ question, frozen, commit }) {
  const items = itemsOf(question.answer);
  /** @param {Event} event */
  async function add(event) {
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const parts = [...form.querySelectorAll("input")].map(({ value }) => value);
    await submitting(
      async () => (await commit([...items, parts.join(":")].join(","))) && form.reset(),
    )(event);
  }
  const item = (/** @type {string} */ text) =>
    html`<button type="button" aria-label="Remove ${text}" ?disabled=${frozen}
      @click=${() => commit(items.filter((other) => other !== text).join(","))}>${text.replace(":", ": ")} ${icon("close")}</button>`;
  return html`${when(items.length, () => html`<span class="row">${items.map(item)}</span>`)}
    ${when(
      !frozen,
      () => html`<form class="adder" @submit=${add}>
      ${question.parts?.map((part) => html`<label>${part}<input type="text" required autocomplete="off"></label>`)}
      <button>Add</button></form>`,
    )}`;
}

/** @param {Field} field */
function hint({ question, text }) {
  const number = Number(text);
  const signed =
    question.signs && number ? `${Math.abs(number)} ${question.signs[number > 0 ? 1 : 0]}` : "";
  const guide = question.signs ? `− is ${question.signs[0]}, + is ${question.signs[1]}` : "";
  return question.locked ? "Set by the table" : signed || guide || question.hint;
}

/**
 * @param {Question} question
 * @param {Form} form
 * @param {(field: Field) => Html} [control] In place of the kind's own.
 */
export function field(question, form, control) {
  const bound = bind(question, form);
  const { id } = bound;
  const { kind, label, options } = question;
  const few = kind === "pick" && options.length <= 3;
  const refusal = form.problems[(form.prefix ?? "") + question.id];
  const notes = html`<span class="notes" id="${id}-notes">
    ${when(hint(bound), () => html`<small>${hint(bound)}</small>`)}
    ${when(refusal, () => html`<span class="problem" role="alert">${refusal}</span>`)}</span>`;
  const grouped =
    control ?? { amount, several, list }[/** @type {string} */ (kind)] ?? (few && radios);
  if (grouped)
    return html`<fieldset class="field ${few && options.map(([, text]) => text).join("").length < 8 ? "" : "wide"}"><legend>${label}</legend>${grouped(bound)}${notes}</fieldset>`;
  const single = kind === "pick" ? select : kind === "number" ? stepper : input;
  return html`<div class="field"><label for=${id}>${label}</label>${single(bound)}${notes}</div>`;
}

/** Those with a group fold away under its name. @param {Question[]} questions @param {(question: Question) => Html} draw */
export function fields(questions, draw) {
  const shown = questions.filter(({ hidden }) => !hidden);
  const grid = (/** @type {string | undefined} */ name) => {
    const own = shown.filter(({ group }) => group === name);
    return when(
      own.length,
      () => html`<div class="fields">${repeat(own, ({ id }) => id, draw)}</div>`,
    );
  };
  const groups = [...new Set(shown.map(({ group }) => group))].filter(Boolean);
  return html`${grid(undefined)}${repeat(
    groups,
    (name) => name,
    (name) => html`<details class="group"><summary>${name}</summary>${grid(name)}</details>`,
  )}`;
}

export function realDiceSwitch() {
  const flip = (/** @type {Event} */ event) => {
    state.realDice = fieldOf(event).checked;
    redraw();
  };
  return html`<label class="tick"><input type="checkbox" .checked=${live(state.realDice)} @change=${flip}>Roll my own dice</label>`;
}

/** The options that a die button rolls with. @param {Doc} doc @param {Check} check @param {() => unknown} changed */
export function checkOptions(doc, { questions }, changed) {
  /** @type {Form} */
  const form = {
    drafts: doc.check,
    problems: {},
    eager: true,
    place: "check",
    set: () => void changed(),
  };
  return questions.map((question) => field(question, form));
}
