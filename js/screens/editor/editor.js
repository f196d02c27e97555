// The editor of an own game or of house formulas: one part open at a time, beside a sample.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import * as commands from "../../commands/editor.js";
import { typePart } from "../../commands/forms.js";
import { showOdds } from "../../commands/odds.js";
import { nameOf } from "../../state/cards.js";
import { input } from "../../widgets/controls.js";
import { frame, shareButton } from "../../widgets/document.js";
import { bind } from "../../widgets/fields.js";
import { chart, figures } from "../../widgets/odds.js";
import {
  fieldOf,
  filePicker,
  icon,
  listing,
  problem,
  reveal,
  submitting,
  when,
} from "../../widgets/parts.js";
import { statSection } from "../../widgets/stats.js";
import { editorField, formWithMistakes } from "./fields.js";

export { start } from "./start.js";

/** @typedef {Doc<TableView>} Table */

const toMend = html`<span class="tag wrong">To mend</span>`;

/** @param {Table} doc @param {EditorField[]} own */
const fields = (doc, own) =>
  when(
    own.length,
    () => html`<div class="fields">${own.map((each) => editorField(doc, each))}</div>`,
  );

/** @param {Table} doc */
function spreads({ editing }) {
  const whose = editing.view?.given ? `Odds for ${editing.view.given}` : "Odds";
  /** @param {Spread} spread */
  const label = ({ total, label }) =>
    editing.part !== "methods" ? whose : total ? label : "A stat";
  return editing.spreads.map(
    (spread) => html`
      <p class="odds">
        <span>${label(spread)}: ${figures(spread)}</span>
        ${when(spread.low < spread.high, () => chart(spread, [spread]))}
      </p>
    `,
  );
}

/** A row that has just been added takes the keyboard on from its name. @param {Element} [element] */
function enter(element) {
  const adding = document.activeElement?.closest(".adder");
  reveal(element);
  const blank = () =>
    [...(element?.querySelectorAll("textarea") ?? [])].find(({ value }) => !value);
  if (adding) queueMicrotask(() => blank()?.focus());
}

/** @param {Table} doc @param {EditorPart} part @param {number} at */
function opened(doc, part, at) {
  const row = part.rows[at];
  /** @param {"up" | "down"} verb @param {boolean} can */
  const move = (verb, can) => html`
    <button aria-label="Move ${row.name} ${verb}" aria-disabled=${!can} @click=${() => can && commands.shift(doc, part, at, verb)}>
      ${icon(verb)}
    </button>
  `;
  return html`
    <div class="opened" ${ref(enter)}>
      <div class="charts" role="status">${row.why ? html`<p class="odds">For this sample: ${row.why}</p>` : spreads(doc)}</div>
      ${fields(doc, row.fields)}
      <div class="row">
        ${move("up", at > 0)}${move("down", at < part.rows.length - 1)}
        <button aria-label="Remove ${row.name}" data-once @click=${() => commands.shift(doc, part, at, "remove")}>Remove</button>
        <button class="done" @click=${() => commands.open(doc, part.id)}>Done</button>
      </div>
    </div>
  `;
}

/** @param {Table} doc @param {EditorPart} part @param {EditorRow} row @param {number} at */
function rowOf(doc, part, { name, text, result, wrong, fields }, at) {
  const open = fields.length > 0;
  return html`
    <li class=${open ? "open" : ""}>
      <button class="entry" aria-expanded=${open} @click=${() => commands.open(doc, part.id, open ? null : at)}>
        <span class="what"><b><bdi>${name}</bdi></b> ${when(text && !open, () => html`<small>${text}</small>`)}</span>
        ${wrong ? toMend : html`<span class="comes-to">${result}</span>`}
      </button>
      ${when(open, () => html`${keyed(at, opened(doc, part, at))}`)}
    </li>
  `;
}

/** @param {Table} doc @param {EditorPart} part */
function adder(doc, part) {
  const key = commands.addKey(part);
  const typed = (/** @type {Event} */ event) => typePart(doc, key, fieldOf(event).value);
  return html`
    <form class="adder" @submit=${submitting(() => commands.add(doc, part))}>
      <label>
        ${part.adding}
        <input type="text" required autocomplete="off" autocorrect="off" placeholder=${part.example} .value=${live(doc.drafts[key] ?? "")} @input=${typed} />
      </label>
      <button>Add</button>
    </form>
    ${problem(doc.problems[key])}
  `;
}

/** @param {Table} doc @param {Editor} view */
function chances({ editing }, { sections }) {
  const labels = new Map(
    sections.flatMap(({ stats }) => stats).map((s) => [s.id, `${s.label} ${s.value}`]),
  );
  const said = editing.chances.slice(0, 6).map(([id, chance]) => `${labels.get(id)}: ${chance}`);
  return when(
    said.length,
    () => html`<p class="odds" role="status">The sample's chances: ${said.join(" · ")}</p>`,
  );
}

/** @param {Table} doc @param {Editor} view @param {EditorPart} part */
function partOf(doc, view, part) {
  const open = doc.editing.part === part.id;
  const own = fields(doc, part.fields);
  const rows = html`
    ${when(part.rows.length, () => html`<ul class="entries">${part.rows.map((row, at) => rowOf(doc, part, row, at))}</ul>`)}
    ${when(part.of, () => adder(doc, part))}
  `;
  return html`
    <section class="part ${part.id}-part ${open ? "open" : ""}">
      <h2>
        <button class="entry" aria-expanded=${open} @click=${() => commands.open(doc, open ? "" : part.id)}>
          <span class="what"><b>${part.title}</b> ${when(!open, () => html`<small>${part.summary}</small>`)}</span>
          ${when(part.wrong, () => toMend)}${icon(open ? "up" : "down")}
        </button>
      </h2>
      ${when(
        open,
        () => html`
          <div class="stack" ${ref(reveal)}>
            ${when(part.about, () => html`<p class="muted">${part.about}</p>`)}
            ${part.id === "picks" ? html`${rows}${own}` : html`${own}${chances(doc, view)}${rows}`}
          </div>
        `,
      )}
    </section>
  `;
}

/** @param {Table} doc @param {Editor} view */
const mistakes = (doc, { mistakes }) =>
  when(
    mistakes.length,
    () => html`
      <section class="note warning">
        <p><b>This is a draft.</b> It is saved, and can be played once these are mended.</p>
        ${mistakes.map(
          ({ text, part, row }) =>
            html`<button class="mend" @click=${() => commands.open(doc, part, row)}>${text}</button>`,
        )}
      </section>
    `,
  );

/** @param {Table} doc @param {Editor} view */
const sample = (doc, { identity, sections, counters }) => html`
  <div class="heading sample">
    <h2>A sample character <small>${identity}</small></h2>
    <button @click=${() => commands.anotherSample(doc)}>${icon("die")} Another</button>
  </div>
  ${sections.length ? sections.map((each) => statSection(each)) : html`<p class="muted">Add stats or values, and they show here.</p>`}
  ${listing(counters, "Counters")}
`;

/** @param {Table} doc @param {EditorField} own */
function nameField(doc, own) {
  const name = bind(own.question, formWithMistakes(doc, own));
  return html`
    <div class="masthead">
      <h1 class="unseen" tabindex="-1">${nameOf(doc.view.card)}</h1>
      <label class="name" .style=${`--letters: ${name.text.length || 20}`}>
        <span class="unseen">${own.question.label}</span>
        ${input(name, { placeholder: "Name this game" })}
      </label>
      <div id="${name.id}-notes">${problem(doc.problems[`${name.form.prefix}${own.question.id}`])}</div>
    </div>
  `;
}

/** @param {Table} doc @param {Editor} view */
const body = (doc, view) => html`
  <div class="columns even editor">
    <div>
      <div class="parts-list">${view.parts.map((part) => partOf(doc, view, part))}</div>
      ${mistakes(doc, view)}
      <div class="row files">
        <button @click=${() => commands.saveFile(doc)}>Save a file</button>
        ${filePicker("Load a file", (file) => commands.offerFile(doc, file))}
        <button @click=${() => showOdds({ record: view.sample })}>All the odds</button>
      </div>
    </div>
    <div>${sample(doc, view)}</div>
  </div>
`;

/** @param {Table} doc @param {Html} top */
export function editor(doc, top) {
  commands.follow(doc);
  const [{ view, problem: why }, undo] = [doc.editing, commands.undoable(doc)];
  const [first] = view?.mistakes ?? [];
  const failed = html`${problem(why)}<button @click=${() => commands.tryAgain(doc)}>Try again</button>`;
  const next = first
    ? html`<button @click=${() => commands.open(doc, first.part, first.row)}>What to mend</button>`
    : when(
        !doc.view.seats.length,
        () => html`<button @click=${() => commands.rollOne(doc)}>${icon("die")} Roll one</button>`,
      );
  return frame(doc, {
    form: null,
    top: doc.view.card.game ? "Your own game" : undefined,
    header: view?.name ? nameField(doc, view.name) : undefined,
    quiet: true,
    body: html`${top}${why ? failed : view ? body(doc, view) : nothing}`,
    bar: html`
      <div class="row tight">
        <button aria-disabled=${!undo.length} @click=${() => undo.length && commands.undo(doc)}>${icon("undo")} Undo</button>
        ${next}${shareButton(doc, first ? "" : "primary")}
      </div>
    `,
  });
}
