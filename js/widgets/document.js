// What the screens of a character, a table, a batch and the party have in common.
import built from "built";
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { refresh } from "../commands/refresh.js";
import { keep } from "../session/desk.js";
import { update } from "../state/state.js";
import * as journal from "../storage/journal.js";
import { input } from "./controls.js";
import { copies } from "./copies.js";
import { bind, question } from "./fields.js";
import { moreButton } from "./more.js";
import { page } from "./page.js";
import { bullets, fieldOf, gameOf, nameOf, problem, when } from "./parts.js";
import { safekeeping, unsaved } from "./safety.js";

const NOTES = "own.notes";

/** @param {Doc} doc @param {Answers} labels */
export function tabs(doc, labels) {
  const choose = (/** @type {string} */ tab) => {
    update(doc, { tab });
    refresh(doc);
  };
  return html`
    <div class="tabs" role="group" aria-label="Mode">
      ${Object.entries(labels).map(
        ([tab, label]) => html`
          <button aria-pressed=${doc.tab === tab} @click=${() => choose(tab)}>${label}</button>
        `,
      )}
    </div>
  `;
}

/** @param {Doc} doc */
export function notes(doc) {
  const most = built.limits.NOTES;
  /**
   * Notes that are too long stay on screen, unsaved, and are not cut.
   * @param {Event} event
   */
  function write(event) {
    const { value } = fieldOf(event);
    for (const form of [doc.drafts, doc.problems]) delete form[NOTES];
    if (value.length <= most) return keep(Object.assign(doc, { notes: value }));
    const why = `Notes can be at most ${most.toLocaleString("en")} characters. Shorten them to save this change.`;
    update(doc.drafts, { [NOTES]: value });
    update(doc.problems, { [NOTES]: why });
  }
  return html`
    <section class="block">
      <h2><label for="notes">Private notes</label></h2>
      <textarea
        id="notes"
        rows="3"
        placeholder="Kept on this device and in your backups, never in a link."
        .value=${live(doc.drafts[NOTES] ?? doc.notes)}
        @input=${write}
      ></textarea>
      ${problem(doc.problems[NOTES])}
    </section>
  `;
}

/**
 * Saved shows only when all that is on screen is in the library.
 * @param {Doc} doc
 */
function savedMark(doc) {
  if (doc.unsaved || doc.gone || doc.copies) return nothing;
  if (!doc.rev) return html`<button class="quiet" @click=${() => keep(doc)}>Keep</button>`;
  const refused = Object.keys(doc.problems).some((field) => field in doc.drafts);
  const busy = doc.unsent.size ? "Editing" : journal.holds(doc) && "Saving";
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
 * @param {{form: Form | null, subtitle: string, notices: string[], body: Html, bar: Html}} parts
 * With no form, the name cannot be changed.
 */
export function frame(doc, { form, subtitle, notices, body, bar }) {
  return page({
    top: gameOf(doc.view.card.system)?.name ?? "GM",
    tools: html`${savedMark(doc)}${moreButton(doc)}`,
    bar: html`${unsaved(doc)}${safekeeping(doc)}${bar}`,
    body: html`
      ${copies(doc)}
      <div class="masthead">
        ${title(doc, form)}
        <p class="subtitle">${subtitle}</p>
      </div>
      <div role="status">
        ${when(
          notices.length + doc.notices.length,
          () => html`<div class="note">${bullets([...notices, ...doc.notices])}</div>`,
        )}
      </div>
      ${body}
    `,
  });
}
