// The editor's script and style, which are fetched when it is first opened.

import built from "built";
import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { addStyle } from "../platform/browser.js";

/** @typedef {typeof import("./editor/editor.js")} Loaded */

/** @type {Loaded | undefined} */
let loaded;
/** @type {Promise<Loaded> | undefined} */
let loading;

async function load() {
  [loaded] = await Promise.all([import("./editor/editor.js"), addStyle(built.editorStyle)]);
  return loaded;
}

// A browser remembers that a script failed, until the page is loaded again.
const failure = html`
  <p class="problem" role="alert">The editor could not be loaded. Try again with a signal.</p>
  <button @click=${() => location.reload()}>Try again</button>
`;

/**
 * @param {(editor: Loaded) => Html} draw
 * @param {(note: Html) => Html} meanwhile
 */
export function withEditor(draw, meanwhile) {
  if (loaded) return draw(loaded);
  loading ??= load();
  const waiting = meanwhile(html`<p class="muted" role="status">Loading the editor…</p>`);
  const drawn = loading.then(draw, () => meanwhile(failure));
  return html`${until(drawn, waiting)}`;
}
