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
    ?disabled=${frozen}
    @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
    @focus=${how.focus}
    @blur=${field.leave}
  />
`;

/**
 * Its buttons stay focusable at the limits.
 * @param {Field} field
 */
export function stepper(field) {
  const { low = 0, high = 0, label } = field.question;
  const now = Number(field.text.replace("−", "-").replace(/[, ]/g, "")) || 0;
  /**
   * @param {number} by
   * @param {string} sign
   * @param {string} verb
   */
  const step = (by, sign, verb) => {
    const next = Math.min(high, Math.max(low, now + by));
    return html`
      <button
        type="button"
        aria-label="${verb} ${label}"
        ?disabled=${field.frozen}
        aria-disabled=${next === now}
        @click=${() => next !== now && field.commit(`${next}`)}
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

/** @param {Field} field */
export function amount(field) {
  const named = field.question.options.some(([value]) => value === field.text);
  return html`
    ${radios(field)}
    <label class="inline">
      Or a number ${input(field, { text: named ? "" : field.text })}
    </label>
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
