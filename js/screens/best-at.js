// Who in the party is best at a stat or a skill, and a secret roll for them all.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chooseSubject, rank } from "../commands/party.js";
import { checkOptions } from "../widgets/fields.js";
import { explainOutcome, verdict } from "../widgets/outcomes.js";
import { fieldOf, icon, numeral, once, when } from "../widgets/parts.js";

/** @typedef {Doc<PartyView>} Party */

/** @param {Rank} rank */
const rankRow = ({ name, rating, working, result }) => html`
  <li>
    <b class="rating">${numeral(rating)}</b>
    <span><bdi>${name}</bdi> <small class="detail">${working}</small></span>
    ${
      result &&
      html`
        <button aria-label="${name} rolled ${result.total} ${result.verdict}" @click=${() => explainOutcome(result)}>
          ${icon("die")} ${numeral(result.total)} ${verdict(result)}
        </button>
      `
    }
  </li>
`;

/** @param {Party} doc @param {Ranking} ranking */
const ranked = (doc, { ranks, questions, unbased }) => html`
  <ol class="ranks" aria-label="The best first">${ranks.map(rankRow)}</ol>
  <div class="each-round">${checkOptions(doc, questions, () => (unbased || doc.check.stat) && rank(doc))}</div>
  <button ?disabled=${unbased} @click=${once(() => rank(doc, true))}>
    ${icon("die")} Roll it for everyone, in secret
  </button>
`;

/** @param {Party} doc */
export function bestAt(doc) {
  const { ranking, check, view } = doc;
  const choose = (/** @type {Event} */ event) => chooseSubject(doc, fieldOf(event).value);
  /** @param {[string, string]} option */
  const option = ([id, label]) =>
    html`<option value=${id} .selected=${live(id === (check.subject ?? ""))}>${label}</option>`;
  return html`
    <section class="block">
      <h2><label for="subject">Who is best at this?</label></h2>
      <select id="subject" @change=${choose}>
        ${option(["", "Choose a stat or a skill"])}
        ${view.subjects.map(([label, own]) =>
          when(own.length, () => html`<optgroup label=${label}>${own.map(option)}</optgroup>`),
        )}
      </select>
      ${ranking && ranked(doc, ranking)}
    </section>
  `;
}
