// Files and text going in and out of the browser.
import built from "built";
import { Refusal, toast } from "./state.js";

/**
 * FileReader, unlike Blob.text, follows a UTF-16 byte-order mark.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readText(file) {
  const most = built.limits.FILE_BYTES;
  return new Promise((resolve, reject) => {
    if (file.size > most) throw new Refusal({ refused: `A file can be at most ${most / 1e6} MB.` });
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(new Refusal({ refused: "That file could not be read." }));
    reader.readAsText(file);
  });
}

/** @param {string} name @param {string[]} parts */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Safari allows a copy only during the tap, so text that is on its way goes as a promise.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast("Copied.");
  } catch {
    const ready = await text;
    toast("This browser would not copy that.", {
      label: "Download it",
      run: () => download("rollsheet.txt", [ready]),
    });
  }
}

/** The app's own address, to which a link's fragment is added. */
export const base = () => location.origin + location.pathname;
