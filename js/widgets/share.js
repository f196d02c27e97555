// Sharing a link, by the phone's share sheet, the clipboard or a QR code.
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";
import { base, copy } from "../commands/files.js";
import { handOver } from "../session/desk.js";
import { redraw, showDialog } from "../state/state.js";
import { fieldOf, icon, nameOf, when } from "./parts.js";

const QR_CAPACITY = 2953;
const CHAT_MESSAGE = 2000;

/** @param {string} url */
export function qr(url) {
  if (url.length > QR_CAPACITY)
    return html`<p class="note">This link is too long for a QR code.</p>`;
  const { data, size } = encode(url, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`
    <svg
      class="qr"
      viewBox="0 0 ${size} ${size}"
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${squares.join("")} fill="#000" />
    </svg>
  `;
}

/**
 * The shortest link to it as it stands.
 * @param {View} view
 */
export const shortLink = (view) => (view.kind === "character" && view.shares[0]?.link) || view.link;

/** @param {string} url @param {string} title */
async function shareSheet(url, title) {
  try {
    // A chat app may put the title in the message, where @everyone would call everyone.
    await navigator.share({ title: title.replaceAll("@", "@\u200b"), url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(url);
  }
}

/** @param {Doc} doc */
export async function share(doc) {
  await handOver(doc);
  let chosen = 0;
  const choose = (/** @type {number} */ at) => {
    chosen = at;
    redraw();
  };
  function body() {
    const { view } = doc;
    const shares = view.kind === "character" ? view.shares : [];
    const url = base() + (shares[chosen]?.link ?? view.link);
    return html`
      ${when(
        shares.length,
        () => html`
          <fieldset class="field">
            <legend class="unseen">What to share</legend>
            <span class="chips">
              ${shares.map(
                ({ label }, at) => html`
                  <label>
                    <input
                      type="radio"
                      name="share"
                      .checked=${at === chosen}
                      @change=${() => choose(at)}
                    />
                    <span>${label}</span>
                  </label>
                `,
              )}
            </span>
          </fieldset>
        `,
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
  showDialog({ title: "Share", body });
}

/** @param {Doc} doc @param {string} [style] */
export const shareButton = (doc, style = "") => html`
  <button class=${style} @click=${() => share(doc)}>${icon("share")} Share</button>
`;
