// The GM's page: each table with its party, NPCs and fights, and the way to new ones.

import built from "built";
import { html } from "lit-html";
import { openTool } from "../commands/action-forms.js";
import { musterFrom } from "../commands/muster.js";
import { newBatch } from "../commands/npcs.js";
import { showOdds } from "../commands/odds.js";
import { newParty, partyAt } from "../commands/party.js";
import { newTable } from "../commands/tables.js";
import { gameOf, nameOf } from "../state/cards.js";
import { PAGE } from "../state/state.js";
import { heading, page } from "../widgets/page.js";
import { accent, icon, when } from "../widgets/parts.js";
import { savedEntries } from "../widgets/saved.js";
import { savedList, writeCard } from "./home.js";

const KINDS = ["table", "party", "fight", "batch"];
const OF_A_KIND = 12;

/** @param {Game} game */
const gmCard = ({ id: system, name, tools, hue }) => html`
  <li class="game gm" .style=${accent({ hue })}>
    <h2>${name}</h2>
    <div class="row">
      <button class="primary" aria-label="20 NPCs for ${name}" @click=${() => newBatch({ system })}>
        ${icon("die")} 20 NPCs
      </button>
      <button aria-label="Table rules for ${name}" @click=${() => newTable({ system })}>
        Table rules
      </button>
      <button aria-label="Odds for ${name}" @click=${() => showOdds({ system })}>Odds</button>
      ${tools.map((tool) => html`<button @click=${() => openTool(system, tool)}>${tool.label}</button>`)}
    </div>
  </li>
`;

/** @param {Entry[]} entries The latest of each kind are shown. */
function listed(entries) {
  const kinds = KINDS.map((kind) => entries.filter(({ card }) => card.kind === kind));
  const shown = kinds.flatMap((own) => own.slice(0, OF_A_KIND));
  const more = entries.length - shown.length;
  return html`
    ${savedList(shown)}
    ${when(more, () => html`<a class="button" href="#/library">${more.toLocaleString("en")} more in the Library</a>`)}
  `;
}

/** @param {Entry} table @param {Entry[]} entries It, and all that are at it. */
function tableGroup(table, entries) {
  const name = nameOf(table.card);
  const party = entries.find(({ card }) => card.kind === "party");
  const fight = () => musterFrom(party ? [party.key] : []);
  return html`
    <li .style=${accent(gameOf(table.card))}>
      <section class="block" aria-label=${name}>
        ${listed(entries)}
        <div class="row actions">
          ${when(!party, () => html`<button aria-label="A party at ${name}" @click=${() => partyAt(table)}>${icon("plus")} Party</button>`)}
          <button aria-label="More NPCs at ${name}" @click=${() => newBatch({ table: table.record })}>${icon("plus")} NPCs</button>
          <button aria-label="A fight at ${name}" @click=${fight}>${icon("plus")} Fight</button>
        </div>
      </section>
    </li>
  `;
}

/** The table at which something was changed last comes first. @param {Entry[]} own */
function gathered(own) {
  const tables = new Map(
    own
      .filter(({ card }) => card.kind === "table")
      .reverse()
      .map((each) => [each.card.id, each]),
  );
  /** @type {Map<Entry | undefined, Entry[]>} */
  const groups = new Map();
  for (const entry of own) {
    const table = entry.card.kind === "table" ? entry : tables.get(entry.card.table);
    groups.set(table, [...(groups.get(table) ?? []), entry]);
  }
  const loose = groups.get(undefined) ?? [];
  const seated = [...groups].flatMap(([table, all]) => (table ? [{ table, all }] : []));
  return html`
    ${when(seated.length, () => html`<ul class="tables">${seated.slice(0, PAGE).map(({ table, all }) => tableGroup(table, all))}</ul>`)}
    ${when(
      loose.length,
      () =>
        html`<section class="block"><h2>${seated.length ? "At no table" : "Saved"}</h2>${listed(loose)}</section>`,
    )}
  `;
}

export function gm() {
  const own = savedEntries(({ card }) => KINDS.includes(card.kind));
  return page({
    body: html`
      ${heading("For the GM")}
      ${
        own.length
          ? gathered(own)
          : html`<p class="muted">Hand out your house rules as a link, roll NPCs, keep the party side by side, and run a fight.</p>`
      }
      <section class="block" aria-label="Games">
        ${when(own.length, () => html`<h2>Something new</h2>`)}
        <ul class="games">${built.games.map(gmCard)}${writeCard}</ul>
      </section>
    `,
    bar: html`
      <div class="row">
        <button @click=${() => newParty()}>New party</button>
        <button class="primary" @click=${() => musterFrom([])}>Start a fight</button>
      </div>
    `,
  });
}
