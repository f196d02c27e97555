// Charts of exact odds, each with its figures in words.
import { html, nothing, svg } from "lit-html";
import { ask } from "../engine/engine.js";
import { messageOf, redraw, showDialog } from "../state/state.js";
import { numeral, problem, scroller, when } from "./parts.js";

/**
 * All the charts of one comparison share an axis.
 * @param {Spread} spread
 * @param {Spread[]} all
 */
function chart({ bars }, all) {
  const low = Math.min(...all.map((each) => each.low));
  const span = Math.max(...all.map((each) => each.high)) - low + 1;
  const width = bars.length > 1 ? bars[1].at - bars[0].at : 1;
  const tallest = Math.max(...bars.map(({ share }) => share));
  return html`
    <svg class="chart" viewBox="0 0 ${span} 100" preserveAspectRatio="none" aria-hidden="true">
      ${bars.map(({ at, share }) => {
        const height = Math.max(2, (100 * share) / tallest);
        return svg`<rect x=${at - low + width * 0.08} width=${width * 0.84} y=${100 - height} height=${height} />`;
      })}
    </svg>
  `;
}

/** @param {Spread} spread */
const figures = ({ low, high, mean }) =>
  low === high ? `always ${numeral(low)}` : `${numeral(low)} to ${numeral(high)}, mean ${mean}`;

/**
 * One stat's odds if every stat has the same, and otherwise the total's.
 * @param {Method[]} methods
 * @param {number} at
 */
export function glance(methods, at) {
  const shown = methods.map(({ spreads, glance }) => spreads[glance]);
  const spread = shown[at];
  if (!spread) return html`<span class="glance"></span>`;
  if (spread.low === spread.high)
    return html`<span class="glance"><small>${spread.low} points</small></span>`;
  const alike = shown.filter((other) => other?.total === spread.total && other.low < other.high);
  return html`
    <span class="glance">
      <small>
        ${spread.total ? "total " : ""}${numeral(spread.low)} to ${spread.high}
        <br />
        mean ${spread.mean}
      </small>
      ${chart(spread, alike)}
    </span>
  `;
}

/** @param {Spread} spread @param {Spread[]} all */
const fullSpread = (spread, all) => html`
  <details class="spread">
    <summary>
      <span>
        <b>${spread.label}</b>
        ${figures(spread)}
      </span>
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
  const all = methods.flatMap(({ spreads }) => spreads);
  /** @param {Spread} spread */
  const peers = (spread) =>
    all.filter((other) => (spread.total ? other.total : other.label === spread.label));
  return html`
    <p class="muted">Exact, and before any choice. Tap a chart for its figures.</p>
    ${methods.map(
      ({ label, current, spreads }) => html`
        <section class="method">
          <h3>
            ${label}${
              current && methods.length > 1 ? html`<span class="tag">In use</span>` : nothing
            }
          </h3>
          ${spreads.map((spread) => fullSpread(spread, peers(spread)))}
        </section>
      `,
    )}
  `;
}

/**
 * @template T
 * @param {string} title
 * @param {Promise<T>} loading
 * @param {(loaded: T) => Html} draw
 */
async function showWhenLoaded(title, loading, draw) {
  /** @type {Html} */
  let body = html`<p class="muted" role="status">Working out the odds…</p>`;
  showDialog({ title, body: () => body });
  body = await loading.then(draw, (error) => problem(messageOf(error)));
  redraw();
}

/** @param {Omit<Ask, "op">} rules */
export const showOdds = (rules) =>
  showWhenLoaded("The odds", ask({ op: "odds", ...rules }), comparison);

/** @typedef {{label: string, value: number, beats: string}} Luck */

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
            <td>${beats}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

/** @param {Luck[]} values */
const luck = ([first, ...rest]) => html`
  <p class="forecast" role="status">
    <b>${first.label} ${numeral(first.value)}</b>
    is higher than
    <b>${first.beats}</b>
    of rolls by this method.
  </p>
  ${when(rest.length, () => scroller("Each roll", luckTable(rest)))}
`;

/** @param {CharacterView} view */
export const showLuck = ({ record }) =>
  showWhenLoaded("How lucky was this?", ask({ op: "luck", record }), luck);
