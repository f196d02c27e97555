// Sharing a link, by the phone's share sheet, the clipboard or a QR code.
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { copy } from "../../commands/files.js";
import { chooseShare, shareSheet } from "../../commands/sharing.js";
import { base } from "../../platform/files.js";
import { nameOf } from "../../state/cards.js";
import { fieldOf, icon, when } from "../../widgets/parts.js";
import { qr } from "../../widgets/qr.js";

const CHAT_MESSAGE = 2000;

/** @param {DialogOf<"share">} dialog */
export function share(dialog) {
  const { view } = dialog.doc;
  const shares = view.kind === "character" ? view.shares : [];
  const url = base() + (shares[dialog.chosen]?.link ?? view.link);
  /** @param {Share} share @param {number} at */
  const choice = ({ label }, at) => html`
    <label>
      <input type="radio" name="share" .checked=${at === dialog.chosen} @change=${() => chooseShare(dialog, at)} />
      <span>${label}</span>
    </label>
  `;
  return html`
    ${when(
      shares.length,
      () => html`
        <fieldset class="field">
          <legend class="unseen">What to share</legend>
          <span class="chips">${shares.map(choice)}</span>
        </fieldset>
      `,
    )}
    ${when(
      view.kind === "table" && view.draft,
      () =>
        html`<p class="note warning">This is a draft. Nobody can roll from its link until it is mended.</p>`,
    )}
    ${guard([url], () => qr(url))}
    <input
      class="link"
      type="text"
      readonly
      aria-label="Link"
      .value=${url}
      @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}
    />
    ${when(
      url.length > CHAT_MESSAGE,
      () => html`<p class="muted">Some chat apps cut a link as long as this one.</p>`,
    )}
    <div class="row">
      <button class=${"share" in navigator ? "" : "primary"} @click=${() => copy(url)}>
        Copy link
      </button>
      ${when(
        "share" in navigator,
        () => html`
          <button class="primary" @click=${() => shareSheet(url, nameOf(view.card))}>
            ${icon("share")} Send
          </button>
        `,
      )}
    </div>
  `;
}
