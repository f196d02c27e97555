// Handing the user a file or some text, by whatever way this browser has.

import { confined, inChatApp } from "../platform/browser.js";
import { shareable } from "../platform/files.js";
import { toast } from "../state/changes.js";

/** @param {string[]} parts */
const offerAsText = (parts) =>
  toast(
    "This browser cannot save a file, so none was made. Copy its text, and paste it into a note or into Open a link in your usual browser.",
    { label: "Copy it", run: () => copy(parts.join("")) },
  );

/**
 * @param {File} file
 * @param {() => unknown} done
 * @param {() => unknown} [failed] For the second try.
 * @returns {Promise<unknown>}
 */
async function send(file, done, failed) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError")
      return toast("Cancelled. No file was saved.");
    if (failed) return failed();
    // A tap opens the share sheet for only a few seconds, and making the file may have taken longer.
    const asText = async () => offerAsText([await file.text()]);
    return toast("One more tap hands the file over.", {
      label: "Save it",
      run: () => send(file, done, asText),
    });
  }
  done();
}

/**
 * @param {string} name
 * @param {string[]} parts
 * @param {() => unknown} [done] Called only if the file is handed over.
 */
export function download(name, parts, done = () => {}) {
  const file = confined && shareable(name, parts);
  if (file) return send(file, done);
  if (inChatApp) return offerAsText(parts);
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  done();
}

/**
 * Safari allows a copy only during the tap, so text that is on its way goes as a promise.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  try {
    await ("ClipboardItem" in globalThis
      ? navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })])
      : navigator.clipboard.writeText(await text));
    toast("Copied.");
  } catch {
    const ready = await text;
    toast("This browser would not copy that.", {
      label: "Download it",
      run: () => download("rollsheet.txt", [ready]),
    });
  }
}
