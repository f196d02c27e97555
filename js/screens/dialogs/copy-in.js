// The form for a finished paper sheet's numbers.
import { html } from "lit-html";
import { field } from "../../widgets/fields.js";
import { fieldOf, problem, submitting } from "../../widgets/parts.js";

/** Enter goes on to the next field, and sends the form from the last. @param {KeyboardEvent} event */
function onwards(event) {
  const inputs = [...fieldOf(event).querySelectorAll("input")];
  const next = inputs.find((_, at) => inputs[at - 1] === event.target);
  if (event.key !== "Enter" || !next) return;
  event.preventDefault();
  next.select();
}

/** @param {string} [id] */
const focusOn = (id) => document.getElementById(`copied-${id}`)?.focus();

/** @param {Dialogs["copyIn"]} dialog */
export const copyInForm = ({ blanks, form, submit }) => html`
  <form class="stack" @submit=${submitting(() => submit().then(focusOn))} @keydown=${onwards}>
    <p class="muted">
      Type each number as the sheet has it, with its bonuses and modifiers. The rest is worked out.
    </p>
    <div class="fields blanks">${blanks.map((blank) => field(blank, form))}</div>
    ${problem(form.problems[""])}
    <div class="row"><button class="primary" data-once>Done</button></div>
  </form>
`;
