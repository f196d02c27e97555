// What is printed in place of the screen.

import { html, nothing, render } from "lit-html";
import { base } from "../platform/files.js";
import { gameOf, nameOf } from "../state/cards.js";
import { bullets, numeral, when } from "../widgets/parts.js";
import { qr } from "../widgets/qr.js";
import { sorted } from "./batch/rows.js";
import { sideBySide } from "./party.js";

/** What is left of a Letter page, the shorter of the two, inside its margins. */
const PAGE_HEIGHT = (250 / 25.4) * 96;
const POINTS = { largest: 12, smallest: 9, step: 0.5 };

/** @param {string} title @param {[string, string | number][]} rows */
const list = (title, rows) =>
  when(
    rows.length,
    () => html`
      <section>
        <h2>${title}</h2>
        <dl class="own">
          ${rows.map(
            ([name, text]) => html`
              <div>
                <dt>${name}</dt>
                <dd>${text}</dd>
              </div>
            `,
          )}
        </dl>
      </section>
    `,
  );

/** @param {Stat} stat */
function cell({ label, value, start, aside, condition }) {
  const remarks = [start !== value && `was ${numeral(start)}`, aside, condition].filter(Boolean);
  return html`
    <div>
      <dt>${label}</dt>
      <dd>
        <b>${numeral(value)}</b>
        <small>${remarks.join("; ")}</small>
      </dd>
    </div>
  `;
}

/** @param {CharacterView} view */
const character = ({ sections, play }) => html`
  <div class="sections">
    ${sections.map(
      ({ title, stats }) => html`
        <section>
          <h2>${title}</h2>
          <dl class="boxes">${stats.map(cell)}</dl>
        </section>
      `,
    )}
  </div>
  ${list("Counters", play.counters)}${list("Lines", play.lines)}
`;

/** @param {Doc<BatchView>} doc */
const batch = (doc) => html`
  <div class="npc-cards">
    ${sorted(doc).map(
      ({ row, name, values }) => html`
        <section>
          <h2>
            ${name}${when(
              doc.marks[row]?.wounds,
              () => html`, wounds ${doc.marks[row].wounds}`,
            )}${doc.marks[row]?.down ? ", down" : ""}
          </h2>
          <dl>
            ${doc.view.columns.map(
              ({ label }, at) => html`
                <div>
                  <dt>${label}</dt>
                  <dd>${numeral(values[at])}</dd>
                </div>
              `,
            )}
          </dl>
        </section>
      `,
    )}
  </div>
`;

/** @param {Doc} doc */
function content(doc) {
  const { view } = doc;
  if (view.kind === "character") return character(view);
  if (view.kind === "batch") return batch(/** @type {Doc<BatchView>} */ (doc));
  return view.kind === "party"
    ? sideBySide(view)
    : html`
        ${bullets(view.houseRules)}${bullets(view.seats.map((seat) => `Seat: ${seat}`))}
      `;
}

/** @param {Doc | null} doc */
function paper(doc) {
  if (!doc) return nothing;
  const { view } = doc;
  const facts =
    view.kind === "character"
      ? [
          view.particulars.map((pair) => pair.join(": ")).join(" · "),
          ...view.origin,
          ...view.notices,
        ]
      : [view.card.line];
  const url = base() + ((view.kind === "character" && view.shares[0]?.link) || view.link);
  return html`
    <header>
      <div>
        <h1><bdi>${nameOf(view.card)}</bdi></h1>
        <p><b>${gameOf(view.card.system)?.name}</b></p>
        ${facts.map((fact) => html`<p>${fact}</p>`)}
        ${view.kind === "character" ? html`<p><b>${view.unfinished}</b></p>` : nothing}
      </div>
      ${when(
        view.link,
        () => html`<div class=${url.length > 600 ? "code dense" : "code"}>${qr(url)}</div>`,
      )}
    </header>
    ${content(doc)}
  `;
}

/**
 * A character's type is the largest that keeps it to one page, or else the smallest that is easy
 * to read.
 * @param {Doc | null} doc
 */
export function drawPaper(doc) {
  const element = /** @type {HTMLElement} */ (document.getElementById("paper"));
  render(paper(doc), element);
  element.style.cssText = "";
  if (doc?.view.kind !== "character") return;
  element.style.display = "block";
  for (let points = POINTS.largest; points >= POINTS.smallest; points -= POINTS.step) {
    element.style.fontSize = `${points}pt`;
    if (element.offsetHeight <= PAGE_HEIGHT) break;
  }
  element.style.display = "";
}

/**
 * The same as a file of its own.
 * @param {Doc} doc
 */
export function paperAsPage(doc) {
  drawPaper(doc);
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const style = `${rules.map(({ cssText }) => cssText).join("")}
    html, body { background: #fff; color: #000 } #paper { display: block }`;
  const head = `<meta charset="utf-8"><title>Rollsheet</title><style>${style}</style>`;
  return `<!doctype html>${head}${document.getElementById("paper")?.outerHTML}`;
}
