// Files going in and out of the browser, and the app's own address.
import built from "built";
import { Refusal } from "./errors.js";

/**
 * Python turns the bytes into text, as it does for the command line.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function readBase64(file) {
  const most = built.limits.FILE_BYTES;
  return new Promise((resolve, reject) => {
    if (file.size > most) throw new Refusal(`A file can be at most ${most / 1e6} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal("That file could not be read."));
    reader.readAsDataURL(file.slice());
  });
}

/** @type {Answers} */
const TYPES = { json: "application/json", csv: "text/csv", html: "text/html" };

/**
 * A share sheet takes only some kinds of file, and plain text is always among them.
 * @param {string} name
 * @param {string[]} parts
 */
export const shareable = (name, parts) =>
  [
    new File(parts, name, { type: TYPES[name.split(".").pop() ?? ""] ?? "text/plain" }),
    new File(parts, `${name}.txt`, { type: "text/plain" }),
  ].find((file) => navigator.canShare?.({ files: [file] }));

/** The app's own address, to which a link's fragment is added. */
export const base = () => location.origin + location.pathname;
