// Telling users what could cost them a character, and what to do about it.

import { html } from "lit-html";
import { answerWarning, backUp, needsWarning } from "../commands/keeping.js";
import { copyLink, share } from "../commands/sharing.js";
import { inChatApp } from "../platform/browser.js";
import { keep } from "../session/desk.js";
import { icon, when } from "./parts.js";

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

/** @param {Dialogs["safety"]} dialog */
export const waysToKeep = ({ doc }) => html`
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

/** @param {Doc} doc */
export const safekeeping = (doc) =>
  when(
    needsWarning(doc),
    () => html`
      <div class="toast">
        <p>This browser may erase it.</p>
        <button @click=${() => answerWarning({ kind: "safety", title: "Keep it safe", doc })}>Keep it safe</button>
        <button aria-label="No thanks" @click=${() => answerWarning(null)}>${icon("close")}</button>
      </div>
    `,
  );
