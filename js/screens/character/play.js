// The sheet in play: die buttons, actions, counters, lines and the log.

import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { summarise } from "../../commands/choices.js";
import { showEarlier } from "../../commands/earlier.js";
import { act, check, loadChances, loadLog, openAction, openOwn } from "../../commands/play.js";
import { notes } from "../../widgets/document.js";
import { checkOptions } from "../../widgets/fields.js";
import { explainOutcome, verdict } from "../../widgets/outcomes.js";
import { icon, numeral, when } from "../../widgets/parts.js";
import { statSection } from "../../widgets/stats.js";

/** @typedef {Doc<CharacterView>} Character */

const MORE_OF_LOG = 100;
const OWN = {
  counter: { title: "Counters", examples: "Wounds, ammunition, money." },
  line: { title: "Your lines", examples: "Skills, gear, attributes." },
};

/** @param {Character} doc @param {Stat} stat */
function dieButton(doc, { id, label, checkable }) {
  const chance = doc.chances.get(id);
  // The second click of a double tap is not a second check.
  const tap = (/** @type {MouseEvent} */ event) => event.detail !== 2 && check(doc, id);
  return when(
    checkable,
    () => html`
      <button
        class="side roll"
        aria-label="Roll ${label}${chance ? `, ${chance}` : ""}"
        @click=${tap}
      >
        ${icon("die")}${when(chance, () => html`<small>${chance}</small>`)}
      </button>
    `,
  );
}

/**
 * @template T
 * @param {Character} doc
 * @param {"line" | "counter"} kind
 * @param {[string, T][]} items
 * @param {(item: [string, T]) => Html} row
 */
function ownList(doc, kind, items, row) {
  const { title, examples } = OWN[kind];
  const add = { id: kind, label: `Add a ${kind}` };
  const list = html`<ul class="stats facts">${repeat(items, ([name]) => name, row)}</ul>`;
  return html`
    <section class="block">
      <div class="heading">
        <h2>${title}</h2>
        <button @click=${() => openAction(doc, add)}>${add.label}</button>
      </div>
      ${items.length ? list : html`<p class="muted">${examples}</p>`}
    </section>
  `;
}

/** @param {Character} doc */
function counters(doc) {
  /** @param {[string, number]} counter */
  const row = ([name, value]) => html`
    <li class="stat">
      <button class="explain" @click=${() => openOwn(doc, "counter", name)}>
        <span class="label">${name}</span>
        <span class="figures">
          <span class="number" data-counter=${name}>${numeral(value)}</span>
        </span>
      </button>
      <button
        class="side"
        aria-label="Lower ${name}"
        @click=${() => act(doc, "count", { name, by: "-1" })}
      >
        −
      </button>
      <button
        class="side"
        aria-label="Raise ${name}"
        @click=${() => act(doc, "count", { name, by: "1" })}
      >
        +
      </button>
    </li>
  `;
  return ownList(doc, "counter", doc.view.play.counters, row);
}

/** @param {Character} doc */
function lines(doc) {
  /** @param {[string, string]} line */
  const row = ([name, text]) => html`
    <li class="stat">
      <button class="explain" @click=${() => openOwn(doc, "line", name, { text })}>
        <span class="label">${name}</span>
        <span class="text">${text}</span>
      </button>
    </li>
  `;
  return ownList(doc, "line", doc.view.play.lines, row);
}

/** @param {LogRow} row */
function logRow(row) {
  const tags = [row.struck && "undone", row.entered && "real dice"].filter(Boolean);
  return html`
    <li class=${row.struck ? "struck" : ""}>
      <button @click=${() => explainOutcome(row)}>
        <span class="count">${row.number}</span>
        <span>
          <b>${row.title}</b>
          ${verdict(row)}
          ${tags.map((tag) => html`<span class="tag">${tag}</span>`)}
          <span class="detail">${row.detail}</span>
        </span>
      </button>
    </li>
  `;
}

/** @param {Character} doc */
function log(doc) {
  const { played, summarised } = doc.view.play;
  const shown = doc.log ?? doc.view.play.log;
  const inLog = played - summarised;
  return html`
    <section class="block">
      <h2>Log</h2>
      ${when(
        !played,
        () => html`
          <p class="muted">
            Tap a die to roll. The first action locks the choices that made this character.
          </p>
        `,
      )}
      ${when(
        shown.length,
        () => html`
          <ol class="log">
            ${repeat(shown, ({ number }) => number, logRow)}
          </ol>
        `,
      )}
      ${
        shown.length < inLog
          ? html`
              <button @click=${() => loadLog(doc, Math.min(inLog, shown.length + MORE_OF_LOG))}>
                Show earlier actions
              </button>
            `
          : when(
              summarised,
              () =>
                html`
                  <p class="muted">Earlier actions, summed up in this copy: ${summarised}.</p>
                  ${when(doc.rev, () => html`<button @click=${() => showEarlier(doc.key)}>Find the earlier log</button>`)}
                `,
            )
      }
    </section>
  `;
}

/** @param {Character} doc */
const fullLog = (doc) => html`
  <div class="note">
    <p>${doc.view.play.full}</p>
    <button @click=${() => summarise(doc)}>Go on from a summary</button>
  </div>
`;

/** @param {Character} doc */
export function play(doc) {
  const { sections, play } = doc.view;
  const ordered = sections.toSorted((a, b) => Number(b.firstInPlay) - Number(a.firstInPlay));
  // What is only looked up comes after the counters, which change all evening.
  const lookedUp = ordered.filter(
    ({ style, firstInPlay }) => !firstInPlay && ["facts", "pair"].includes(style),
  );
  const draw = (/** @type {Section} */ section) => statSection(section, controls);
  const controls = {
    after: (/** @type {Stat} */ stat) => dieButton(doc, stat),
    changed: doc.changed,
    playing: true,
  };
  return html`
    ${when(play.full, () => fullLog(doc))}
    <div class="row actions" role="group" aria-label="Actions">
      ${play.actions.map((action) => html`<button @click=${() => openAction(doc, action)}>${action.label}</button>`)}
    </div>
    ${checkOptions(doc, play.check.questions, () => loadChances(doc))}
    <div class="columns">
      <div>${ordered.filter((section) => !lookedUp.includes(section)).map(draw)}</div>
      <div>${counters(doc)}${lines(doc)}${lookedUp.map(draw)}${log(doc)}${notes(doc)}</div>
    </div>
  `;
}
