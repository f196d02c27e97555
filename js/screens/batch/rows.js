// A batch's rows: a table to compare them, and a list to run a fight from.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { checkNpc, mark, sortNpcs } from "../../commands/npcs.js";
import { show } from "../../commands/screen.js";
import { checkOptions, question, realDiceSwitch } from "../../widgets/fields.js";
import { compare, icon, numeral, scroller } from "../../widgets/parts.js";

/** @typedef {Doc<BatchView>} Batch */

const BY_ROW = -1;
const BY_NAME = -2;

/**
 * Pinned rows come first.
 * @param {Batch} doc
 */
export function sorted({ npcs: { rows, sort, up }, marks }) {
  const value = (/** @type {Npc} */ npc) => (sort === BY_NAME ? npc.name : npc.values[sort]);
  const pinned = (/** @type {Npc} */ npc) => Number(marks[npc.row]?.pinned ?? false);
  /** @param {Npc["values"][0]} a @param {Npc["values"][0]} b */
  const order = (a, b) => (typeof a === "number" ? a - Number(b) : compare(a ?? "", `${b ?? ""}`));
  return rows.toSorted(
    (a, b) =>
      pinned(b) - pinned(a) || (sort === BY_ROW ? 0 : order(value(a), value(b)) * (up ? 1 : -1)),
  );
}

/** @param {Batch} doc @param {Npc} npc */
const nameButton = (doc, npc) => html`
  <button class="npc" @click=${() => show({ kind: "npc", title: npc.name, doc, npc })}>${npc.name}</button>
`;

/**
 * @param {Batch} doc
 * @param {string} label
 * @param {number} column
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
    const { pinned = false, down } = doc.marks[npc.row] ?? {};
    return html`
      <tr class=${down ? "down" : ""}>
        <th scope="row">
          <span class="who">
            <button
              class="pin"
              aria-label="Pin ${npc.name}"
              aria-pressed=${pinned}
              @click=${() => mark(doc, npc.row, { pinned: !pinned })}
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
            ${header(doc, "Name", BY_NAME)}${doc.view.columns.map(({ label }, at) => header(doc, label, at))}
          </tr>
        </thead>
        <tbody>${repeat(shown, (npc) => npc.row, row)}</tbody>
      </table>
    `,
  );
}

/** @param {Batch} doc @param {Npc[]} shown */
export function fight(doc, shown) {
  const { columns, check } = doc.view;
  const checkable = columns.filter((column) => column.checkable);
  if (!checkable.length) return html`<p class="muted">This game has no stat to roll.</p>`;
  const stat = checkable.find(({ id }) => id === doc.check.stat) ?? checkable[0];
  const options = checkable.map(({ id, label }) => /** @type {[string, string]} */ ([id, label]));
  const pick = question({
    id: "stat",
    label: "Stat to roll",
    kind: "pick",
    answer: stat.id,
    options,
  });
  /** @param {Npc} npc */
  function row(npc) {
    const { wounds = 0, down = false } = doc.marks[npc.row] ?? {};
    const level = numeral(npc.values[columns.indexOf(stat)]);
    const wound = (/** @type {number} */ by) => () =>
      mark(doc, npc.row, { wounds: Math.max(0, wounds + by) });
    return html`
      <li class=${down ? "down" : ""}>
        ${nameButton(doc, npc)}
        <button
          aria-label="Roll ${stat.label} ${level} for ${npc.name}"
          @click=${() => checkNpc(doc, npc, stat.id)}
        >
          ${icon("die")} ${stat.label} ${level}
        </button>
        <span class="stepper">
          <button
            aria-label="One wound less for ${npc.name}"
            aria-disabled=${!wounds}
            @click=${wound(-1)}
          >
            −
          </button>
          <output>${wounds} ${wounds === 1 ? "wound" : "wounds"}</output>
          <button aria-label="Wound ${npc.name}" @click=${wound(1)}>+</button>
        </span>
        <button
          aria-pressed=${down}
          aria-label="Down: ${npc.name}"
          @click=${() => mark(doc, npc.row, { down: !down })}
        >
          Down
        </button>
      </li>
    `;
  }
  return html`
    ${checkOptions(doc, [pick, ...check.questions])}${realDiceSwitch()}
    <ul class="fight">
      ${repeat(shown, (npc) => npc.row, row)}
    </ul>
  `;
}
