// Who is in a fight: parties, NPCs, saved characters and extras.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { isTicked, muster, musterForm, sources, tick } from "../../commands/muster.js";
import { gameOf, nameOf } from "../../state/cards.js";
import { PAGE, state } from "../../state/state.js";
import { several } from "../../widgets/controls.js";
import { bind, field, question } from "../../widgets/fields.js";
import { heading, page } from "../../widgets/page.js";
import { accent, fieldOf, problem, searchable, when } from "../../widgets/parts.js";

/** @typedef {import("../../commands/muster.js").Source} Source */

const SECTIONS = { party: "Parties", batch: "NPCs", character: "Saved characters" };
/** Of each section, before a search. */
const SHOWN = 5;
const EXTRA = [
  { id: "name", label: "Name" },
  { id: "count", label: "How many", low: 1 },
  { id: "initiative", label: "Initiative", literal: /** @type {const} */ (true) },
  { id: "health", label: "Health", low: 1 },
];

/** @param {string} key @returns {string[]} Those of it who are coming, as far as is known. */
function coming(key) {
  const { drafts, candidates } = state.muster;
  const { usual = [] } = candidates[key] ?? {};
  const [who, many] = [drafts[`who-${key}`], drafts[`many-${key}`]];
  return who?.split(",").filter(Boolean) ?? usual.slice(0, many ? Number(many) || 0 : undefined);
}

/** @param {Source} source */
function members({ key, card }) {
  const found = state.muster.candidates[key];
  if (!found) return nothing;
  if (!found.options.length) return html`<p class="muted">Nobody here is left to join.</p>`;
  if (card.kind === "character") return nothing;
  const [form, ids] = [musterForm(), coming(key)];
  const options = found.options.slice(0, 2 * PAGE);
  const who = question({ id: `who-${key}`, label: "Who", options, answer: ids.join() });
  const chips = html`<div role="group" aria-label="Who of ${nameOf(card)}">${several(bind(who, form))}</div>`;
  if (card.kind === "party") return chips;
  const many = { id: `many-${key}`, label: "How many", low: 0, high: found.usual.length };
  return html`
    ${field(question({ ...many, kind: "number", answer: `${ids.length}` }), form)}
    <details class="group"><summary>Choose by name</summary>${chips}</details>
  `;
}

/** @param {Source} source */
function sourceRow(source) {
  const { key, card } = source;
  const flip = (/** @type {Event} */ event) => tick(source, fieldOf(event).checked);
  return html`
    <li .style=${accent(gameOf(card))}>
      <label class="tick">
        <input type="checkbox" .checked=${live(isTicked(key))} @change=${flip} />
        <span><b><bdi>${nameOf(card)}</bdi></b> <small>${[gameOf(card)?.name, card.line].filter(Boolean).join(" · ")}</small></span>
      </label>
      ${when(isTicked(key), () => members(source))}
    </li>
  `;
}

/** @param {Source[]} all @param {string} kind @param {string} title */
function section(all, kind, title) {
  const search = searchable(state.muster.drafts.search ?? "");
  const own = all.filter(({ card }) => card.kind === kind);
  const found = search ? own.filter(({ card }) => searchable(nameOf(card)).includes(search)) : own;
  const first = new Set(found.slice(0, search ? PAGE : SHOWN));
  const shown = own.filter((each) => first.has(each) || isTicked(each.key));
  const hidden = found.filter((each) => !shown.includes(each)).length;
  return when(
    shown.length,
    () => html`
      <section class="block">
        <h2>${title}</h2>
        <ul class="sources">${repeat(shown, ({ key }) => key, sourceRow)}</ul>
        ${when(hidden, () => html`<p class="muted">Search to find ${hidden.toLocaleString("en")} more.</p>`)}
      </section>
    `,
  );
}

/** There is always one blank line, after the last that has anything in it. */
function extras() {
  const { drafts } = state.muster;
  const used = Object.keys(drafts).filter((id) => /-\d\d?$/.test(id) && drafts[id]);
  const count = Math.max(-1, ...used.map((id) => Number(id.split("-")[1]))) + 2;
  const form = musterForm();
  /** @param {unknown} _ @param {number} at */
  const line = (_, at) => html`
    <div class="extra" role="group" aria-label="Extras ${at + 1}">
      ${EXTRA.map((part) => field(question({ ...part, id: `${part.id}-${at}` }), form))}
    </div>
  `;
  return html`
    <section class="block">
      <h2>Extras</h2>
      <p class="muted">A name is enough. Initiative is rolled unless you give it.</p>
      ${Array.from({ length: count }, line)}
    </section>
  `;
}

export function musterFields() {
  const all = sources();
  const many = Object.keys(SECTIONS).some(
    (kind) => all.filter(({ card }) => card.kind === kind).length > SHOWN,
  );
  return html`
    ${when(many, () => field(question({ id: "search", label: "Search", literal: true }), musterForm()))}
    ${Object.entries(SECTIONS).map(([kind, title]) => section(all, kind, title))}${extras()}
  `;
}

/** @param {string} label @param {() => unknown} confirm @param {Html} [beside] */
export const musterBar = (label, confirm, beside = nothing) => html`
  ${problem(Object.values(state.muster.problems)[0])}
  <div class="row">${beside}<button class="primary" data-once @click=${confirm}>${label}</button></div>
`;

export const newFight = () =>
  page({
    top: "GM",
    body: html`${heading("Who is in the fight?")}${musterFields()}`,
    bar: musterBar("Start a fight", () => muster()),
  });
