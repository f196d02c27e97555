// The sheet in play, with what is used every round first.

import { html } from "lit-html";
import { openAction } from "../../commands/action-forms.js";
import { summarise } from "../../commands/choices.js";
import { check, loadChances } from "../../commands/play.js";
import { showRare } from "../../commands/story.js";
import { nameOf } from "../../state/cards.js";
import { notes } from "../../widgets/document.js";
import { checkOptions, realDiceSwitch } from "../../widgets/fields.js";
import { dieButton, when } from "../../widgets/parts.js";
import { statSection } from "../../widgets/stats.js";
import { counters, gauges, unpinned } from "./gauges.js";
import { aboveLists, lineList } from "./lists.js";
import { story } from "./story.js";

/** @typedef {Doc<CharacterView>} Character */

/** @param {Character} doc */
const fullLog = (doc) => html`
  <div class="note">
    <p>${doc.view.play.full}</p>
    <button @click=${() => summarise(doc)}>Go on from a summary</button>
  </div>
`;

/** @param {Character} doc */
export const playHeader = ({ view }) => html`
  <div class="masthead slim">
    <h1 tabindex="-1"><bdi>${nameOf(view.card)}</bdi></h1>
    ${realDiceSwitch()}
  </div>
`;

/**
 * The groups of rolled stats share one grid.
 * @param {CharacterView} view
 */
function inPlayOrder(view) {
  const sections = unpinned(view);
  const rolled = sections.filter(({ style }) => style === "rolled");
  const stats = rolled.flatMap((section) => section.stats);
  const joined = rolled.length > 1 ? [{ ...rolled[0], title: "Stats", stats }] : rolled;
  const all = [...joined, ...sections.filter((section) => !rolled.includes(section))];
  return all.toSorted((a, b) => Number(b.firstInPlay) - Number(a.firstInPlay));
}

/** @param {Character} doc */
export function play(doc) {
  const { play } = doc.view;
  const sections = inPlayOrder(doc.view);
  const lookedUp = sections.filter(({ style }) => ["facts", "pair"].includes(style));
  const controls = {
    after: (/** @type {Stat} */ { id, label, checkable }) =>
      when(checkable, () => dieButton(label, doc.chances.stats.get(id), () => check(doc, id))),
    changed: doc.changed,
    playing: true,
  };
  const draw = (/** @type {Section} */ section) => statSection(section, controls);
  const list = (/** @type {LineList} */ each) => lineList(doc, each);
  const early = play.lists.filter(
    ({ lines }, at) =>
      !at || doc.lists.search || lines.some(({ base, dice }) => base !== undefined || dice),
  );
  const options = new Map([...play.check.questions, ...play.use.questions].map((q) => [q.id, q]));
  return html`
    ${when(play.full, () => fullLog(doc))}${gauges(doc)}
    <div class="each-round">
      <div class="row actions" role="group" aria-label="Actions">
        ${play.actions.map((action) => html`<button @click=${() => openAction(doc, action)}>${action.label}</button>`)}
        <button aria-label="More actions" @click=${() => showRare(doc)}>More</button>
      </div>
      ${checkOptions(doc, [...options.values()], () => loadChances(doc))}
    </div>
    <div class="columns parts playing">
      <div>${aboveLists(doc)}${early.map(list)}</div>
      <div>${sections.filter((section) => !lookedUp.includes(section)).map(draw)}</div>
      <div>
        ${play.lists.filter((each) => !early.includes(each)).map(list)}
        ${counters(doc, true)}
      </div>
      <div>${lookedUp.map(draw)}</div>
      <div>${story(doc)}${notes(doc)}</div>
    </div>
  `;
}
