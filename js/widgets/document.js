// What the screens of a character, a table, a batch and the party have in common.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { NOTES, writeNotes } from "../commands/forms.js";
import { chooseTab, show } from "../commands/screen.js";
import { share } from "../commands/sharing.js";
import { isSaving, keep } from "../session/desk.js";
import { gameOf, nameOf } from "../state/cards.js";
import { input } from "./controls.js";
import { copies } from "./copies.js";
import { bind, question } from "./fields.js";
import { page } from "./page.js";
import { bullets, fieldOf, icon, problem, when } from "./parts.js";
import { safekeeping, unsaved } from "./safety.js";

/** @param {Doc} doc @param {Answers} labels */
export const tabs = (doc, labels) => html`
  <div class="tabs" role="group" aria-label="Mode">
    ${Object.entries(labels).map(
      ([tab, label]) => html`
        <button aria-pressed=${doc.tab === tab} @click=${() => chooseTab(doc, tab)}>${label}</button>
      `,
    )}
  </div>
`;

/** @param {Doc} doc */
export const notes = (doc) => html`
  <section class="block">
    <h2><label for="notes">Private notes</label></h2>
    <textarea
      id="notes"
      rows="3"
      placeholder="Kept on this device and in your backups, never in a link."
      .value=${live(doc.drafts[NOTES] ?? doc.notes)}
      @input=${(/** @type {Event} */ event) => writeNotes(doc, fieldOf(event).value)}
    ></textarea>
    ${problem(doc.problems[NOTES])}
  </section>
`;

/**
 * Saved shows only when all that is on screen is in the library.
 * @param {Doc} doc
 */
function savedMark(doc) {
  if (doc.unsaved || doc.gone || doc.copies) return nothing;
  if (!doc.rev) return html`<button class="quiet" @click=${() => keep(doc)}>Keep</button>`;
  const refused = Object.keys(doc.problems).some((field) => field in doc.drafts);
  const busy = doc.unsent.size ? "Editing" : isSaving(doc) && "Saving";
  return html`<span class="saved">${busy || (refused ? "Not saved" : "Saved")}</span>`;
}

/** @param {Doc} doc @param {Form | null} form */
function title({ view: { card } }, form) {
  if (!form) return html`<h1 class="name" tabindex="-1"><bdi>${nameOf(card)}</bdi></h1>`;
  const name = bind(question({ id: "name", label: "Name", answer: card.name }), {
    ...form,
    eager: true,
  });
  return html`
    <h1 class="unseen" tabindex="-1">${nameOf(card)}</h1>
    <label class="name" .style=${`--letters: ${card.name.length || 20}`}>
      <span class="unseen">Name</span>
      ${input(name, { placeholder: `Name this ${card.kind}` })}
    </label>
    <div id="${name.id}-notes">${problem(form.problems[`${form.prefix}name`])}</div>
  `;
}

/**
 * @param {Doc} doc
 * @param {{form: Form | null, body: Html, bar: Html, top?: string | Html, header?: Html, about?: string, quiet?: boolean}} parts
 * With no form, the name cannot be changed. A `header` takes the place of the name and all about it.
 * A `quiet` screen shows the view's notices in its own way.
 */
export function frame(doc, { form, body, bar, top, header, about, quiet }) {
  const { card, subtitle } = doc.view;
  const notices = [...(quiet ? [] : doc.view.notices), ...doc.notices];
  const masthead = () => html`
    <div class="masthead">
      ${title(doc, form)}
      <p>${when(about, () => html`<b class="identity">${about}</b>`)} <span class="subtitle">${subtitle}</span></p>
    </div>
  `;
  return page({
    top: top ?? gameOf(card)?.name ?? "GM",
    tools: html`${savedMark(doc)}${moreButton("More", { kind: "more", title: nameOf(card), doc })}`,
    bar: html`${unsaved(doc)}${safekeeping(doc)}${bar}`,
    body: html`
      ${copies(doc)}
      ${header ?? masthead()}
      <div role="status">
        ${when(notices.length, () => html`<div class="note">${bullets(notices)}</div>`)}
      </div>
      ${body}
    `,
  });
}

/** @param {string} label @param {Dialog} menu */
export const moreButton = (label, menu) => html`
  <button class="quiet" aria-label=${label} @click=${() => show(menu)}>${icon("more")}</button>
`;

/** @param {Doc} doc @param {string} [style] */
export const shareButton = (doc, style = "") => html`
  <button class=${style} @click=${() => share(doc)}>${icon("share")} Share</button>
`;
