// The roller that needs no character.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { recentFormulas, rollerForm, seeOdds, throwDice } from "../commands/roller.js";
import { state } from "../state/state.js";
import { bind, formulaField, question, realDiceSwitch, timesField } from "../widgets/fields.js";
import { recentRow } from "../widgets/formula.js";
import { verdict } from "../widgets/outcomes.js";
import { heading, page } from "../widgets/page.js";
import { dice, icon, numeral, submitting, when } from "../widgets/parts.js";

const FORMULA = question({ id: "formula", label: "Dice", kind: "dice" });
const EXAMPLES = {
  "(2d6+6)*5": "Any sum, with + − * / and brackets",
  "4d6kh3": "Keep the highest 3. Also kl, dh, dl",
  "1d10!": "The top face rolls again and adds",
  "2d6ro1": "Re-roll 1s once; rr until they stop",
  "4d6min2": "No die under 2. Also max",
  "6d10cs>=8": "Count the dice that pass",
  "3d6+2>=10": "Pass or fail",
  "4dF": "Fudge dice. Also d%",
  "max(1, 1d6-2)": "Also min, floor, ceil, round, abs, if",
  "2d6[fire]": "A label, which changes nothing",
};
/** @type {[(die: Die) => unknown, string][]} */
const LEGEND = [
  [({ dropped, fate }) => dropped && fate !== "replaced", "Struck out: dropped."],
  [({ fate }) => fate === "replaced", "→\u00a0Replaced."],
  [({ fate }) => fate === "exploded", "✸\u00a0Exploded."],
  [({ passes }) => passes, "Filled in: counted."],
];

/** @param {Throw} thrown */
const result = (thrown) => html`
  <li class="outcome">
    ${when(thrown.total !== null, () => html`<span class="total">${numeral(thrown.total)}</span>`)}
    <span class="words">
      ${verdict(thrown)}
      ${thrown.lines.map(
        (line) =>
          html`<span class="drawn">${line.map((piece) => (typeof piece === "string" ? piece : dice(piece, Infinity)))}</span>`,
      )}
    </span>
  </li>
`;

/** @param {Throw[]} throws */
function results(throws) {
  const all = throws.flatMap(({ lines }) => lines.flat(2).filter((p) => typeof p !== "string"));
  const legend = LEGEND.filter(([has]) => all.some(has)).map(([, words]) => words);
  const { title } = throws[0];
  return html`
    <section class="block">
      <div class="heading">
        <h2 class="as-typed">${title}${throws.length > 1 ? `, ${throws.length} times` : ""}</h2>
        <button @click=${() => seeOdds(title)}>See the odds</button>
      </div>
      <ol class="throws ${throws.length > 1 ? "many" : ""}">
        ${keyed(state.roller.count, throws.map(result))}
      </ol>
      ${when(legend.length, () => html`<small>${legend.join(" ")}</small>`)}
    </section>
  `;
}

export function roller() {
  const [form, { throws }] = [rollerForm(), state.roller];
  const submit = submitting(() => {
    // A phone's keyboard would hide the dice.
    if (matchMedia("(pointer: coarse)").matches) document.getElementById("roll-button")?.focus();
    return throwDice();
  });
  const button = html`<button id="roll-button" class="primary">${icon("die")} Roll</button>`;
  return page({
    tools: html`<a class="button quiet" href="#/odds">Odds</a>`,
    body: html`
      ${heading("Dice")}
      <form class="stack tight" @submit=${submit}>
        ${formulaField(FORMULA, form, { keys: true, beside: button, placeholder: "Such as 2d6+3" })}
        ${recentRow(bind(FORMULA, form), recentFormulas(""))}
        <div class="check-options">${timesField(form)}${realDiceSwitch()}</div>
      </form>
      ${when(throws.length, () => results(throws))}
      <details class="fold">
        <summary><b>What can I type?</b></summary>
        <ul class="examples">
          ${Object.entries(EXAMPLES).map(
            ([formula, words]) => html`
              <li>
                <button @click=${() => form.take?.({ formula, words, times: 1 })}><code>${formula}</code></button>
                ${words}
              </li>
            `,
          )}
        </ul>
      </details>
    `,
  });
}
