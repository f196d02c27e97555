// The sheet before play: edited in place.

import { html, nothing } from "lit-html";
import { restartInCopy, roll } from "../../commands/choices.js";
import { formOf } from "../../commands/forms.js";
import { showLuck } from "../../commands/odds.js";
import { useSource } from "../../commands/paper-sheets.js";
import { newTable } from "../../commands/tables.js";
import { notes } from "../../widgets/document.js";
import { field, fields, question } from "../../widgets/fields.js";
import { icon, when } from "../../widgets/parts.js";
import { rulesFold } from "../../widgets/rules-fold.js";
import { statSection } from "../../widgets/stats.js";
import { counters } from "./gauges.js";
import { aboveLists, lineList } from "./lists.js";
import { controls } from "./placing.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc */
export function rollAgain(doc, style = "") {
  const { view } = doc;
  const theirs = doc.fromLink && !doc.rev;
  return when(
    !view.fixedDice && (doc.fromLink || !doc.copies),
    () => html`
      <button class=${style} @click=${() => roll({ like: view.record, again: !theirs })}>
        ${icon("die")} ${theirs ? "Roll my own with these rules" : "Roll again"}
      </button>
    `,
  );
}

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
      ${when(view.play.begun, () => rollAgain(doc))}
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
  // The player's own answers sit close to the rolled stats that they change.
  const rolled = view.sections.findLastIndex(({ style }) => style === "rolled");
  const beforeAbout = view.sections[rolled + 1] ?? view.sections.at(-1);
  const about = when(
    own.some(({ hidden }) => !hidden),
    () => html`
      <section class="block">
        <h2>About them</h2>
        ${fields(own, (q) => field(q, form))}
      </section>
    `,
  );
  const part = (/** @type {Section["style"][]} */ ...styles) =>
    view.sections
      .filter(({ style }) => styles.includes(style))
      .map((each) => html`${statSection(each, shared)}${each === beforeAbout ? about : nothing}`);
  const lists = view.play.lists.map((list) => lineList(doc, list));
  // What there is to spend comes before what it buys.
  const [first, last] = view.play.counters.some(({ maximum }) => maximum === null)
    ? [counters(doc, false), nothing]
    : [nothing, counters(doc, false)];
  const written = html`${first}${aboveLists(doc)}${lists}${last}`;
  const makeTable = html`
    <button @click=${() => newTable({ like: view.record })}>Make these a table's rules</button>
  `;
  return html`
    ${when(
      view.play.begun,
      () => html`
        <div class="note locked">
          <p>Play has begun, so the choices that made this character are locked.</p>
          <button @click=${() => restartInCopy(doc)}>Change them in a copy</button>
        </div>
      `,
    )}
    ${rulesFold(doc, view.canMakeTable ? makeTable : nothing)}
    <div class="columns parts making">
      <div>${part("rolled", "pair")}${beforeAbout ? nothing : about}</div>
      <div>${part("derived")}</div>
      <div>${written}</div>
      <div>${part("facts")}</div>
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
