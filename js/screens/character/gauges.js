// What play uses up: those with a maximum, pinned in view, and the other counters.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { explain } from "../../commands/odds.js";
import { act } from "../../commands/play.js";
import { addCounter, openCounter } from "../../commands/writing.js";
import { statsOf } from "../../state/stats.js";
import { icon, numeral, when } from "../../widgets/parts.js";

/** @typedef {Doc<CharacterView>} Character */

/**
 * @param {{label: string, value: number, maximum: number | null, condition: string}} reading
 * @param {Html} figures
 * @param {() => unknown} open
 */
function gauge({ label, value, maximum, condition }, figures, open) {
  const share = maximum && maximum > 0 ? Math.max(0, Math.min(1, value / maximum)) : 0;
  return html`
    <button class="gauge" .style=${`--share: ${share}`} @click=${open}>
      <span class="label">${label}</span>
      <span class="figures">${figures}</span>
      ${when(condition, () => html`<span class="condition">${condition}</span>`)}
    </button>
  `;
}

/** @param {Character} doc @param {Counter} counter */
function counterGauge(doc, counter) {
  const { name, value, maximum, stat } = counter;
  const figures = html`
    <span class="number" data-counter=${name}>${numeral(value)}</span>
    <span class="small">
      of <span data-stat=${stat || nothing} data-value=${stat ? maximum : nothing}>${numeral(maximum)}</span>
    </span>
  `;
  return gauge({ ...counter, label: name }, figures, () => openCounter(doc, counter));
}

/** @param {Stat} stat */
function statGauge(stat) {
  const figures = html`
    <span class="number" data-stat=${stat.id} data-value=${stat.value}>${numeral(stat.value)}</span>
    <span class="small">of ${numeral(stat.maximum)}</span>
  `;
  return gauge({ ...stat, value: Number(stat.value) }, figures, () => explain(stat));
}

/** @param {Character} doc */
export function gauges(doc) {
  const all = [
    ...doc.view.play.counters
      .filter(({ maximum }) => maximum !== null)
      .map((each) => counterGauge(doc, each)),
    ...statsOf(doc.view)
      .filter(({ maximum }) => maximum !== null)
      .map(statGauge),
  ];
  return when(all.length, () => html`<div class="gauges">${all}</div>`);
}

/**
 * The sections without the stats that `gauges` draws.
 * @param {CharacterView} view
 */
export function unpinned({ sections, play }) {
  const behind = new Set(play.counters.map(({ stat }) => stat));
  const loose = (/** @type {Stat} */ { id, maximum }) => maximum === null && !behind.has(id);
  return sections
    .map((section) => ({ ...section, stats: section.stats.filter(loose) }))
    .filter(({ stats }) => stats.length);
}

/** @param {Character} doc @param {boolean} playing On the sheet, those with a maximum are here too. */
export function counters(doc, playing) {
  const own = doc.view.play.counters.filter(({ maximum, stat }) =>
    playing ? maximum === null : !stat,
  );
  /** @param {string} name @param {string} verb @param {string} by @param {string} sign */
  const step = (name, verb, by, sign) => html`
    <button class="side" aria-label="${verb} ${name}" @click=${() => act(doc, "count", { name, by })}>${sign}</button>
  `;
  /** @param {Counter} counter */
  function row(counter) {
    const { name, value, maximum, condition } = counter;
    return html`
      <li class="stat">
        <button class="explain" @click=${() => openCounter(doc, counter)}>
          <span class="label">${name}</span>
          <span class="figures">
            ${when(maximum !== null, () => html`<span class="small">of ${numeral(maximum)}</span>`)}
            <span class="number" data-counter=${name}>${numeral(value)}</span>
          </span>
        </button>
        ${when(playing, () => html`${step(name, "Lower", "-1", "−")}${step(name, "Raise", "1", "+")}`)}
        ${when(condition, () => html`<span class="remark problem">${condition}</span>`)}
      </li>
    `;
  }
  return html`
    <section class="block">
      <div class="heading">
        <h2>Counters</h2>
        <button class="quiet" aria-label="Add a counter" @click=${() => addCounter(doc)}>${icon("plus")} Add</button>
      </div>
      ${when(own.length, () => html`<ul class="stats facts counters">${repeat(own, ({ name }) => name, row)}</ul>`)}
    </section>
  `;
}
