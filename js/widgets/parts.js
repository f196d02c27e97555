// Small pieces that many screens share.

import { html, nothing, svg } from "lit-html";
import { gameOf, nameOf } from "../state/cards.js";

const ICONS = {
  back: "m14.5 5-7 7 7 7",
  close: "m6 6 12 12M18 6 6 18",
  die: "m12 2.5 8.5 4.75v9.5L12 21.5l-8.5-4.75v-9.5zm0 5 4.5 7.5h-9z",
  down: "m6 9 6 6 6-6",
  more: "M5 11.5v1m7-1v1m7-1v1",
  pin: "M9 4h6l-1 6 3 4H7l3-4zm3 10v6",
  plus: "M12 6v12M6 12h12",
  redo: "m15 5 4 4-4 4m4-4h-9a5 5 0 0 0 0 10h3",
  share: "M12 15V4m-4 3.5L12 3.5l4 4M7 11H5v9h14v-9h-2",
  top: "M6 5h12M6 17l6-6 6 6",
  up: "m6 15 6-6 6 6",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3",
};
const SHAPES = new Map([
  [4, "M16 2 31 29H1z"],
  [6, "M7 3h18a4 4 0 0 1 4 4v18a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4z"],
  [8, "m16 1 15 15-15 15L1 16z"],
  [10, "m16 1 14 12v7L16 31 2 20v-7z"],
  [12, "m16 1 15 11-6 18H7L1 12z"],
  [20, "m16 1 13.5 7.5v15L16 31 2.5 23.5v-15z"],
]);
const BURST =
  "m25 0 1.6 3.6 3.7-1.1-1.5 3.6L32 8.5l-3.9.5v4l-3.1-2.6-3.1 2.6v-4L18 8.5l3.2-2.4-1.5-3.6 3.7 1.1z";
const ROUND = "M16 1.5a14.5 14.5 0 1 0 .01 0z";

/** @param {keyof typeof ICONS} name */
export const icon = (name) => html`
  <svg class="icon icon-${name}" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>
`;

/**
 * @param {unknown} condition
 * @param {() => Html} draw
 * @returns {Html}
 */
export const when = (condition, draw) => (condition ? draw() : nothing);

/**
 * With a real minus sign, or a dash for none.
 * @param {number | string | null} number
 */
export const numeral = (number) => `${number ?? "–"}`.replace(/^-(?=\d)/, "−");

/** @type {Intl.Collator | undefined} */
let collator;

/**
 * Its tables are slow to load, so start-up leaves them alone.
 * @param {string} a
 * @param {string} b
 */
export function compare(a, b) {
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return collator.compare(a, b);
}

/**
 * Set through the CSS object model, which the security policy allows.
 * @param {{hue: number | null}} [game]
 */
export const accent = (game) => `--hue: ${game?.hue ?? 60}`;

/** @param {Event} event */
export const fieldOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {Element} [element] */
export const reveal = (element) =>
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));

/** @param {() => unknown} run */
export const submitting = (run) => (/** @type {Event} */ event) => {
  event.preventDefault();
  return run();
};

/** @param {Pick<Die, "sides"> & Partial<Omit<Die, "face">> & {face: number | string}} die */
export const die = ({ sides, face, dropped, fate = "", passes }) => html`
  <svg
    class="face d${sides} digits-${`${face}`.length} ${dropped ? "dropped" : ""} ${fate} ${passes === undefined ? "" : passes ? "passes" : "fails"}"
    viewBox="0 0 32 32"
    aria-hidden="true"
  >
    <path d=${SHAPES.get(sides === "F" ? 6 : sides) ?? ROUND} />
    <text x="16" y=${sides === 4 ? 25.5 : 21.5}>${numeral(face)}</text>
    ${dropped ? svg`<path class="strike" d="M3 29 29 5" />` : nothing}
    ${fate === "exploded" ? svg`<path class="burst" d=${BURST} />` : nothing}
  </svg>
`;

/** @param {Die} one With what leads from it to the next. */
function joined(one) {
  const joiner = one.fate === "replaced" ? "→" : one.fate === "exploded" ? "+" : "";
  return joiner ? html`${die(one)}<span class="joiner">${joiner}</span>` : die(one);
}

/** @param {Die} die */
const spoken = ({ face, dropped, fate, passes }) =>
  [face, fate || (dropped && "dropped"), passes && "counted"].filter((w) => w || w === 0).join(" ");

/**
 * @param {Die[]} faces
 * @param {number} [most]
 * @param {string} [rest] What is added to them.
 */
export function dice(faces, most = 300, rest = "") {
  if (!faces.length || faces.length > most) return nothing;
  return html`
    <span class="dice" role="img" aria-label="dice ${faces.map(spoken).join(", ")} ${rest}">
      ${faces.map(joined)}${when(rest, () => html`<span class="rest">${rest}</span>`)}
    </span>
  `;
}

/**
 * @param {string} name
 * @param {string | undefined} chance
 * @param {() => unknown} roll
 */
export const dieButton = (name, chance, roll, style = "") => html`
  <button
    class="side roll ${style}"
    aria-label="Roll ${name}${chance ? `, ${chance}` : ""}"
    @click=${once(roll)}
  >
    ${icon("die")}${when(chance, () => html`<small>${chance}</small>`)}
  </button>
`;

/**
 * The second click of a double tap is not a second roll.
 * @param {() => unknown} roll
 */
export const once = (roll) => (/** @type {MouseEvent} */ event) => event.detail !== 2 && roll();

/**
 * Without case or accents, so that "zoe" finds Zoë.
 * @param {string} text
 */
export const searchable = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();

/** @param {[string, string][]} rows @param {string} label */
export const listing = (rows, label) =>
  when(
    rows.length,
    () => html`
      <ul class="listing" aria-label=${label} tabindex="0">
        ${rows.map(([name, text]) => html`<li><b>${name}</b> <span>${text}</span></li>`)}
      </ul>
    `,
  );

/** @param {string[]} items */
export const bullets = (items) =>
  when(
    items.length,
    () => html`
      <ul class="bullets">
        ${items.map((item) => html`<li>${item}</li>`)}
      </ul>
    `,
  );

/** @param {Ruling[]} list */
export const rulings = (list) =>
  list.map(
    ({ title, text }) => html`
      <p class="ruling">
        <b>Ruling: ${title}.</b>
        ${text}
      </p>
    `,
  );

/** @param {string} [text] */
export const problem = (text) =>
  when(text, () => html`<p class="problem" role="alert">${text}</p>`);

/** @param {string} label @param {(file: File) => unknown} use */
export function filePicker(label, use) {
  const picked = (/** @type {Event} */ event) => {
    const input = fieldOf(event);
    const [file] = input.files ?? [];
    input.value = ""; // So that the same file can be picked again.
    return file && use(file);
  };
  return html`
    <label class="button">
      ${label}
      <input class="unseen" type="file" @change=${picked} />
    </label>
  `;
}

/**
 * A table that scrolls sideways by itself, by keyboard too.
 * @param {string} label
 * @param {Html} table
 */
export const scroller = (label, table) => html`
  <div class="scroller" role="region" aria-label=${label} tabindex="0">${table}</div>
`;

/**
 * @param {string} summary
 * @param {string[]} items
 */
export const folded = (summary, items) =>
  when(items.length, () => html`<details><summary>${summary}</summary>${bullets(items)}</details>`);

/**
 * To the second, since twins may be made within a minute.
 * @param {number} time
 */
export const moment = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });

/** @param {Card} card @param {string} [remark] */
export function cardText(card, remark) {
  const kind = { character: "", table: "Table", batch: "NPCs", party: "Party", fight: "Fight" }[
    card.kind
  ];
  return html`
    <b><bdi>${nameOf(card)}</bdi></b>
    <span class="game-name">${[kind, gameOf(card)?.name].filter(Boolean).join(" · ")}</span>
    <span class="line">${card.line.replace(/ (?=of |[−\d·])/g, "\u00a0")}</span>
    ${when(remark, () => html`<span class="line">${remark}</span>`)}
  `;
}

/**
 * @param {Card} card
 * @param {() => unknown} open
 * @param {Html} [beside]
 * @param {string} [remark]
 */
export const cardRow = (card, open, beside = nothing, remark = "") => html`
  <li .style=${card.system ? accent(gameOf(card)) : ""}>
    <button class="card" @click=${open}>${cardText(card, remark)}</button>
    ${beside}
  </li>
`;
