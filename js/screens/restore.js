// A restore's progress, and then its report.

import { html, nothing } from "lit-html";
import { closeReport, undoRestore } from "../commands/bringing.js";
import { nameOf } from "../state/cards.js";
import { folded, when } from "../widgets/parts.js";

/** More than this many names fold away. */
const IN_A_LINE = 8;
/** @type {Record<Placed["outcome"], string>} */
const HEADINGS = {
  added: "New",
  updated: "Brought up to date",
  filled: "Kept as you have it, and added to",
  both: "Kept beside your own, which is different",
  unchanged: "Already here",
  left: "Not restored",
};

/** @param {string} heading @param {Placed[]} placed */
function byName(heading, placed) {
  const names = placed.map(({ card }) => nameOf(card));
  if (names.length > IN_A_LINE) return folded(heading, names);
  const apart = placed.map(({ remarks }, at) => folded(`Details of ${names[at]}`, remarks));
  return when(
    names.length,
    () => html`<p><b>${heading}:</b> <bdi>${names.join(", ")}</bdi></p>${apart}`,
  );
}

/** @param {import("../session/merging.js").Merged} merged */
function finished(merged) {
  const { placed, setAside, problem, writes } = merged;
  const those = (/** @type {string[]} */ ...outcomes) =>
    placed.filter(({ outcome }) => outcomes.includes(outcome));
  const [updated, left] = [those("updated", "filled").length, those("left").length];
  const counts = [
    `Added ${those("added", "both").length}.`,
    updated && `Updated ${updated}.`,
    `Skipped ${those("unchanged").length} already here.`,
    setAside && `Set aside ${setAside} that could not be read.`,
    left && `Did not restore ${left}.`,
    problem,
  ];
  return html`
    <p>${counts.filter(Boolean).join(" ")}</p>
    ${Object.entries(HEADINGS).map(([outcome, heading]) => byName(heading, those(outcome)))}
    <div class="row">
      ${when(writes.length, () => html`<button @click=${() => undoRestore(merged)}>Undo the restore</button>`)}
      <button @click=${closeReport}>Done</button>
    </div>
  `;
}

/** @param {{done: number, all: number}} progress */
const underWay = ({ done, all }) => html`
  <p>
    ${all ? `Restoring ${done.toLocaleString("en")} of ${all.toLocaleString("en")}…` : "Reading the file…"}
  </p>
  <progress aria-label="Restoring" max=${all || 1} value=${done}></progress>
`;

/** @param {Restore | null} restore */
export function report(restore) {
  if (!restore) return nothing;
  if ("message" in restore) return html`<p class="note">${restore.message}</p>`;
  return html`<div class="note">${"done" in restore ? underWay(restore) : finished(restore)}</div>`;
}
