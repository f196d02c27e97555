// The odds of up to four formulas, side by side.

import built from "built";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import {
  ASKINGS,
  addFormula,
  calculatorForm,
  chooseAsking,
  countAgain,
  isCounted,
  removeFormula,
  shareOdds,
} from "../commands/calculator.js";
import { state } from "../state/state.js";
import { formulaField, question } from "../widgets/fields.js";
import { heading, page } from "../widgets/page.js";
import { icon, problem, scroller, when } from "../widgets/parts.js";
import { plot, swatch } from "../widgets/plot.js";

/** @param {Form} form @param {string} answer @param {number} at */
function formulaRow(form, answer, at) {
  const { formulas, counted } = state.calculator;
  const hint = (counted?.of[at] === answer && counted.formulas[at].figures) || "\u00a0";
  const remove = html`
    <button class="quiet" aria-label="Remove formula ${at + 1}" data-once @click=${() => removeFormula(at)}>
      ${icon("close")}
    </button>
  `;
  const asked = question({ id: `${at}`, label: `Formula ${at + 1}`, kind: "dice", answer, hint });
  return formulaField(asked, form, {
    before: swatch(at),
    beside: formulas.length > 1 ? remove : nothing,
    placeholder: "Such as 2d20kh1",
  });
}

/** @param {Counted} counted @param {Asking} asking */
function figures({ formulas, charts, of }, asking) {
  const [rows, places] = [charts[asking], formulas.flatMap((f, at) => (f.figures ? [at] : []))];
  if (!rows.length)
    return when(!of.join(""), () => html`<p class="muted">Type a formula to see its odds.</p>`);
  const table = html`
    <table class="figures-table">
      <thead>
        <tr>
          <th scope="col">${ASKINGS[asking]}</th>
          ${places.map((at) => html`<th scope="col">${swatch(at)} <code>${of[at]}</code></th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ outcome, chances }) =>
            html`<tr><th scope="row">${outcome}</th>${chances.map((chance) => html`<td>${chance}</td>`)}</tr>`,
        )}
      </tbody>
    </table>
  `;
  return html`${plot(rows, places)}${scroller("The figures", table)}`;
}

export function calculator() {
  const { formulas, asking, counted, problem: why } = state.calculator;
  const [form, counting] = [calculatorForm(), !why && !isCounted()];
  const choices = /** @type {[Asking, string][]} */ (Object.entries(ASKINGS));
  return page({
    tools: html`<a class="button quiet" href="#/dice">Dice</a>`,
    body: html`
      ${heading("Odds")}
      <div class="columns even">
        <div class="stack tight">
          ${formulas.map((formula, at) => formulaRow(form, formula, at))}
          <div class="row">
            ${when(formulas.length < built.limits.COMPARED, () => html`<button @click=${addFormula}>Add a formula</button>`)}
            <button @click=${shareOdds}>${icon("share")} Share</button>
          </div>
        </div>
        <div class="stack tight" aria-busy=${counting}>
          <fieldset class="field">
            <legend class="unseen">The chance of</legend>
            <span class="chips asking">
              ${choices.map(
                ([id, label]) => html`
                  <label>
                    <input type="radio" name="asking" .checked=${live(id === asking)} @change=${() => chooseAsking(id)} />
                    <span>${label}</span>
                  </label>
                `,
              )}
            </span>
          </fieldset>
          <p class="muted ${counted ? "unseen" : ""}" role="status">${counting ? "Working out the odds…" : ""}</p>
          ${when(why, () => html`${problem(why)}<button @click=${countAgain}>Try again</button>`)}
          ${guard([counted, asking], () => (counted ? figures(counted, asking) : nothing))}
        </div>
      </div>
    `,
  });
}
