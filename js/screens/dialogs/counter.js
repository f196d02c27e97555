// Taking from a counter, or giving back to it.
import { html } from "lit-html";
import { formulaField, question, realDiceSwitch } from "../../widgets/fields.js";
import { numeral, problem, submitting, when } from "../../widgets/parts.js";

const AMOUNT = question({ id: "by", label: "Amount", kind: "dice", low: 0, focused: true });

/**
 * @param {Dialogs["action"]} dialog
 * @param {{counter: Counter, working: string[]}} special
 */
export function counterForm({ form, submit, others }, { counter, working }) {
  const { value, maximum, condition } = counter;
  const [less, more] = counter.health ? ["Damage", "Heal"] : ["Lose", "Gain"];
  const how = { keys: true, labelled: true, placeholder: "1, or dice such as 2d6" };
  return html`
    <div class="outcome">
      <span class="total">${numeral(value)}</span>
      <span class="words">
        ${when(maximum !== null, () => html`<span>of ${numeral(maximum)}</span>`)}
        <span class="detail">${[...working, condition].filter(Boolean).join(" · ")}</span>
      </span>
    </div>
    <form class="stack" @submit=${submitting(() => submit({ way: "damage" }))}>
      ${formulaField(AMOUNT, form, how)}
      ${Object.entries(form.problems).map(([id, text]) => problem(id === AMOUNT.id ? "" : text))}
      <div class="row halves">
        <button class="primary">${less}</button>
        <button type="button" @click=${() => submit({ way: "heal" })}>${more}</button>
      </div>
    </form>
    <div class="heading">
      ${realDiceSwitch()}
      <span>${others.map(({ label, run }) => html`<button class="quiet" @click=${run}>${label}</button>`)}</span>
    </div>
  `;
}
