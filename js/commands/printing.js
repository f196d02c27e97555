// Printing, or the nearest thing to it in a browser that cannot.

import { confined, inChatApp } from "../platform/browser.js";
import { shareable } from "../platform/files.js";
import { handOver } from "../session/desk.js";
import { toast } from "../state/changes.js";
import { download } from "./files.js";
import { backUp, fileName } from "./keeping.js";
import { copyLink } from "./sharing.js";

/** @param {Doc} doc @param {(doc: Doc) => string} asPage */
export async function printOut(doc, asPage) {
  if (!confined) return print();
  const { card, link } = doc.view;
  const name = fileName(card, "html");
  if (shareable(name, [""])?.name === name) {
    handOver(doc).catch(console.warn); // Its QR code is a link.
    const done = () => toast("This browser cannot print, so that is a page to print from another.");
    return download(name, [asPage(doc)], done);
  }
  if (!inChatApp) return print();
  const way = link
    ? { label: "Copy its link", run: () => copyLink(doc) }
    : { label: "Back up", run: backUp };
  toast("This browser cannot print. Open this in your usual browser, and print it there.", way);
}
