// A game's settings, with each method's odds beside it.

import { html, nothing } from "lit-html";
import { formOf } from "../commands/forms.js";
import { showOdds } from "../commands/odds.js";
import { unfoldRules } from "../commands/screen.js";
import { showRules } from "../commands/tables.js";
import { state } from "../state/state.js";
import { pickOrOther } from "./controls.js";
import { field, fields } from "./fields.js";
import { glance } from "./odds.js";
import { problem, when } from "./parts.js";

/** @typedef {Doc<CharacterView> | Doc<BatchView> | Doc<TableView>} Ruled */

/** @param {Ruled} doc @param {Question} question */
export function settingField(doc, question) {
  if (!question.withOdds) return field(question, formOf(doc));
  const methods = state.odds.key === doc.view.odds ? state.odds.methods : [];
  return field(question, formOf(doc), (bound) => pickOrOther(bound, (at) => glance(methods, at)));
}

/** @param {View} view */
export const readTheRules = (view) =>
  view.card.game
    ? html`<button @click=${() => showRules(view)}>Read the rules</button>`
    : html`<a class="button" href="#/rules/${view.card.system}">Read the rules</a>`;

/** @param {Ruled} doc @param {Html} [more] */
export const rulesButtons = ({ view }, more = nothing) => html`
  ${problem(state.odds.problem)}
  <div class="row">
    <button @click=${() => showOdds({ record: view.record })}>Compare the odds</button>
    ${readTheRules(view)}${more}
  </div>
`;

/** @param {Doc<CharacterView> | Doc<BatchView>} doc @param {Html} [more] */
export function rulesFold(doc, more) {
  const settings = doc.view.questions.filter(({ place }) => place === "rules");
  const toggled = (/** @type {Event} */ event) =>
    unfoldRules(doc, /** @type {HTMLDetailsElement} */ (event.currentTarget).open);
  return html`
    <details class="fold" .open=${state.odds.open} @toggle=${toggled}>
      <summary>
        <b>Rules</b>
        <span>${doc.view.rulesLine}</span>
      </summary>
      ${when(
        state.odds.open,
        () => html`
          <div class="stack">
            ${fields(settings, (q) => settingField(doc, q))}${rulesButtons(doc, more)}
          </div>
        `,
      )}
    </details>
  `;
}
