// The editor's fields: a formula with the names that it can use, and a passage with its reading.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formFor } from "../../commands/editor.js";
import { keyOf } from "../../commands/forms.js";
import { state } from "../../state/state.js";
import { input } from "../../widgets/controls.js";
import { bind, field, formulaField } from "../../widgets/fields.js";
import { keepFocus, press } from "../../widgets/formula.js";
import { fieldOf, listing, problem, searchable, when } from "../../widgets/parts.js";

/** @typedef {Doc<TableView>} Table */

const SUGGESTED = 24;
const SIGNS = { "×": "times", "/": "divided by", ",": "comma", ">=": "at least", "<=": "at most" };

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
    <div class="formula-keys" role="group" aria-label="More keys" @mousedown=${keepFocus}>
      ${Object.entries(SIGNS).map(
        ([sign, name]) =>
          html`<button type="button" aria-label="Type ${name}" @click=${() => press(id, sign)}>${sign}</button>`,
      )}
    </div>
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
  const { id, text, type, commit, leave, invalid } = bind(question, form);
  return html`
    <div class="field wide">
      <label for=${id}>${question.label}</label>
      <textarea
        id=${id}
        rows=${Math.min(10, Math.max(4, text.split("\n").length + 1))}
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        placeholder=${example}
        aria-describedby="${id}-notes"
        aria-invalid=${invalid}
        .value=${live(text)}
        @input=${(/** @type {Event} */ event) => type(fieldOf(event).value)}
        @change=${(/** @type {Event} */ event) => commit(fieldOf(event).value)}
        @blur=${leave}
      ></textarea>
      <span class="notes" id="${id}-notes">
        <small>${question.hint}</small>${problem(form.problems[keyOf(form, question.id)])}
      </span>
      ${listing(reading, `${question.label}, as they were read`)}
    </div>
  `;
}

/** @param {Table} doc @param {EditorField} own */
export function editorField(doc, own) {
  const [{ question, example, names }, form] = [own, formWithMistakes(doc, own)];
  if (question.kind === "passage") return passage(own, form);
  if (!names)
    return field(question, form, undefined, (bound) => input(bound, { placeholder: example }));
  const { id } = bind(question, form);
  const below = state.keysFor === id ? suggestions(id, names) : nothing;
  return html`
    <div class="formula-field">${formulaField(question, form, { labelled: true, placeholder: example, below })}</div>
  `;
}
