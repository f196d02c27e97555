// The sheet before play: edited in place.
import { html, nothing } from "lit-html";
import { choose, continueInCopy, formOf, pickRoll, roll, useDice } from "../commands/choices.js";
import { newTable } from "../commands/tables.js";
import { state, toast, update } from "../state.js";
import { notes } from "./document.js";
import { field, fields, question } from "./fields.js";
import { showLuck } from "./odds.js";
import { icon, when } from "./parts.js";
import { rulesFold } from "./rules-fold.js";
import { statSection } from "./stats.js";

/** @typedef {Doc<CharacterView>} Character */
/** @typedef {import("./stats.js").Controls} Controls */

/** Drawn on the stats themselves, and not as fields. @param {Question} question */
const onStats = ({ kind, badge }) => ["arrange", "spend", "redo"].includes(kind) || Boolean(badge);

/** @param {Question} question @param {string} id */
const offers = (question, id) => question.options.some(([option]) => option === id);

/** @param {Character} doc @param {Question} spend @returns {Controls} */
function spending(doc, spend) {
  /** @param {"down" | "up"} way @param {string} sign @param {string} verb */
  const step = (way, sign, verb) => (/** @type {Stat} */ stat) => {
    const move = spend.moves?.[stat.id]?.[way];
    if (!move) return nothing;
    const tap = () => (move.objection ? toast(move.objection) : choose(doc, spend.id, move.answer));
    return html`<button class="side spend" aria-label="${verb} ${stat.label}" aria-disabled=${Boolean(move.objection)} @click=${tap}>${sign}</button>`;
  };
  /** @param {Section} section */
  function heading({ stats }) {
    const pool = spend.pools?.find((each) => each.stats.includes(stats[0].id));
    return when(
      pool,
      () =>
        html`<span class="left ${pool?.left ? "some" : ""}">${pool?.left} of ${pool?.points} left</span>`,
    );
  }
  return { before: step("down", "−", "Lower"), after: step("up", "+", "Raise"), heading };
}

/** @param {Character} doc @param {Question} arrange @returns {Controls} */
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
    return html`<button class="side" aria-pressed=${has} aria-label="${badge.badge} to ${label}"
      @click=${() => choose(doc, badge.id, has ? "none" : id)}>${badge.badge}</button>`;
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
  return html`<div class="note"><p>Tap two stats to swap their rolls${badge ? `, or a ${badge} to move it` : ""}.</p>
    ${when(
      spare.length,
      () =>
        html`<div class="row">Left out: ${spare.map(
          ({ total, position }) =>
            html`<button aria-pressed=${doc.picked === position} aria-label="Left-out roll of ${total}" @click=${() => pickRoll(doc, arrange, position)}>${total}</button>`,
        )}</div>`,
    )}</div>`;
}

/** @param {Character} doc @param {Question} redo @returns {Controls} */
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
      () =>
        html`<button class="side" aria-label="Re-roll ${label}" aria-disabled=${!left} @click=${tap}>${icon("die")}</button>`,
    );
  }
  const heading = (/** @type {Section} */ section) =>
    when(
      section === doc.view.sections[0],
      () =>
        html`<span class="left ${left ? "some" : ""}">${left} of ${redo.high} re-rolls left</span>`,
    );
  return { after, heading };
}

/** @param {Character} doc @returns {Controls} */
function controls(doc) {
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
      () => html`<button class=${doc.arranging ? "primary" : ""} @click=${toggle}>${doc.arranging ? "Done" : "Arrange"}</button>
      ${when(doc.arranging, () => arrangeHelp(doc, arrange))}`,
    );
  const badge = doc.view.questions.find((question) => question.badge);
  const mark = (/** @type {Stat} */ { id }) =>
    when(badge?.answer === id, () => html` <span class="tag">${badge?.badge}</span>`);
  return { ...(doc.arranging ? arranging(doc, arrange) : { mark }), heading };
}

/** @param {Character} doc */
function diceAndSeed(doc) {
  const { view } = doc;
  if (view.table?.seat)
    return html`<p class="muted">Seat ${view.table.seat} has its own dice, from the seed ${view.seed}.</p>`;
  const hint = "The same seed always gives the same dice. Type any text to roll with it.";
  const seed = question({ id: "seed", label: "Seed", answer: view.seed, hint });
  const set = async (/** @type {string} */ _id, /** @type {string} */ text) => {
    await roll({ like: view.record, seed: text });
    return true;
  };
  return html`${field(seed, { drafts: doc.drafts, problems: {}, set })}
    <div class="row">${when(
      view.hasDice && !view.play.entries,
      () => html`
      <button @click=${() => useDice(doc, true)}>Use my own dice</button>
      ${when(view.entered, () => html`<button @click=${() => useDice(doc, false)}>Use the seed's dice</button>`)}`,
    )}
      ${when(view.hasDice, () => html`<button @click=${() => showLuck(view)}>How lucky was this?</button>`)}
    </div>`;
}

/** @param {Character} doc */
export function creation(doc) {
  const { view } = doc;
  const form = formOf(doc);
  const own = view.questions.filter(
    (q) => q.owner === "player" && q.timing !== "free" && !onStats(q),
  );
  const shared = { ...controls(doc), changed: doc.changed, again: state.opened % 2 === 0 };
  const sections = view.sections.map((section) => statSection(section, shared));
  // The player's own answers sit close to the rolled stats that they change.
  const split = view.sections.findLastIndex(({ style }) => style === "rolled") + 2;
  const about = when(
    own.some(({ hidden }) => !hidden),
    () =>
      html`<section class="block"><h2>About them</h2>${fields(own, (q) => field(q, form))}</section>`,
  );
  const makeTable = html`<button @click=${() => newTable({ like: view.record })}>Make these a table's rules</button>`;
  return html`
    ${when(
      view.play.entries,
      () => html`<div class="note"><p>Play has begun, so the choices that made this character are locked.</p>
      <button @click=${() => continueInCopy(doc, "restart")}>Change them in a copy</button></div>`,
    )}
    ${rulesFold(doc, view.table ? nothing : makeTable)}
    <div class="columns">
      <div>${sections.slice(0, split)}${about}${sections.slice(split)}</div>
      <div>
        <section class="block"><h2>Dice</h2>${diceAndSeed(doc)}</section>
        ${notes(doc)}
      </div>
    </div>`;
}
