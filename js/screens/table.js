// A table's rules: the GM's editor, and what a player sees on opening its link.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { roll, tap } from "../commands/choices.js";
import { formOf } from "../commands/forms.js";
import { batchAt } from "../commands/npcs.js";
import { showOdds } from "../commands/odds.js";
import { openParty } from "../commands/party.js";
import { applyTable, claimTable, removeSeat, seatForm, takeSeat } from "../commands/tables.js";
import { ofOneGame } from "../state/cards.js";
import { frame, notes, shareButton, tabs } from "../widgets/document.js";
import { field, fields, question } from "../widgets/fields.js";
import { bullets, fieldOf, icon, when } from "../widgets/parts.js";
import { rulesButtons, settingField } from "../widgets/rules-fold.js";
import { savedEntries, savedRow } from "../widgets/saved.js";
import { statSection } from "../widgets/stats.js";
import { withEditor } from "./late.js";

/** @typedef {Doc<TableView>} Table */

const AMONG_FRIENDS =
  "This is a check among friends, and not proof: anyone with the link can see every seat's dice.";

/** @param {Table} doc */
function locks(doc) {
  const toggle = (/** @type {string} */ item) => (/** @type {Event} */ event) =>
    tap(doc, {
      id: "unlocked",
      verb: fieldOf(event).checked ? "add" : "remove",
      item,
      part: "own",
    });
  return html`
    <fieldset class="field wide">
      <legend>Every setting is locked, except those that you tick.</legend>
      <span class="chips">
        ${doc.view.locks.map(
          ({ family, label, free, fixed }) => html`
            <label>
              <input type="checkbox" .checked=${live(free)} ?disabled=${fixed} @change=${toggle(family)} />
              <span>${label}</span>
            </label>
          `,
        )}
      </span>
    </fieldset>
  `;
}

/** @param {Table} doc @param {string} item The seat's key. @param {number} at */
function seatRow(doc, item, at) {
  const [id, name] = [`seat ${item}`, doc.view.seats[at]];
  return html`
    <li>
      ${field(question({ id, label: `Seat ${at + 1}`, answer: name }), seatForm(doc, item))}
      <button class="quiet" aria-label="Remove ${name}" data-once @click=${() => removeSeat(doc, item, name)}>${icon("close")}</button>
    </li>
  `;
}

/** @param {Table} doc */
function seats(doc) {
  const { seatKeys, seed } = doc.view;
  const form = formOf(doc, "own");
  const more = question({ id: "seats", label: "Add a seat", kind: "list", parts: ["Player"] });
  return html`
    <p class="muted">
      With seats, each player's dice follow from the table's seed, the method is fixed and there is
      no rolling again. ${AMONG_FRIENDS}
    </p>
    ${when(
      seatKeys.length,
      () => html`
        <ul class="seats">${repeat(
          seatKeys,
          (key) => key,
          (key, at) => seatRow(doc, key, at),
        )}</ul>
        <p class="muted">A seat keeps its dice when you change its name.</p>
      `,
    )}
    ${field(more, form)}
    ${when(seatKeys.length, () => field(question({ id: "seed", label: "The table's seed", answer: seed, literal: true }), form))}
  `;
}

/** @param {Table} doc */
function sample(doc) {
  const { samples } = doc.view;
  const { label, set, sections } =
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
  const form = { drafts: doc.scratch, problems: {}, set: () => undefined };
  return html`
    <div class="note">
      <p>A sample character under these rules.</p>
      ${when(
        samples.length > 1,
        () => html`
          ${field(choice, form)}
          <button @click=${() => showOdds({ record: doc.view.record, set })}>Odds for ${label}</button>
        `,
      )}
    </div>
    ${sections.map((section) => statSection(section))}
  `;
}

/** @param {Table} doc */
const sentToYou = (doc) =>
  when(
    doc.view.received,
    () => html`
      <div class="note">
        <p>
          <b>This table was sent to you.</b>
          Any change makes a table of your own, under another name.
        </p>
        <button @click=${() => claimTable(doc)}>I am its GM</button>
      </div>
    `,
  );

/** @param {Table} doc */
const settings = (doc) => html`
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
  const own = savedEntries(({ card }) => card.kind === "character" && ofOneGame(card, view.card));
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
  const { game } = view.card;
  const free = view.locks.filter(({ free }) => free);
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
      <h2>${game?.name ?? "What differs from the book"}</h2>
      ${when(game?.blurb, () => html`<p>${game?.blurb}</p>`)}
      ${view.houseRules.length || game ? bullets(view.houseRules) : html`<p>Nothing.</p>`}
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

/** @param {Table} doc */
export function table(doc) {
  const { view } = doc;
  const editing = doc.tab === "";
  /** @type {Answers} */
  const labels = view.card.game
    ? { own: "Edit the game", "": "Table", join: "Join the table" }
    : { "": "Edit the rules", own: "Formulas", join: "Join the table" };
  const top = html`${tabs(doc, labels)}${when(doc.tab !== "join", () => sentToYou(doc))}`;
  if (doc.tab === "own") {
    /** @param {Html} note */
    const meanwhile = (note) => frame(doc, { form: null, body: html`${top}${note}`, bar: nothing });
    return withEditor(({ editor }) => editor(doc, top), meanwhile);
  }
  const bar = editing
    ? html`
        <button @click=${() => batchAt(doc)}>NPCs</button>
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
    body: html`
      ${top}${editing ? settings(doc) : invitation(doc)}
    `,
    bar: html`<div class="row">${bar}</div>`,
  });
}
