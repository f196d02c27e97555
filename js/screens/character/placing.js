// The taps that are made on the stats themselves: spending, swapping and re-rolling.
import { html, nothing } from "lit-html";
import { pickRoll, tap, toggleArranging } from "../../commands/choices.js";
import { icon, when } from "../../widgets/parts.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc @param {Tap | undefined} step @param {string} sign */
function stepButton(doc, step, sign) {
  if (!step) return nothing;
  // A tap that is still waiting may free a point.
  const barred = !step.allowed && !doc.pending.length;
  return html`
    <button class="side spend" aria-label=${step.label} aria-disabled=${barred} @click=${() => tap(doc, step.move)}>
      ${sign}
    </button>
  `;
}

/** @param {Character} doc @param {Tap} reroll */
const rerollButton = (doc, { label, allowed, move }) => html`
  <button class="side" aria-label=${label} aria-disabled=${!allowed} data-once @click=${() => tap(doc, move)}>
    ${icon("die")}
  </button>
`;

/** @param {Character} doc @param {Badge} badge */
const badgeButton = (doc, { label, given, text, move }) => html`
  <button class="side" aria-pressed=${given} aria-label=${label} @click=${() => tap(doc, move)}>${text}</button>
`;

/** @param {Character} doc @param {Arranging} arranging */
function arrangeSwitch(doc, arranging) {
  const { help, spare } = arranging;
  const leftOut = (/** @type {[string, number]} */ [roll, total]) => html`
    <button
      aria-pressed=${doc.picked === roll}
      aria-label="Left-out roll of ${total}"
      @click=${() => pickRoll(doc, arranging, roll)}
    >
      ${total}
    </button>
  `;
  return html`
    <button class=${doc.arranging ? "primary" : ""} @click=${() => toggleArranging(doc)}>
      ${doc.arranging ? "Done" : "Arrange"}
    </button>
    ${when(
      doc.arranging,
      () => html`
        <div class="note">
          <p>${help}</p>
          ${when(spare.length, () => html`<div class="row">Left out: ${spare.map(leftOut)}</div>`)}
        </div>
      `,
    )}
  `;
}

/** @param {Character} doc @returns {import("../../widgets/stats.js").Controls} */
export function controls(doc) {
  const { arranging, sections } = doc.view;
  const active = doc.arranging && arranging;
  return {
    changed: doc.changed,
    counters: doc.view.play.counters,
    heading: (section) =>
      arranging && section === sections[0] ? arrangeSwitch(doc, arranging) : nothing,
    before: ({ less }) => stepButton(doc, less, "−"),
    after({ more, reroll, badge }) {
      if (reroll) return rerollButton(doc, reroll);
      return badge && active ? badgeButton(doc, badge) : stepButton(doc, more, "+");
    },
    mark: ({ badge }) =>
      when(badge?.given && !active, () => html`<span class="tag">${badge?.text}</span>`),
    swap: ({ id, swaps }) =>
      active && swaps ? { pressed: doc.picked === id, tap: () => pickRoll(doc, active, id) } : null,
  };
}
