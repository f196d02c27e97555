// The odds of each method, and how lucky a roll was, with their figures in words.
import { html, nothing } from "lit-html";
import { chart, figures } from "../../widgets/odds.js";
import { numeral, problem, scroller, when } from "../../widgets/parts.js";

const TOO_DEAR = "too long to count";

/** @param {Spread} spread @param {Spread[]} all */
const fullSpread = (spread, all) => html`
  <details class="spread">
    <summary>
      <b>${spread.label}</b>
      <span>${figures(spread)}</span>
      ${chart(spread, all)}
    </summary>
    <table>
      <thead>
        <tr>
          <th scope="col">Result</th>
          <th scope="col">Chance</th>
        </tr>
      </thead>
      <tbody>
        ${spread.bars.map(
          ({ outcome, chance }) => html`
            <tr>
              <td>${outcome}</td>
              <td>${chance}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  </details>
`;

/** @param {Method[]} methods */
function comparison(methods) {
  const all = methods.flatMap(({ spreads, derived }) => [...spreads, ...derived]);
  /** @param {Spread} spread */
  const peers = (spread) =>
    all.filter((other) => (spread.total ? other.total : other.label === spread.label));
  return html`
    <p class="muted">Exact, ${methods[0].given ? `for ${methods[0].given}` : "and before any choice"}. Tap a chart for its figures.</p>
    ${methods.map(
      ({ label, current, spreads, derived, refused }) => html`
        <section class="method">
          <h3>
            ${label}${
              current && methods.length > 1 ? html`<span class="tag">In use</span>` : nothing
            }
          </h3>
          ${spreads.map((spread) => fullSpread(spread, peers(spread)))}
          ${when(
            derived.length,
            () => html`
              <details class="group">
                <summary>Derived values</summary>
                ${derived.map((spread) => fullSpread(spread, peers(spread)))}
              </details>
            `,
          )}
          ${when(refused, () => html`<p class="muted">${refused}</p>`)}
        </section>
      `,
    )}
  `;
}

/** @param {Luck[]} values */
const luckTable = (values) => html`
  <table>
    <thead>
      <tr>
        <th scope="col">Roll</th>
        <th scope="col">Came up</th>
        <th scope="col">Higher than</th>
      </tr>
    </thead>
    <tbody>
      ${values.map(
        ({ label, value, beats }) => html`
          <tr>
            <th scope="row">${label}</th>
            <td>${numeral(value)}</td>
            <td>${beats || TOO_DEAR}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

/** @param {Luck[]} values */
const howLucky = ([first, ...rest]) => html`
  <p class="forecast" role="status">
    <b>${first.label} ${numeral(first.value)}</b>
    ${first.beats ? html`is higher than <b>${first.beats}</b> of rolls by this method.` : `has odds that are ${TOO_DEAR}.`}
  </p>
  ${when(rest.length, () => scroller("Each roll", luckTable(rest)))}
`;

/** @param {Dialogs["odds"]} dialog */
export function odds({ methods, luck, problem: why }) {
  if (methods) return comparison(methods);
  if (luck) return luck.length ? howLucky(luck) : html`<p>No stat was rolled.</p>`;
  return why ? problem(why) : html`<p class="muted" role="status">Working out the odds…</p>`;
}
