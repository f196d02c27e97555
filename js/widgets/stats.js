// The numbers of a sheet. Tapping one explains it; whatever else can be done sits beside it.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { explain } from "../commands/odds.js";
import { restOfAside, worded } from "../state/stats.js";
import { dice, numeral, when } from "./parts.js";

/**
 * @typedef {object} Controls
 * @property {(stat: Stat) => Html} [before]
 * @property {(stat: Stat) => Html} [after]
 * @property {(stat: Stat) => Html} [mark] Follows the label.
 * @property {(stat: Stat) => {pressed: boolean, tap: () => unknown} | null} [swap] Replaces explaining.
 * @property {(section: Section) => Html} [heading]
 * @property {Set<string>} [changed]
 * @property {Counter[]} [counters] A stat that is the maximum of one shows what is left.
 * @property {boolean} [playing]
 */

/** @param {Stat} stat @param {Controls} controls */
function number(stat, { changed }) {
  const { id, value, lead } = stat;
  return keyed(
    changed?.has(id) && value,
    html`
      <span class="number ${worded(stat)} ${changed?.has(id) ? "flash" : ""}" data-stat=${id} data-value=${value}>
        ${lead || numeral(value)}
      </span>
    `,
  );
}

/** @param {Stat} stat @param {Controls} controls */
function figures(stat, controls) {
  const { id, start, value, maximum } = stat;
  const left = controls.counters?.find((counter) => counter.stat === id)?.value ?? value;
  if (left !== value)
    return html`<span class="number">${numeral(left)}</span> <span class="small">of ${number(stat, {})}</span>`;
  const [word, other] = maximum === null ? ["was", start] : ["of", maximum];
  return html`
    ${number(stat, controls)}
    ${when(other !== value, () => html`<span class="small">${word} ${numeral(other)}</span>`)}
  `;
}

/** @param {Stat} stat */
const oldDice = ({ replaced }) =>
  dice(
    replaced.slice(-1).flatMap((old) => old.dice.map((die) => ({ ...die, dropped: true }))),
    4,
  );

/** @param {Stat} stat @param {Controls} controls */
function tile(stat, controls) {
  const swap = controls.swap?.(stat);
  const aside = restOfAside(stat);
  const remark = stat.condition || stat.notes[0];
  return html`
    <li class="stat">
      ${controls.before?.(stat)}
      <button
        class="explain"
        aria-pressed=${swap ? swap.pressed : nothing}
        @click=${swap?.tap ?? (() => explain(stat))}
      >
        <span class="label">${stat.label}${controls.mark?.(stat)}</span>
        <span class="figures">
          ${figures(stat, controls)}
          ${when(!controls.playing, () => html`${oldDice(stat)}${dice(stat.dice, 6, stat.rest)}`)}
        </span>
        ${when(aside, () => html`<span class="aside">${aside}</span>`)}
      </button>
      ${controls.after?.(stat)}
      ${when(
        remark,
        () => html`<span class="remark ${stat.condition ? "condition" : ""}">${remark}</span>`,
      )}
    </li>
  `;
}

/** @param {Section} section @param {Controls} controls */
function pair({ stats }, controls) {
  const half = (/** @type {Stat} */ stat) => html`
    <button class="explain" @click=${() => explain(stat)}>
      <span class="unseen">${stat.label}</span>
      <span class="figures">
        ${number(stat, controls)}${oldDice(stat)}${dice(stat.dice, 4, stat.rest)}
      </span>
    </button>
  `;
  return html`
    <li class="stat">
      ${half(stats[0])}
      <span class="number" aria-hidden="true">/</span>
      ${half(stats[1])}${controls.after?.(stats[0])}
    </li>
  `;
}

/** @param {Section} section */
const left = ({ left }) =>
  left ? html`<span class="left ${left.some ? "some" : ""}">${left.text}</span>` : nothing;

/** @param {Section} section @param {Controls} controls */
const styleOf = ({ style, stats }, { playing }) =>
  playing && style !== "facts" && stats.some(({ checkable }) => checkable) ? "rows" : style;

/** @param {Section} section @param {Controls} controls */
export const statSection = (section, controls = {}) => html`
  <section class="block">
    <div class="heading">
      <h2>${section.title}</h2>
      ${when(!controls.playing, () => left(section))}${controls.heading?.(section)}
    </div>
    <ul class="stats ${styleOf(section, controls)}">
      ${section.style === "pair" ? pair(section, controls) : section.stats.map((stat) => tile(stat, controls))}
    </ul>
  </section>
`;
