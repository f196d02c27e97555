// The players' characters side by side.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { editWithUndo, formOf } from "../commands/choices.js";
import { addToParty, checkAgainst } from "../commands/tables.js";
import { openRecord } from "../router.js";
import { frame, notes } from "./document.js";
import { savedEntries } from "./home.js";
import { linkForm } from "./open.js";
import { accent, fieldOf, icon, nameOf, numeral, problem, scroller, when } from "./parts.js";

/** @typedef {Doc<PartyView>} Party */

/** @param {PartyView["members"][number]} member @param {number} at */
const called = ({ name, seat }, at) => name || seat || `Character ${at + 1}`;

/** @param {PartyView} view */
export const sideBySide = ({ members, rows }) => html`
  <table class="grid">
    <thead>
      <tr>
        <th scope="col">Stat</th>
        ${members.map((member, at) => html`<th scope="col"><bdi>${called(member, at)}</bdi></th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ({ label, headline, values }) => html`
          <tr class=${headline ? "headline" : ""}>
            <th scope="row">${label}</th>
            ${values.map((value) => html`<td>${value === null ? "–" : numeral(value)}</td>`)}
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
        const name = called(member, at);
        const headline = rows.filter((row) => row.headline && row.values[at] !== null);
        const remove = () =>
          editWithUndo(doc, { op: "change-party", remove: at }, `${name} left the party.`);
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
            <button class="quiet" aria-label="Remove ${name}" @click=${remove}>
              ${icon("close")}
            </button>
          </li>
        `;
      })}
    </ul>
  `;
}

/** @param {Party} doc */
function tableChoice(doc) {
  const { table } = doc.view;
  const saved = savedEntries(({ card }) => card.kind === "table" && card.id !== table?.id);
  const tables = [
    { name: "No table", record: null },
    ...(table ? [{ name: table.name || "Unnamed table", record: table.record }] : []),
    ...saved.map(({ card, record }) => ({ name: nameOf(card), record })),
  ];
  const change = (/** @type {Event} */ event) =>
    checkAgainst(doc, tables[Number(fieldOf(event).value)].record);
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
