// The one dialog element, and each kind's contents.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { show } from "../../commands/screen.js";
import { state } from "../../state/state.js";
import { whichCopy } from "../../widgets/copies.js";
import { camera, linkForm } from "../../widgets/links.js";
import { outcome, outcomes } from "../../widgets/outcomes.js";
import { toastBar } from "../../widgets/page.js";
import { icon, listing, problem, when } from "../../widgets/parts.js";
import { waysToKeep } from "../../widgets/safety.js";
import { actionForm } from "./action.js";
import { applyPreview } from "./apply.js";
import { combatant } from "./combatant.js";
import { copyInForm } from "./copy-in.js";
import { deletedEntries, earlierVersions } from "./earlier.js";
import { buttonMenu, docMenu, entryMenu, npcMenu } from "./menus.js";
import { odds } from "./odds.js";
import { numberPad } from "./pad.js";
import { share } from "./share.js";
import { explanation } from "./stat.js";

/** @type {{[K in keyof Dialogs]: (dialog: Dialog<K>) => Html}} */
const BODIES = {
  stat: explanation,
  outcome,
  outcomes,
  odds,
  action: actionForm,
  rules: ({ rules }) => listing(rules, "The rules"),
  choose: buttonMenu,
  copyIn: copyInForm,
  pad: numberPad,
  camera,
  copies: whichCopy,
  earlier: earlierVersions,
  deleted: deletedEntries,
  apply: applyPreview,
  share,
  safety: waysToKeep,
  more: docMenu,
  entry: entryMenu,
  npc: npcMenu,
  combatant,
  links: ({ doc, use }) =>
    html`${linkForm("Paste the players' links", "Update", use)}${problem(doc.problems.links)}`,
};

/** @template {keyof Dialogs} K @param {Dialog<K>} dialog */
const body = (dialog) => BODIES[dialog.kind](dialog);

export function dialog() {
  const close = () => show(null);
  const onBackdrop = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && close();
  // The event comes late, by when another dialog may have opened.
  const closed = (/** @type {Event} */ event) =>
    !(/** @type {HTMLDialogElement} */ (event.target).open) && close();
  return html`
    <dialog aria-labelledby="dialog-title" @close=${closed} @click=${onBackdrop}>
      ${when(
        state.dialog,
        () => html`
          <div class="sheet">
            <div class="heading">
              <h2 id="dialog-title" tabindex="-1"><bdi>${state.dialog?.title}</bdi></h2>
              <button class="quiet" aria-label="Close" @click=${close}>${icon("close")}</button>
            </div>
            ${keyed(state.dialog, state.dialog && body(state.dialog))}${toastBar()}
          </div>
        `,
      )}
    </dialog>
  `;
}
