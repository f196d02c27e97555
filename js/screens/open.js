// Bringing a link in, and the screens on the way to its sheet.

import { html } from "lit-html";
import { openFile, openLinks } from "../commands/bringing.js";
import { openRecord } from "../session/router.js";
import { state } from "../state/state.js";
import { linkForm } from "../widgets/links.js";
import { heading, page } from "../widgets/page.js";
import { cardRow, filePicker, problem, when } from "../widgets/parts.js";

export function open() {
  const { found } = state.pasted;
  const sound = found.flatMap((each) => ("record" in each ? [each] : []));
  return page({
    body: html`
      ${heading("Open a link")}
      ${linkForm("Paste a link, or a whole message with links in it", "Open", openLinks)}
      ${found.map((each, at) => problem("problem" in each ? `${found.length > 1 ? `Number ${at + 1}: ` : ""}${each.problem}` : ""))}
      ${when(
        sound.length,
        () => html`
          <ul class="cards">
            ${sound.map(({ card, record }) => cardRow(card, () => openRecord(record)))}
          </ul>
        `,
      )}
      <section class="block">
        <h2>From a file</h2>
        <p class="muted">An export, a game file or a file of links opens here. A backup is restored to your library.</p>
        ${filePicker("Open a JSON export", openFile)}
      </section>
    `,
  });
}

/** An empty sheet, which also gets the fonts loaded while there is nothing else to do. */
export function opening() {
  const tile = html`
    <li class="stat">
      <span class="explain"><span class="label">…</span><span class="number">–</span></span>
    </li>
  `;
  const tiles = html`<ul class="stats skeleton" aria-hidden="true">${Array(6).fill(tile)}</ul>`;
  return page({ body: html`${heading("Opening…")}${tiles}` });
}

export const cannotOpen = () =>
  page({
    body: html`
      ${heading("This cannot be opened")}${problem(state.detail)}
      <div class="row">
        <a class="button" href="#/open">Paste a link</a>
        <a class="button" href="#/library">Library</a>
        <a class="button primary" href="#/">Roll a character</a>
      </div>
    `,
  });
