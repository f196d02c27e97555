// The players' characters side by side.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formOf } from "../commands/forms.js";
import { startFrom } from "../commands/muster.js";
import {
  addToParty,
  checkAgainst,
  declineOffer,
  dropMember,
  tellApart,
} from "../commands/party.js";
import { openRecord } from "../session/router.js";
import { nameOf } from "../state/cards.js";
import { frame, notes } from "../widgets/document.js";
import { linkForm } from "../widgets/links.js";
import {
  accent,
  fieldOf,
  folded,
  icon,
  numeral,
  problem,
  scroller,
  when,
} from "../widgets/parts.js";
import { lastChanged, savedEntries } from "../widgets/saved.js";
import { bestAt } from "./best-at.js";

/** @typedef {Doc<PartyView>} Party */

/** @param {PartyView} view */
export const sideBySide = ({ members, rows }) => html`
  <table class="grid">
    <thead>
      <tr>
        <th scope="col">Stat</th>
        ${members.map(({ name }) => html`<th scope="col"><bdi>${name}</bdi></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ label, headline, values }) => html`
          <tr class=${headline ? "headline" : ""}>
            <th scope="row">${label}</th>
            ${values.map((value) => html`<td>${numeral(value)}</td>`)}
          </tr>
        `,
      )}
    </tbody>
  </table>
`;

/** @param {Party} doc @param {Member} member */
const memberRow = (
  doc,
  { name, mark, hue, seat, line, record, counters, conditions, marks },
) => html`
  <li .style=${accent({ hue })}>
    <button class="card" @click=${() => openRecord(record)}>
      <b><bdi>${name}</bdi></b>
      ${when(seat, () => html`<span class="game-name">Seat ${seat}</span>`)}
      <span class="line">${line}</span>
      ${when(counters, () => html`<span class="line">${counters}</span>`)}
      ${conditions.map((condition) => html`<span class="line condition">${condition}</span>`)}
      ${when(
        marks.length,
        () =>
          html`<span class="line">${marks.map((text) => html`<span class="tag flag">${text}</span>`)}</span>`,
      )}
    </button>
    <button class="quiet" aria-label="Remove ${name}" data-once @click=${() => dropMember(doc, mark, name)}>
      ${icon("close")}
    </button>
  </li>
`;

/** @param {Party} doc @param {Doubt} doubt */
function doubt(doc, { names, marks, differences }) {
  const [first, second] = names;
  /** @param {string} name @param {number} at */
  const only = (name, at) => html`
    <button @click=${() => dropMember(doc, marks[1 - at], names[1 - at])}>
      <span>Keep only <bdi>${name}</bdi></span>
    </button>
  `;
  return html`
    <section class="note">
      <p>
        <b>Are <bdi>${first}</bdi> and <bdi>${second}</bdi> one character, or two?</b>
        They started as one, but neither follows on from the other. Both stay until you say.
      </p>
      ${folded(`From ${first} to ${second}`, differences)}
      <div class="row choices">
        <button class="primary" @click=${() => tellApart(doc, marks[1])}>Two characters</button>
        ${names.map(only)}
      </div>
    </section>
  `;
}

/** @param {Party} doc */
function otherRules(doc) {
  const { offer } = doc;
  if (!offer) return nothing;
  return html`
    <section class="note">
      <p><b>Check the party against the other rules, of <bdi>${offer.name || "an unnamed table"}</bdi>?</b></p>
      ${folded("From the party's rules to those", offer.differences)}
      <div class="row choices">
        <button @click=${() => checkAgainst(doc, offer)}>Use those rules</button>
        <button @click=${() => declineOffer(doc)}>Keep these rules</button>
      </div>
    </section>
  `;
}

/** @param {Party} doc */
function tableChoice(doc) {
  const { table } = doc.view;
  const saved = savedEntries(({ card }) => card.kind === "table" && card.id !== table?.id);
  const tables = [
    { name: "No table", record: null },
    ...(table ? [{ name: table.name || "Unnamed table", record: table.record }] : []),
    ...saved.map((entry) => ({
      ...entry,
      name: [nameOf(entry.card), lastChanged(entry)].filter(Boolean).join(" · "),
    })),
  ];
  const change = (/** @type {Event} */ event) =>
    checkAgainst(doc, tables[Number(fieldOf(event).value)]);
  return html`
    <div class="field">
      <label for="against">Check them against</label>
      <select id="against" @change=${change}>
        ${tables.map(({ name }, at) => html`<option value=${at} .selected=${live(at === (table ? 1 : 0))}>${name}</option>`)}
      </select>
    </div>
  `;
}

/** @param {Party} doc */
export const party = (doc) =>
  frame(doc, {
    form: formOf(doc, "own"),
    body: html`
      ${doc.view.doubts.map((each) => doubt(doc, each))}${otherRules(doc)}
      <div class="columns even">
        <div>
          ${when(doc.view.members.length, () => html`<ul class="cards">${doc.view.members.map((each) => memberRow(doc, each))}</ul>`)}
          ${when(doc.view.members.length, () => bestAt(doc))}
          <section class="block">
            <h2>Add or update</h2>
            ${linkForm("Paste the players' links", "Add", (text) => addToParty(doc, text))}${problem(doc.problems.links)}
            ${tableChoice(doc)}
          </section>
        </div>
        <div>
          ${when(
            doc.view.members.length,
            () => html`
              <section class="block">
                <h2>Side by side</h2>
                ${scroller("The party's stats", sideBySide(doc.view))}
              </section>
            `,
          )}
          ${notes(doc)}
        </div>
      </div>
    `,
    bar: when(
      doc.view.members.length,
      () =>
        html`<div class="row"><button class="primary" @click=${() => startFrom(doc)}>Start a fight</button></div>`,
    ),
  });
