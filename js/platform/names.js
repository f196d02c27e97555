/**
 * All of an owner's Pages sites share one origin, so every stored name carries the app's path.
 * Scripts sit beside index.html, so this is the same in the page and in its workers.
 */
export const PREFIX = `rollsheet:${new URL(".", location.href).pathname}:`;
export const FILES = `${PREFIX}files`;

/** @param {ArrayBuffer | Uint8Array} bytes */
export const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));
