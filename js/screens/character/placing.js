// The questions that are answered on the stats themselves: arranging, spending and re-rolling.
import { html, nothing } from "lit-html";
import { choose, pickRoll, tap } from "../../commands/choices.js";
import { update } from "../../state/state.js";
import { icon, when } from "../../widgets/parts.js";

/** @typedef {Doc<CharacterView>} Character */
/** @typedef {import("../../widgets/stats.js").Controls} Controls */

/**
 * Drawn on the stats themselves, and not as fields.
 * @param {Question} question
 */
export const onStats = ({ kind, badge }) =>
  ["arrange", "spend", "redo", "copied"].includes(kind) || Boolean(badge);

/** @param {Question} question @param {string} id */
const offers = (question, id) => question.options.some(([option]) => option === id);

/**
 * @param {Character} doc
 * @param {Question} spend
 * @returns {Controls}
 */
function spending(doc, spend) {
  /**
   * @param {"lower" | "raise"} verb
   * @param {string} sign
   * @param {string} label
   */
  const step = (verb, sign, label) => (/** @type {Stat} */ stat) => {
    const legal = spend.moves?.[stat.id];
    if (!legal) return nothing;
    // A tap that is still waiting may free a point.
    const barred = !legal[verb] && !doc.pending.length;
    return html`
      <button
        class="side spend"
        aria-label="${label} ${stat.label}"
        aria-disabled=${barred}
        @click=${() => tap(doc, { id: spend.id, verb, item: stat.id })}
      >
        ${sign}
      </button>
    `;
  };
  /** @param {Section} section */
  function heading({ stats }) {
    const pool = spend.pools?.find((each) => each.stats.includes(stats[0].id));
    return when(
      pool,
      () => html`
        <span class="left ${pool?.left ? "some" : ""}">${pool?.left} of ${pool?.points} left</span>
      `,
    );
  }
  return { before: step("lower", "−", "Lower"), after: step("raise", "+", "Raise"), heading };
}

/**
 * @param {Character} doc
 * @param {Question} arrange
 * @returns {Controls}
 */
function arranging(doc, arrange) {
  const badge = doc.view.questions.find((question) => question.badge);
  /** @param {Stat} stat */
  function swap({ id }) {
    return offers(arrange, id)
      ? { pressed: doc.picked === id, tap: () => pickRoll(doc, arrange, id) }
      : null;
  }
  /** @param {Stat} stat */
  function after({ id, label }) {
    if (!badge || !offers(badge, id)) return nothing;
    const has = badge.answer === id;
    return html`
      <button
        class="side"
        aria-pressed=${has}
        aria-label="${badge.badge} to ${label}"
        @click=${() => choose(doc, badge.id, has ? "none" : id)}
      >
        ${badge.badge}
      </button>
    `;
  }
  return { swap, after };
}

/** @param {Character} doc @param {Question} arrange */
function arrangeHelp(doc, arrange) {
  const { spare = [] } = arrange;
  const badge = doc.view.questions.find((question) => question.badge)?.badge;
  return html`
    <div class="note">
      <p>Tap two stats to swap their rolls${badge ? `, or a ${badge} to move it` : ""}.</p>
      ${when(
        spare.length,
        () => html`
          <div class="row">
            Left out:
            ${spare.map(
              ([roll, total]) => html`
                <button
                  aria-pressed=${doc.picked === roll}
                  aria-label="Left-out roll of ${total}"
                  @click=${() => pickRoll(doc, arrange, roll)}
                >
                  ${total}
                </button>
              `,
            )}
          </div>
        `,
      )}
    </div>
  `;
}

/**
 * @param {Character} doc
 * @param {Question} redo
 * @returns {Controls}
 */
function rerolling(doc, redo) {
  const { left, used = {} } = redo;
  /** @param {Stat} stat */
  function after({ id }) {
    const [item = "", label] = redo.options.find(([option]) => option === redo.covers?.[id]) ?? [];
    const again = () => tap(doc, { id: redo.id, verb: "again", item, other: `${used[item] ?? 0}` });
    return when(
      item,
      () => html`
        <button class="side" aria-label="Re-roll ${label}" aria-disabled=${!left} data-once @click=${again}>
          ${icon("die")}
        </button>
      `,
    );
  }
  const heading = (/** @type {Section} */ section) =>
    when(
      section === doc.view.sections[0],
      () => html`
        <span class="left ${left ? "some" : ""}">${left} of ${redo.high} re-rolls left</span>
      `,
    );
  return { after, heading };
}

/** @param {Character} doc @returns {Controls} */
export function controls(doc) {
  if (doc.view.play.entries) return {};
  const [arrange, spend, redo] = ["arrange", "spend", "redo"].map((kind) =>
    doc.view.questions.find((question) => question.kind === kind),
  );
  if (spend) return spending(doc, spend);
  if (!arrange) return redo?.high ? rerolling(doc, redo) : {};
  const toggle = () => update(doc, { arranging: !doc.arranging, picked: null });
  const heading = (/** @type {Section} */ section) =>
    when(
      section === doc.view.sections[0],
      () => html`
        <button class=${doc.arranging ? "primary" : ""} @click=${toggle}>
          ${doc.arranging ? "Done" : "Arrange"}
        </button>
        ${when(doc.arranging, () => arrangeHelp(doc, arrange))}
      `,
    );
  const badge = doc.view.questions.find((question) => question.badge);
  const mark = (/** @type {Stat} */ { id }) =>
    when(badge?.answer === id, () => html`<span class="tag">${badge?.badge}</span>`);
  return { ...(doc.arranging ? arranging(doc, arrange) : { mark }), heading };
}
