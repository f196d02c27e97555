// Handing a link over.

import { base } from "../platform/files.js";
import { handOver } from "../session/desk.js";
import { showDialog, update } from "../state/changes.js";
import { copy } from "./files.js";

/** @param {Doc} doc */
export async function share(doc) {
  await handOver(doc);
  showDialog({ kind: "share", title: "Share", doc, chosen: 0 });
}

/** @param {DialogOf<"share">} dialog @param {number} chosen */
export const chooseShare = (dialog, chosen) => update(dialog, { chosen });

/** @param {string} url @param {string} title */
export async function shareSheet(url, title) {
  try {
    // A chat app may put the title in the message, where @everyone would call everyone.
    await navigator.share({ title: title.replaceAll("@", "@\u200b"), url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) await copy(url);
  }
}

/** @param {Doc} doc */
export const copyLink = (doc) => copy(handOver(doc).then(() => base() + doc.view.link));
