// A character's screen: the same sheet in two modes.

import { html } from "lit-html";
import { openAction } from "../../commands/action-forms.js";
import { formOf } from "../../commands/forms.js";
import { act } from "../../commands/play.js";
import { gameOf } from "../../state/cards.js";
import { ownership } from "../../widgets/copies.js";
import { frame, shareButton, tabs } from "../../widgets/document.js";
import { latest } from "../../widgets/outcomes.js";
import { icon, once, when } from "../../widgets/parts.js";
import { creation, rollAgain } from "./creation.js";
import { play, playHeader } from "./play.js";

/** @param {Doc<CharacterView>} doc */
function playBar(doc) {
  const { latest: last, played, afterRoll, again, canUndo, canRedo } = doc.view.play;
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
    <div class="row tight">
      ${button("undo", "Undo", canUndo)}${button("redo", "Redo", canRedo)}
      <button aria-disabled=${!again} @click=${once(() => again && act(doc, "again"))}>${icon("die")} Again</button>
      ${shareButton(doc)}
    </div>
  `;
}

/** @param {Doc<CharacterView>} doc */
const creationBar = (doc) => html`
  <div class="row">${shareButton(doc)}${when(!doc.view.play.begun, () => rollAgain(doc, "primary"))}</div>
`;

/** @param {Doc<CharacterView>} doc */
export function character(doc) {
  const left = doc.view.unfinished;
  const unfinished = when(left, () => html`<p class="unfinished">${left}</p>`);
  const playing = doc.tab === "play";
  return frame(doc, {
    form: formOf(doc),
    top: tabs(doc, { "": "Sheet", play: "Play" }),
    header: playing ? playHeader(doc) : undefined,
    about: [gameOf(doc.view.card)?.name, ...doc.view.identity].join(" · "),
    body: playing ? play(doc) : creation(doc),
    bar: html`${ownership(doc)}${unfinished}${playing ? playBar(doc) : creationBar(doc)}`,
  });
}
