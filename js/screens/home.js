// Home.

import built from "built";
import { html, nothing } from "lit-html";
import { roll } from "../commands/choices.js";
import { installed } from "../platform/browser.js";
import { go, openSaved, recentRolls } from "../session/router.js";
import { nameOf } from "../state/cards.js";
import { state } from "../state/state.js";
import { page } from "../widgets/page.js";
import { accent, cardRow, icon, problem, submitting, when } from "../widgets/parts.js";
import { savedEntries, savedRow } from "../widgets/saved.js";

const ON_HOME = 4;
const GAMES_SHOWN = 12;

/** A fight that was the last thing changed stays ahead of them. */
function charactersFirst() {
  const all = savedEntries(({ card }) => !(card.kind === "table" && card.game));
  const [last] = all;
  /** @param {Entry} each */
  const leads = (each) =>
    Number(each.card.kind === "character" || (each === last && each.card.kind === "fight"));
  return all.sort((a, b) => leads(b) - leads(a));
}

/** @param {Entry[]} entries */
export const savedList = (entries) => html`
  <ul class="cards">
    ${entries.map((entry) => savedRow(entry, () => openSaved(entry.key)))}
  </ul>
`;

/** @param {Game} game */
const gameCard = ({ id, name, blurb, hue }) => html`
  <li class="game" .style=${accent({ hue })}>
    <div>
      <h2>${name}</h2>
      <p>
        ${blurb}
        <a href="#/rules/${id}" aria-label="Rules of ${name}">Rules</a>
      </p>
    </div>
    <button class="primary" aria-label="Roll ${name}" @click=${() => roll({ system: id })}>
      ${icon("die")} Roll
    </button>
  </li>
`;

/** The saved tables that hold a game of their own, each with that game. */
const ownGames = () =>
  savedEntries(({ card }) => card.kind === "table").flatMap((entry) =>
    entry.card.game ? [{ ...entry.card.game, entry }] : [],
  );

/** @param {ReturnType<typeof ownGames>[0]} game One with seats, or a draft, opens instead. */
function ownCard({ name, blurb, hue, ready, entry }) {
  const [title, open] = [nameOf(entry.card), () => openSaved(entry.key)];
  const rolls = () => roll({ table: entry.record });
  return html`
    <li class="game" .style=${accent({ hue })}>
      <div>
        <h2><bdi>${title}</bdi></h2>
        <p>
          ${title === name ? blurb : name}
          ${when(ready, () => html`<a href="#/library" aria-label="Open ${title}" @click=${submitting(open)}>Open</a>`)}
        </p>
      </div>
      ${
        ready
          ? html`<button class="primary" aria-label="Roll ${title}" @click=${rolls}>${icon("die")} Roll</button>`
          : html`<button aria-label="Open ${title}" @click=${open}>Open</button>`
      }
    </li>
  `;
}

export const writeCard = html`
  <li class="game plain">
    <div>
      <h2>Your own game</h2>
      <p>Stats, dice and formulas, with no code.</p>
    </div>
    <a class="button" href="#/write">Write a game</a>
  </li>
`;

function saved() {
  const { entries, loaded } = state.library;
  const listed = charactersFirst();
  const empty = installed()
    ? "An installed app has its own library. To bring characters over, paste or scan their links in Open a link, or restore a backup in Library."
    : "A character is saved here as soon as you name, change, share or play it.";
  return html`
    <section class="block">
      <h2>Saved</h2>
      ${problem(state.library.problem)}
      ${
        listed.length
          ? savedList(listed.slice(0, ON_HOME))
          : when(loaded, () => html`<p class="muted">${empty}</p>`)
      }
      ${when(
        entries.length > ON_HOME,
        () => html`
          <a class="button" href="#/library">All ${entries.length.toLocaleString("en")}</a>
        `,
      )}
    </section>
  `;
}

function recent() {
  const rolls = recentRolls();
  return when(
    rolls.length,
    () => html`
      <details class="fold">
        <summary>
          <b>Recent rolls</b>
          <span>${rolls.length}</span>
        </summary>
        <ul class="cards">
          ${rolls.map(({ card, link }) => cardRow(card, () => go(link, { mine: true })))}
        </ul>
      </details>
    `,
  );
}

const pitch = html`
  <p>
    Roll a character in one tap, with every die and sum on show, and play it for a whole campaign.
  </p>
`;

export function home() {
  const known = state.library.entries.length > 0;
  return page({
    body: html`
      <div class="brand ${known ? "known" : ""}">
        <h1 tabindex="-1">${icon("die")} Rollsheet</h1>
        ${known ? nothing : pitch}
      </div>
      ${when(known, saved)}
      <section class="block" aria-label="Games">
        ${when(known, () => html`<h2>Roll a new one</h2>`)}
        <ul class="games">
          ${ownGames().slice(0, GAMES_SHOWN).map(ownCard)}${built.games.map(gameCard)}
          <li class="game plain">
            <div>
              <h2>Just dice</h2>
              <p>Any formula, with no character. <a href="#/odds" aria-label="Odds calculator">Odds</a></p>
            </div>
            <a class="button" href="#/dice">${icon("die")} Dice</a>
          </li>
          ${writeCard}
        </ul>
      </section>
      ${when(!known, saved)}${recent()}
      <p class="colophon">
        <a href="#/about">About</a>
        ${when(state.offline.ready, () => html`<span>✓ Ready offline</span>`)}
      </p>
    `,
    bar: html`
      <nav class="row" aria-label="Pages">
        <a class="button" href="#/open">Open a link</a>
        <a class="button" href="#/library">Library</a>
        <a class="button" href="#/gm">GM</a>
      </nav>
    `,
  });
}
