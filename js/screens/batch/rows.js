// A batch's rows, as a table to compare them.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { pin, sortNpcs } from "../../commands/npcs.js";
import { show } from "../../commands/screen.js";
import { compare, icon, numeral, scroller, when } from "../../widgets/parts.js";

/** @typedef {Doc<BatchView>} Batch */

const BY_NAME = ":name";

/**
 * Pinned rows come first.
 * @param {Batch} doc
 */
export function sorted({ npcs: { rows, sort, up }, marks, view }) {
  const column = view.columns.findIndex(({ id }) => id === sort);
  const value = (/** @type {Npc} */ npc) => (sort === BY_NAME ? npc.name : npc.values[column]);
  const pinned = (/** @type {Npc} */ npc) => Number(marks[npc.row]?.pinned ?? false);
  /** @param {Npc["values"][0]} a @param {Npc["values"][0]} b */
  const order = (a, b) => (typeof a === "number" ? a - Number(b) : compare(a ?? "", `${b ?? ""}`));
  return rows.toSorted(
    (a, b) => pinned(b) - pinned(a) || order(value(a), value(b)) * (up ? 1 : -1),
  );
}

/** @param {Batch} doc @param {Npc} npc */
const nameButton = (doc, npc) => html`
  <button class="npc" @click=${() => show({ kind: "npc", title: npc.name, doc, npc })}>
    <span class="called">${npc.name}</span>
    ${when(npc.health, () => html`<small class=${npc.hurt ? "problem" : ""}>${npc.health}</small>`)}
  </button>
`;

/**
 * @param {Batch} doc
 * @param {string} label
 * @param {string} column
 */
function header(doc, label, column) {
  const { npcs } = doc;
  const active = npcs.sort === column;
  const sort = () => sortNpcs(doc, column, active ? !npcs.up : column === BY_NAME);
  return html`
    <th scope="col" aria-sort=${active ? (npcs.up ? "ascending" : "descending") : nothing}>
      <button @click=${sort}>
        <span>${label}</span>
        <i aria-hidden="true">${active ? (npcs.up ? "↑" : "↓") : ""}</i>
      </button>
    </th>
  `;
}

/** @param {Batch} doc @param {Npc[]} shown */
export function grid(doc, shown) {
  /** @param {Npc} npc */
  function row(npc) {
    const pinned = doc.marks[npc.row]?.pinned ?? false;
    return html`
      <tr class=${npc.down ? "down" : ""}>
        <th scope="row">
          <span class="who">
            <button
              class="pin"
              aria-label="Pin ${npc.name}"
              aria-pressed=${pinned}
              @click=${() => pin(doc, npc.row, !pinned)}
            >
              ${icon("pin")}
            </button>
            ${nameButton(doc, npc)}
          </span>
        </th>
        ${npc.values.map((value) => html`<td>${numeral(value)}</td>`)}
      </tr>
    `;
  }
  return scroller(
    "NPCs",
    html`
      <table class="grid npcs">
        <thead>
          <tr>
            ${header(doc, "Name", BY_NAME)}${doc.view.columns.map(({ label, id }) => header(doc, label, id))}
          </tr>
        </thead>
        <tbody>${repeat(shown, (npc) => npc.row, row)}</tbody>
      </table>
    `,
  );
}
