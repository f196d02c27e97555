// The log, folded by evening.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { showEarlier } from "../../commands/earlier.js";
import { loadEvenings, loadLog, newEvening } from "../../commands/story.js";
import { logList } from "../../widgets/outcomes.js";
import { icon, when } from "../../widgets/parts.js";

/** @typedef {Doc<CharacterView>} Character */

const MORE_OF_LOG = 100;

/** @param {Character} doc @param {Evening} evening */
const rowsOf = (doc, { first, last }) =>
  doc.logs[first] ?? doc.view.play.log.filter(({ number }) => first <= number && number <= last);

/** @param {Character} doc @param {Evening} evening */
function log(doc, evening) {
  const rows = rowsOf(doc, evening);
  const more = () => loadLog(doc, evening, rows.length + MORE_OF_LOG);
  return html`
    ${logList(rows)}
    ${when(
      rows.length <= evening.last - evening.first,
      () => html`<button class="quiet" @click=${more}>Show earlier actions</button>`,
    )}
  `;
}

/** @type {Intl.DateTimeFormat | undefined} */
let days;

/** @param {string} date */
function day(date) {
  const time = new Date(date);
  days ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeZone: "UTC" });
  return Number.isNaN(time.getTime()) ? date : days.format(time);
}

/** @param {Character} doc @param {Evening} evening @param {number} at */
function folded(doc, evening, at) {
  const { title, date, note, changes, first, last } = evening;
  if (!title) return log(doc, evening);
  const toggled = (/** @type {Event} */ event) =>
    /** @type {HTMLDetailsElement} */ (event.currentTarget).open &&
    first <= last &&
    !rowsOf(doc, evening).length &&
    loadLog(doc, evening, MORE_OF_LOG);
  return html`
    <details class="fold evening" ?open=${!at} @toggle=${toggled}>
      <summary>
        <span class="words">
          <span><b>${title}</b> ${when(date, () => html`<time datetime=${date}>${day(date)}</time>`)}</span>
          ${when(note, () => html`<span class="told">${note}</span>`)}
          ${when(changes.length, () => html`<span class="detail">${changes.map((change) => html`<span>${change}.</span> `)}</span>`)}
        </span>
      </summary>
      ${log(doc, evening)}
    </details>
  `;
}

/** @param {Character} doc */
export function story(doc) {
  const { play } = doc.view;
  const evenings = doc.evenings ?? play.evenings;
  const whole = (evenings.at(-1)?.first ?? 0) <= play.summarised + 1;
  const summed = () => html`
    <p class="muted">Earlier actions, summed up in this copy: ${play.summaryHides}.</p>
    ${when(doc.rev, () => html`<button @click=${() => showEarlier(doc.key)}>Find the earlier log</button>`)}
  `;
  return html`
    <section class="block">
      <div class="heading">
        <h2>The story so far</h2>
        <button class="quiet" @click=${() => newEvening(doc)}>${icon("plus")} ${play.newEvening.label}</button>
      </div>
      ${when(
        !play.begun,
        () => html`<p class="muted">The first roll locks the choices that made this character.</p>`,
      )}
      ${repeat(
        evenings,
        ({ title, first }) => `${title} ${first}`,
        (evening, at) => folded(doc, evening, at),
      )}
      ${whole ? when(play.summaryHides, summed) : html`<button @click=${() => loadEvenings(doc)}>Show earlier evenings</button>`}
    </section>
  `;
}
