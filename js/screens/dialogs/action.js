// An action's form.
import { html } from "lit-html";
import { bind, field, question, realDiceSwitch, timesField } from "../../widgets/fields.js";
import { recentRow } from "../../widgets/formula.js";
import { icon, listing, problem, submitting, when } from "../../widgets/parts.js";
import { counterForm } from "./counter.js";
import { fightForm } from "./fight.js";
import { linesForm } from "./lines.js";

const NAME = question({ id: "name", label: "Name", focused: true });

/** @param {Dialogs["action"]} dialog */
const nameForm = ({ form, submit }) => html`
  <form class="stack" @submit=${submitting(submit)}>
    ${field(NAME, form)}${problem(form.problems[""])}
    <div class="row"><button class="primary">Rename</button></div>
  </form>
`;

/** @param {Dialogs["action"]} dialog @param {Special} special */
function specialForm(dialog, special) {
  if ("lines" in special) return linesForm(dialog, special);
  if ("counter" in special) return counterForm(dialog, special);
  return "asks" in special ? fightForm(dialog, special) : nameForm(dialog);
}

/** @param {Dialogs["action"]} dialog */
export function actionForm(dialog) {
  const { preview, form, submit, fixed, others, recent, special } = dialog;
  if (special) return specialForm(dialog, special);
  if (!preview) return html`<p class="muted" role="status">Waiting for the rules…</p>`;
  const { forecast, chance, rolls } = preview;
  const questions = preview.questions.filter(({ id, hidden }) => !(id in fixed || hidden));
  const elsewhere = Object.entries(form.problems).filter(
    ([id]) => !questions.some((q) => q.id === id) && id !== "times",
  );
  /** @param {Question} question */
  const draw = (question) =>
    html`${field(question, form)}${when(recent && question.kind === "dice", () => recentRow(bind(question, form), recent ?? []))}`;
  return html`
    <form class="stack" @submit=${submitting(submit)}>
      <div class="fields">${questions.map(draw)}</div>
      <p class="forecast" role="status">
        ${when(chance, () => html`<b>${chance} to succeed.</b>`)}
        ${Object.values(form.problems).includes(forecast) ? "" : forecast}
      </p>
      ${listing(preview.listing, "What will change")}${elsewhere.map(([, text]) => problem(text))}
      ${when(rolls || recent, () => html`<div class="check-options">${when(recent, () => timesField(form))}${realDiceSwitch()}</div>`)}
      <div class="row">
        ${others.map(({ label, run }) => html`<button type="button" @click=${run}>${label}</button>`)}
        <button class="primary">
          ${rolls || recent ? html`${icon("die")} Roll` : "Confirm"}
        </button>
      </div>
    </form>
  `;
}
