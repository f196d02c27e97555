// The menu of whatever is open.
import { html } from "lit-html";
import { showEarlier } from "../commands/earlier.js";
import { copyAs, downloadAs, duplicate, remove } from "../commands/keeping.js";
import { printOut } from "../commands/printing.js";
import { showDialog } from "../state/state.js";
import { icon, nameOf, when } from "./parts.js";

/** @param {Doc} doc */
function menu(doc) {
  const { kind, card, record } = doc.view;
  return html`
    <div class="menu">
      ${when(
        kind === "character" || kind === "batch",
        () => html`
          <button @click=${() => copyAs(doc, "text")}>Copy as text</button>
          <button @click=${() => copyAs(doc, "markdown")}>Copy as Markdown</button>
          <button @click=${() => downloadAs(doc, "json")}>Download JSON</button>
          <button @click=${() => downloadAs(doc, "csv")}>Download CSV</button>
        `,
      )}
      <button @click=${() => printOut(doc)}>Print</button>
      <button @click=${() => duplicate({ ...doc, record })}>Duplicate</button>
      ${when(
        card.system,
        () => html`<a class="button" href="#/rules/${card.system}">Read the rules</a>`,
      )}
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

/** @param {Doc} doc */
export const moreButton = (doc) => html`
  <button
    class="quiet"
    aria-label="More"
    @click=${() => showDialog({ title: nameOf(doc.view.card), body: () => menu(doc) })}
  >
    ${icon("more")}
  </button>
`;
