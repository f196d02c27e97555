// Everything saved: search, sort, backups and whatever could not be read.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { restore } from "../commands/bringing.js";
import { showDeleted, showEarlier } from "../commands/earlier.js";
import { download } from "../commands/files.js";
import { backUp, downloadEntry, duplicate, remove } from "../commands/keeping.js";
import { openSaved } from "../session/router.js";
import { showDialog, state, update } from "../state/state.js";
import * as journal from "../storage/journal.js";
import { heading, page } from "../widgets/page.js";
import {
  compare,
  fieldOf,
  filePicker,
  gameOf,
  icon,
  moment,
  nameOf,
  problem,
  when,
} from "../widgets/parts.js";
import { savedRow } from "../widgets/saved.js";
import { report } from "./restore.js";

const PAGE = 50;
/** @type {Record<string, [string, (a: Entry, b: Entry) => number]>} */
const SORTS = {
  updated: ["Latest", (a, b) => b.updated - a.updated],
  name: ["Name", (a, b) => compare(nameOf(a.card), nameOf(b.card))],
  game: ["Game", (a, b) => compare(a.card.system, b.card.system) || b.updated - a.updated],
};

/**
 * Without case or accents, so that "zoe" finds Zoë.
 * @param {string} text
 */
const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {WeakMap<Entry, string>} */
const searchable = new WeakMap();

/** @param {Entry} entry */
function textOf(entry) {
  const { card, notes } = entry;
  const text =
    searchable.get(entry) ??
    plain([nameOf(card), card.kind, gameOf(card.system)?.name, card.line, notes].join(" "));
  searchable.set(entry, text);
  return text;
}

function matches() {
  const { entries, search, sort } = state.library;
  const words = plain(search).split(/\s+/).filter(Boolean);
  return entries
    .filter((entry) => words.every((word) => textOf(entry).includes(word)))
    .sort(SORTS[sort][1]);
}

/** @param {unknown} raw */
const downloadRaw = (raw) => download("rollsheet-entry.json", [JSON.stringify(raw, null, 2)]);

/** @param {Entry} entry */
function row(entry) {
  const name = nameOf(entry.card);
  const body = () => html`
    <p class="muted">Changed ${moment(entry.updated)}</p>
    <div class="menu">
      <button @click=${() => duplicate(entry)}>Duplicate</button>
      <button @click=${() => downloadEntry(entry)}>Download</button>
      <button @click=${() => showEarlier(entry.key)}>Earlier versions</button>
      <button @click=${() => remove(entry.key, name)}>Delete</button>
    </div>
    ${when(entry.notes, () => html`<p class="muted">A download leaves out your private notes. A backup has them.</p>`)}
  `;
  const more = html`
    <button
      class="quiet"
      aria-label="More for ${name}"
      @click=${() => showDialog({ title: name, body })}
    >
      ${icon("more")}
    </button>
  `;
  return savedRow(entry, () => openSaved(entry.key), more);
}

/** @param {Damaged} damaged @param {number} at */
const damagedRow = ({ key, raw }, at) => html`
  <div class="note warning">
    <p>
      <b>Damaged entry ${at + 1}.</b>
      It cannot be read, but it stays here and in your backups.
    </p>
    <div class="row">
      <button @click=${() => downloadRaw(raw)}>Download it</button>
      <button @click=${() => remove(key, "the damaged entry")}>Delete it</button>
    </div>
  </div>
`;

function notSaved() {
  const docs = journal.unsettled().filter(({ unsaved }) => unsaved);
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
  const set = (/** @type {"search" | "sort"} */ name) => (/** @type {Event} */ event) =>
    update(library, { [name]: fieldOf(event).value, shown: PAGE });
  return html`
    <div class="adder">
      <label>
        Search
        <input type="search" autocorrect="off" .value=${live(library.search)} @input=${set("search")} />
      </label>
      <label class="narrow">
        Sort by
        <select @change=${set("sort")}>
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
      ${notSaved()}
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
          <button @click=${() => update(state.library, { shown: shown + PAGE })}>Show more</button>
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
