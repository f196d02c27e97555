// The screen of a batch of NPCs.

import { html } from "lit-html";
import { formOf } from "../../commands/forms.js";
import { startFrom } from "../../commands/muster.js";
import { heal, loadNpcs, nextBatch, stopLoading, useKit } from "../../commands/npcs.js";
import { showMore } from "../../commands/screen.js";
import { nameOf, ofOneGame } from "../../state/cards.js";
import { frame, notes, shareButton } from "../../widgets/document.js";
import { field, fields, question } from "../../widgets/fields.js";
import { when } from "../../widgets/parts.js";
import { rulesFold } from "../../widgets/rules-fold.js";
import { savedEntries } from "../../widgets/saved.js";
import { grid, sorted } from "./rows.js";

/** @typedef {Doc<BatchView>} Batch */

const KITS_OFFERED = 6;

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
function kit(doc) {
  const { card, kit, kitLine } = doc.view;
  const others = savedEntries((each) => each.key !== doc.key && ofOneGame(each.card, card));
  const kits = new Map(others.reverse().map(({ card }) => [JSON.stringify(card.kit), card]));
  kits.delete(JSON.stringify(card.kit));
  const offered = [...kits.values()]
    .filter(({ kit }) => kit)
    .slice(-KITS_OFFERED)
    .reverse();
  return html`
    <details class="fold">
      <summary>
        <b>Kit</b>
        <span>${kitLine || "Skills, gear and counters for all"}</span>
      </summary>
      <div class="stack">
        ${fields(kit, (each) => field(each, formOf(doc)))}
        ${when(
          offered.length,
          () => html`
            <ul class="cards" aria-label="Kits to use again">
              ${offered.map(
                (other) => html`
                  <li>
                    <button class="card" @click=${() => useKit(doc, other)}>
                      <span>Use the kit of <bdi>${nameOf(other)}</bdi></span>
                      <span class="line">${Object.values(other.kit ?? {})
                        .flatMap((text) => text.split("\n"))
                        .filter(Boolean)
                        .join(" · ")}</span>
                    </button>
                  </li>
                `,
              )}
            </ul>
          `,
        )}
      </div>
    </details>
  `;
}

/** @param {Batch} doc */
export function batch(doc) {
  const { npcs, view } = doc;
  return frame(doc, {
    form: formOf(doc, "own"),
    body: html`
      ${options(doc)}${kit(doc)}
      ${when(
        view.hurt,
        () => html`
          <p class="aside-row">
            ${view.hurt} ${view.hurt > 1 ? "are" : "is"} hurt.
            <button class="quiet" @click=${() => heal(doc)}>Heal them all</button>
          </p>
        `,
      )}
      ${grid(doc, sorted(doc).slice(0, npcs.shown))}
      ${when(npcs.rows.length > npcs.shown, () => html`<button @click=${() => showMore(npcs)}>Show more</button>`)}
      ${notes(doc)}
    `,
    bar: html`
      ${progress(doc)}
      <div class="row tight thirds">
        ${shareButton(doc)}
        <button @click=${() => nextBatch(doc)}>Roll a new batch</button>
        <button class="primary" @click=${() => startFrom(doc)}>Start a fight</button>
      </div>
    `,
  });
}
