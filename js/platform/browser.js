// What sort of browser this is, where that changes what it can do with files and storage.
import * as local from "./local.js";

const agent = navigator.userAgent;
const CHAT_APPS = /FBAN|FBAV|Instagram|Discord|Line\/|Snapchat|MicroMessenger|; wv\)/;

// An installed iOS app does not match the media query, and has this in its place.
const installedOnIos = "standalone" in navigator && navigator.standalone === true;
export const installed = () => installedOnIos || matchMedia("(display-mode: standalone)").matches;

// On iOS, only a real browser calls itself Safari.
export const inChatApp =
  !installedOnIos && (CHAT_APPS.test(agent) || /iP(hone|ad)(?!.*Safari\/)/.test(agent));
export const onWebKit = /AppleWebKit/.test(agent) && !/Chrome\//.test(agent);

/** Downloads and printing may do nothing here, and give no sign of it. */
export const confined = inChatApp || installedOnIos;

export const STILL_STORING = navigator.serviceWorker
  ? "Not yet stored for use offline. If that lasts while you have a signal, restart the browser."
  : "This browser cannot store Rollsheet for use offline. Open it in Safari, Chrome or Firefox.";
export const version = document.querySelector("meta[name=version]")?.getAttribute("content");

let persistent = false;

/** Chrome refuses in silence, and may agree later. Firefox asks the user, so once is enough. */
export async function askToPersist() {
  if (persistent || (/Firefox\//.test(agent) && local.read("asked-to-persist"))) return;
  local.write("asked-to-persist", true);
  persistent = await navigator.storage?.persist?.();
}

/** @param {string} href @returns {Promise<unknown>} Once the style sheet applies. */
export const addStyle = (href) =>
  new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
