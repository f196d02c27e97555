// What came of an action.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { show } from "../commands/screen.js";
import { dice, listing, numeral, rulings, when } from "./parts.js";

/**
 * A tick or a cross, so that colour is never the only signal.
 * @param {Outcome | Throw} outcome
 */
export function verdict({ verdict, success }) {
  const [style, mark] = success === null ? [] : success ? ["good", "✓ "] : ["bad", "✕ "];
  return when(
    verdict,
    () => html`
      <span class="verdict ${style}">
        <span aria-hidden="true">${mark}</span>
        ${verdict}
      </span>
    `,
  );
}

/** @param {Outcome} result */
const headline = (result) => html`
  ${when(
    result.total !== null,
    () => html`<span class="total">${numeral(result.total ?? "")}</span>`,
  )}
  <span class="words">
    <span class="title">${result.title}</span>
    ${verdict(result)}
  </span>
  ${dice(result.dice, 6)}
`;

/** @param {Dialogs["outcome"]} dialog */
export const outcome = ({ result }) => html`
  <div class="outcome">${headline(result)}</div>
  ${when(result.dice.length > 6, () => dice(result.dice))}
  <p>${result.parts ? "" : result.detail} ${result.entered ? "Rolled with real dice." : ""}</p>
  ${listing(result.parts ?? [], "Each roll")}
  ${rulings(result.rulings)}
`;

/** @param {Dialogs["outcomes"]} dialog */
export const outcomes = ({ results }) => html`
  <ol class="throws many">
    ${results.map(
      (result) => html`
        <li class="outcome">
          <span class="total">${numeral(result.total ?? "")}</span>
          <span class="words">${verdict(result)}${dice(result.dice)}<span class="detail">${result.detail}</span></span>
        </li>
      `,
    )}
  </ol>
`;

/** @param {Outcome} result */
export const explainOutcome = (result) =>
  show({ kind: "outcome", title: "The roll in full", result });

/**
 * The latest result, large, above the thumb.
 * @param {Outcome | null | undefined} result
 * @param {unknown} key
 * @param {Html[]} [next] What can still be done about it.
 * @param {(result: Outcome) => unknown} [explain]
 */
export const latest = (result, key, next = [], explain = explainOutcome) =>
  when(result, () => {
    const shown = /** @type {Outcome} */ (result);
    return html`
      <div class="result">
        <button class="outcome latest" @click=${() => explain(shown)}>
          ${keyed(key, headline(shown))}
          <span class="detail">${shown.detail}</span>
        </button>
        ${next}
      </div>
    `;
  });

/** @param {LogRow} row @param {(row: LogRow) => unknown} explain */
function logRow(row, explain) {
  const tags = [row.struck && "undone", row.entered && "real dice"].filter(Boolean);
  return html`
    <li class=${row.struck ? "struck" : ""}>
      <button @click=${() => explain(row)}>
        <span class="count">${row.number}</span>
        <span>
          <b>${row.title}</b>
          ${verdict(row)}
          ${tags.map((tag) => html`<span class="tag">${tag}</span>`)}
          <span class="detail">${row.detail}</span>
        </span>
      </button>
    </li>
  `;
}

/** @param {LogRow[]} rows @param {(row: LogRow) => unknown} [explain] */
export const logList = (rows, explain = explainOutcome) =>
  when(
    rows.length,
    () =>
      html`<ol class="log">${repeat(
        rows,
        ({ number }) => number,
        (row) => logRow(row, explain),
      )}</ol>`,
  );
