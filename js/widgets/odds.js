// Charts of exact odds.

import { html, svg } from "lit-html";
import { numeral } from "./parts.js";

/**
 * All the charts of one comparison share an axis.
 * @param {Spread} spread
 * @param {Spread[]} all
 * @param {number[]} [marked] The first and the last total that stand out.
 */
export function chart({ bars, width }, all, [first, last] = [-Infinity, Infinity]) {
  const low = Math.min(...all.map((each) => each.low));
  const span = Math.max(...all.map((each) => (each.bars.at(-1)?.at ?? 0) + each.width)) - low;
  const tallest = Math.max(...bars.map(({ share }) => share));
  return html`
    <svg class="chart" viewBox="0 0 ${span} 100" preserveAspectRatio="none" aria-hidden="true">
      ${bars.map(({ at, share }) => {
        const height = Math.max(2, (100 * share) / tallest);
        return svg`<rect class=${(at + width > first || at === bars.at(-1)?.at) && at <= last ? "" : "plain"} x=${at - low + width * 0.08} width=${width * 0.84} y=${100 - height} height=${height} />`;
      })}
    </svg>
  `;
}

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

/** @param {Spread} spread */
export const figures = ({ low, high, mean }) =>
  low === high ? `always ${numeral(low)}` : `${numeral(low)} to ${numeral(high)}, mean ${mean}`;
