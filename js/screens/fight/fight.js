// A fight: its turn order, with Next turn under the thumb.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { act, delay, explain, loadLog, roll } from "../../commands/fight.js";
import { keepWounds, openLinks } from "../../commands/fight-people.js";
import { formOf } from "../../commands/forms.js";
import { copyAs } from "../../commands/keeping.js";
import { muster } from "../../commands/muster.js";
import { chooseTab } from "../../commands/screen.js";
import { frame, notes } from "../../widgets/document.js";
import { latest, logList } from "../../widgets/outcomes.js";
import { icon, when } from "../../widgets/parts.js";
import { musterBar, musterFields } from "./muster.js";
import { combatants, rollButton } from "./rows.js";

/** @typedef {Doc<FightView>} Fight */

const MORE_OF_LOG = 100;

/** @param {Fight} doc */
const tools = (doc) => html`
  <div class="row actions" role="group" aria-label="The whole fight">
    <button aria-label="Add combatants" @click=${() => chooseTab(doc, "join")}>${icon("plus")} Add</button>
    <button aria-label="Reroll initiative" data-once @click=${() => act(doc, "initiative")}>${icon("die")} Reroll</button>
    <button aria-label="Players' links" @click=${() => openLinks(doc)}>Links</button>
    <button aria-label="End the fight" data-once @click=${() => act(doc, "end")}>End</button>
  </div>
`;

/** @param {Fight} doc */
const ending = (doc) => html`
  <section class="note" aria-label="Summary">
    <p class="summary">${doc.view.summary}</p>
    ${when(
      doc.view.batches.length,
      () => html`<button @click=${() => keepWounds(doc)}>Let the NPCs keep their wounds</button>`,
    )}
  </section>
`;

/** @param {Fight} doc */
function log(doc) {
  const rows = doc.logs[1] ?? doc.view.log;
  return html`
    <section class="block">
      <h2>Log</h2>
      ${logList(rows, ({ number }) => explain(doc, number))}
      ${when(
        (rows.at(-1)?.number ?? 0) > 1,
        () =>
          html`<button class="quiet" @click=${() => loadLog(doc, rows.length + MORE_OF_LOG)}>Show earlier actions</button>`,
      )}
    </section>
  `;
}

/** @param {Fight} doc @param {"undo" | "redo"} way @param {string} label @param {boolean} able */
const step = (doc, way, label, able) => html`
  <button class="step" aria-label=${label} aria-disabled=${!able} @click=${() => able && act(doc, way)}>
    ${icon(way)}
  </button>
`;

/** @param {Fight} doc */
function turnLine(doc) {
  const { round, turn, rolls, fighters } = doc.view;
  const name = fighters.find(({ id }) => id === turn)?.name;
  return html`
    <div class="turn">
      <p>
        <small>Round <span data-round=${round}>${round}</span></small>
        <b><bdi>${name ?? "Nobody is standing"}</bdi></b>
      </p>
      ${when(
        turn !== null && rolls.length,
        () =>
          html`${keyed(
            turn,
            html`
              <div class="rollables scroller" role="group" aria-label="Rolls of ${name}">
                ${rolls.map((each) => rollButton(each, () => roll(doc, Number(turn), each)))}
              </div>
            `,
          )}`,
      )}
    </div>
  `;
}

/** @param {Fight} doc */
function bar(doc) {
  const { log, canUndo, canRedo, later, summary } = doc.view;
  const last = log[0]?.number;
  const main = summary
    ? html`<button class="primary" @click=${() => copyAs(doc, "text")}>Copy the summary</button>`
    : html`
        <button aria-disabled=${!later.length} @click=${() => later.length && delay(doc)}>Delay</button>
        <button class="primary" @click=${() => act(doc, "next")}>Next turn</button>
      `;
  return html`
    ${when(!summary, () => html`${latest(log[0], last, [], () => explain(doc, last))}${turnLine(doc)}`)}
    <div class="row">${step(doc, "undo", "Undo", canUndo)}${step(doc, "redo", "Redo", canRedo)}${main}</div>
  `;
}

/** @param {Fight} doc */
export function fight(doc) {
  if (doc.tab) {
    const cancel = html`<button @click=${() => chooseTab(doc, "")}>Cancel</button>`;
    return frame(doc, {
      form: null,
      top: "Fight",
      header: html`<h1 tabindex="-1">Who joins?</h1>`,
      body: musterFields(),
      bar: musterBar("Join the fight", () => muster(doc), cancel),
    });
  }
  return frame(doc, {
    form: formOf(doc, "own"),
    top: "Fight",
    body: html`
      <div class="columns">
        <div>${doc.view.summary ? ending(doc) : tools(doc)}${combatants(doc)}</div>
        <div>${log(doc)}${notes(doc)}</div>
      </div>
    `,
    bar: bar(doc),
  });
}
