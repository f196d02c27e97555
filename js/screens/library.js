// Everything saved: search, sort, backups and whatever could not be read.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { restore } from "../commands/bringing.js";
import { showDeleted } from "../commands/earlier.js";
import { backUp, downloadDamaged, remove } from "../commands/keeping.js";
import { findInLibrary, showMore } from "../commands/screen.js";
import { notSaved } from "../session/desk.js";
import { openSaved } from "../session/router.js";
import { gameOf, nameOf } from "../state/cards.js";
import { state } from "../state/state.js";
import { moreButton } from "../widgets/document.js";
import { heading, page } from "../widgets/page.js";
import { compare, fieldOf, filePicker, problem, searchable, when } from "../widgets/parts.js";
import { savedRow } from "../widgets/saved.js";
import { report } from "./restore.js";

/** @type {Record<string, [string, (a: Entry, b: Entry) => number]>} */
const SORTS = {
  updated: ["Latest", (a, b) => b.updated - a.updated],
  name: ["Name", (a, b) => compare(nameOf(a.card), nameOf(b.card))],
  game: [
    "Game",
    (a, b) =>
      compare(gameOf(a.card)?.name ?? "", gameOf(b.card)?.name ?? "") || b.updated - a.updated,
  ],
};

/** @type {WeakMap<Entry, string>} */
const texts = new WeakMap();

/** @param {Entry} entry */
function textOf(entry) {
  const { card, notes } = entry;
  const text =
    texts.get(entry) ??
    searchable([nameOf(card), card.kind, gameOf(card)?.name, card.line, notes].join(" "));
  texts.set(entry, text);
  return text;
}

function matches() {
  const { entries, search, sort } = state.library;
  const words = searchable(search).split(/\s+/).filter(Boolean);
  return entries
    .filter((entry) => words.every((word) => textOf(entry).includes(word)))
    .sort((SORTS[sort] ?? SORTS.updated)[1]);
}

/** @param {Entry} entry */
function row(entry) {
  const title = nameOf(entry.card);
  const more = moreButton(`More for ${title}`, { kind: "entry", title, entry });
  return savedRow(entry, () => openSaved(entry.key), more);
}

/** @param {Damaged} damaged @param {number} at */
const damagedRow = (damaged, at) => html`
  <div class="note warning">
    <p>
      <b>Damaged entry ${at + 1}.</b>
      It cannot be read, but it stays here and in your backups.
    </p>
    <div class="row">
      <button @click=${() => downloadDamaged(damaged)}>Download it</button>
      <button @click=${() => remove(damaged.key, "the damaged entry")}>Delete it</button>
    </div>
  </div>
`;

function unsavedWork() {
  const docs = notSaved();
  return when(
    docs.length,
    () => html`
      <div class="note warning">
        <p><b>Not saved.</b> ${docs[0].unsaved} A backup holds this work too.</p>
        <div class="row">
          ${docs.map(({ key, view }) => html`<button @click=${() => openSaved(key)}><bdi>${nameOf(view.card)}</bdi></button>`)}
        </div>
      </div>
    `,
  );
}

function finder() {
  const { library } = state;
  const search = (/** @type {Event} */ event) => findInLibrary({ search: fieldOf(event).value });
  const sort = (/** @type {Event} */ event) => findInLibrary({ sort: fieldOf(event).value });
  return html`
    <div class="adder">
      <label>
        Search
        <input type="search" autocorrect="off" .value=${live(library.search)} @input=${search} />
      </label>
      <label class="narrow">
        Sort by
        <select @change=${sort}>
          ${Object.entries(SORTS).map(([id, [label]]) => html`<option value=${id} .selected=${id === library.sort}>${label}</option>`)}
        </select>
      </label>
    </div>
  `;
}

export function library() {
  const { entries, damaged, deleted, shown, loaded } = state.library;
  const found = matches();
  const count = entries.length
    ? `${found.length.toLocaleString("en")} of ${entries.length.toLocaleString("en")}`
    : "Nothing is saved yet.";
  return page({
    body: html`
      ${heading("Library")}${problem(state.library.problem)}
      ${unsavedWork()}
      <div role="status">${report(state.restore)}</div>
      ${finder()}
      <p class="muted" role="status">${loaded ? count : ""}</p>
      ${when(
        found.length,
        () => html`
          <ul class="cards">
            ${repeat(found.slice(0, shown), ({ key }) => key, row)}
          </ul>
        `,
      )}
      ${when(
        found.length > shown,
        () => html`
          <button @click=${() => showMore(state.library)}>Show more</button>
        `,
      )}
      ${damaged.slice(0, shown).map(damagedRow)}
      ${when(deleted, () => html`<button @click=${showDeleted}>Recently deleted (${deleted})</button>`)}
    `,
    bar: html`
      <div class="row">
        ${filePicker("Restore a backup", restore)}
        <button class="primary" @click=${backUp}>Back up</button>
      </div>
    `,
  });
}
