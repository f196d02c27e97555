// The menus of whatever is open, of a saved entry, and of an NPC.
import { html } from "lit-html";
import { showEarlier } from "../../commands/earlier.js";
import { copyAs, downloadAs, downloadEntry, duplicate, remove } from "../../commands/keeping.js";
import { heal, keepNpc, openNpc, renameNpc, reroll } from "../../commands/npcs.js";
import { printOut } from "../../commands/printing.js";
import { show } from "../../commands/screen.js";
import { nameOf } from "../../state/cards.js";
import { moment, when } from "../../widgets/parts.js";
import { readTheRules } from "../../widgets/rules-fold.js";
import { paperAsPage } from "../paper.js";

/** @param {Dialogs["choose"]} dialog */
export function buttonMenu({ buttons }) {
  /** @param {Button} button */
  const choose = ({ run }) => {
    show(null);
    return run();
  };
  return html`
    <div class="menu">${buttons.map((each) => html`<button @click=${() => choose(each)}>${each.label}</button>`)}</div>
  `;
}

/** @param {Dialogs["more"]} dialog */
export function docMenu({ doc }) {
  const { kind, card, record } = doc.view;
  return html`
    <div class="menu">
      ${when(card.system && kind !== "table", () => html`<button @click=${() => copyAs(doc, "block")}>Copy a stat block</button>`)}
      ${when(
        kind !== "table" && kind !== "party",
        () => html`
          <button @click=${() => copyAs(doc, "text")}>Copy as text</button>
          <button @click=${() => copyAs(doc, "markdown")}>Copy as Markdown</button>
          <button @click=${() => downloadAs(doc, "json")}>Download JSON</button>
          <button @click=${() => downloadAs(doc, "csv")}>Download CSV</button>
        `,
      )}
      <button @click=${() => printOut(doc, paperAsPage)}>Print</button>
      <button @click=${() => duplicate({ ...doc, record })}>Duplicate</button>
      ${when(card.system, () => readTheRules(doc.view))}
      ${when(
        doc.rev,
        () => html`
          <button @click=${() => showEarlier(doc.key)}>Earlier versions</button>
          <button @click=${() => remove(doc.key, nameOf(card))}>Delete</button>
        `,
      )}
    </div>
  `;
}

/** @param {Dialogs["entry"]} dialog */
export const entryMenu = ({ entry }) => html`
  <p class="muted">Changed ${moment(entry.updated)}</p>
  <div class="menu">
    <button @click=${() => duplicate(entry)}>Duplicate</button>
    <button @click=${() => downloadEntry(entry)}>Download</button>
    <button @click=${() => showEarlier(entry.key)}>Earlier versions</button>
    <button @click=${() => remove(entry.key, nameOf(entry.card))}>Delete</button>
  </div>
  ${when(entry.notes, () => html`<p class="muted">A download leaves out your private notes. A backup has them.</p>`)}
`;

/** @param {Dialogs["npc"]} dialog */
export const npcMenu = ({ doc, npc }) => html`
  <div class="menu">
    <button @click=${() => openNpc(doc, npc)}>Open the sheet</button>
    <button @click=${() => keepNpc(doc, npc)}>Keep as a character</button>
    <button @click=${() => renameNpc(doc, npc)}>Rename</button>
    ${when(npc.hurt, () => html`<button @click=${() => heal(doc, npc)}>Heal</button>`)}
    ${
      doc.marks[npc.row]?.pinned
        ? html`<p class="muted">Unpin to re-roll.</p>`
        : html`<button @click=${() => reroll(doc, npc)}>Re-roll</button>`
    }
  </div>
`;
