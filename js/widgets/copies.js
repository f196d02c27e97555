// What something open is to its saved copy, and the choices that this leaves.

import { html, nothing } from "lit-html";
import { choose, makeMine } from "../commands/copies.js";
import { nameOf } from "../state/cards.js";
import { folded, when } from "./parts.js";
import { lastChanged } from "./saved.js";

/** @param {Dialogs["copies"]} asked */
export const whichCopy = ({
  copies: { entry, what, remark, differences, choices },
  chosen,
}) => html`
  <p>
    <b>This is ${what} your saved <bdi>${nameOf(entry.card)}.</bdi></b>
    ${remark} Nothing has been changed.
    ${when(lastChanged(entry), () => html`Your copy: ${lastChanged(entry)}.`)}
  </p>
  ${folded("From your copy to this one", differences)}
  <div class="row choices">
    ${choices.map(
      ([choice, label], at) =>
        html`<button class=${at ? "" : "primary"} @click=${() => chosen(choice)}>${label}</button>`,
    )}
  </div>
`;

/** @param {Doc} doc */
export const copies = (doc) =>
  doc.copies
    ? html`
        <section class="note" aria-label="Your saved copy">
          ${whichCopy({ copies: doc.copies, chosen: (choice) => choose(doc, choice) })}
        </section>
      `
    : nothing;

/**
 * Otherwise it stays the character that was sent, and its links update the sender's copy.
 * @param {Doc<CharacterView>} doc
 */
export const ownership = (doc) =>
  when(
    doc.fromLink && !doc.rev && !doc.pending.length && !doc.copies?.updates,
    () => html`
      <div class="aside-row">
        <span>${doc.copies ? "Start anew from it?" : "Someone else's character?"}</span>
        <button class="quiet" @click=${() => makeMine(doc)}>Make this mine</button>
      </div>
    `,
  );
