// Reading a QR code with the camera.
import built from "built";
import { camera } from "../screens/open.js";
import { Refusal, showDialog, state } from "../state/state.js";

const BETWEEN_FRAMES = 120;

async function loadScanner() {
  try {
    /** @type {typeof import("../platform/scanner.js")} */
    const scanner = await import(new URL(built.scanner, location.href).href);
    await scanner.load();
    return scanner;
  } catch {
    throw new Refusal({
      refused: "The QR reader could not be loaded. Try again with a signal, or paste the link.",
    });
  }
}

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
  const { readCode } = await loadScanner();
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
    const text = width && (await readCode(context.getImageData(0, 0, width, height)));
    if (text && state.dialog === dialog) {
      showDialog(null);
      return use(text);
    }
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
  }
}
