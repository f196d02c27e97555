// An action's form, and what came of it.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { showDialog } from "../state/state.js";
import { field, realDiceSwitch } from "./fields.js";
import { dice, icon, numeral, problem, rulings, submitting, when } from "./parts.js";

/**
 * A tick or a cross, so that colour is never the only signal.
 * @param {Outcome} outcome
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

/** @param {Outcome} result */
export const outcome = (result) => html`
  <div class="outcome">${headline(result)}</div>
  ${when(result.dice.length > 6, () => dice(result.dice))}
  <p>${result.detail} ${result.entered ? "Rolled with real dice." : ""}</p>
  ${rulings(result.rulings)}
`;

/** @param {Outcome} result */
export const explainOutcome = (result) =>
  showDialog({ title: "The roll in full", body: () => outcome(result) });

/**
 * The latest result, large, above the thumb.
 * @param {Outcome | null | undefined} result
 * @param {unknown} key
 * @param {Html[]} [next] What can still be done about it.
 */
export const latest = (result, key, next = []) =>
  when(result, () => {
    const shown = /** @type {Outcome} */ (result);
    return html`
      <div class="result">
        <button class="outcome latest" @click=${() => explainOutcome(shown)}>
          ${keyed(key, headline(shown))}
          <span class="detail">${shown.detail}</span>
        </button>
        ${next}
      </div>
    `;
  });

/** @param {import("../commands/play.js").ActionForm} open */
export function actionForm({ preview, form, submit, fixed, others }) {
  if (!preview) return html`<p class="muted" role="status">Waiting for the rules…</p>`;
  const { forecast, chance, rolls } = preview;
  const questions = preview.questions.filter(({ id }) => !(id in fixed));
  const elsewhere = Object.entries(form.problems).filter(
    ([id]) => !questions.some((q) => q.id === id),
  );
  return html`
    <form class="stack" @submit=${submitting(submit)}>
      <div class="fields">${questions.map((question) => field(question, form))}</div>
      <p class="forecast" role="status">
        ${when(chance, () => html`<b>${chance} to succeed.</b>`)}
        ${Object.values(form.problems).includes(forecast) ? "" : forecast}
      </p>
      ${elsewhere.map(([, text]) => problem(text))} ${when(rolls, realDiceSwitch)}
      <div class="row">
        ${others.map(({ label, run }) => html`<button type="button" @click=${run}>${label}</button>`)}
        <button class="primary">
          ${rolls ? html`${icon("die")} Roll` : "Confirm"}
        </button>
      </div>
    </form>
  `;
}
