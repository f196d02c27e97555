// Where a new game starts from.

import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { starters, startFromFile } from "../../commands/editor.js";
import { newGame } from "../../commands/tables.js";
import { messageOf } from "../../platform/errors.js";
import { heading, page } from "../../widgets/page.js";
import { filePicker, problem } from "../../widgets/parts.js";

/** @type {Promise<Html> | undefined} */
let list;

/** @param {Starter} starter */
const starterRow = ({ id, name, blurb }) => html`
  <li>
    <button class="card" @click=${() => newGame({ starter: id })}>
      <b>${name}</b> <span class="line">${blurb}</span>
    </button>
  </li>
`;

export function start() {
  list ??= starters().then(
    (all) => html`<ul class="cards">${all.map(starterRow)}</ul>`,
    (error) => {
      list = undefined;
      return problem(messageOf(error));
    },
  );
  return page({
    body: html`
      ${heading("Write a game")}
      <p class="muted">
        Name its stats, dice and formulas, and it has all that our games have: one-tap characters,
        links, play, NPCs and exact odds.
      </p>
      <section class="block">
        <h2>Change a starter</h2>
        ${until(list, html`<p class="muted" role="status">Fetching the starters…</p>`)}
      </section>
    `,
    bar: html`
      <div class="row">
        ${filePicker("From a file", startFromFile)}
        <button class="primary" @click=${() => newGame({})}>Start from blank</button>
      </div>
    `,
  });
}
