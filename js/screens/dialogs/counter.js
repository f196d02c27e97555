// Taking from a counter, or giving back to it.
import { html, nothing } from "lit-html";
import { formulaField, question, realDiceSwitch } from "../../widgets/fields.js";
import { numeral, problem, submitting, when } from "../../widgets/parts.js";

const AMOUNT = question({ id: "by", label: "Amount", kind: "dice", low: 0, focused: true });

/**
 * @param {Dialogs["action"]} dialog
 * @param {string[]} words For taking, and for giving back.
 * @param {Html} [more]
 */
export function amountForm({ form, submit }, [less, back], more = nothing) {
  const how = { keys: true, labelled: true, placeholder: "1, or dice such as 2d6" };
  return html`
    <form class="stack" @submit=${submitting(() => submit({ way: "damage" }))}>
      ${formulaField(AMOUNT, form, how)}${more}
      ${Object.entries(form.problems).map(([id, text]) => problem(id === AMOUNT.id ? "" : text))}
      <div class="row halves">
        <button class="primary">${less}</button>
        <button type="button" @click=${() => submit({ way: "heal" })}>${back}</button>
      </div>
    </form>
  `;
}

/**
 * @param {Dialogs["action"]} dialog
 * @param {{counter: Counter, working: string[]}} special
 */
export function counterForm(dialog, { counter, working }) {
  const { value, maximum, condition } = counter;
  return html`
    <div class="outcome">
      <span class="total">${numeral(value)}</span>
      <span class="words">
        ${when(maximum !== null, () => html`<span>of ${numeral(maximum)}</span>`)}
        <span class="detail">${[...working, condition].filter(Boolean).join(" · ")}</span>
      </span>
    </div>
    ${amountForm(dialog, counter.health ? ["Damage", "Heal"] : ["Lose", "Gain"])}
    <div class="heading">
      ${realDiceSwitch()}
      <span>${dialog.others.map(({ label, run }) => html`<button class="quiet" @click=${run}>${label}</button>`)}</span>
    </div>
  `;
}
