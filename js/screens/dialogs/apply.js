// What a table's rules would change in a character.
import { html } from "lit-html";
import { bullets, when } from "../../widgets/parts.js";

/** @param {Dialogs["apply"]} dialog */
export const applyPreview = ({ result: { changes, frozen }, apply }) => html`
  <h3>What will change</h3>
  ${changes.length ? bullets(changes) : html`<p>No setting and no value.</p>`}
  ${when(
    frozen.length,
    () => html`
      <h3>What can no longer change</h3>
      ${bullets(frozen)}
    `,
  )}
  <div class="row"><button class="primary" @click=${apply}>Apply</button></div>
`;
