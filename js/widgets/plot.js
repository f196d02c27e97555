// Several formulas' odds on one pair of axes. Each has a shape of its own as well as a colour.

import { html, svg } from "lit-html";
import { numeral } from "./parts.js";

const BOX = { left: 38, right: 328, top: 10, bottom: 170 };
const SHAPES = [
  "m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  "m-2.8-2.8h5.6v5.6h-5.6z",
  "m0-3.6 3.6 6.2h-7.2z",
  "m0-3.8 3.8 3.8-3.8 3.8-3.8-3.8z",
];
const MOST_MARKS = 40;

/** @param {number} at The formula's place. */
export const swatch = (at) => html`
  <svg class="swatch series-${at}" viewBox="-5 -5 10 10" aria-hidden="true">
    <path d="M0 0${SHAPES[at]}" />
  </svg>
`;

/** @param {number} span @param {number} most @returns {number} 1, 2 or 5 times a power of ten. */
function stepFor(span, most) {
  const power = 10 ** Math.floor(Math.log10(span / most));
  return power * ([1, 2, 5].find((times) => times * power * most >= span) ?? 10);
}

/** @param {number} low @param {number} high @param {number} step */
function ticks(low, high, step) {
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step + 1e-9) - first + 1;
  return Array.from({ length }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

/** @param {OddsRow[]} rows @param {number[]} places Of the formulas that they are for. */
export function plot(rows, places) {
  const [low, high] = [rows[0].at, rows[rows.length - 1].at];
  const tallest = 100 * Math.max(...rows.flatMap(({ shares }) => shares));
  const rise = stepFor(tallest, 5);
  const top = Math.ceil(tallest / rise - 1e-9) * rise;
  const along = (/** @type {number} */ at) => (high > low ? (at - low) / (high - low) : 0.5);
  const x = (/** @type {number} */ at) => BOX.left + 8 + (BOX.right - BOX.left - 16) * along(at);
  const y = (/** @type {number} */ share) => BOX.bottom - ((BOX.bottom - BOX.top) * share) / top;
  const labels = Math.floor(40 / (2 + Math.max(`${low}`.length, `${high}`.length)));
  /** @param {number} place @param {number} column */
  const series = (place, column) => {
    const possible = rows.filter(({ shares }) => shares[column]);
    const points = possible.map(({ at, shares }) => `${x(at)} ${y(100 * shares[column])}`);
    const every = Math.ceil(points.length / MOST_MARKS);
    const marks = points.filter((_, at) => at % every === 0).map((at) => `M${at}${SHAPES[place]}`);
    return svg`<g class="series-${place}"><polyline points=${points.join(" ")} /><path d=${marks.join("")} /></g>`;
  };
  return html`
    <svg class="plot" viewBox="0 0 340 190" role="img" aria-label="A chart of the table below">
      ${ticks(0, top, rise).map(
        (share) =>
          svg`<line x1=${BOX.left} x2=${BOX.right} y1=${y(share)} y2=${y(share)} /><text class="share" x=${BOX.left - 4} y=${y(share) + 4}>${share}%</text>`,
      )}
      ${ticks(low, high, Math.max(1, stepFor(high - low || 1, labels))).map(
        (at) => svg`<text x=${x(at)} y="186">${numeral(at)}</text>`,
      )}
      ${places.map(series)}
    </svg>
  `;
}
