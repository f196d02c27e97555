// One control for each kind of question. Nothing here knows which game is asking.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { addItem, keyOf, typePart } from "../commands/forms.js";
import { fieldOf, icon, submitting, when } from "./parts.js";

/** @typedef {import("./fields.js").Field} Field */

/**
 * A phone's number pad has no minus sign, so it is only for numbers that need none.
 * @param {Field} field
 * @param {{placeholder?: string, text?: string, focus?: () => unknown}} [how]
 */
export const input = ({ id, question, frozen, invalid, type, commit, ...field }, how = {}) => html`
  <input
    id=${id}
    type="text"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="done"
    autocapitalize=${question.kind === "text" && !("literal" in question) ? "sentences" : "off"}
    inputmode=${(question.low ?? -1) >= 0 ? "numeric" : "text"}
    placeholder=${how.placeholder ?? nothing}
    aria-describedby="${id}-notes ${id}-mistake"
    aria-invalid=${invalid}
    .value=${live(how.text ?? field.text)}
    list=${question.usual ? `${id}-usual` : nothing}
    ?autofocus=${"focused" in question}
    ?disabled=${frozen}
    @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
    @focus=${how.focus}
    @blur=${field.leave}
  />
  ${when(
    question.usual,
    () =>
      html`<datalist id="${id}-usual">${question.usual?.map((text) => html`<option value=${text}></option>`)}</datalist>`,
  )}
`;

/**
 * A field that wraps, so that all of a long formula is in view.
 * @param {Field} bound
 * @param {{example: string, rows: number, focus?: () => unknown, key?: (event: KeyboardEvent) => unknown}} how
 */
export const area = (
  { id, question, text, type, commit, leave, invalid },
  { example, rows, focus, key },
) => html`
  <label for=${id}>${question.label}</label>
  <textarea
    id=${id}
    rows=${rows}
    autocapitalize="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint=${key ? "done" : "enter"}
    placeholder=${example}
    aria-describedby="${id}-notes ${id}-mistake"
    aria-invalid=${invalid}
    .value=${live(text)}
    @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
    @keydown=${key}
    @focus=${focus}
    @blur=${leave}
  ></textarea>
`;

/** @param {Field} field */
export const date = ({ id, text, commit }) => html`
  <input
    id=${id}
    type="date"
    value=${text}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
  />
`;

/**
 * A modifier, in words, since its sign means opposite things in different rolls.
 * @param {Field} field
 */
export function leaning({ id, question: { signs = ["", ""], high = 0 }, text, commit }) {
  const [amount, word] = text.split(" ");
  const now = Number(amount) * (word === signs[0] ? -1 : 1) || 0;
  const said = (/** @type {number} */ n) => (n ? `${Math.abs(n)} ${signs[n > 0 ? 1 : 0]}` : "0");
  const [one, other] = signs.toSorted().map((sign) => {
    const next = Math.max(-high, Math.min(high, now + (sign === signs[0] ? -1 : 1)));
    return html`<button type="button" @click=${() => commit(said(next))}>${sign[0].toUpperCase()}${sign.slice(1)}</button>`;
  });
  return html`
    <span class="stepper leaning ${now ? "set" : ""}">
      ${one}
      <output id=${id}><b>${Math.abs(now)}</b> ${when(now, () => html`<small>${signs[now > 0 ? 1 : 0]}</small>`)}</output>
      ${other}
    </span>
  `;
}

/**
 * Its buttons stay focusable at the limits. With rungs they step from one to the next, down to none.
 * @param {Field} field
 */
export function stepper(field) {
  const { low = 0, high = 0, label, rungs } = field.question;
  const now = Number(field.text.replace("−", "-").replace(/[, ]/g, "")) || 0;
  /**
   * @param {number} by
   * @param {string} sign
   * @param {string} verb
   */
  const step = (by, sign, verb) => {
    const beyond = rungs?.map(([rung]) => rung).filter((rung) => (rung - now) * by > 0);
    const rung = by > 0 ? (beyond?.[0] ?? now + 1) : (beyond?.at(-1) ?? "");
    const next = `${rungs ? rung : Math.min(high, Math.max(low, now + by))}`;
    const still = next === (rungs ? field.text : `${now}`);
    return html`
      <button
        type="button"
        aria-label="${verb} ${label}"
        ?disabled=${field.frozen}
        aria-disabled=${still}
        @click=${() => still || field.commit(next)}
      >
        ${sign}
      </button>
    `;
  };
  return html`
    <span class="stepper">
      ${step(-1, "−", "Lower")}${input(field)}${step(1, "+", "Raise")}
    </span>
  `;
}

/** @param {Field} field */
export const select = ({ id, question, text, frozen, commit }) => html`
  <select
    id=${id}
    aria-describedby="${id}-notes"
    ?disabled=${frozen}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
  >
    ${question.options.map(([value, label]) => html`<option value=${value} .selected=${live(value === text)}>${label}</option>`)}
  </select>
`;

/** @param {Field} field @param {(at: number) => Html} [beside] */
export const radios = ({ id, question, text, frozen, commit }, beside) => html`
  <span class=${beside ? "radio-list" : "chips"}>
    ${question.options.map(
      ([value, label], at) => html`
        <label>
          <input
            type="radio"
            name=${id}
            value=${value}
            .checked=${live(value === text)}
            ?disabled=${frozen}
            @change=${() => commit(value)}
          />
          <span>${label}</span>
          ${beside?.(at)}
        </label>
      `,
    )}
  </span>
`;

/**
 * The options, and a field for any other answer that the question takes.
 * @param {Field} field
 * @param {(at: number) => Html} [beside]
 */
export function pickOrOther(field, beside) {
  const { options, other } = field.question;
  const typing = field.form.unsent?.has(keyOf(field.form, field.question.id));
  const named = !typing && options.some(([value]) => value === field.text);
  return html`
    ${radios(field, beside)}
    ${when(
      other && !(field.frozen && named),
      () =>
        html`<label class="inline">${other} ${input(field, { text: named ? "" : field.text })}</label>`,
    )}
  `;
}

/** @param {string} text */
const itemsOf = (text) => text.split(",").filter(Boolean);

/** @param {Field} field */
export function several({ question, text, frozen, commit }) {
  const chosen = itemsOf(text);
  const toggled = (/** @type {string} */ id) =>
    chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id];
  return html`
    <span class="chips">
      ${question.options.map(
        ([id, label]) => html`
          <label>
            <input
              type="checkbox"
              .checked=${live(chosen.includes(id))}
              ?disabled=${frozen}
              @change=${() => commit(toggled(id).join(","))}
            />
            <span>${label}</span>
          </label>
        `,
      )}
    </span>
  `;
}

/** @param {Field} field Takes the parts of a new item. */
function adder({ question: { id, parts = [] }, form }) {
  const keys = parts.map((part) => keyOf(form, `${id} ${part}`));
  return html`
    <form class="adder" @submit=${submitting(() => addItem(form, id, keys))}>
      ${parts.map(
        (part, at) => html`
          <label>
            ${part}
            <input
              type="text"
              required
              autocomplete="off"
              autocorrect="off"
              .value=${live(form.drafts[keys[at]] ?? "")}
              @input=${(/** @type {Event} */ event) => typePart(form, keys[at], fieldOf(event).value)}
            />
          </label>
        `,
      )}
      <button>Add</button>
    </form>
  `;
}

/** @param {Field} field */
export function list(field) {
  const { id, items = [] } = field.question;
  const chip = (/** @type {[string, string]} */ [item, label]) => html`
    <button
      type="button"
      aria-label="Remove ${label}"
      ?disabled=${field.frozen}
      data-once
      @click=${() => field.form.move?.({ id, verb: "remove", item })}
    >
      ${label} ${icon("close")}
    </button>
  `;
  return html`
    ${when(items.length, () => html`<span class="row">${items.map(chip)}</span>`)}
    ${when(!field.frozen, () => adder(field))}
  `;
}
