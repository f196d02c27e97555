// The questions that are answered on the stats themselves: arranging, spending and re-rolling.
import { html, nothing } from "lit-html";
import { choose, pickRoll } from "../commands/choices.js";
import { toast, update } from "../state.js";
import { icon, when } from "./parts.js";

/** @typedef {Doc<CharacterView>} Character */
/** @typedef {import("./stats.js").Controls} Controls */

/**
 * Drawn on the stats themselves, and not as fields.
 * @param {Question} question
 */
export const onStats = ({ kind, badge }) =>
  ["arrange", "spend", "redo"].includes(kind) || Boolean(badge);

/** @param {Question} question @param {string} id */
const offers = (question, id) => question.options.some(([option]) => option === id);

/**
 * @param {Character} doc
 * @param {Question} spend
 * @returns {Controls}
 */
function spending(doc, spend) {
  /**
   * @param {"down" | "up"} way
   * @param {string} sign
   * @param {string} verb
   */
  const step = (way, sign, verb) => (/** @type {Stat} */ stat) => {
    const move = spend.moves?.[stat.id]?.[way];
    if (!move) return nothing;
    const tap = () => (move.objection ? toast(move.objection) : choose(doc, spend.id, move.answer));
    return html`
      <button
        class="side spend"
        aria-label="${verb} ${stat.label}"
        aria-disabled=${Boolean(move.objection)}
        @click=${tap}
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
  return { before: step("down", "−", "Lower"), after: step("up", "+", "Raise"), heading };
}

/**
 * @param {Character} doc
 * @param {Question} arrange
 * @returns {Controls}
 */
function arranging(doc, arrange) {
  const taken = arrange.answer.split(",").map(Number);
  const badge = doc.view.questions.find((question) => question.badge);
  /** @param {Stat} stat */
  function swap({ id }) {
    const position = taken[arrange.options.findIndex(([option]) => option === id)];
    return position
      ? { pressed: doc.picked === position, tap: () => pickRoll(doc, arrange, position) }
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
  const taken = arrange.answer.split(",").map(Number);
  const spare = (arrange.rolls ?? [])
    .map((total, at) => ({ total, position: at + 1 }))
    .filter(({ position }) => !taken.includes(position));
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
              ({ total, position }) => html`
                <button
                  aria-pressed=${doc.picked === position}
                  aria-label="Left-out roll of ${total}"
                  @click=${() => pickRoll(doc, arrange, position)}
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
  const used = redo.answer.split(",").filter(Boolean);
  const left = (redo.high ?? 0) - used.length;
  /** @param {Stat} stat */
  function after({ id }) {
    const [target, label] = redo.options.find(([option]) => option === redo.covers?.[id]) ?? [];
    const tap = () =>
      left ? choose(doc, redo.id, [...used, target].join(",")) : toast("No re-rolls are left.");
    return when(
      target,
      () => html`
        <button class="side" aria-label="Re-roll ${label}" aria-disabled=${!left} @click=${tap}>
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
