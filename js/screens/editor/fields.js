// The editor's fields: a formula with the names that it can use, and a passage with its reading.

import { html } from "lit-html";
import { formFor } from "../../commands/editor.js";
import { keyOf } from "../../commands/forms.js";
import { showKeys } from "../../commands/screen.js";
import { state } from "../../state/state.js";
import { area, input } from "../../widgets/controls.js";
import { bind, field, notesOf } from "../../widgets/fields.js";
import { keepFocus, keys, marked, press } from "../../widgets/formula.js";
import { fieldOf, listing, searchable, when } from "../../widgets/parts.js";

/** @typedef {Doc<TableView>} Table */

const LETTERS_A_ROW = 28;
const SUGGESTED = 24;
const SIGNS = { "×": "times", "/": "divided by", ",": "comma", "≥": "at least", "≤": "at most" };

/**
 * With the definition's own mistake, unless what was typed was refused outright.
 * @param {Table} doc
 * @param {EditorField} own
 * @returns {Form}
 */
export function formWithMistakes(doc, own) {
  const form = formFor(doc, own.target);
  const key = keyOf(form, own.question.id);
  if (form.problems[key]) return form;
  return { ...form, problems: { [key]: own.problem }, mistakes: { [key]: own.mistake } };
}

/**
 * The names that the words before the caret could be the start of, or else all of them.
 * @param {string} id
 * @param {string[]} names
 */
function completions(id, names) {
  const element = /** @type {HTMLInputElement | null} */ (document.getElementById(id));
  const before = element?.value.slice(0, element.selectionStart ?? undefined) ?? "";
  const [begun = ""] = before.match(/(?<![\p{L}\p{N}])["@\p{L}][\p{L}\p{M}\p{N} ]*$/u) ?? [];
  const bare = (/** @type {string} */ text) => searchable(text).replace(/^["@]/, "");
  const found = names.filter((name) => bare(name).startsWith(bare(begun)));
  return found.length ? { found, begun: begun.length } : { found: names, begun: 0 };
}

/** @param {string} id @param {string[]} names */
function suggestions(id, names) {
  /** @param {string} name */
  function take(name) {
    const { found, begun } = completions(id, names);
    press(id, name, found.includes(name) ? begun : 0);
  }
  return html`
    ${when(
      names.length,
      () => html`
        <div class="names scroller" role="group" aria-label="Names to use" @mousedown=${keepFocus}>
          ${completions(id, names)
            .found.slice(0, SUGGESTED)
            .map(
              (name) =>
                html`<button type="button" @click=${() => take(name)}><code>${name}</code></button>`,
            )}
        </div>
      `,
    )}
  `;
}

/** @param {EditorField} own @param {Form} form */
function passage({ question, example, reading = [] }, form) {
  const bound = bind(question, form);
  const rows = Math.min(10, Math.max(4, bound.text.split("\n").length + 1));
  return html`
    <div class="field wide">
      ${area(bound, { example, rows })}${notesOf(bound, form.problems[keyOf(form, question.id)])}
      ${listing(reading, `${question.label}, as they were read`)}
    </div>
  `;
}

/** @param {KeyboardEvent} event */
function enterLeaves(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  fieldOf(event).blur();
}

/** @param {EditorField} own @param {Form} form */
function formula({ question, example, names = [] }, form) {
  const [bound, key] = [bind(question, form), keyOf(form, question.id)];
  const mistake = form.problems[key] ? form.mistakes?.[key] : null;
  const rows = Math.min(6, Math.ceil((bound.text || example).length / LETTERS_A_ROW)) || 1;
  return html`
    <div class="field wide">
      ${area(bound, { example, rows, focus: () => showKeys(bound.id), key: enterLeaves })}
      ${when(state.keysFor === bound.id, () => html`${suggestions(bound.id, names)}${keys(bound, SIGNS)}`)}
      ${mistake ? marked(bound, mistake) : notesOf(bound, form.problems[key])}
    </div>
  `;
}

/** @param {Table} doc @param {EditorField} own */
export function editorField(doc, own) {
  const [{ question, example, names }, form] = [own, formWithMistakes(doc, own)];
  if (question.kind === "passage") return passage(own, form);
  if (names) return formula(own, form);
  return field(question, form, undefined, (bound) => input(bound, { placeholder: example }));
}
