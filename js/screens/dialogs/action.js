// An action's form.
import { html } from "lit-html";
import { field, realDiceSwitch } from "../../widgets/fields.js";
import { icon, problem, submitting, when } from "../../widgets/parts.js";

/** @param {Dialogs["action"]} dialog */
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
