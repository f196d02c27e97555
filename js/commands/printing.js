// Printing, or the nearest thing to it in a browser that cannot.
import { confined, inChatApp } from "../platform/browser.js";
import { paperAsPage } from "../screens/paper.js";
import { handOver } from "../session/desk.js";
import { toast } from "../state/state.js";
import { base, copy, download, shareable } from "./files.js";
import { backUp, fileName } from "./keeping.js";

/** @param {Doc} doc */
export async function printOut(doc) {
  if (!confined) return print();
  const { card, link } = doc.view;
  const name = fileName(card, "html");
  if (shareable(name, [""])?.name === name) {
    handOver(doc).catch(console.warn); // Its QR code is a link.
    const done = () => toast("This browser cannot print, so that is a page to print from another.");
    return download(name, [paperAsPage(doc)], done);
  }
  if (!inChatApp) return print();
  const copyLink = () => copy(handOver(doc).then(() => base() + doc.view.link));
  const way = link ? { label: "Copy its link", run: copyLink } : { label: "Back up", run: backUp };
  toast("This browser cannot print. Open this in your usual browser, and print it there.", way);
}
