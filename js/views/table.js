// A table's rules: the GM's editor, and what a player sees on opening its link.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { formOf, roll } from "../commands/choices.js";
import { newBatch } from "../commands/npcs.js";
import { applyTable, openParty, takeSeat } from "../commands/tables.js";
import { redraw } from "../state.js";
import { frame, notes, tabs } from "./document.js";
import { field, fields, question } from "./fields.js";
import { showOdds } from "./odds.js";
import { bullets, icon, when } from "./parts.js";
import { rulesButtons, settingField } from "./rules-fold.js";
import { savedEntries, savedRow } from "./saved.js";
import { shareButton } from "./share.js";
import { statSection } from "./stats.js";

/** @typedef {Doc<TableView>} Table */

const AMONG_FRIENDS =
  "This is a check among friends, and not proof: anyone with the link can see every seat's dice.";

/**
 * One entry for each thing that can be locked.
 * @param {TableView} view
 */
function families({ questions }) {
  const first = new Map(questions.toReversed().map((each) => [each.family, each]));
  return questions
    .filter((each) => first.get(each.family) === each)
    .map(({ family, id, label, group }) => ({
      family,
      label: id === family ? label : (group ?? label),
    }));
}

/** @param {Table} doc */
function locks(doc) {
  const { unlocked, fixed } = doc.view;
  const toggle = (/** @type {string} */ family) => {
    const next = unlocked.includes(family)
      ? unlocked.filter((other) => other !== family)
      : [...unlocked, family];
    return formOf(doc, "own").set("unlocked", next.join(","));
  };
  return html`
    <fieldset class="field wide">
      <legend>Every setting is locked, except those that you tick.</legend>
      <span class="chips">
        ${families(doc.view).map(
          ({ family, label }) => html`
            <label>
              <input
                type="checkbox"
                .checked=${live(unlocked.includes(family))}
                ?disabled=${fixed.includes(family)}
                @change=${() => toggle(family)}
              />
              <span>${label}</span>
            </label>
          `,
        )}
      </span>
    </fieldset>
  `;
}

/** @param {Table} doc */
function seats(doc) {
  const { seats, seed } = doc.view;
  const form = formOf(doc, "own");
  const list = question({
    id: "seats",
    label: "Seats",
    kind: "list",
    parts: ["Player"],
    answer: seats.join(","),
  });
  return html`
    <p class="muted">
      With seats, each player's dice follow from the table's seed, the method is fixed and there is
      no rolling again. ${AMONG_FRIENDS}
    </p>
    ${field(list, form)}
    ${when(seats.length, () => field(question({ id: "seed", label: "The table's seed", answer: seed }), form))}
  `;
}

/** @param {Table} doc */
function sample(doc) {
  const { samples } = doc.view;
  const { label, record, sections } =
    samples.find(({ label }) => label === doc.scratch.sample) ?? samples[0];
  const options = samples.map(({ label }) => /** @type {[string, string]} */ ([label, label]));
  const choice = question({
    id: "sample",
    label: "Sample character",
    kind: "pick",
    answer: label,
    options,
  });
  /** @type {Form} */
  const form = { drafts: doc.scratch, problems: {}, set: () => void redraw() };
  return html`
    <div class="note">
      <p>A sample character under these rules.</p>
      ${when(
        samples.length > 1,
        () => html`
          ${field(choice, form)}
          <button @click=${() => showOdds({ record })}>Odds for ${label}</button>
        `,
      )}
    </div>
    ${sections.map((section) => statSection(section))}
  `;
}

/** @param {Table} doc */
const editor = (doc) => html`
  <div class="columns even">
    <div>
      <section class="block">
        <h2>Rules</h2>
        ${fields(doc.view.questions, (each) => settingField(doc, each))}${rulesButtons(doc)}
      </section>
      <section class="block">
        <h2>Left to the players</h2>
        ${locks(doc)}
      </section>
      <section class="block">
        <h2>Seats</h2>
        ${seats(doc)}
      </section>
      ${notes(doc)}
    </div>
    <div>${sample(doc)}</div>
  </div>
`;

/** @param {TableView} view */
function ownCharacters(view) {
  const own = savedEntries(
    ({ card }) => card.kind === "character" && card.system === view.card.system,
  );
  return when(
    own.length,
    () => html`
      <section class="block">
        <h2>Apply to my character</h2>
        <p class="muted">You see what would change before anything does.</p>
        <ul class="cards">
          ${own.slice(0, 50).map((entry) => savedRow(entry, () => applyTable(view, entry.key)))}
        </ul>
      </section>
    `,
  );
}

/** @param {Table} doc */
function invitation(doc) {
  const { view } = doc;
  const free = families(view).filter(({ family }) => view.unlocked.includes(family));
  const seat = (/** @type {string} */ seat) => html`
    <button class="primary" @click=${() => takeSeat(doc, seat)}>
      ${icon("die")}
      <bdi>${seat}</bdi>
    </button>
  `;
  return html`
    ${when(
      view.seats.length,
      () => html`
        <section class="block">
          <h2>Take your seat</h2>
          <div class="row">${view.seats.map(seat)}</div>
          <p class="muted">
            Your dice follow from your seat, so there is no rolling again. ${AMONG_FRIENDS}
          </p>
        </section>
      `,
    )}
    <section class="block">
      <h2>What differs from the book</h2>
      ${view.houseRules.length ? bullets(view.houseRules) : html`<p>Nothing.</p>`}
      ${when(
        free.length,
        () => html`
          <p class="muted">Yours to choose: ${free.map(({ label }) => label).join(", ")}.</p>
        `,
      )}
      ${rulesButtons(doc)}
    </section>
    ${ownCharacters(view)}
  `;
}

/** @param {{changes: string[], frozen: string[]}} preview @param {() => unknown} apply */
export const applyPreview = ({ changes, frozen }, apply) => html`
  <h3>What will change</h3>
  ${changes.length ? bullets(changes) : html`<p>No setting and no value.</p>`}
  ${when(
    frozen.length,
    () => html`
      <h3>What can no longer change</h3>
      <p>Play has begun, so this character stays as made, without:</p>
      ${bullets(frozen)}
    `,
  )}
  <div class="row"><button class="primary" @click=${apply}>Apply</button></div>
`;

/** @param {Table} doc */
export function table(doc) {
  const { view } = doc;
  const editing = doc.tab === "";
  const bar = editing
    ? html`
        <button @click=${() => newBatch({ table: view.record })}>NPCs</button>
        <button @click=${() => openParty(doc)}>Party</button>
        ${shareButton(doc, "primary")}
      `
    : html`
        ${shareButton(doc)}${
          view.seats.length
            ? nothing
            : html`
                <button class="primary" @click=${() => roll({ table: view.record })}>
                  ${icon("die")} Roll my character
                </button>
              `
        }
      `;
  return frame(doc, {
    form: editing ? formOf(doc, "own") : null,
    subtitle: "Table rules",
    notices: view.notices,
    body: html`
      ${tabs(doc, { "": "Edit the rules", join: "Join the table" })}${editing ? editor(doc) : invitation(doc)}
    `,
    bar: html`<div class="row">${bar}</div>`,
  });
}
