// A fight's combatants, one compact row each, in turn order.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { openCombatant, openHarm, openInitiative } from "../../commands/fight.js";
import { numeral, once, reveal, when } from "../../widgets/parts.js";

/** @typedef {Doc<FightView>} Fight */

/** @param {Rollable} rollable @param {() => unknown} roll */
export const rollButton = ({ label, figure }, roll) => html`
  <button aria-label="Roll ${label} ${figure}" @click=${once(roll)}>
    <span><bdi>${label}</bdi></span> <b>${figure}</b>
  </button>
`;

/** @param {Health} health */
const figures = ({ value, unit }) => html`<b>${numeral(value)}</b> <small>${unit}</small>`;

/** @param {Element} [mark] It is not in its row until the drawing is done. */
const revealRow = (mark) => queueMicrotask(() => reveal(mark?.parentElement ?? undefined));

/** @param {Fight} doc @param {Fighter} fighter @param {number} at */
function row(doc, fighter, at) {
  const { id, name, initiative, health, down, player, tags, theirs, rolled } = fighter;
  const { turn, round, summary } = doc.view;
  const { value, maximum } = health;
  const share = maximum && maximum > 0 ? Math.max(0, Math.min(1, value / maximum)) : 0;
  const over = Boolean(summary);
  return html`
    <li
      class="${down ? "down" : ""} ${player ? "player" : ""}"
      data-combatant=${name}
      data-initiative=${initiative}
      aria-current=${id === turn ? "true" : nothing}
    >
      ${when(id === turn, () => html`${keyed(`${round} ${at}`, html`<i ${ref(revealRow)}></i>`)}`)}
      <button
        class="initiative"
        aria-label="Initiative ${initiative}, ${name}"
        ?disabled=${over}
        @click=${() => openInitiative(doc, fighter)}
      >
        ${numeral(initiative)}
      </button>
      <button class="combatant" ?disabled=${over} @click=${() => openCombatant(doc, fighter)}>
        <b><bdi>${name}</bdi></b>
        ${when(
          down || rolled || tags.length || theirs,
          () => html`
            <small>
              ${when(down, () => html`<span>Down</span>`)}
              ${when(theirs, () => html`<span class="problem">Their link says ${theirs}</span>`)}
              ${when(rolled, () => html`<span class="last">${rolled}</span>`)}
              ${tags.map((tag) => html`<span>${tag}</span>`)}
            </small>
          `,
        )}
      </button>
      <button
        class="health ${maximum === null ? "" : "bounded"}"
        aria-label="${health.reading}, ${name}"
        ?disabled=${over}
        .style=${`--share: ${share}`}
        @click=${() => openHarm(doc, fighter)}
      >
        ${figures(health)}
      </button>
    </li>
  `;
}

/** All that a row is drawn from. @param {Fight} doc @param {Fighter} fighter @param {number} at */
function looks(doc, fighter, at) {
  const { turn, round, summary } = doc.view;
  return [doc, JSON.stringify(fighter), fighter.id === turn && `${round} ${at}`, Boolean(summary)];
}

/** @param {Fight} doc */
export const combatants = (doc) => html`
  <ol class="combatants" aria-label="Turn order">
    ${repeat(
      doc.view.fighters,
      ({ id }) => id,
      (fighter, at) => guard(looks(doc, fighter, at), () => row(doc, fighter, at)),
    )}
  </ol>
`;
