// The lists of an entry's earlier versions, and of deleted entries.

import built from "built";
import { html } from "lit-html";
import { bringBack, deleteVersion, destroy, lookAt, undelete } from "../../commands/earlier.js";
import { gameOf, nameOf } from "../../state/cards.js";
import { accent, cardText, folded, moment, when } from "../../widgets/parts.js";

const { EARLIER, DELETED_DAYS } = built.limits;

/** @param {Entry} entry @param {Earlier} shown */
function row(entry, shown) {
  const { version, cause, play, holdsLog, differences } = shown;
  return html`
    <li .style=${accent(gameOf(entry.card))}>
      <p><b>${cause}</b> ${when(holdsLog, () => html`<span class="tag">Holds earlier log</span>`)}</p>
      <p class="muted">${play && `${play} · `}Until ${moment(version.until)}</p>
      ${folded("From the current one to this", differences)}
      <div class="row choices">
        <button @click=${() => lookAt(entry, shown)}>Look</button>
        <button @click=${() => bringBack(entry.key, version)}>Bring back</button>
        <button @click=${() => deleteVersion(entry.key, version)}>Delete</button>
      </div>
    </li>
  `;
}

/** @param {Dialogs["earlier"]} dialog */
export const earlierVersions = ({ entry, versions }) => html`
  <p class="muted">
    ${versions.length ? "" : "None yet."} Whatever an update, a restore, a table's revision, other
    dice or a summary replaces waits here. The last ${EARLIER} are kept, and any that hold earlier
    log.
  </p>
  ${when(
    versions.length,
    () => html`<ul class="cards versions">${versions.map((shown) => row(entry, shown))}</ul>`,
  )}
`;

/** @param {Deleted} deleted */
function deletedRow({ entry, at }) {
  const { key, card } = entry;
  const since = `Deleted ${moment(at)}`;
  const sound = typeof card?.name === "string";
  const name = sound ? nameOf(card) : "The damaged entry";
  return html`
    <li .style=${accent(gameOf(card))}>
      <div class="card">${sound ? cardText(card, since) : `A damaged entry. ${since}`}</div>
      <div class="row choices">
        <button @click=${() => undelete(entry, name)}>Bring back</button>
        <button @click=${() => destroy(key)}>Delete for good</button>
      </div>
    </li>
  `;
}

/** @param {Dialogs["deleted"]} dialog */
export const deletedEntries = ({ waiting }) => html`
  <p class="muted">Each waits here for ${DELETED_DAYS} days, and is in no backup.</p>
  <ul class="cards versions">${waiting.map(deletedRow)}</ul>
`;
