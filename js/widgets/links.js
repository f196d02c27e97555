// Pasting links, or scanning one.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { scan, typeLinks } from "../commands/bringing.js";
import { state } from "../state/state.js";
import { fieldOf, submitting } from "./parts.js";

/**
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => unknown} use
 */
export const linkForm = (label, verb, use) => html`
  <form class="stack" @submit=${submitting(() => use(state.pasted.text))}>
    <div class="field">
      <label for="links">${label}</label>
      <textarea
        id="links"
        rows="3"
        required
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        .value=${live(state.pasted.text)}
        @input=${(/** @type {Event} */ event) => typeLinks(fieldOf(event).value)}
      ></textarea>
    </div>
    <div class="row">
      <button type="button" @click=${() => scan(use)}>Scan a QR code</button>
      <button class="primary">${verb}</button>
    </div>
  </form>
`;

/** @param {Dialogs["camera"]} dialog */
export const camera = ({ video }) => html`
  ${video}
  <p class="muted">Hold the whole code in view. Nothing leaves this device.</p>
`;
