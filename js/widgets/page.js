// The frame of every screen: a top line, the content, and a bar under the thumb.

import { html, nothing } from "lit-html";
import { dismissToast } from "../commands/screen.js";
import { applyUpdate, startAgain } from "../commands/updates.js";
import { state } from "../state/state.js";
import { icon, when } from "./parts.js";

export function toastBar() {
  const { text = "", action } = state.toast ?? {};
  const run = () => {
    dismissToast();
    return action?.run();
  };
  return html`
    <div role="status">
      ${when(
        text && !action?.stale?.(),
        () => html`
          <div class="toast">
            <p>${text}</p>
            ${when(action, () => html`<button @click=${run}>${action?.label}</button>`)}
            <button aria-label="Dismiss" @click=${dismissToast}>${icon("close")}</button>
          </div>
        `,
      )}
    </div>
  `;
}

function engineStatus() {
  const { status, progress, problem } = state.engine;
  if (status === "failed") {
    return html`
      <div class="note warning" role="alert">
        <p>${problem}</p>
        <button class="primary" @click=${startAgain}>Try again</button>
      </div>
    `;
  }
  const waiting = state.waiting || (state.doc?.pending.length ? "Your change is next" : "");
  const doing =
    progress < 1 ? `Loading the rules, ${Math.floor(progress * 100)}%` : "Starting the rules";
  return when(
    status === "loading",
    () => html`
      <div class="loading">
        <p>
          <span>${doing}</span>
          <b role="status">${waiting}</b>
        </p>
        <progress aria-label="Loading the rules" value=${progress}></progress>
      </div>
    `,
  );
}

/** Never over a sheet, where it would interrupt play. */
const updateOffer = () =>
  when(
    state.offline.update && !state.doc,
    () => html`
      <div class="toast">
        <p>A new version is ready.</p>
        <button @click=${applyUpdate}>Update</button>
      </div>
    `,
  );

/** @param {{top?: string | Html, tools?: Html, body: Html, bar?: Html}} parts */
export const page = ({ top, tools = nothing, body, bar = nothing }) => html`
  ${when(
    state.screen !== "home",
    () => html`
      <header class="top">
        <a class="button quiet" href="#/">${icon("back")} <span>Home</span></a>
        <div class="where">${top}</div>
        ${tools}
      </header>
    `,
  )}
  <main>${body}</main>
  <footer class="bar ${bar === nothing ? "bare" : ""}">
    ${state.dialog ? nothing : toastBar()}${updateOffer()}${engineStatus()}${bar}
  </footer>
`;

/** @param {string} text */
export const heading = (text) => html`<h1 tabindex="-1">${text}</h1>`;
