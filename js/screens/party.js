// The players' characters side by side.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { editWithUndo, formOf } from "../commands/choices.js";
import { addToParty, checkAgainst } from "../commands/tables.js";
import { openRecord } from "../session/router.js";
import { update } from "../state/state.js";
import { frame, notes } from "../widgets/document.js";
import {
  accent,
  fieldOf,
  folded,
  icon,
  nameOf,
  numeral,
  problem,
  scroller,
  when,
} from "../widgets/parts.js";
import { lastChanged, savedEntries } from "../widgets/saved.js";
import { linkForm } from "./open.js";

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

/** @param {Party} doc */
function members(doc) {
  const { members, rows } = doc.view;
  return html`
    <ul class="cards">
      ${members.map((member, at) => {
        const { name } = member;
        const headline = rows.filter((row) => row.headline && row.values[at] !== null);
        const remove = () =>
          editWithUndo(doc, { op: "change-party", drop: member.mark }, `${name} left the party.`);
        return html`
          <li .style=${accent(member.system)}>
            <button class="card" @click=${() => openRecord(member.record)}>
              <b><bdi>${name}</bdi></b>
              ${when(member.seat, () => html`<span class="game-name">Seat ${member.seat}</span>`)}
              <span class="line">
                ${headline.map(({ label, values }) => `${label} ${values[at]}`).join(" · ")}
              </span>
              ${member.conditions.map((condition) => html`<span class="line condition">${condition}</span>`)}
              ${when(
                member.marks.length,
                () => html`
                  <span class="line">
                    ${member.marks.map((mark) => html`<span class="tag flag">${mark}</span>`)}
                  </span>
                `,
              )}
            </button>
            <button class="quiet" aria-label="Remove ${name}" data-once @click=${remove}>
              ${icon("close")}
            </button>
          </li>
        `;
      })}
    </ul>
  `;
}

/** @param {Party} doc @param {PartyView["doubts"][number]} doubt */
function doubt(doc, { names, marks, differences }) {
  const [first, second] = names;
  const apart = () =>
    editWithUndo(doc, { op: "change-party", apart: marks[1] }, "Each has a row of their own.");
  /** @param {string} name @param {number} at */
  const only = (name, at) => {
    const drop = () =>
      editWithUndo(
        doc,
        { op: "change-party", drop: marks[1 - at] },
        `${names[1 - at]} left the party.`,
      );
    return html`<button @click=${drop}><span>Keep only <bdi>${name}</bdi></span></button>`;
  };
  return html`
    <section class="note">
      <p>
        <b>Are <bdi>${first}</bdi> and <bdi>${second}</bdi> one character, or two?</b>
        They started as one, but neither follows on from the other. Both stay until you say.
      </p>
      ${folded(`From ${first} to ${second}`, differences)}
      <div class="row choices">
        <button class="primary" @click=${apart}>Two characters</button>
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
        <button @click=${() => update(doc, { offer: null })}>Keep these rules</button>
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
    subtitle: "A player's newer link updates their character here.",
    notices: [],
    body: html`
      ${doc.view.doubts.map((each) => doubt(doc, each))}${otherRules(doc)}
      <div class="columns even">
        <div>
          ${when(doc.view.members.length, () => members(doc))}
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
    bar: nothing,
  });
