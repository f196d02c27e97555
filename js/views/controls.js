// One control for each kind of question. Nothing here knows which game is asking.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fieldOf, icon, submitting, when } from "./parts.js";

/** @typedef {import("./fields.js").Field} Field */

/** @param {Field} field @param {{numeric?: boolean, placeholder?: string, text?: string}} [how] */
export const input = ({ id, question, frozen, invalid, type, commit, ...field }, how = {}) => html`
  <input
    id=${id}
    type="text"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="done"
    autocapitalize=${question.kind === "text" ? "sentences" : "off"}
    inputmode=${how.numeric ? "numeric" : "text"}
    placeholder=${how.placeholder ?? nothing}
    aria-describedby="${id}-notes"
    aria-invalid=${invalid}
    .value=${live(how.text ?? field.text)}
    ?disabled=${frozen}
    @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}
    @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
    @blur=${field.leave}
  />
`;

/**
 * Its buttons stay focusable at the limits.
 * @param {Field} field
 */
export function stepper(field) {
  const { low = 0, high = 0, label } = field.question;
  const now = Number(field.text.replace("−", "-")) || 0;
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
  // A phone's number pad has no minus sign.
  return html`
    <span class="stepper">
      ${step(-1, "−", "Lower")}${input(field, { numeric: low >= 0 })}${step(1, "+", "Raise")}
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
      Or a number ${input(field, { numeric: true, text: named ? "" : field.text })}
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

/** @param {Field} field */
export function list({ question, frozen, commit }) {
  const items = itemsOf(question.answer);
  /** @param {Event} event */
  async function add(event) {
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const parts = [...form.querySelectorAll("input")].map(({ value }) => value);
    await submitting(
      async () => (await commit([...items, parts.join(":")].join(","))) && form.reset(),
    )(event);
  }
  const item = (/** @type {string} */ text) => html`
    <button
      type="button"
      aria-label="Remove ${text}"
      ?disabled=${frozen}
      @click=${() => commit(items.filter((other) => other !== text).join(","))}
    >
      ${text.replace(":", ": ")} ${icon("close")}
    </button>
  `;
  return html`
    ${when(items.length, () => html`<span class="row">${items.map(item)}</span>`)}
    ${when(
      !frozen,
      () => html`
        <form class="adder" @submit=${add}>
          ${question.parts?.map(
            (part) => html`
              <label>
                ${part}
                <input type="text" required autocomplete="off" />
              </label>
            `,
          )}
          <button>Add</button>
        </form>
      `,
    )}
  `;
}
