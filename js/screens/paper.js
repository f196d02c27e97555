// What is printed in place of the screen.

import { html, nothing, render } from "lit-html";
import { base } from "../platform/files.js";
import { gameOf, nameOf } from "../state/cards.js";
import { restOfAside, statsOf, worded } from "../state/stats.js";
import { bullets, numeral, when } from "../widgets/parts.js";
import { qr } from "../widgets/qr.js";
import { sorted } from "./batch/rows.js";
import { unpinned } from "./character/gauges.js";
import { sideBySide } from "./party.js";

/** What is left of a Letter page, the shorter of the two, inside its margins. */
const PAGE_HEIGHT = (250 / 25.4) * 96;
const POINTS = { largest: 12, smallest: 9, step: 0.5 };

const MOST_BOXES = 100;
const BLANK_LINES = 4;

/** @param {string} title @param {[string, string][]} rows With none, it has lines to write on. */
const list = (title, rows) => html`
  <section>
    <h2>${title}</h2>
    <dl class="own">
      ${(rows.length ? rows : Array(BLANK_LINES).fill(["", ""])).map(
        ([name, text]) =>
          html`<div class=${name ? "" : "blank"}><dt>${name}</dt> <dd>${text}</dd></div>`,
      )}
    </dl>
  </section>
`;

/** @param {Stat} stat */
function cell(stat) {
  const { label, value, start, lead, condition } = stat;
  const rest = restOfAside(stat);
  const remarks = [start !== value && `was ${numeral(start)}`, rest, condition].filter(Boolean);
  return html`
    <div>
      <dt>${label}</dt>
      <dd>
        <b class=${worded(stat)}>${lead || numeral(value)}</b>
        <small>${remarks.join("; ")}</small>
      </dd>
    </div>
  `;
}

/**
 * A box for each point, with those that are lost crossed out.
 * @param {Omit<Counter, "stat" | "health">} counter
 */
function track({ name, value, maximum, condition }) {
  const length = (maximum ?? 0) <= MOST_BOXES ? (maximum ?? 0) : 0;
  return html`
    <div class="track">
      <p><b>${name} ${numeral(value)} of ${numeral(maximum)}</b> ${condition}</p>
      <p>${Array.from({ length }, (_, at) => html`<i class=${at < value ? "" : "lost"}></i>`)}</p>
    </div>
  `;
}

/** @param {Line} line @returns {[string, string]} */
const written = ({ name, text, base, dice }) => [
  name,
  [text, base && `(${base})`, dice !== text && dice].filter(Boolean).join(" "),
];

/** @param {CharacterView} view */
function character(view) {
  const { counters, lists } = view.play;
  const stats = statsOf(view);
  const all = [
    ...counters,
    ...stats.map((stat) => ({ ...stat, value: Number(stat.value), name: stat.label })),
  ];
  const roomy = lists.flatMap(({ lines }) => lines).length < 2 * BLANK_LINES;
  const plain = counters.filter(({ maximum }) => maximum === null);
  return html`
    ${all.filter(({ maximum }) => maximum !== null).map(track)}
    <div class="sections">
      ${unpinned(view).map(
        ({ title, stats }) => html`
          <section>
            <h2>${title}</h2>
            <dl class="boxes">${stats.map(cell)}</dl>
          </section>
        `,
      )}
    </div>
    ${lists.filter(({ lines }) => lines.length || roomy).map(({ title, lines }) => list(title, lines.map(written)))}
    ${when(plain.length, () =>
      list(
        "Counters",
        plain.map(({ name, value, condition }) => [name, `${numeral(value)} ${condition}`]),
      ),
    )}
  `;
}

/** @param {Doc<BatchView>} doc */
const batch = (doc) => html`
  <div class="npc-cards">
    ${sorted(doc).map(
      ({ name, health, values }) => html`
        <section>
          <h2>${name}</h2>
          ${when(health, () => html`<p><b>${health}</b></p>`)}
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

/** @param {FightView} view */
const fight = ({ fighters }) =>
  list(
    "Turn order",
    fighters.map(({ initiative, name, health, down, tags }) => [
      `${numeral(initiative)} ${name}`,
      [health.reading, ...tags, down && "down"].filter(Boolean).join(", "),
    ]),
  );

/** @param {Doc} doc */
function content(doc) {
  const { view } = doc;
  if (view.kind === "character") return character(view);
  if (view.kind === "batch") return batch(/** @type {Doc<BatchView>} */ (doc));
  if (view.kind === "fight") return fight(view);
  return view.kind === "party"
    ? sideBySide(view)
    : html`
        ${bullets([...view.houseRules, ...view.rulebook.map((rule) => rule.join(": "))])}${bullets(view.seats.map((seat) => `Seat: ${seat}`))}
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
  const game = gameOf(view.card)?.name;
  const url = base() + ((view.kind === "character" && view.shares[0]?.link) || view.link);
  return html`
    <header>
      <div>
        <h1><bdi>${nameOf(view.card)}</bdi></h1>
        ${when(game !== nameOf(view.card), () => html`<p><b>${game}</b></p>`)}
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
