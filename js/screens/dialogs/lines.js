// Writing lines, typed or pasted, with how they are read.
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ofOneGame } from "../../state/cards.js";
import { state } from "../../state/state.js";
import { bind, field, question } from "../../widgets/fields.js";
import { keepFocus } from "../../widgets/formula.js";
import { fieldOf, listing, problem, searchable, submitting, when } from "../../widgets/parts.js";

const TEXT = question({ id: "text", label: "One to a line, or paste a list" });
const SUGGESTED = 8;

/** @type {WeakMap<object, [string, string][]>} */
const inLibrary = new WeakMap();

/**
 * What other characters of this game have and this one lacks, the commonest first.
 * @param {CharacterView} view
 */
function written(view) {
  if (!inLibrary.has(view)) {
    const cards = state.library.entries.map(({ card }) => card);
    const own = new Set(view.card.written?.map(([, name]) => name));
    /** @type {Map<string, {each: [string, string], count: number}>} */
    const found = new Map();
    for (const card of cards.filter((each) => ofOneGame(each, view.card)))
      for (const each of card.written ?? [])
        if (!own.has(each[1]))
          found.set(each[1], { each, count: (found.get(each[1])?.count ?? 0) + 1 });
    const commonest = [...found.values()].sort((a, b) => b.count - a.count);
    inLibrary.set(
      view,
      commonest.map(({ each }) => each),
    );
  }
  return inLibrary.get(view) ?? [];
}

/** @param {import("../../widgets/fields.js").Field} typed @param {CharacterView} view */
function suggestions({ id, text, type, form }, view) {
  const done = text.slice(0, text.lastIndexOf("\n") + 1);
  const [start, list] = [searchable(text.slice(done.length)), form.drafts.list];
  /** @type {string[]} */
  const names = [];
  for (const [own, name] of written(view)) {
    if (names.length === SUGGESTED) break;
    if ((start ? searchable(name).startsWith(start) : own === list) && !text.includes(name))
      names.push(name);
  }
  /** @param {string} name */
  function take(name) {
    type(`${done}${name} `);
    document.getElementById(id)?.focus();
  }
  return when(
    names.length,
    () => html`
      <div class="recent scroller" role="group" aria-label="Used before" @mousedown=${keepFocus}>
        ${names.map((name) => html`<button type="button" @click=${() => take(name)}>${name}</button>`)}
      </div>
    `,
  );
}

/** @param {Dialogs["action"]} dialog @param {{lines: CharacterView}} special */
export function linesForm({ preview, form, submit }, { lines: view }) {
  const typed = bind(TEXT, form);
  const questions = preview?.questions.filter(({ id, hidden }) => id !== TEXT.id && !hidden) ?? [];
  const elsewhere = Object.entries(form.problems).filter(
    ([id]) => !questions.some((q) => q.id === id),
  );
  const refused = Object.values(form.problems).includes(preview?.forecast ?? "");
  return html`
    <form class="stack" @submit=${submitting(submit)}>
      <div class="field">
        <label for=${typed.id}>${TEXT.label}</label>
        <textarea
          id=${typed.id}
          rows="5"
          autofocus
          autocorrect="off"
          spellcheck="false"
          placeholder=${view.play.examples.join("\n")}
          .value=${live(typed.text)}
          @input=${(/** @type {Event} */ event) => typed.type(fieldOf(event).value)}
        ></textarea>
      </div>
      ${suggestions(typed, view)}${listing(preview?.listing ?? [], "How it is read")}
      ${elsewhere.map(([, text]) => problem(text))}
      <p class="forecast" role="status">${refused ? "" : preview?.forecast}</p>
      <div class="fields">${questions.map((each) => field(each, form))}</div>
      <div class="row"><button class="primary">Add</button></div>
    </form>
  `;
}
