// Pages to read: a game's rules, and the app itself.

import built from "built";
import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { until } from "lit-html/directives/until.js";
import { roll } from "../commands/choices.js";
import { repair } from "../commands/updates.js";
import { STILL_STORING, version } from "../platform/browser.js";
import { builtIn } from "../state/cards.js";
import { state } from "../state/state.js";
import { heading, page } from "../widgets/page.js";
import { icon, problem } from "../widgets/parts.js";
import { installSteps } from "../widgets/safety.js";

/** @type {Map<string, Promise<unknown>>} */
const pages = new Map();

/**
 * This HTML is made from the game's own rules.md when the site is built.
 * @param {string} file
 */
async function fetchPage(file) {
  const response = await fetch(file).catch(() => null);
  if (response?.ok) return unsafeHTML(await response.text());
  pages.delete(file);
  return problem("The rules could not be loaded. Try again with a signal.");
}

export function rules() {
  const game = builtIn(state.detail) ?? built.games[0];
  if (!pages.has(game.rules)) pages.set(game.rules, fetchPage(game.rules));
  return page({
    top: "Rules",
    body: html`
      <article class="prose">${heading(game.name)}${until(pages.get(game.rules))}</article>
    `,
    bar: html`
      <div class="row">
        <button class="primary" @click=${() => roll({ system: game.id })}>
          ${icon("die")} Roll a character
        </button>
      </div>
    `,
  });
}

export function about() {
  const { ready, repairing } = state.offline;
  return page({
    body: html`
      <article class="prose">
        ${heading("About Rollsheet")}
        <p>
          Version ${version}. ${ready ? "Ready offline." : STILL_STORING}
        </p>
        <p>
          There is no server, account or tracking. Your characters stay on this device, and travel
          only in the links and files that you send.
        </p>
        <h2>Install it</h2>
        ${installSteps()}
        <h2>Repair</h2>
        <p>Repair downloads the app afresh, which needs a signal. Your library is not touched.</p>
        <button aria-disabled=${repairing} @click=${repair}>
          ${repairing ? "Repairing…" : "Repair"}
        </button>
        <h2>Credits</h2>
        <p>Rollsheet is unofficial. Each game's rules page credits its source:</p>
        <div class="row">
          ${built.games.map(({ id, name }) => html`<a class="button" href="#/rules/${id}">${name}</a>`)}
        </div>
        <p>
          It is free software, built on Pyodide, icepool and others.
          <a href=${built.notices}>Read the licences.</a>
        </p>
      </article>
    `,
  });
}
