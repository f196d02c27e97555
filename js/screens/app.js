// Chooses the screen, and does the few things that a template cannot: focus, dialogs, the title.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { builtIn, gameOf, nameOf } from "../state/cards.js";
import { state } from "../state/state.js";
import { page } from "../widgets/page.js";
import { accent } from "../widgets/parts.js";
import { tumble } from "../widgets/tumble.js";
import { about, rules } from "./about.js";
import { batch } from "./batch/batch.js";
import { calculator } from "./calculator.js";
import { character } from "./character/character.js";
import { dialog } from "./dialogs/dialog.js";
import { fight } from "./fight/fight.js";
import { newFight } from "./fight/muster.js";
import { gm } from "./gm.js";
import { home } from "./home.js";
import { withEditor } from "./late.js";
import { library } from "./library.js";
import { cannotOpen, open, opening } from "./open.js";
import { party } from "./party.js";
import { roller } from "./roller.js";
import { table } from "./table.js";

/** @type {Record<string, (doc: any) => Html>} */
const SCREENS = {
  home,
  gm,
  write: () =>
    withEditor(
      ({ start }) => start(),
      (body) => page({ body }),
    ),
  library,
  open,
  about,
  dice: roller,
  odds: calculator,
  rules,
  opening,
  problem: cannotOpen,
  character,
  table,
  batch,
  party,
  fight,
  muster: newFight,
};
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const DOUBLE_TAP = { milliseconds: 400, pixels: 16 };

let drawnVisit = -1;
let drawnRoll = 0;
/** @type {Dialog | null} */
let drawnDialog = null;
/** @type {MouseEvent | null} */
let lastTap = null;
let tapMovedThings = false;

// When a tap opens or closes something, the second half of a double tap would land on whatever is
// now under the finger, such as Undo. The same goes for a button that is marked data-once.
root.addEventListener(
  "click",
  (event) => {
    const { timeStamp = 0, clientX = 0, clientY = 0 } = lastTap ?? {};
    const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_TAP.pixels;
    const soon = event.timeStamp - timeStamp < DOUBLE_TAP.milliseconds;
    if (event.detail && tapMovedThings && near && soon) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      lastTap = event;
      tapMovedThings = /** @type {Element} */ (event.target).closest("[data-once]") !== null;
    }
  },
  true,
);

function syncDialog() {
  const element = /** @type {HTMLDialogElement} */ (root.querySelector("dialog"));
  if (state.dialog === drawnDialog) return;
  tapMovedThings = true;
  drawnDialog = state.dialog;
  if (!state.dialog) return element.close();
  if (!element.open) element.showModal();
  const first = element.querySelector("[autofocus]") ?? document.getElementById("dialog-title");
  /** @type {HTMLElement | null} */ (first)?.focus();
}

/**
 * If a change took away the focused control, a button near it gets the focus: a field would bring
 * up a phone's keyboard.
 * @param {Element[]} around
 */
function keepFocus(around) {
  if (document.activeElement !== document.body) return;
  const area = around.find((element) => element.isConnected);
  const next = area?.querySelector("button:enabled, a[href], summary");
  /** @type {HTMLElement | null | undefined} */ (next)?.focus({ preventScroll: true });
}

function focusAncestors() {
  const around = [];
  for (let at = document.activeElement; at && root.contains(at); at = at.parentElement)
    around.push(at);
  return around;
}

export function draw() {
  const { doc, screen, visit } = state;
  if (!screen) return;
  const around = focusAncestors();
  const { dataset, style } = document.documentElement;
  const game = doc ? gameOf(doc.view.card) : screen === "rules" ? builtIn(state.detail) : undefined;
  const marks = {
    engine: state.engine.status,
    offline: state.offline.ready ? "ready" : state.offline.checked ? "no" : "unknown",
    kind: doc?.view.kind ?? "",
    game: doc?.view.card.system ?? (screen === "rules" ? state.detail : ""),
    accent: accent(doc?.view.kind === "fight" ? doc.view : game),
  };
  // Touching the root restyles the whole page, so it is touched only for a change.
  if (Object.entries(marks).some(([name, mark]) => dataset[name] !== mark)) {
    Object.assign(dataset, marks);
    style.cssText = marks.accent;
  }
  const announcer = html`
    <div class="unseen" id="announcer" aria-live="polite">${state.announcement}</div>
  `;
  render(
    html`${keyed(visit, SCREENS[doc?.view.kind ?? screen](doc))}${dialog()}${announcer}`,
    root,
  );
  syncDialog();
  if (state.rolls !== drawnRoll) tumble(root);
  drawnRoll = state.rolls;
  const heading = root.querySelector("h1");
  const name = doc ? nameOf(doc.view.card) : screen === "home" ? "" : heading?.textContent;
  document.title = name ? `${name} · Rollsheet` : "Rollsheet";
  if (visit === drawnVisit) return keepFocus(around);
  const first = drawnVisit < 0;
  drawnVisit = visit;
  if (first) return;
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}
