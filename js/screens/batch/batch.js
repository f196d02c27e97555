// The screen of a batch of NPCs.

import { html } from "lit-html";
import { formOf } from "../../commands/forms.js";
import { loadNpcs, nextBatch, stopLoading } from "../../commands/npcs.js";
import { showMore } from "../../commands/screen.js";
import { frame, notes, shareButton, tabs } from "../../widgets/document.js";
import { field, fields, question } from "../../widgets/fields.js";
import { latest } from "../../widgets/outcomes.js";
import { icon, when } from "../../widgets/parts.js";
import { rulesFold } from "../../widgets/rules-fold.js";
import { fight, grid, sorted } from "./rows.js";

/** @typedef {Doc<BatchView>} Batch */

/** @param {Batch} doc */
function progress(doc) {
  const { npcs, view } = doc;
  const count = `${npcs.rows.length.toLocaleString("en")} of ${view.size.toLocaleString("en")}`;
  return when(
    npcs.rows.length < view.size,
    () => html`
      <div class="row rolling">
        <span>
          ${npcs.loading ? "Rolling" : "Stopped at"} ${count}
          <progress aria-label="Rolling NPCs" max=${view.size} value=${npcs.rows.length}></progress>
        </span>
        <button @click=${() => (npcs.loading ? stopLoading(doc) : loadNpcs(doc))}>
          ${npcs.loading ? "Cancel" : "Go on"}
        </button>
      </div>
    `,
  );
}

/** @param {Batch} doc */
function options(doc) {
  const { view } = doc;
  const size = question({
    id: "size",
    label: "How many",
    kind: "number",
    low: 1,
    high: view.most,
    answer: `${view.size}`,
  });
  const varied = view.questions.filter(({ place }) => place === "about");
  return html`
    ${rulesFold(doc)}
    <details class="fold">
      <summary>
        <b>Who they are</b>
        <span>${view.size.toLocaleString("en")} in all</span>
      </summary>
      <div class="stack">
        ${fields([size, ...varied], (each) => field(each, formOf(doc, each === size ? "own" : "set")))}
      </div>
    </details>
  `;
}

/** @param {Batch} doc */
export function batch(doc) {
  const { npcs } = doc;
  const shown = sorted(doc).slice(0, npcs.shown);
  const fighting = doc.tab === "fight";
  return frame(doc, {
    form: formOf(doc, "own"),
    body: html`
      ${tabs(doc, { "": "NPCs", fight: "Fight" })}
      ${fighting ? fight(doc, shown) : html`${options(doc)}${grid(doc, shown)}`}
      ${when(npcs.rows.length > npcs.shown, () => html`<button @click=${() => showMore(npcs)}>Show more</button>`)}
      ${notes(doc)}
    `,
    bar: html`
      ${progress(doc)}${when(fighting, () => latest(doc.result, doc.result))}
      <div class="row">
        ${shareButton(doc)}${when(
          !fighting,
          () => html`
            <button class="primary" @click=${() => nextBatch(doc)}>
              ${icon("die")} Roll a new batch
            </button>
          `,
        )}
      </div>
    `,
  });
}
