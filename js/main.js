// Start-up: Python first, since it takes longest, then the screen.

import { refreshCards } from "./commands/cards.js";
import { decide } from "./commands/copies.js";
import { refresh } from "./commands/refresh.js";
import { arrived, recallRealDice, recallSort } from "./commands/screen.js";
import { storeApp } from "./commands/updates.js";
import * as engine from "./engine/engine.js";
import { messageOf } from "./platform/errors.js";
import { draw } from "./screens/app.js";
import { drawPaper } from "./screens/paper.js";
import * as desk from "./session/desk.js";
import * as router from "./session/router.js";
import { follow } from "./session/saving.js";
import { events as docs, leave } from "./session/showing.js";
import { drawWith, toast } from "./state/changes.js";
import { state } from "./state/state.js";
import * as database from "./storage/database.js";
import * as deleted from "./storage/deleted.js";
import * as drafts from "./storage/drafts.js";
import { otherTabs } from "./storage/ledger.js";
import * as library from "./storage/library.js";

/** The first sheet should not share the processor with storing the app. */
const AFTER_FIRST_SHEET = 400;
const BETWEEN_LOOKS = 10 * 60_000;

engine.start();
drawWith(draw);
desk.decideWith(decide);
docs.addEventListener("arrived", arrived);
recallRealDice();
recallSort();
router.start();
library.load().then(engine.started).then(refreshCards).catch(console.warn);

for (const event of ["ready", "failed"]) {
  engine.events.addEventListener(event, () => setTimeout(storeApp, AFTER_FIRST_SHEET));
}
addEventListener("online", () => state.engine.status !== "loading" && storeApp());
// An installed app can stay open for weeks.
let lastLook = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden || (state.offline.ready && Date.now() - lastLook < BETWEEN_LOOKS)) return;
  lastLook = Date.now();
  if (state.engine.status === "ready") storeApp();
});

docs.addEventListener("changed", (event) => refresh(/** @type {CustomEvent} */ (event).detail));
database.events.addEventListener("back", () => library.load().then(desk.recover));
let reloading = 0;
otherTabs?.addEventListener("message", () => {
  follow().catch(console.warn);
  clearTimeout(reloading);
  reloading = setTimeout(library.load, 100);
});

// A tab in the background may miss messages, and may be closed without a word.
document.addEventListener("visibilitychange", () =>
  document.hidden ? leave(state.doc) : follow().catch(console.warn),
);
addEventListener("pagehide", () => leave(state.doc));
engine.started().then(deleted.expire).catch(console.warn);

function printing() {
  if (state.doc) drafts.handOver(state.doc.key); // Its QR code is a link.
  drawPaper(state.doc);
}
addEventListener("beforeprint", printing);
matchMedia("print").addEventListener("change", printing);
addEventListener("beforeunload", (event) => state.doc?.unsaved && event.preventDefault());
// Commands let their refusals fly, and this is where the user hears of them.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  toast(messageOf(event.reason));
});
