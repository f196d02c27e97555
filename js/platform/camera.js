// Reading a QR code with the camera.
import built from "built";
import { Refusal } from "./errors.js";

const BETWEEN_FRAMES = 120;

async function loadScanner() {
  try {
    /** @type {typeof import("./scanner.js")} */
    const scanner = await import(new URL(built.scanner, location.href).href);
    await scanner.load();
    return scanner;
  } catch {
    throw new Refusal(
      "The QR reader could not be loaded. Try again with a signal, or paste the link.",
    );
  }
}

async function openCamera() {
  try {
    const video = { facingMode: "environment", width: { ideal: 1920 } };
    return await navigator.mediaDevices.getUserMedia({ video });
  } catch {
    throw new Refusal("The camera is not available. Allow it for this site, or paste the link.");
  }
}

/** Gives the picture, a way to stop it, and a way to wait for a code, which is null if it is stopped. */
export async function startCamera() {
  const { readCode } = await loadScanner();
  const stream = await openCamera();
  const settings = { srcObject: stream, muted: true, playsInline: true, autoplay: true };
  const video = Object.assign(document.createElement("video"), settings);
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  let running = true;
  function stop() {
    running = false;
    for (const track of stream.getTracks()) track.stop();
  }
  async function code() {
    while (running) {
      const { videoWidth: width, videoHeight: height } = video;
      Object.assign(canvas, { width, height });
      if (width) context.drawImage(video, 0, 0);
      const text = width && (await readCode(context.getImageData(0, 0, width, height)));
      if (text && running) return text;
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_FRAMES));
    }
    return null;
  }
  return { video, stop, code };
}
