// The forms of a fight: damage and healing, a condition, and initiative.
import { html } from "lit-html";
import { actAndClose } from "../../commands/fight.js";
import { input, radios, several } from "../../widgets/controls.js";
import { bind, field, notesOf, question, realDiceSwitch } from "../../widgets/fields.js";
import { keepFocus } from "../../widgets/formula.js";
import { numeral, problem, submitting, when } from "../../widgets/parts.js";
import { amountForm } from "./counter.js";

/** @typedef {Dialogs["action"]} Action */

const WORD = question({ id: "word", label: "Condition" });
const ROUNDS = question({ id: "rounds", label: "Rounds", low: 1, hint: "Blank until you lift it" });

/** @param {Form} form */
const ticked = (form) => (form.drafts.who ?? "").split(",").filter(Boolean).length;

/** @param {string} verb @param {Form} form */
const counting = (verb, form) => (ticked(form) > 1 ? `${verb} all ${ticked(form)}` : verb);

/** @param {Form} form @param {FightView} view */
function whoElse(form, { fighters, groups }) {
  const options = fighters.map(({ id, name }) => /** @type {[string, string]} */ ([`${id}`, name]));
  const who = bind(question({ id: "who", label: "Who", kind: "several", options }), form);
  /** @param {Group} group */
  const whole = ({ name, ids }) => html`
    <button aria-pressed=${who.text === ids.join()} @click=${() => who.commit(ids.join())}>
      <span><bdi>${name}</bdi> (all ${ids.length})</span>
    </button>
  `;
  return when(
    fighters.length > 1,
    () => html`
      <fieldset class="field who-else">
        <legend>Who</legend>
        ${when(groups.length, () => html`<span class="row choices">${groups.map(whole)}</span>`)}
        ${several(who)}
      </fieldset>
    `,
  );
}

/** @param {InFight} special */
function dispute({ doc, fighter: { id, name, theirs } }) {
  const agree = (/** @type {string} */ whose) => () =>
    actAndClose(doc, "agree", { who: `${id}`, with: whose });
  return html`
    <div class="note">
      <p>By <bdi>${name}</bdi>'s latest link it is ${theirs}.</p>
      <div class="row choices">
        <button @click=${agree("theirs")}>Take theirs</button>
        <button @click=${agree("mine")}>Keep mine</button>
      </div>
    </div>
  `;
}

/** @param {Action} dialog @param {InFight} special */
function harm(dialog, special) {
  const { form } = dialog;
  const { doc, fighter } = special;
  const { id, health, counters, down, theirs } = fighter;
  const { weapon } = doc.view;
  const options = counters.map(
    (name, at) => /** @type {[string, string]} */ ([at ? name : "", name]),
  );
  const counter = bind(question({ id: "counter", label: "Counter", kind: "pick", options }), form);
  const which = when(
    counters.length > 1,
    () => html`<div role="radiogroup" aria-label="Counter">${radios(counter)}</div>`,
  );
  const fall = () => actAndClose(doc, down ? "up" : "down", { who: form.drafts.who || `${id}` });
  return html`
    <div class="heading">
      <b>${health.reading}</b>
      <button @click=${fall}>${down ? "Get up" : "Down"}</button>
    </div>
    ${when(theirs, () => dispute(special))}
    ${weapon && html`<button @click=${() => form.set("by", weapon[1])}><span>Use the <bdi>${weapon[0]}</bdi>: ${weapon[1]}</span></button>`}
    ${amountForm(dialog, [counting("Damage", form), counting("Heal", form)], which)}
    ${whoElse(form, doc.view)}${realDiceSwitch()}
  `;
}

/** @param {Action} dialog @param {InFight} special */
function condition({ form, submit }, { doc }) {
  const word = bind(WORD, form);
  /** @param {string} text */
  const usual = (text) => html`
    <button type="button" aria-pressed=${word.text === text} @click=${() => word.commit(text)}>${text}</button>
  `;
  return html`
    <form class="stack" @submit=${submitting(() => submit({ way: "condition" }))}>
      <div class="usual-words" role="group" aria-label="Usual conditions" @mousedown=${keepFocus}>
        ${doc.view.words.map(usual)}
      </div>
      <div class="fields">${field(WORD, form)}${field(ROUNDS, form)}</div>
      ${problem(form.problems[""] ?? form.problems.who)}
      <div class="row"><button class="primary">${counting("Add", form).replace("all", "to all")}</button></div>
    </form>
    ${whoElse(form, doc.view)}
  `;
}

/**
 * The party call theirs out together.
 * @param {Action} dialog
 * @param {InFight} special
 */
function initiative({ form, submit, others }, { doc, fighter }) {
  const party = doc.view.fighters.filter(({ id, player }) => player && id !== fighter.id);
  /** @param {Fighter} each @param {number} at */
  function called({ id, name, initiative }, at) {
    const asked = {
      id: `for-${id}`,
      label: name,
      low: 0,
      ...(at ? {} : { focused: /** @type {const} */ (true) }),
    };
    const bound = bind(question(asked), form);
    return html`
      <div class="field">
        <label for=${bound.id}><bdi>${name}</bdi></label>
        ${input(bound, { placeholder: `Now ${numeral(initiative)}` })}${notesOf(bound, form.problems[asked.id])}
      </div>
    `;
  }
  return html`
    <form class="stack" @submit=${submitting(() => submit({ way: "call" }))}>
      <div class="fields">${[fighter, ...(fighter.player ? party : [])].map(called)}</div>
      ${problem(form.problems[""])}
      <div class="row"><button class="primary">Set</button></div>
    </form>
    <div class="heading">
      <span class="muted"><bdi>${fighter.name}</bdi> alone:</span>
      <span class="row">${others.map(({ label, run }) => html`<button @click=${run}>${label}</button>`)}</span>
    </div>
  `;
}

/** @param {Action} dialog @param {InFight} special */
export const fightForm = (dialog, special) =>
  ({ harm, condition, initiative })[special.asks](dialog, special);
