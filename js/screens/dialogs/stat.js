// How one number came about.
import { html, nothing } from "lit-html";
import { openAction } from "../../commands/action-forms.js";
import { state } from "../../state/state.js";
import { worded } from "../../state/stats.js";
import { chart } from "../../widgets/odds.js";
import { dice, numeral, rulings, when } from "../../widgets/parts.js";

/** @param {Rarity} rarity */
const howRare = ({ words, spread, marked }) => html`
  <p>${words}</p>
  <div>
    ${chart(spread, [spread], marked)}
    <small class="ends"><span>${numeral(spread.low)}</span><span>${numeral(spread.high)}</span></small>
  </div>
`;

/** @param {Stat} stat Of a sheet that is in Play. */
function adjust({ id, label }) {
  const doc = /** @type {Doc<CharacterView> | null} */ (state.doc);
  if (doc?.tab !== "play" || !doc.view.play.adjustable.includes(id)) return nothing;
  const action = { id: "adjust", label: `Adjust ${label}` };
  return html`<button @click=${() => openAction(doc, action, { fixed: { stat: id } })}>${action.label}</button>`;
}

/** @param {Dialogs["stat"]} dialog */
export function explanation({ stat, rarity, problem }) {
  const waiting = html`<p class="muted">${problem ?? "Working out how rare this is…"}</p>`;
  return html`
    <div class="outcome">
      <span class="total ${worded(stat)}">${numeral(stat.value)}</span>
      <span class="words">${stat.aside}</span>
    </div>
    ${when(stat.exact.includes("/"), () => html`<p>Exactly ${numeral(stat.exact)}, before rounding.</p>`)}
    ${when(stat.about, () => html`<p class="muted">${stat.about}</p>`)}
    ${when(stat.dice.length, () => html`<span class="large">${dice(stat.dice)}</span>`)}
    ${when(stat.steps.length, () => html`<ol class="working">${stat.steps.map((step) => html`<li>${step}</li>`)}</ol>`)}
    ${stat.replaced.map(
      ({ working }) => html`
        <p>
          Re-rolled from
          <s>${working}</s>
        </p>
      `,
    )}
    ${when(stat.start !== stat.value, () => html`<p>It started at ${numeral(stat.start)}.</p>`)}
    ${[stat.condition, ...stat.notes].filter(Boolean).map((note) => html`<p class="note">${note}</p>`)}
    ${when(stat.hasOdds, () => html`<div class="rarity" role="status">${rarity ? howRare(rarity) : waiting}</div>`)}
    ${rulings(stat.rulings)}${adjust(stat)}
  `;
}
