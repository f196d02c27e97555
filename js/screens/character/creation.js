// The sheet before play: edited in place.

import { html, nothing } from "lit-html";
import { restartInCopy, roll } from "../../commands/choices.js";
import { formOf } from "../../commands/forms.js";
import { showLuck } from "../../commands/odds.js";
import { useSource } from "../../commands/paper-sheets.js";
import { newTable } from "../../commands/tables.js";
import { notes } from "../../widgets/document.js";
import { field, fields, question } from "../../widgets/fields.js";
import { when } from "../../widgets/parts.js";
import { rulesFold } from "../../widgets/rules-fold.js";
import { statSection } from "../../widgets/stats.js";
import { controls } from "./placing.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc */
function diceAndSeed(doc) {
  const { view } = doc;
  if (view.fixedDice) return html`<p class="muted">${view.fixedDice}</p>`;
  const hint = "The same seed always gives the same dice. Type any text to roll with it.";
  const seed = question({ id: "seed", label: "Seed", answer: view.seed, hint, literal: true });
  const set = async (/** @type {string} */ _id, /** @type {string} */ text) => {
    await roll({ like: view.record, again: true, seed: text });
    return true;
  };
  return html`
    ${field(seed, { drafts: doc.scratch, problems: {}, set })}
    <div class="menu">
      ${view.sources.map(([source, label]) => html`<button @click=${() => useSource(doc, source)}>${label}</button>`)}
      ${when(
        view.hasDice,
        () => html`<button @click=${() => showLuck(view)}>How lucky was this?</button>`,
      )}
    </div>
  `;
}

/** @param {Character} doc */
export function creation(doc) {
  const { view } = doc;
  const form = formOf(doc);
  const own = view.questions.filter(({ place }) => place === "about");
  const shared = controls(doc);
  const sections = view.sections.map((section) => statSection(section, shared));
  // The player's own answers sit close to the rolled stats that they change.
  const split = view.sections.findLastIndex(({ style }) => style === "rolled") + 2;
  const about = when(
    own.some(({ hidden }) => !hidden),
    () => html`
      <section class="block">
        <h2>About them</h2>
        ${fields(own, (q) => field(q, form))}
      </section>
    `,
  );
  const makeTable = html`
    <button @click=${() => newTable({ like: view.record })}>Make these a table's rules</button>
  `;
  return html`
    ${when(
      view.play.played,
      () => html`
        <div class="note">
          <p>Play has begun, so the choices that made this character are locked.</p>
          <button @click=${() => restartInCopy(doc)}>Change them in a copy</button>
        </div>
      `,
    )}
    ${rulesFold(doc, view.canMakeTable ? makeTable : nothing)}
    <div class="columns">
      <div>${sections.slice(0, split)}${about}${sections.slice(split)}</div>
      <div>
        <section class="block">
          <h2>Dice</h2>
          ${diceAndSeed(doc)}
        </section>
        ${notes(doc)}
      </div>
    </div>
  `;
}
