// The numbers of a sheet. Tapping one explains it; whatever else can be done sits beside it.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { showDialog } from "../state/state.js";
import { dice, numeral, rulings, when } from "./parts.js";

/**
 * @typedef {object} Controls
 * @property {(stat: Stat) => Html} [before]
 * @property {(stat: Stat) => Html} [after]
 * @property {(stat: Stat) => Html} [mark] Follows the label.
 * @property {(stat: Stat) => {pressed: boolean, tap: () => unknown} | null} [swap] Replaces explaining.
 * @property {(section: Section) => Html} [heading]
 * @property {Set<string>} [changed]
 * @property {boolean} [playing]
 */

/** @param {Stat} stat */
function explanation(stat) {
  return html`
    <div class="outcome">
      <span class="total">${numeral(stat.value)}</span>
      <span class="words">${stat.aside}</span>
    </div>
    ${when(stat.about, () => html`<p class="muted">${stat.about}</p>`)}
    ${when(stat.dice.length, () => html`<span class="large">${dice(stat.dice)}</span>`)}
    <ol class="working">
      ${stat.steps.map((step) => html`<li>${step}</li>`)}
    </ol>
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
    ${rulings(stat.rulings)}
  `;
}

/** @param {Stat} stat */
const explain = (stat) => showDialog({ title: stat.label, body: () => explanation(stat) });

/** @param {Stat} stat @param {Controls} controls */
const number = ({ id, value }, { changed }) =>
  keyed(
    changed?.has(id) && value,
    html`
      <span class="number ${changed?.has(id) ? "flash" : ""}" data-stat=${id} data-value=${value}>
        ${numeral(value)}
      </span>
    `,
  );

/** @param {Stat} stat */
function small({ start, value, exact }) {
  if (start !== value) return html`<span class="small">was ${numeral(start)}</span>`;
  return when(exact.includes("/"), () => html`<span class="small">${numeral(exact)}</span>`);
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
          ${number(stat, controls)} ${small(stat)}
          ${when(!controls.playing, () => html`${oldDice(stat)}${dice(stat.dice, 6, stat.rest)}`)}
        </span>
        ${when(stat.aside, () => html`<span class="aside">${stat.aside}</span>`)}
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

/** @param {Section} section @param {Controls} controls */
export const statSection = (section, controls = {}) => html`
  <section class="block">
    <div class="heading">
      <h2>${section.title}</h2>
      ${controls.heading?.(section)}
    </div>
    <ul class="stats ${section.style}">
      ${section.style === "pair" ? pair(section, controls) : section.stats.map((stat) => tile(stat, controls))}
    </ul>
  </section>
`;
