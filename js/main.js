// Start-up: Python first, since it takes longest, then the screen.
import { refresh } from "./commands/refresh.js";
import * as desk from "./desk.js";
import * as engine from "./engine.js";
import * as offline from "./offline.js";
import * as router from "./router.js";
import { drawWith, messageOf, state, toast } from "./state.js";
import * as database from "./storage/database.js";
import * as library from "./storage/library.js";
import { draw } from "./views/app.js";
import { drawPaper } from "./views/paper.js";

/** The first sheet should not share the processor with storing the app. */
const AFTER_FIRST_SHEET = 400;
const BETWEEN_LOOKS = 10 * 60_000;

engine.start();
drawWith(draw);
router.start();
library.load();

for (const event of ["ready", "failed"]) {
  engine.events.addEventListener(event, () => setTimeout(offline.check, AFTER_FIRST_SHEET));
}
addEventListener("online", () => state.engine.status !== "loading" && offline.check());
// An installed app can stay open for weeks.
let lastLook = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden || (state.offline.ready && Date.now() - lastLook < BETWEEN_LOOKS)) return;
  lastLook = Date.now();
  if (state.engine.status === "ready") offline.check();
});

desk.events.addEventListener("changed", (event) =>
  refresh(/** @type {CustomEvent} */ (event).detail),
);
database.events.addEventListener("back", () => library.load().then(desk.recover));
let reloading = 0;
library.otherTabs?.addEventListener("message", ({ data: key }) => {
  desk.follow(key);
  clearTimeout(reloading);
  reloading = setTimeout(library.load, 100);
});

addEventListener("beforeprint", () => drawPaper(state.doc));
matchMedia("print").addEventListener("change", () => drawPaper(state.doc));
addEventListener("beforeunload", (event) => state.doc?.unsaved && event.preventDefault());
// Commands let their refusals fly, and this is where the user hears of them.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  toast(messageOf(event.reason));
});
