// Telling users what could cost them a character, and what to do about it.
import { html } from "lit-html";
import { base, copy } from "../commands/files.js";
import { backUp } from "../commands/keeping.js";
import { inChatApp, installed, onWebKit } from "../platform/browser.js";
import * as local from "../platform/local.js";
import { keep } from "../session/desk.js";
import { showDialog } from "../state/state.js";
import * as drafts from "../storage/drafts.js";
import { icon, when } from "./parts.js";
import { share } from "./share.js";

/** @param {Doc} doc */
function copyLink(doc) {
  drafts.handOver(doc.key);
  return copy(base() + doc.view.link);
}

/** @param {Doc} doc */
export const unsaved = (doc) =>
  doc.unsaved
    ? html`
        <div class="note warning" role="alert">
          <p>
            <b>Not saved.</b>
            ${doc.unsaved} A backup holds it
            all${doc.view.link ? ", and its link everything but your notes" : ""}.
          </p>
          <div class="row">
            <button @click=${backUp}>Back up</button>
            ${when(doc.view.link, () => html`<button @click=${() => copyLink(doc)}>Copy its link</button>`)}
            <button @click=${() => keep(doc)}>Try again</button>
          </div>
        </div>
      `
    : when(
        doc.gone,
        () => html`
          <div class="note warning" role="alert">
            <p><b>Not saved.</b> This was deleted in another tab.</p>
            <button @click=${() => keep(doc)}>Bring it back</button>
          </div>
        `,
      );

const leavingSteps = () => html`
  <p>
    This is a chat app's own browser, which cannot install Rollsheet. Choose Open in browser from its
    menu, or paste a link into Safari, Chrome or Firefox.
  </p>
  <p>What is saved here does not go with you. Take each link, or a backup.</p>
`;

export const installSteps = () =>
  inChatApp
    ? leavingSteps()
    : html`
  <p>
    On an iPhone or iPad, open Rollsheet in Safari, tap Share, then Add to Home Screen. Elsewhere,
    choose Install in the browser's menu.
  </p>
  <p>
    An installed app may start with an empty library. Back up here first, then restore the file
    there.
  </p>
`;

/** @param {Doc} doc */
const waysToKeep = (doc) => html`
  <p>
    ${inChatApp ? "A chat app's browser may forget what is saved in it." : "Safari erases what a site has saved after a week without a visit."}
    Any one of these keeps your work safe.
  </p>
  <div class="menu">
    ${when(
      doc.view.link,
      () => html`<button @click=${() => share(doc)}>Send myself the link</button>`,
    )}
    <button @click=${backUp}>Back up</button>
  </div>
  <h3>${inChatApp ? "Or move to your usual browser" : "Or install Rollsheet"}</h3>
  ${installSteps()}
`;

/**
 * Offered until it is answered once, and only where the browser is known to erase sites' data.
 * @param {Doc} doc
 */
export function safekeeping(doc) {
  const due = (inChatApp || onWebKit) && doc.rev > 0 && !installed() && !local.read("warned");
  const answered = (/** @type {Dialog | null} */ dialog) => {
    local.write("warned", true);
    showDialog(dialog);
  };
  const dialog = { title: "Keep it safe", body: () => waysToKeep(doc) };
  return when(
    due,
    () => html`
      <div class="toast">
        <p>This browser may erase it.</p>
        <button @click=${() => answered(dialog)}>Keep it safe</button>
        <button aria-label="No thanks" @click=${() => answered(null)}>${icon("close")}</button>
      </div>
    `,
  );
}
