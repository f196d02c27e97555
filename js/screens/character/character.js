// A character's screen: the same sheet in two modes.

import { html } from "lit-html";
import { roll } from "../../commands/choices.js";
import { formOf } from "../../commands/forms.js";
import { act, openAction } from "../../commands/play.js";
import { ownership } from "../../widgets/copies.js";
import { frame, shareButton, tabs } from "../../widgets/document.js";
import { latest } from "../../widgets/outcomes.js";
import { icon, when } from "../../widgets/parts.js";
import { creation } from "./creation.js";
import { play } from "./play.js";

/** @param {Doc<CharacterView>} doc */
function playBar(doc) {
  const { latest: last, played, afterRoll, canUndo, canRedo } = doc.view.play;
  /**
   * @param {"undo" | "redo"} action
   * @param {string} label
   * @param {boolean} can
   */
  const button = (action, label, can) => html`
    <button aria-disabled=${!can} @click=${() => can && act(doc, action)}>
      ${icon(action)} ${label}
    </button>
  `;
  const next = afterRoll.map(
    (action) => html`
      <button aria-label="${action.label} on this roll" @click=${() => openAction(doc, action)}>
        ${action.label}
      </button>
    `,
  );
  return html`
    ${latest(last, played, next)}
    <div class="row">
      ${button("undo", "Undo", canUndo)}${button("redo", "Redo", canRedo)}${shareButton(doc)}
    </div>
  `;
}

/** @param {Doc<CharacterView>} doc */
function creationBar(doc) {
  const { view } = doc;
  const theirs = doc.fromLink && !doc.rev;
  const label = theirs ? "Roll my own with these rules" : "Roll again";
  return html`
    <div class="row">
      ${shareButton(doc)}
      ${when(
        !view.fixedDice && (doc.fromLink || !doc.copies),
        () => html`
          <button class="primary" @click=${() => roll({ like: view.record, again: !theirs })}>
            ${icon("die")} ${label}
          </button>
        `,
      )}
    </div>
  `;
}

/** @param {Doc<CharacterView>} doc */
export function character(doc) {
  const left = doc.view.unfinished;
  const unfinished = when(left, () => html`<p class="unfinished">${left}</p>`);
  const playing = doc.tab === "play";
  return frame(doc, {
    form: formOf(doc),
    body: html`
      ${tabs(doc, { "": "Sheet", play: "Play" })}${playing ? play(doc) : creation(doc)}
    `,
    bar: html`${ownership(doc)}${unfinished}${playing ? playBar(doc) : creationBar(doc)}`,
  });
}
