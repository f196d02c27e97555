// Links and files that are pasted, scanned or picked.
import built from "built";
import { ask } from "../engine.js";
import { readText } from "../files.js";
import { openRecord } from "../router.js";
import { messageOf, Refusal, showDialog, state, update } from "../state.js";
import { camera } from "../views/open.js";

const BETWEEN_FRAMES = 120;

/**
 * One thing opens at once, and several are listed.
 * @param {() => Promise<Found[]>} read
 */
async function bring(read) {
  update(state, { waiting: "Your link is next" });
  const found = await read().catch((error) => [{ problem: messageOf(error) }]);
  update(state, { waiting: "" });
  if (found.length === 1 && "record" in found[0]) {
    update(state.pasted, { text: "", found: [] });
    return openRecord(found[0].record);
  }
  update(state.pasted, { found: found.length ? found : [{ problem: "That file is empty." }] });
}

/** @param {string} text */
export const openLinks = (text) => bring(() => ask({ op: "read-links", text }));

/** @param {File} file */
export const openFile = (file) =>
  bring(async () => ask({ op: "read-file", text: await readText(file) }));

async function openCamera() {
  try {
    const video = { facingMode: "environment", width: { ideal: 1920 } };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch {
    throw new Refusal({
      refused: "The camera is not available. Allow it for this site, or paste the link.",
    });
  }
}

/**
 * Reads one QR code.
 * @param {(text: string) => unknown} use
 */
export async function scan(use) {
  /** @type {typeof import("../scanner.js")} */
  const { readCode } = await import(new URL(built.scanner, location.href).href);
  const stream = await openCamera();
  const video = Object.assign(document.createElement("video"), {
    srcObject: stream,
    muted: true,
    playsInline: true,
    autoplay: true,
  });
  const closed = () => {
    for (const track of stream.getTracks()) track.stop();
  };
  const dialog = { title: "Scan a QR code", body: () => camera(video), closed };
  showDialog(dialog);
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  while (state.dialog === dialog) {
    const { videoWidth: width, videoHeight: height } = video;
    Object.assign(canvas, { width, height });
    if (width) context.drawImage(video, 0, 0);
    const pixels = width ? context.getImageData(0, 0, width, height).data : null;
    const code = pixels && readCode(pixels, width, height, { inversionAttempts: "dontInvert" });
    if (code?.data) {
      showDialog(null);
      return use(code.data);
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
  }
}
